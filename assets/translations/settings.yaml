about: {en: "Changes are saved at once, and hold from an agent's next call.", zh: "更改会立即保存，并从智能体的下一次调用起生效。"}
broken: {en: "Heed asks about every change until this is fixed", zh: "修复之前，Heed 会对每一项更改都询问你"}
unknown: {en: "settings.yaml has keys that this Heed ignores: ${keys}", zh: "settings.yaml 中有此版本 Heed 会忽略的键：${keys}"}
choose: {en: "Choose…", zh: "选择…"}
clear: {en: "Clear", zh: "清除"}
manage: {en: "Manage", zh: "管理"}

tab.general: {en: "General", zh: "通用"}
tab.protection: {en: "Protection", zh: "保护"}
tab.previews: {en: "Previews", zh: "预览"}
tab.recovery: {en: "Recovery", zh: "恢复"}
tab.unattended: {en: "Unattended", zh: "无人值守"}

section.appearance: {en: "Appearance", zh: "外观"}
theme: {en: "Theme", zh: "主题"}
theme.about: {en: "For this window and for Previews.", zh: "用于此窗口和预览。"}
theme.auto: {en: "System", zh: "跟随系统"}
theme.light: {en: "Light", zh: "浅色"}
theme.dark: {en: "Dark", zh: "深色"}
language: {en: "Language", zh: "语言"}
language.about: {en: "Agents are always addressed in English.", zh: "对智能体始终使用英语。"}
language.auto: {en: "System", zh: "跟随系统"}
language.en: {en: "English", zh: "English"}
language.zh: {en: "中文", zh: "中文"}

section.about: {en: "About", zh: "关于"}
private: {en: "No model, no telemetry, and no network unless you connect Slack.", zh: "不调用模型，不收集数据；除非你连接 Slack，否则不联网。"}
file: {en: "Settings file", zh: "设置文件"}
quit: {en: "Quit", zh: "退出"}
quit.about: {en: "Agents stay guarded. Heed starts again when there is something to ask.", zh: "智能体仍受保护。需要询问你时，Heed 会再次启动。"}
keys: {en: "Keyboard shortcuts", zh: "键盘快捷键"}
keys.about: {en: "Everything can be done without a mouse.", zh: "所有操作都可以不用鼠标完成。"}
keys.show: {en: "Show", zh: "查看"}
keys.page: {en: "Go to a page", zh: "转到某个页面"}
keys.step: {en: "Previous or next page", zh: "上一个或下一个页面"}
keys.search: {en: "Search this page", zh: "在此页面中搜索"}
keys.preview: {en: "Go to the waiting Preview", zh: "转到待确认的预览"}
keys.settings: {en: "Settings", zh: "设置"}
keys.close: {en: "Close the window", zh: "关闭窗口"}
keys.inPreview: {en: "In a Preview", zh: "在预览中"}
keys.safest: {en: "Run it the safest way", zh: "以最稳妥的方式执行"}

section.guarding: {en: "Guarding", zh: "守护"}
enabled: {en: "Guard agents", zh: "守护智能体"}
enabled.about: {en: "When this is off, nothing is asked, refused or saved.", zh: "关闭后，不再询问、拒绝或保存任何内容。"}
protectSessionAndSystem: {en: "Refuse what would wreck the machine", zh: "直接拒绝会毁掉电脑的操作"}
protectSessionAndSystem.about: {en: "Such as erasing a disk, deleting your home folder or powering off. When this is off, you are asked instead.", zh: "例如抹掉磁盘、删除主文件夹或关机。关闭后改为询问你。"}
sandbox: {en: "Confine commands to their folders", zh: "把命令限制在允许的文件夹内"}
sandbox.about: {en: "The system itself stops writes outside the project and its work folders, even from inside a script.", zh: "由系统阻止写入项目及其工作文件夹之外的位置，脚本内部的写入也不例外。"}

