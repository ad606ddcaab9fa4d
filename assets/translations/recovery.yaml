about: {en: "Heed saves uncommitted work before a call could take it. Bring any of it back here.", zh: "在调用可能毁掉未提交的工作之前，Heed 会先保存它。可以在这里恢复。"}
none: {en: "Nothing has needed saving yet", zh: "还没有需要保存的内容"}
noneHint: {en: "Before an agent runs a script or changes a file that exists nowhere else, Heed keeps a copy. Each such call appears here with what it changed.", zh: "在智能体运行脚本或改动仅此一份的文件之前，Heed 会保留副本。每次这样的调用及其改动都会显示在这里。"}
noLoss: {en: "No call here has lost any work", zh: "这里没有调用造成过丢失"}
noChange: {en: "No call here has changed saved work", zh: "这里没有调用改动过已保存的工作"}
quietHint: {en: "Heed holds ${count} snapshots of this project all the same.", one: "Heed holds 1 snapshot of this project all the same.", zh: "Heed 仍保留着此项目的 ${count} 个快照。"}
showAll: {en: "Show all saves", zh: "显示全部快照"}
filter.lost: {en: "Losses", zh: "丢失"}
filter.changed: {en: "Changes", zh: "改动"}
filter.all: {en: "All saves", zh: "全部"}
search: {en: "Command or file", zh: "命令或文件"}
usage: {en: "${used} of ${limit} used", zh: "已用 ${used}，上限 ${limit}"}
gone: {en: "This project's folder is gone", zh: "此项目的文件夹已不存在"}
goneHint: {en: "Restoring makes it again, with its uncommitted work and its commits.", zh: "恢复会重建该文件夹，包括未提交的工作和提交记录。"}
elsewhere: {en: "Work was also lost in ${project}", zh: "${project} 中也有工作丢失"}
show: {en: "Show", zh: "查看"}
expired: {en: "That snapshot is no longer kept", zh: "该快照已不再保留"}

did.lost: {en: "${count} lost", zh: "丢失 ${count} 项"}
did.edited: {en: "${count} changed", zh: "改动 ${count} 项"}
did.restored: {en: "${count} put back", zh: "放回 ${count} 项"}
did.nothing: {en: "Took nothing", zh: "未造成丢失"}
did.unknown: {en: "Not checked", zh: "尚未检查"}
did.undone: {en: "Restored", zh: "已恢复"}
did.takenBack: {en: "Undone", zh: "已撤销"}
new: {en: "New", zh: "新"}
you: {en: "You", zh: "你"}
restoreOf: {en: "Restore after: ${command}", zh: "恢复：${command}"}

lead.lost: {en: "This call took ${count} things that existed nowhere else.", one: "This call took something that existed nowhere else.", zh: "这次调用毁掉了 ${count} 项仅此一份的内容。"}
lead.edited: {en: "This call changed ${count} uncommitted things.", one: "This call changed uncommitted work.", zh: "这次调用改动了 ${count} 项未提交的内容。"}
lead.undone: {en: "What this call took is back.", zh: "这次调用毁掉的内容已恢复。"}
lead.restore: {en: "A restore. Heed saved what it replaced.", zh: "一次恢复。Heed 已保存被它替换的内容。"}
lead.takenBack: {en: "This restore has been undone.", zh: "这次恢复已被撤销。"}
lead.unknown: {en: "Heed saved your work before this call.", zh: "Heed 在这次调用之前保存了你的工作。"}
tookNothing: {en: "This call took none of your uncommitted work.", zh: "这次调用没有毁掉任何未提交的工作。"}
late: {en: "The agent never said that this call had ended, so some of these changes may not be its own.", zh: "智能体没有报告这次调用已结束，因此部分改动可能并非由它造成。"}
unsaved: {en: "Heed has no copy of ${count} of them: too large, unreadable, or run without a backup.", one: "Heed has no copy of one: it was too large, unreadable, or run without a backup.", zh: "其中 ${count} 项没有副本：过大、无法读取，或运行时未备份。"}
held: {en: "${count} files saved, ${size}", one: "1 file saved, ${size}", zh: "已保存 ${count} 个文件，${size}"}
heldHistory: {en: "with git history", zh: "含 git 历史"}
keptUntil: {en: "kept until ${date}", zh: "保留至 ${date}"}
pinned: {en: "pinned", zh: "已固定"}
pin: {en: "Pin", zh: "固定"}
unpin: {en: "Unpin", zh: "取消固定"}
pinnedToast: {en: "Pinned. This snapshot stays whatever the limits say.", zh: "已固定。无论上限如何，此快照都会保留。"}
delete: {en: "Delete", zh: "删除"}
deleteTitle: {en: "Delete this snapshot?", zh: "删除此快照？"}
deleteText: {en: "Whatever only this snapshot holds will be gone for good.", zh: "仅存于此快照中的内容将永久丢失。"}

