about: {en: "Whether each agent's calls really reach Heed, and what holds it to its folders.", zh: "每个智能体的调用是否真的到达 Heed，以及由什么来限定它可写的文件夹。"}
checkAgain: {en: "Check again", zh: "重新检查"}
checked: {en: "Checked", zh: "已检查"}
noneTitle: {en: "No agent is guarded yet", zh: "还没有受保护的智能体"}
noneText: {en: "Connect one below. You see every change to its settings before it is made.", zh: "请在下方连接一个。对其设置的每处更改都会先给你过目。"}
others: {en: "Not connected", zh: "未连接"}
inProject: {en: "Who enforces work folders", zh: "由谁强制执行工作文件夹"}
restart: {en: "It reads its folders as it starts: restart it after a change.", zh: "它只在启动时读取文件夹列表：更改后请重启它。"}

connected: {en: "Connected", zh: "已连接"}
seeWhy: {en: "See why", zh: "查看原因"}
repair: {en: "Connect again", zh: "重新连接"}
lastCall: {en: "Last call", zh: "最近调用"}
noCall: {en: "None yet. Start or restart ${agent} and give it a task.", zh: "尚无。请启动或重启 ${agent}，并交给它一项任务。"}
trusted: {en: "Trusted", zh: "信任"}
trusts: {en: "Yes, it needs no further consent to run Heed's hooks.", zh: "是，运行 Heed 的钩子无需再确认。"}
distrusts: {en: "No, so it skips Heed's hooks.", zh: "否，因此它会跳过 Heed 的钩子。"}
folders: {en: "Work folders", zh: "工作文件夹"}
blind: {en: "Heed cannot see", zh: "Heed 看不到"}

connect: {en: "Connect", zh: "连接"}
connect.title: {en: "Connect ${agent}?", zh: "要连接 ${agent} 吗？"}
connect.text:
  en: "${agent} will check each tool call with Heed. All else in its settings stays as it is, and disconnecting takes these changes back."
  zh: "${agent} 的每次工具调用都会先经 Heed 检查。它的其他设置保持不变，断开连接会撤销这些更改。"
promise.asks: {en: "You are asked only when something is at stake.", zh: "只有在确有损失风险时才会询问你。"}
promise.saves: {en: "Work that exists only once is saved before a call can destroy it.", zh: "仅此一份的工作会在被毁掉之前先保存。"}
promise.confines: {en: "Its commands can write only to the project, work folders, temp folders and caches.", zh: "它的命令只能写入项目、工作文件夹、临时文件夹和缓存。"}
connect.confirm: {en: "Make these changes", zh: "进行这些更改"}
connect.done: {en: "${agent} is connected. Restart it if it is running.", zh: "已连接 ${agent}。如果它正在运行，请重启。"}
disconnect: {en: "Disconnect", zh: "断开连接"}
disconnect.title: {en: "Disconnect ${agent}?", zh: "要断开 ${agent} 吗？"}
disconnect.text:
  en: "Its calls will run without Heed: nothing is checked, and nothing is saved first. Your snapshots and work folders are kept."
  zh: "它的调用将不再经过 Heed：不检查，也不会事先保存。你的快照和工作文件夹会保留。"
disconnect.confirm: {en: "Make these changes", zh: "进行这些更改"}
disconnect.done: {en: "${agent} is disconnected.", zh: "已断开 ${agent}。"}
