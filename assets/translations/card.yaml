files:
  en: "${count} files"
  one: "1 file"
  zh: "${count} 个文件"
commits:
  en: "${count} commits"
  one: "1 commit"
  zh: "${count} 个提交"
stashes:
  en: "${count} stashes"
  one: "1 stash"
  zh: "${count} 个贮藏"
more: {en: "and ${count} more", zh: "另有 ${count} 项"}
comma: {en: ", ", zh: "、"}
safer: {en: "A safer way: ${command} (${loss})", zh: "更稳妥的做法：${command}（${loss}）"}
checked: {en: "Checked: ${list}", zh: "已检查：${list}"}
notChecked: {en: "Not checked: ${list}", zh: "未检查：${list}"}
sure: {en: "${percent}% sure", zh: "${percent}% 把握"}
severity.high: {en: "severe", zh: "严重"}
severity.medium: {en: "moderate", zh: "中等"}
severity.low: {en: "slight", zh: "轻微"}
recoverability.high: {en: "easy to recover", zh: "容易恢复"}
recoverability.medium: {en: "hard to recover", zh: "较难恢复"}
recoverability.low: {en: "not recoverable", zh: "无法恢复"}
mark.inference: {en: "inference, not verified", zh: "推断，未经核实"}
mark.value_judgment: {en: "a value judgment, yours to make", zh: "价值判断，由你决定"}
status.modified: {en: "changed", zh: "已修改"}
status.staged: {en: "staged", zh: "已暂存"}
status.untracked: {en: "never committed", zh: "从未提交"}
status.ignored: {en: "ignored by git", zh: "被 git 忽略"}
status.unversioned: {en: "in no repository", zh: "不在任何仓库中"}

# What each answer costs, where no rule says.
reject: {en: "the step is not done", zh: "这一步不会执行"}
rewrite: {en: "the agent looks for another way", zh: "智能体会另找办法"}
run: {en: "it runs as it stands", zh: "按原样执行"}
runFiles:
  en: "the work in ${count} files is lost"
  one: "the work in 1 file is lost"
  zh: "${count} 个文件中的工作将丢失"
runWork: {en: "the work listed is lost", zh: "所列的工作将丢失"}
saveFiles: {en: "nothing is lost; ${size}", zh: "不会丢失任何内容；${size}"}
saveWork: {en: "nothing is lost", zh: "不会丢失任何内容"}
savePart: {en: "only the work listed can be restored", zh: "只有所列的工作可以恢复"}
saveProject: {en: "only the project's files can be restored", zh: "只有项目中的文件可以恢复"}

checked.command: {en: "what the call does", zh: "调用的内容"}
checked.gitStatus: {en: "git status", zh: "git 状态"}
checked.gitHistory: {en: "branches and stashes", zh: "分支与贮藏"}
checked.files: {en: "files on disk", zh: "磁盘上的文件"}
checked.buildOutput: {en: "build output", zh: "构建产物"}
checked.backups: {en: "backups nearby", zh: "附近的备份"}
checked.credentials: {en: "credential stores", zh: "凭据存储"}
checked.shared: {en: "synced folders", zh: "同步文件夹"}
checked.dataKinds: {en: "what names suggest", zh: "数据类别（按名称）"}
checked.processes: {en: "running processes", zh: "运行中的进程"}
checked.ports: {en: "ports in use", zh: "已占用的端口"}
checked.targets: {en: "which server or account is meant", zh: "目标服务器或账户"}

blind.files: {en: "which files it would take", zh: "它会影响哪些文件"}
blind.history: {en: "which commits it would take", zh: "它会影响哪些提交"}
blind.backups: {en: "whether there is a backup", zh: "是否存在备份"}
blind.ports: {en: "who holds the port", zh: "端口被谁占用"}
blind.production: {en: "whether it is in production", zh: "是否为生产环境"}
blind.rulesFile: {en: "your own rules (${cause})", zh: "你自己的规则（${cause}）"}
blind.partial: {en: "the files past the point where counting stopped", zh: "停止计数之后的文件"}
blind.remoteHistory: {en: "what the remote holds now", zh: "远程仓库目前的内容"}
blind.otherMachine: {en: "what the other machine holds", zh: "另一台机器上的内容"}
blind.unreadable: {en: "folders that Heed may not read", zh: "Heed 无权读取的文件夹"}
blind.gitFailed: {en: "what is committed, since git failed", zh: "哪些已提交（git 运行失败）"}
blind.elsewhere: {en: "copies on other machines", zh: "其他机器上的副本"}
blind.program: {en: "what the program does inside", zh: "程序内部的行为"}
blind.contents: {en: "what it holds", zh: "其中存放的内容"}
blind.balance: {en: "prices, balances and quotas", zh: "价格、余额与配额"}
blind.dependents: {en: "what depends on it", zh: "有什么依赖它"}
blind.audience: {en: "who would see it", zh: "谁会看到"}
blind.target: {en: "where the target is", zh: "目标在哪里"}