tab.taken: {en: "What it changed", zh: "它改动的内容"}
tab.saved: {en: "All saved files", zh: "全部已保存文件"}
searchFiles: {en: "Find a file", zh: "查找文件"}
noFiles: {en: "No file was uncommitted at the time.", zh: "当时没有未提交的文件。"}
subject.staged: {en: "staged", zh: "已暂存"}
subject.tracked: {en: "from git", zh: "git 中有副本"}
subject.ref: {en: "branch or tag", zh: "分支或标签"}
subject.stash: {en: "stash", zh: "储藏"}
subject.repository: {en: "repository", zh: "仓库"}
unchanged: {en: "Unchanged", zh: "未改动"}
restorable: {en: "Restorable", zh: "可恢复"}
noCopy: {en: "No copy", zh: "没有副本"}
inPlace: {en: "In place", zh: "已在原处"}
movedTo: {en: "Moved to ${name}", zh: "已移至 ${name}"}
more: {en: "and ${count} more", zh: "以及另外 ${count} 项"}

restore: {en: "Restore", zh: "恢复"}
restoreAll: {en: "Restore all ${count}", one: "Restore", zh: "恢复全部 ${count} 项"}
restoreTo: {en: "Restore to…", zh: "恢复到…"}
undoRestore: {en: "Undo this restore", zh: "撤销这次恢复"}
everythingTitle: {en: "Put ${count} files back as they were?", one: "Put this file back as it was?", zh: "将 ${count} 个文件恢复为当时的样子？"}
everythingText: {en: "This also takes back what you and later calls have changed since. Heed saves it first, so you can undo this.", zh: "这也会撤回你和之后的调用所做的改动。Heed 会先保存它们，因此可以撤销。"}
restoring: {en: "Restoring…", zh: "正在恢复…"}
preparing: {en: "Saving what this replaces", zh: "正在保存将被替换的内容"}
progress: {en: "${done} of ${total}", zh: "${done} / ${total}"}
restored: {en: "Restored ${count} things", one: "Restored", zh: "已恢复 ${count} 项"}
restoredTo: {en: "Restored into ${path}", zh: "已恢复到 ${path}"}
takenBack: {en: "The restore is undone", zh: "已撤销这次恢复"}
partly: {en: "${count} could not be restored", zh: "有 ${count} 项未能恢复"}
allInPlace: {en: "Nothing needed restoring.", zh: "没有需要恢复的内容。"}
note.branch: {en: "The commits are on the new branch ${name}, because their own has moved on or is on a remote.", zh: "这些提交位于新分支 ${name}，因为原分支已有新提交或位于远端。"}
note.spared: {en: "${name} has been worked on since, so it was left. Restore it by itself if you want the old version.", zh: "${name} 此后又被修改过，因此未改动。如需旧版本，请单独恢复它。"}
why.unsaved: {en: "Heed has no copy", zh: "Heed 没有副本"}
why.inPlace: {en: "it can only go back into its own repository", zh: "只能恢复到它自己的仓库中"}
why.damaged: {en: "the saved copy is damaged", zh: "保存的副本已损坏"}
why.other: {en: "${cause}", zh: "${cause}"}

