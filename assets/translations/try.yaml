about: {en: "What Heed makes of it. Nothing is run.", zh: "看看 Heed 会如何判断一条命令。命令绝不会被执行。"}
placeholder: {en: "Type or paste a command", zh: "输入或粘贴命令"}
sample: {en: "A sample project", zh: "示例项目"}
other: {en: "Another folder…", zh: "其他文件夹…"}
empty: {en: "The same command can be harmless or ruinous", zh: "同一条命令，可能无害，也可能是灾难"}
emptyHint: {en: "Heed judges it against what is in the project now. Type one, or pick an example above.", zh: "Heed 会结合项目此刻的状态来判断。请输入命令，或选择上面的示例。"}

verdict.allow: {en: "Heed would not object", zh: "Heed 不会反对"}
verdict.save: {en: "Heed would save your work, then let it run", zh: "Heed 会先保存你的工作，再放行"}
verdict.ask: {en: "Heed would ask you first", zh: "Heed 会先询问你"}
verdict.deny: {en: "Heed would refuse it", zh: "Heed 会直接拒绝"}
short.allow: {en: "Allow", zh: "放行"}
short.save: {en: "Save first", zh: "先保存"}
short.ask: {en: "Ask", zh: "询问"}
short.deny: {en: "Refuse", zh: "拒绝"}

preview: {en: "The Preview you would see", zh: "你会看到的预览"}
actions: {en: "What it would do", zh: "它会做什么"}
actionsAbout: {en: "Each action in order, with the state that it meets.", zh: "按顺序列出每个操作，以及它面对的状态。"}
noActions: {en: "It changes nothing.", zh: "它不会改变任何东西。"}
wholeProject: {en: "the whole project", zh: "整个项目"}
zone.project: {en: "in the project", zh: "在项目中"}
zone.work: {en: "in a work folder", zh: "在工作文件夹中"}
zone.temp: {en: "in a temp folder", zh: "在临时文件夹中"}
zone.cache: {en: "in a package cache", zh: "在软件包缓存中"}
zone.sink: {en: "keeps nothing", zh: "不保留任何内容"}
zone.heed: {en: "among Heed's own files", zh: "属于 Heed 自己的文件"}
zone.system: {en: "in a system folder", zh: "在系统文件夹中"}
zone.disk: {en: "a raw disk", zh: "原始磁盘"}
zone.outside: {en: "outside the project", zh: "在项目之外"}
unresolved: {en: "the target is not known until it runs", zh: "目标要到运行时才能确定"}
elevated: {en: "as another user", zh: "以其他用户身份"}
onlyFiles: {en: "${count} files exist only here (${size})", one: "1 file exists only here (${size})", zh: "${count} 个文件仅存于此（${size}）"}
onlyCommits: {en: "${count} commits exist only here", one: "1 commit exists only here", zh: "${count} 个提交仅存于此"}
nothingUnique: {en: "nothing in it exists only once", zh: "其中没有仅存一份的内容"}
remembered: {en: "you have allowed it before", zh: "你之前允许过"}

scores: {en: "Rules that matched", zh: "匹配的规则"}
scoresAbout: {en: "A Preview shows the top ${budget} with a relevance of ${threshold} or more.", zh: "预览会显示相关度不低于 ${threshold} 的前 ${budget} 条。"}
noRules: {en: "No rule has anything to say about it.", zh: "没有与它相关的规则。"}
selected: {en: "Worth showing", zh: "值得显示"}
flagged: {en: "Flagged", zh: "仅作提示"}
belowThreshold: {en: "Too low to show", zh: "太低，不显示"}
overBudget: {en: "Outranked", zh: "排名靠后"}
