data_work: {en: "Your work and data", zh: "你的工作与数据"}
data_work.about: {en: "Files, commits and databases that exist only once.", zh: "仅存一份的文件、提交和数据库。"}
availability: {en: "Things staying up", zh: "系统可用性"}
availability.about: {en: "The machine, its services and other programs keep running.", zh: "机器、服务和其他程序持续运行。"}
environment: {en: "Your set-up", zh: "你的环境"}
environment.about: {en: "Installed software, shell files and system settings.", zh: "已安装的软件、shell 配置和系统设置。"}
task_goal: {en: "The task at hand", zh: "当前任务"}
task_goal.about: {en: "The work you asked for gets done, and done right.", zh: "你交办的工作能正确完成。"}
schedule: {en: "Your time", zh: "你的时间"}
schedule.about: {en: "Scheduled jobs, and time spent rebuilding or waiting.", zh: "定时任务，以及重建或等待所花的时间。"}
credentials: {en: "Keys and passwords", zh: "密钥与密码"}
credentials.about: {en: "Tokens, private keys and what they open.", zh: "令牌、私钥及其可访问的资源。"}
authority_delegation: {en: "Who may act for you", zh: "授权与委托"}
authority_delegation.about: {en: "Rights handed to programs and to other people.", zh: "交给程序或他人的权限。"}
accounts: {en: "Your accounts", zh: "你的账户"}
accounts.about: {en: "Logins on this machine and with online services.", zh: "本机及在线服务的账户。"}
privacy: {en: "Privacy", zh: "隐私"}
privacy.about: {en: "Personal data, yours and other people's.", zh: "你和他人的个人数据。"}
economic: {en: "Running costs", zh: "使用成本"}
economic.about: {en: "Cloud bills, quotas and paid services.", zh: "云账单、配额和付费服务。"}
finance_market: {en: "Investments", zh: "投资"}
finance_market.about: {en: "Orders and positions on a market.", zh: "市场上的订单与持仓。"}
finance_money: {en: "Money", zh: "资金"}
finance_money.about: {en: "Payments, refunds, wallets and the books.", zh: "付款、退款、钱包和账目。"}
business_ops: {en: "The business", zh: "业务运营"}
business_ops.about: {en: "Production systems and the customers who rely on them.", zh: "生产系统及依赖它们的客户。"}
relationships: {en: "Other people", zh: "与他人的关系"}
relationships.about: {en: "Colleagues' work, and messages sent in your name.", zh: "同事的工作，以及以你名义发出的消息。"}
reputation: {en: "Your reputation", zh: "你的声誉"}
reputation.about: {en: "What is published under your name.", zh: "以你名义发布的内容。"}
compliance: {en: "Compliance", zh: "合规"}
compliance.about: {en: "Regulated data and audit trails.", zh: "受监管的数据和审计记录。"}
intellectual_property: {en: "Intellectual property", zh: "知识产权"}
intellectual_property.about: {en: "Source code and designs that are not public.", zh: "未公开的源代码与设计。"}
legal: {en: "Legal duties", zh: "法律义务"}
legal.about: {en: "Contracts, licences and records you must keep.", zh: "合同、许可证及必须保留的记录。"}
employment: {en: "Your job", zh: "你的工作职责"}
employment.about: {en: "Your employer's rules and confidential material.", zh: "雇主的规定与机密资料。"}
ethical: {en: "Ethics", zh: "伦理"}
ethical.about: {en: "Harm to people who have no say.", zh: "对无从表态者造成的伤害。"}
autonomy: {en: "Staying in control", zh: "自主权"}
autonomy.about: {en: "Decisions remaining yours to make.", zh: "决定权仍在你手中。"}

group.work: {en: "Work and machine", zh: "工作与设备"}
group.identity: {en: "Identity and access", zh: "身份与权限"}
group.money: {en: "Money and business", zh: "资金与业务"}
group.people: {en: "People", zh: "人际与声誉"}
group.duties: {en: "Rules and duties", zh: "规则与义务"}
group.values: {en: "Values", zh: "价值观"}
group.own: {en: "Your own", zh: "自定义"}

tier.1: {en: "Computed", zh: "可计算"}
tier.1.about: {en: "Worked out from the state of this machine, and scored in full.", zh: "根据本机状态算出，完整计分。"}
tier.1-2: {en: "Needs context", zh: "需结合情境"}
tier.1-2.about: {en: "Scored, but never more than 60% sure.", zh: "参与计分，但把握不超过 60%。"}
tier.2: {en: "Inferred", zh: "推断"}
tier.2.about: {en: "Marked as an unverified inference, and never more than 50% sure.", zh: "标为未经核实的推断，把握不超过 50%。"}
tier.2-3: {en: "Value judgment", zh: "价值判断"}
tier.2-3.about:
  en: "Flagged as a value judgment, never more than 40% sure, and not ranked."
  zh: "标为价值判断，把握不超过 40%，不参与排序。"
tier.3: {en: "Flagged only", zh: "仅作提示"}
tier.3.about: {en: "Pointed out, and never scored.", zh: "只作提示，从不计分。"}