section.folders: {en: "Where agents may write", zh: "智能体可以写入的位置"}
includeSessionCwd: {en: "Treat the folder an agent starts in as its project", zh: "把智能体启动时所在的文件夹视为项目"}
includeSessionCwd.about: {en: "When this is off, only the folders below are projects, and writing anywhere else is asked about.", zh: "关闭后，只有下列文件夹算作项目，写入其他位置都会询问你。"}
projectRoots: {en: "Folders that always count as the project", zh: "始终算作项目的文件夹"}
projectRoots.about: {en: "Any agent may work in these, wherever it was started.", zh: "任何智能体都可以在其中工作，无论它在哪里启动。"}

section.asking: {en: "Asking", zh: "询问"}
answerTimeout: {en: "Time to answer", zh: "等待回答的时间"}
answerTimeout.about: {en: "After this the call is rejected, and the agent is told that nobody answered.", zh: "超时后调用会被拒绝，智能体会得知无人回答。"}
prioritizeSystemRequests: {en: "Ask about the machine first", zh: "优先询问涉及整台电脑的操作"}
prioritizeSystemRequests.about: {en: "Previews about services, disks and the network go ahead of others that wait.", zh: "涉及服务、磁盘和网络的预览会排到其他预览之前。"}

section.telling: {en: "What a Preview says", zh: "预览的内容"}
disclose: {en: "Explain consequences", zh: "说明后果"}
disclose.about: {en: "When this is off, a Preview gives only the reason for asking.", zh: "关闭后，预览只给出询问的原因。"}
discloseOn: {en: "Work them out for", zh: "对哪些调用分析后果"}
discloseOn.about: {en: "“Full access” is only when the agent runs without its own limits. “Every call” also feeds Reports.", zh: "“完全访问”仅指智能体不受自身限制时；“每次调用”还会写入报告。"}
discloseOn.full-access-asks: {en: "Full access", zh: "完全访问"}
discloseOn.asks: {en: "Previews", zh: "所有预览"}
discloseOn.all: {en: "Every call", zh: "每次调用"}
attentionBudget: {en: "Most consequences shown", zh: "最多显示几条后果"}
attentionBudget.about: {en: "The most relevant come first. A few are read; many are skipped.", zh: "最相关的排在前面。少几条才有人读，太多就会被略过。"}
relevanceThreshold: {en: "Least relevance worth showing", zh: "值得显示的最低相关度"}
relevanceThreshold.about: {en: "Lower it to hear more. It never changes whether you are asked.", zh: "调低会显示更多内容，但不影响是否询问你。"}
interests.about: {en: "How much each kind of loss matters to you.", zh: "每一类损失对你有多重要。"}
rulesFile: {en: "Your own rules", zh: "你自己的规则"}
rulesFile.about: {en: "A YAML file of rules to use beside the built-in ones.", zh: "一个 YAML 规则文件，与内置规则一起使用。"}

section.reporting: {en: "Reports", zh: "报告"}
reportExecuted: {en: "Tell the agent what its call did", zh: "把调用的实际结果告诉智能体"}
reportExecuted.about: {en: "Adds Heed's Report to the result that the model reads.", zh: "把 Heed 的报告附在模型读到的结果后面。"}
reportMinSeverity: {en: "Report unasked calls from", zh: "未经询问的调用，从哪一级起报告"}
reportMinSeverity.about: {en: "The least severe prediction that earns a Report by itself.", zh: "预测的严重程度达到这一级，就会生成报告。"}
reportMinSeverity.low: {en: "Slight", zh: "轻微"}
reportMinSeverity.medium: {en: "Moderate", zh: "中等"}
reportMinSeverity.high: {en: "Severe", zh: "严重"}
reportDir: {en: "Folder for Reports", zh: "存放报告的文件夹"}
reportDir.about: {en: "Heed's own, unless you choose one. Earlier Reports stay where they are.", zh: "未选择时使用 Heed 自己的文件夹。已有的报告会留在原处。"}
