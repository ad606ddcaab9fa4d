about: {en: "What you stand to lose, and how much each matters. This orders what a Preview says; it never changes whether you are asked.", zh: "你可能失去什么，以及各自有多重要。它决定预览先说什么，但不影响是否询问你。"}
how: {en: "How weights and tiers are used", zh: "权重和层级如何起作用"}
formula: {en: "Relevance is weight × loss × confidence × surprise, which is how easily the loss is overlooked. The tier says how far Heed can know such a loss from this machine alone.", zh: "相关度 = 权重 × 损失 × 把握 × 不易察觉的程度。层级表示仅凭这台电脑，Heed 对这类损失能了解到什么程度。"}
tier: {en: "Tier", zh: "层级"}
weight: {en: "Weight", zh: "权重"}
reset: {en: "Reset", zh: "重置"}
add: {en: "Add your own", zh: "添加自定义项"}
addTitle: {en: "Add an interest", zh: "添加关注事项"}
addAbout: {en: "Name something that matters to you. It appears in Previews once a rule in your own rules file points at it.", zh: "写下对你重要的事。你自己的规则文件中有规则指向它之后，它就会出现在预览里。"}
example: {en: "My health records", zh: "我的健康档案"}
nameIt: {en: "A few words are enough.", zh: "几个字就够了。"}
inRules: {en: "In a rule, write dimension: ${name}", zh: "在规则中写作 dimension: ${name}"}
taken: {en: "There is already an interest of this name.", zh: "已有同名的关注事项。"}
tooLong: {en: "Keep it to ${count} characters.", zh: "请不要超过 ${count} 个字符。"}
confirm: {en: "Add", zh: "添加"}
