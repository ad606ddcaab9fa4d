welcome: {en: "Get started", zh: "开始使用"}
projects: {en: "Projects", zh: "项目"}
agents: {en: "Agents", zh: "智能体"}
sessions: {en: "Sessions", zh: "会话"}
activity: {en: "Activity", zh: "活动"}
recovery: {en: "Recovery", zh: "恢复"}
reports: {en: "Reports", zh: "报告"}
advisories: {en: "Advisories", zh: "诊断建议"}
try: {en: "Try a command", zh: "试试命令"}
rules: {en: "Rules", zh: "规则"}
interests: {en: "Interests", zh: "关注事项"}
settings: {en: "Settings", zh: "设置"}
history: {en: "What happened", zh: "发生了什么"}
judging: {en: "How Heed decides", zh: "Heed 如何判断"}

quiet: {en: "Nothing is waiting", zh: "没有待确认的操作"}
waiting: {en: "${count} Previews waiting", one: "1 Preview waiting", zh: "${count} 个预览待确认"}
off: {en: "Heed is turned off", zh: "Heed 已关闭"}
broken: {en: "Settings need fixing", zh: "设置文件需要修复"}
open: {en: "Open Heed", zh: "打开 Heed"}
quit: {en: "Quit Heed", zh: "退出 Heed"}
quitTitle: {en: "Quit while an agent is waiting?", zh: "智能体仍在等待，确定退出吗？"}
quitText: {en: "The ${count} calls that are waiting will not run.", one: "The call that is waiting will not run.", zh: "正在等待的 ${count} 个操作将不会执行。"}
noDisplay:
  en: "Heed's window needs a desktop, and there is none here. Protection works without it: run `heedctl connect claude`, then `heedctl doctor`. `heedctl help` lists the rest."
  zh: "Heed 的窗口需要桌面环境，但这里没有。没有窗口也能获得保护：先运行 `heedctl connect claude`，再运行 `heedctl doctor`。其余命令见 `heedctl help`。"
picking: {en: "The picker is already open in another window", zh: "选择窗口已经打开"}
