outcome.match: {en: "Match", zh: "命中"}
outcome.false_alarm: {en: "False alarm", zh: "误报"}
outcome.unpredicted_change: {en: "Unpredicted change", zh: "未预测的变化"}
outcome.rejected: {en: "Rejected", zh: "已拒绝"}
outcome.unobserved: {en: "Not observable", zh: "无法观察"}

fate.deleted: {en: "Deleted", zh: "已删除"}
fate.replaced: {en: "Overwritten", zh: "被覆盖"}
fate.edited: {en: "Changed", zh: "已修改"}
fate.regenerated: {en: "Written again", zh: "重新生成"}
fate.created: {en: "Created", zh: "已创建"}
fate.extended: {en: "Added to", zh: "已追加"}
fate.moved: {en: "Moved", zh: "已移动"}
fate.removed: {en: "Deleted", zh: "已删除"}
fate.kept: {en: "Kept in git", zh: "已存入 git"}

hint.restore: {en: "Heed has a copy of everything this call took. To bring it back: heedctl snapshots restore ${snapshot}", zh: "Heed 保存了这次调用毁掉的全部内容。恢复方法：heedctl snapshots restore ${snapshot}"}
hint.partly: {en: "Heed has a copy of all but ${count} of the things this call took. To bring the rest back: heedctl snapshots restore ${snapshot}", zh: "除其中 ${count} 项外，Heed 保存了这次调用毁掉的内容。恢复其余内容：heedctl snapshots restore ${snapshot}"}
hint.unsaved: {en: "Heed has no copy of what this call took. Try your editor's local history or your own backups.", zh: "Heed 没有这次调用所毁内容的副本。请试试编辑器的本地历史或你自己的备份。"}
hint.changed: {en: "The change happened as predicted, and no work that Heed watches was lost.", zh: "变化与预测一致，Heed 所看护的工作没有丢失。"}
hint.unobserved: {en: "Heed could not see the result from this machine. Check it where it happened.", zh: "Heed 无法从这台电脑看到结果。请到发生的地方确认。"}
hint.nothing: {en: "Nothing was lost, so there is nothing to recover.", zh: "没有任何丢失，无需恢复。"}

unsaved.unreadable: {en: "Heed cannot read ${path}, so it cannot keep a copy.", zh: "Heed 无法读取 ${path}，因此不能保存副本。"}
unsaved.large: {en: "${path} (${size}) is beyond the snapshot limits, so Heed has no copy of it.", zh: "${path}（${size}）超出快照上限，Heed 没有它的副本。"}
unsaved.store: {en: "Heed could not save your uncommitted work first: ${cause}", zh: "Heed 未能先保存你未提交的工作：${cause}"}

model.title: {en: "Heed's report on this call: ${outcome}.", zh: "Heed 对这次调用的报告：${outcome}。"}
model.predicted: {en: "Predicted (${percent}% sure): ${claim}", zh: "预测（把握 ${percent}%）：${claim}"}
model.observed: {en: "Observed: ${name}: ${fate}", zh: "观察到：${name}：${fate}"}
