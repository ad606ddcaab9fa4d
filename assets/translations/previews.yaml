title: {en: "Heed Preview", zh: "Heed 预览 (Preview)"}
place: {en: "${place} of ${total}", zh: "第 ${place} 个，共 ${total} 个"}
left: {en: "${time} left", zh: "剩余 ${time}"}
system: {en: "Affects this machine", zh: "涉及整台电脑"}
notifyTitle: {en: "An agent is waiting for you", zh: "智能体正在等你确认"}
notifyText: {en: "Heed has a Preview to show you.", zh: "Heed 有一个预览需要你查看。"}

longCommand: {en: "The command goes on for ${count} more lines. Scroll it to read them.", one: "The command goes on for 1 more line. Scroll it to read that.", zh: "命令还有 ${count} 行，请滚动查看。"}
edited: {en: "edited ${when}", zh: "${when}修改"}
commit: {en: "on no other branch", zh: "不在其他分支上"}
stash: {en: "stashed", zh: "贮藏"}

details: {en: "Details", zh: "详细信息"}
rule: {en: "Rule ${rule}, relevance ${relevance}", zh: "规则 ${rule}，相关度 ${relevance}"}
project: {en: "Project", zh: "项目"}
runsIn: {en: "Runs in", zh: "运行目录"}
machine: {en: "Machine", zh: "电脑"}
alsoAtStake: {en: "Also at stake", zh: "同样受影响的还有"}

choice.reject: {en: "Reject", zh: "拒绝"}
choice.rewrite: {en: "Suggest another way", zh: "建议换种做法"}
choice.execute: {en: "Run", zh: "执行"}
choice.backup_then_execute: {en: "Back up, then run", zh: "先备份再执行"}
note: {en: "A note for the agent (optional)", zh: "给智能体留言（可选）"}
once: {en: "Once", zh: "仅此一次"}
session: {en: "For this session", zh: "本次会话"}
always: {en: "Always for this project", zh: "此项目始终允许"}
allowFolder.once: {en: "It may write in ${what} this once. You can also make that a work folder.", zh: "仅此一次允许写入 ${what}。你也可以把它设为工作文件夹。"}
allowFolder.session: {en: "If you run it, the agent may write in ${what} until its session ends.", zh: "若执行，智能体在本次会话结束前都可以写入 ${what}。"}
allowFolder.project: {en: "If you run it, ${what} becomes a work folder of this project.", zh: "若执行，${what} 将成为此项目的工作文件夹。"}
allowAgain.session: {en: "If you run it, this session is not asked about this again. ${what}", zh: "若执行，本次会话不再就此询问。${what}"}
allowAgain.project: {en: "If you run it, this project is never asked about this again. ${what}", zh: "若执行，此项目以后不再就此询问。${what}"}
