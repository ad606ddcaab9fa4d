about: {en: "What Heed says an action would cost, and in which state of the machine.", zh: "在电脑处于何种状态时，Heed 会说某个操作要付出什么代价。"}
search: {en: "Search rules", zh: "搜索规则"}
allInterests: {en: "All interests", zh: "所有关注事项"}
count: {en: "${count} rules", one: "1 rule", zh: "${count} 条规则"}
own: {en: "Yours", zh: "自定义"}
broken: {en: "Your rules are not in use. The built-in ones still are.", zh: "你的规则没有生效，内置规则仍然有效。"}
technical: {en: "In technical terms", zh: "技术说明"}
when: {en: "Applies to", zh: "适用于"}
costs: {en: "What each choice costs", zh: "每种选择的代价"}
relevance: {en: "Relevance", zh: "相关度"}
score: {en: "${relevance} = weight ${weight} × loss ${loss} × confidence ${confidence} × surprise ${hidden}", zh: "${relevance} = 权重 ${weight} × 损失 ${loss} × 把握 ${confidence} × 不易察觉 ${hidden}"}
asYAML: {en: "As YAML", zh: "YAML 形式"}
replace: {en: "A rule with the same id in your own rules file replaces this one.", zh: "你自己的规则文件中 id 相同的规则会取代这一条。"}
blank.target: {en: "target", zh: "目标"}
blank.files: {en: "files", zh: "文件"}
blank.names: {en: "names", zh: "名称"}
blank.size: {en: "size", zh: "大小"}
blank.commits: {en: "commits", zh: "提交"}
blank.stashes: {en: "stashes", zh: "贮藏"}
blank.detail: {en: "detail", zh: "详情"}
blank.scope: {en: "where", zh: "范围"}