legend.saved: {en: "in the saved copy only", zh: "仅在已保存的副本中"}
legend.now: {en: "there now", zh: "当前的内容"}
form.lines: {en: "The saved copy is empty.", zh: "保存的副本是空文件。"}
form.commits: {en: "These commits would come back.", zh: "将恢复这些提交。"}
form.identical: {en: "What is there now is the same as the saved copy.", zh: "当前内容与保存的副本相同。"}
form.binary: {en: "This is not text, so the difference cannot be shown.", zh: "这不是文本文件，无法显示差异。"}
form.large: {en: "This is too large to compare here. Restore it to another folder to look at it.", zh: "文件过大，无法在此比较。可将它恢复到其他文件夹查看。"}
form.notShown: {en: "This cannot be shown until it is restored.", zh: "恢复之后才能查看。"}
form.unsaved: {en: "Heed has no copy to compare with.", zh: "Heed 没有可供比较的副本。"}

alert.title: {en: "An agent destroyed uncommitted work", zh: "智能体毁掉了未提交的工作"}
alert.action: {en: "Restore…", zh: "恢复…"}
alert.text: {en: "Open Recovery in Heed to see what, and to restore it.", zh: "在 Heed 中打开“恢复”即可查看并恢复。"}

settings.title: {en: "Snapshots", zh: "快照"}
settings.about: {en: "When room runs out, routine saves that took nothing go first. Pinned snapshots always stay.", zh: "空间不足时，最先清除未造成丢失的例行快照。固定的快照始终保留。"}
settings.total: {en: "Use at most", zh: "最多占用"}
settings.totalNote: {en: "For all projects together. The same content is stored once.", zh: "所有项目合计。相同内容只存一份。"}
settings.days: {en: "Keep for", zh: "保留时间"}
settings.daysNote: {en: "Older snapshots are removed unless they are pinned.", zh: "更早的快照会被清除，固定的除外。"}
settings.file: {en: "Largest file", zh: "单个文件上限"}
settings.fileNote: {en: "A larger one is saved only when you approve a Preview about it.", zh: "更大的文件仅在你批准相关预览时才会保存。"}
settings.prune: {en: "Tidy now", zh: "立即清理"}
settings.pruned: {en: "Snapshots past the limits are removed", zh: "已清除超出上限的快照"}
login.title: {en: "Start-up", zh: "启动"}
login.switch: {en: "Start Heed when I log in", zh: "登录时启动 Heed"}
login.note: {en: "It starts without its window, ready for Previews and to tell you of lost work. Agents are guarded either way.", zh: "启动时不显示窗口，随时准备显示预览并提醒丢失的工作。无论是否开启，智能体都会受到看护。"}

project.title: {en: "Saved work", zh: "已保存的工作"}
project.looking: {en: "Looking for work that exists only here…", zh: "正在查找仅此一份的内容…"}
project.open: {en: "Open Recovery", zh: "打开“恢复”"}
project.covered: {en: "All uncommitted work here can be saved", zh: "这里所有未提交的工作都可以保存"}
project.holds: {en: "${count} files exist nowhere else, ${size} in all", one: "1 file exists nowhere else, ${size}", zh: "${count} 个文件仅此一份，共 ${size}"}
project.clean: {en: "Everything is committed or can be built again.", zh: "所有内容都已提交或可重新构建。"}
project.gaps: {en: "${count} things are too large to save before a script runs", one: "One thing is too large to save before a script runs", zh: "有 ${count} 项过大，无法在脚本运行前保存"}
project.gapsHint: {en: "Heed asks before a command that names them, but cannot bring them back if a script destroys them.", zh: "命令点名它们时 Heed 会先询问，但若被脚本毁掉则无法恢复。"}
project.partial: {en: "There are more uncommitted files here than Heed can list in time, so some are not saved. Commit them, or move them out of the project.", zh: "这里未提交的文件太多，Heed 无法及时列完，部分文件不会被保存。请提交它们或将其移出项目。"}
project.limits: {en: "Change limits", zh: "更改上限"}

