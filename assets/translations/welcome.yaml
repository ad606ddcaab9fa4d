title: {en: "Welcome to Heed", zh: "欢迎使用 Heed"}
about: {en: "Let your coding agents run, and hear from Heed only when something could be lost.", zh: "放手让编程智能体去做，只有可能造成损失时，Heed 才会打扰你。"}
finish: {en: "Done", zh: "完成"}
quiet: {en: "Quiet", zh: "安静"}
quietAbout: {en: "If nothing is at stake, nobody is asked.", zh: "没有东西会受损时，不会打扰任何人。"}
informed: {en: "Informed", zh: "知情"}
informedAbout: {en: "If something is, you see what each choice costs.", zh: "有东西会受损时，你能看到每种选择的代价。"}
undoable: {en: "Undoable", zh: "可撤销"}
undoableAbout: {en: "Work that an agent destroys can be brought back.", zh: "被智能体毁掉的工作可以找回来。"}

see: {en: "1. See what Heed does", zh: "1. 看看 Heed 会做什么"}
sample: {en: "An agent is about to throw away uncommitted work", zh: "智能体即将丢弃尚未提交的工作"}
sampleAbout: {en: "Heed judges a throwaway repository. Nothing of yours is touched.", zh: "Heed 判断的是一个临时仓库，不会动你的任何东西。"}
show: {en: "Show me a Preview", zh: "看一个预览"}
agent: {en: "Demonstration", zh: "演示"}
after.reject: {en: "You rejected it. A real agent would be told what was at stake, and the files would stay as they are.", zh: "你拒绝了它。真正的智能体会得知哪些内容会受损，文件则保持原样。"}
after.rewrite: {en: "You suggested another way. A real agent would get the safer command, with your note if you wrote one.", zh: "你建议换种做法。真正的智能体会收到更稳妥的命令，以及你的留言。"}
after.execute: {en: "You let it run. A real agent would now go ahead with the command.", zh: "你允许了执行。真正的智能体现在会继续执行这条命令。"}
after.backup_then_execute: {en: "Heed would save the files, then let the command run. You could bring them back under Recovery, or with “heedctl undo”.", zh: "Heed 会先保存这些文件，再让命令执行。之后可在“恢复”页面或用“heedctl undo”找回。"}

connect: {en: "2. Connect your agents", zh: "2. 连接你的智能体"}
connectAbout: {en: "Heed adds its own entries to the agent's settings and leaves the rest as it is.", zh: "Heed 只在智能体的设置中加入自己的条目，其余内容保持不变。"}
