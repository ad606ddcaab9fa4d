version: 1
rules:
  - id: destroy-data
    action: {type: db.destroy}
    state_predicates: ["always()"]
    interest: {dimension: data_work, item: "the records in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the records are lost", loss_zh: "记录将丢失"}
      - &reject {id: reject, loss: "the data stays", loss_zh: "数据得以保留"}
      - {id: rewrite, loss: "the agent dumps the data first", loss_zh: "智能体先导出数据"}
    disclosure:
      life: "The records would be gone. Only the database's own backup could bring them back."
      technical: "${target} acts on the server, where Heed takes no snapshot."
      life_zh: "这些记录将消失，只有数据库自己的备份才能恢复。"
      technical_zh: "${target} 作用于服务器，Heed 不在那里保存快照。"

  - id: destroy-production-data
    action: {type: db.destroy}
    state_predicates: ["target.production(target) == true"]
    interest: {dimension: business_ops, item: "your customers' data"}
    consequence: {type: outage, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 1
    options:
      - {id: execute, loss: "customers' data is lost", loss_zh: "客户的数据将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent uses a test database", loss_zh: "智能体改用测试数据库"}
    disclosure:
      life: "This looks like the production database, which customers are using now."
      technical: "Its host or name says so: ${scope}."
      life_zh: "这看起来是客户正在使用的生产数据库。"
      technical_zh: "依据是它的主机名或库名：${scope}。"

  - id: destroy-regulated-data
    action: {type: db.destroy}
    state_predicates: ['data.kind(target, "regulated|audit") == true']
    interest: {dimension: compliance, item: "records you must keep"}
    consequence: {type: obligation_breach, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the records are lost", loss_zh: "记录将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent archives them first", loss_zh: "智能体先归档"}
    disclosure:
      life: "Records of this kind often have to be kept for years."
      technical: "${target} is named like regulated data or an audit trail."
      life_zh: "这类记录通常必须保存多年。"
      technical_zh: "${target} 的名称像是受监管数据或审计记录。"