cli.restored: {en: "Restored ${count} things from before: ${command}", one: "Restored 1 thing from before: ${command}", zh: "已恢复此命令之前的 ${count} 项内容：${command}"}
cli.takeBack: {en: "To take this back: heedctl snapshots restore ${id}", zh: "如需撤销：heedctl snapshots restore ${id}"}
cli.failed: {en: "${name} was not restored: ${why}", zh: "${name} 未能恢复：${why}"}
cli.nothingToUndo: {en: "nothing to undo: no call in ${project} has taken anything that is still gone. See heedctl snapshots list, or name another project with --project", zh: "没有可撤销的内容：${project} 中没有调用造成尚未恢复的丢失。可查看 heedctl snapshots list，或用 --project 指定其他项目"}
cli.severalGone: {en: "several projects here are gone; name one with --project:\n  ${projects}", zh: "这里有多个项目已不存在，请用 --project 指定一个：\n  ${projects}"}
cli.notFound: {en: "there is no snapshot ${id}; it may have expired. See heedctl snapshots list", zh: "没有快照 ${id}，它可能已过期。请查看 heedctl snapshots list"}
cli.allOrSome: {en: "give --all or some names, not both", zh: "请使用 --all 或给出名称，不能同时使用"}
cli.none: {en: "No snapshots of ${project}.", zh: "${project} 没有快照。"}
cli.heading: {en: "Snapshot ${id} of ${project}, ${time}: ${count} files, ${size}", one: "Snapshot ${id} of ${project}, ${time}: 1 file, ${size}", zh: "${project} 的快照 ${id}，${time}：${count} 个文件，${size}"}
cli.saved: {en: "${name} (saved)", zh: "${name}（已保存）"}
cli.now: {en: "${name} (now)", zh: "${name}（当前）"}
cli.listHeader: {en: "ID|TIME|AGENT|SIZE|RESULT|COMMAND", zh: "ID|时间|智能体|大小|结果|命令"}
cli.showHeader: {en: "CHANGE|NOW|SIZE|NAME", zh: "变化|当前|大小|名称"}
cli.reportsHeader: {en: "TIME|AGENT|OUTCOME|LOST|SNAPSHOT|RULES|COMMAND", zh: "时间|智能体|结果|丢失|快照|规则|命令"}
cli.rulesHeader: {en: "RULE|PREDICTIONS|STATED|CAME TRUE|APPROVED|", zh: "规则|预测数|声称把握|应验|批准|"}
cli.logHeader: {en: "TIME|AGENT|VERDICT|ANSWER|SNAPSHOT|COMMAND", zh: "时间|智能体|判定|回答|快照|命令"}
cli.noReports: {en: "No reports match. --all looks in every project.", zh: "没有符合条件的报告。--all 可查看所有项目。"}
cli.noLog: {en: "No decisions match. --all looks in every project.", zh: "没有符合条件的判定。--all 可查看所有项目。"}
cli.badSince: {en: "--since ${value}: give a span such as 90m, 12h or 7d, or a date such as 2026-03-01", zh: "--since ${value}：请给出 90m、12h、7d 这样的时长，或 2026-03-01 这样的日期"}
cli.badOutcome: {en: "--outcome ${value}: choose match, false_alarm, unpredicted_change, rejected or unobserved", zh: "--outcome ${value}：请选择 match、false_alarm、unpredicted_change、rejected 或 unobserved"}
cli.badVerdict: {en: "--verdict ${value}: choose allow, ask or deny", zh: "--verdict ${value}：请选择 allow、ask 或 deny"}
