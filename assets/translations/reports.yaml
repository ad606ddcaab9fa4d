about: {en: "What Heed predicted, beside what really happened.", zh: "Heed 的预测与实际发生情况的对照。"}
none: {en: "No reports yet", zh: "还没有报告"}
noneHint: {en: "When Heed predicts a consequence, or a call destroys work unasked, it looks again afterwards. The charts here show how often it was right.", zh: "当 Heed 预测某种后果，或调用未经询问就毁掉工作时，它会在事后再次检查。这里的图表显示它的预测有多准。"}
noMatchHint: {en: "No report passes all of these filters.", zh: "没有报告同时符合这些筛选条件。"}
reading: {en: "Reading older records. This happens only once.", zh: "正在读取较早的记录，只需读取一次。"}
skipped: {en: "${count} lines were torn or are not Heed's, and were skipped.", one: "1 line was torn or is not Heed's, and was skipped.", zh: "有 ${count} 行不完整或不属于 Heed，已跳过。"}
exported: {en: "Exported to ${path}", zh: "已导出到 ${path}"}

allAgents: {en: "All agents", zh: "所有智能体"}
allRules: {en: "All rules", zh: "所有规则"}
allOutcomes: {en: "All outcomes", zh: "所有结果"}
allTime: {en: "All time", zh: "全部时间"}
lastDays: {en: "Last ${count} days", one: "Today", zh: "最近 ${count} 天"}
chooseDates: {en: "Choose dates…", zh: "选择日期…"}
datesTitle: {en: "Choose dates", zh: "选择日期"}
firstDay: {en: "First day", zh: "开始日期"}
lastDay: {en: "Last day", zh: "结束日期"}
showDates: {en: "Show", zh: "显示"}
badDates: {en: "Write both days like ${example}, the earlier one first.", zh: "请按 ${example} 的格式填写两个日期，较早的在前。"}
since: {en: "Since ${date}", zh: "${date}起"}
clear: {en: "Clear filters", zh: "清除筛选"}

seen: {en: "Calls seen", zh: "经手的调用"}
seenNote: {en: "judged by Heed", zh: "由 Heed 判定"}
asked: {en: "Calls asked", zh: "询问的调用"}
askedNote: {en: "${percent} of all calls", zh: "占全部调用的 ${percent}"}
caught: {en: "Losses caught", zh: "挽回的损失"}
caughtNote: {en: "saved before they went", zh: "被毁前已保存"}
cameTrue: {en: "Came true", zh: "应验"}
cameTrueNote: {en: "of ${count} predictions", one: "of 1 prediction", zh: "共检验 ${count} 项预测"}

overTime: {en: "Outcomes over time", zh: "结果随时间的变化"}
overTimeNote: {en: "Click a bar for its calls. Grey ones test no prediction.", zh: "点击柱形可查看对应调用。灰色部分不检验任何预测。"}
# Go's reference time, written as the language labels an axis.
tick.hour: {en: "15:04", zh: "15:04"}
tick.day: {en: "2 Jan", zh: "1月2日"}
tick.month: {en: "Jan 2006", zh: "2006年1月"}
tick.year: {en: "2006", zh: "2006年"}

reliability: {en: "Is Heed as sure as it should be?", zh: "Heed 的把握是否名副其实？"}
reliabilityNote: {en: "On the dashed line, what it calls 80% likely happens 8 times in 10.", zh: "落在虚线上，表示它说有 80% 把握的事十次里发生八次。"}
untested: {en: "No prediction here has been put to the test: the calls were rejected, or their results were out of sight.", zh: "这里还没有预测经过检验：调用被拒绝，或结果无法观察。"}
statedAxis: {en: "Stated confidence", zh: "声称的把握"}
actualAxis: {en: "How often it came true", zh: "实际应验的比例"}
tooSure: {en: "Below the line: too sure", zh: "线下方：过于自信"}
stated: {en: "Stated", zh: "声称把握"}
cases: {en: "Cases", zh: "样本数"}
dotsNote: {en: "A larger dot has more cases. Its whisker is the range that chance allows, at 95%.", zh: "圆点越大，样本越多。竖线是 95% 置信区间。"}
tip.stated: {en: "${percent} sure", zh: "把握 ${percent}"}
tip.actual: {en: "${true} of ${tested} came true (${percent})", zh: "${tested} 次中应验 ${true} 次（${percent}）"}
tip.interval: {en: "Likely between ${low} and ${high}", zh: "很可能在 ${low} 到 ${high} 之间"}

byRule: {en: "By rule", zh: "按规则"}
byRuleNote: {en: "First those that overstate, and those you have never once refused.", zh: "过于自信的规则和你从未拒绝过的规则排在最前。"}
rule: {en: "Rule", zh: "规则"}
predictions: {en: "Predictions", zh: "预测数"}
approved: {en: "Approved", zh: "获批准"}
ofCases: {en: "of ${number}", zh: "共 ${number} 次"}
overConfident: {en: "Over-confident", zh: "过于自信"}
alwaysApproved: {en: "Always approved", zh: "总被批准"}
readRule: {en: "Read this rule", zh: "查看这条规则"}
everyRule: {en: "All ${count} rules", zh: "全部 ${count} 条规则"}

latest: {en: "Latest", zh: "最近的记录"}
allRecords: {en: "All ${count} records", one: "Open the list", zh: "全部 ${count} 条记录"}
records: {en: "Records", zh: "记录"}
recordCount: {en: "${count} records", one: "1 record", zh: "${count} 条记录"}
range: {en: "${first}–${last} of ${total}", zh: "第 ${first}–${last} 条，共 ${total} 条"}
newer: {en: "Newer", zh: "较新"}
older: {en: "Older", zh: "较早"}
savedCount: {en: "${count} saved", zh: "已保存 ${count} 项"}

means.match: {en: "What Heed predicted happened.", zh: "Heed 预测的事发生了。"}
means.false_alarm: {en: "The call ran, and what Heed predicted did not happen.", zh: "调用已运行，但 Heed 预测的事没有发生。"}
means.unpredicted_change: {en: "The call destroyed work that no rule had named.", zh: "调用毁掉了没有任何规则预见到的工作。"}
means.rejected: {en: "The call never ran, so the prediction was not tested.", zh: "调用没有运行，因此预测未经检验。"}
means.unobserved: {en: "Heed could not see the result, so the prediction was not tested.", zh: "Heed 无法看到结果，因此预测未经检验。"}
answer.none: {en: "Not asked", zh: "未询问"}
answer.denied: {en: "Blocked by Heed", zh: "被 Heed 阻止"}
answer.approved: {en: "Approved", zh: "已批准"}
answer.refused: {en: "Not approved", zh: "未获批准"}
failed: {en: "The call failed", zh: "调用失败"}
predicted: {en: "Predicted", zh: "预测"}
observed: {en: "Observed", zh: "观察"}
noPrediction: {en: "No rule predicted anything.", zh: "没有规则作出预测。"}
neverRan: {en: "The call did not run.", zh: "调用没有运行。"}
outOfSight: {en: "The result is out of Heed's sight.", zh: "结果在 Heed 的观察范围之外。"}
noChange: {en: "Nothing that was at stake changed.", zh: "处于风险中的内容没有变化。"}
unforeseen: {en: "Not predicted", zh: "未预测到"}
restorable: {en: "Heed saved ${count} things before this call took them.", one: "Heed saved it before this call took it.", zh: "在这次调用毁掉之前，Heed 已保存 ${count} 项内容。"}
