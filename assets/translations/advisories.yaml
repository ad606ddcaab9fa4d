about: {en: "Why an agent's commands keep failing, and what to do about it.", zh: "智能体的命令为何反复失败，以及该怎么办。"}
none: {en: "No advisories", zh: "没有诊断建议"}
noneHint: {en: "When a sandbox breaks or refuses a write, Heed names the cause, tells the agent once, and shows the way forward here.", zh: "当沙箱出现故障或拒绝写入时，Heed 会指出原因、告知智能体一次，并在这里给出解决办法。"}
noMatchHint: {en: "No advisory has this project, agent and cause together.", zh: "没有同时符合该项目、智能体和原因的诊断建议。"}
clear: {en: "Show all", zh: "显示全部"}
markAll: {en: "Mark all read", zh: "全部标为已读"}
allAgents: {en: "All agents", zh: "所有智能体"}
allCauses: {en: "All causes", zh: "所有原因"}

line: {en: "The exact line", zh: "原始错误行"}
text: {en: "The text at the prompt", zh: "输入框中的文字"}
ifConfined: {en: "If the sandbox was on", zh: "如果当时沙箱已开启"}
reported: {en: "Reported by users; its maker does not document it.", zh: "来自用户报告，官方文档未作说明。"}
shell.powershell: {en: "In PowerShell", zh: "在 PowerShell 中"}
shell.cmd: {en: "In Command Prompt", zh: "在命令提示符中"}
shell.setting: {en: "The setting", zh: "设置内容"}
project: {en: "Project", zh: "项目"}
agent: {en: "Agent", zh: "智能体"}
pane: {en: "tmux pane", zh: "tmux 窗格"}
since: {en: "First seen", zh: "首次发现"}
presses: {en: "Enter pressed", zh: "按 Enter 次数"}
call: {en: "Latest call", zh: "最近的调用"}
mode: {en: "Sandbox mode", zh: "沙箱模式"}
happened: {en: "Happened", zh: "发生次数"}
times: {en: "${count} times", one: "Once", zh: "${count} 次"}
first: {en: "First", zh: "首次"}
last: {en: "Last", zh: "最近一次"}
denials: {en: "Retries refused", zh: "已拒绝的重试"}
cleared: {en: "Cleared", zh: "解除时间"}
notCleared: {en: "Not yet: no failing call has since passed", zh: "尚未解除：失败的调用还没有成功过"}
told: {en: "What the model was told", zh: "模型收到的内容"}
toldEarlier: {en: "The model had already been told about this cause in its session, so it was not told again.", zh: "模型在该会话中已得知这一原因，因此没有再次告知。"}
sources: {en: "Sources", zh: "依据"}

offer: {en: "Add as work folder", zh: "添加为工作文件夹"}
confirm: {en: "Let agents write to this folder?", zh: "允许智能体写入这个文件夹吗？"}
confirmText: {en: "Agents working in ${project} will be able to write anywhere in it. You can take it back on the project's page.", zh: "在 ${project} 中工作的智能体将可以写入其中的任何位置。你可以随时在项目页面撤销。"}
confirmNew: {en: "The folder does not exist yet, so Heed will create it.", zh: "该文件夹尚不存在，Heed 会创建它。"}
add: {en: "Add folder", zh: "添加文件夹"}
granted: {en: "${path} is now a work folder", zh: "${path} 现在是工作文件夹"}
grantedHint: {en: "Tell the agent that it can try again.", zh: "可以让智能体再试一次了。"}
noProject: {en: "This agent was started outside any project, so there is no project to add the folder to. Start it in a project, or add the folder for all projects on the Projects page.", zh: "该智能体不是在项目中启动的，因此无法把文件夹添加到某个项目。请在项目中启动它，或在“项目”页面为所有项目添加该文件夹。"}
moved: {en: "${path} has since become a link to ${target}, so it was not added.", zh: "${path} 已变成指向 ${target} 的链接，因此没有添加。"}

enforceAfter: {en: "Refuse hopeless retries after", zh: "失败多少次后拒绝无效重试"}
enforceAfterHint: {en: "Only where the Windows sandbox cannot prepare the workspace, and only for a call that has already failed that way.", zh: "仅适用于 Windows 沙箱无法准备工作区的情况，且只针对已因此失败过的调用。"}
maxDenials: {en: "Let calls through again after", zh: "拒绝多少次后重新放行"}
maxDenialsHint: {en: "So a session is never blocked for good. The count starts afresh when a failing call succeeds.", zh: "这样会话不会被永久卡住。失败的调用一旦成功，计数便重新开始。"}
never: {en: "Never", zh: "从不"}
failures: {en: "${count} failures", one: "1 failure", zh: "${count} 次失败"}
refusals: {en: "${count} refusals", one: "1 refusal", zh: "${count} 次拒绝"}

# heedctl advisories
header: {en: "ID|LAST|STATE|TIMES|AGENT|CAUSE", zh: "ID|最近|状态|次数|智能体|原因"}
showHint: {en: "`heedctl advisories show ID` gives the diagnosis and the remedy.", zh: "运行 `heedctl advisories show ID` 查看诊断和解决办法。"}
noneHere: {en: "No advisories for this project. `heedctl advisories --all` lists every project's.", zh: "这个项目没有诊断建议。`heedctl advisories --all` 可列出所有项目的。"}
unknown: {en: "no advisory has the ID ${id}; `heedctl advisories --all` lists them", zh: "没有 ID 为 ${id} 的诊断建议；`heedctl advisories --all` 可列出全部"}
ambiguous: {en: "more than one advisory's ID begins with ${id}", zh: "有多条诊断建议的 ID 以 ${id} 开头"}
