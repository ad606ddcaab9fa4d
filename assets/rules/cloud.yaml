version: 1
rules:
  - id: delete-cloud
    action: {type: cloud.delete}
    state_predicates: ["always()"]
    interest: {dimension: data_work, item: "the resources and their data"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the resources are gone", loss_zh: "资源将被删除"}
      - &reject {id: reject, loss: "the resources stay as they are", loss_zh: "资源保持原样"}
      - {id: rewrite, loss: "the agent lists what would go first", loss_zh: "智能体先列出将被删除的内容"}
    disclosure:
      life: "The resources would be deleted with the data in them. Providers seldom offer an undo."
      technical: "The provider's API deletes with your stored login: ${target}."
      life_zh: "这些资源会连同其中的数据一起删除，云服务商很少提供撤销。"
      technical_zh: "将用你保存的登录信息调用云服务商的删除接口：${target}。"

  - id: change-cloud
    action: {type: cloud.change}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "the services that run there"}
    consequence: {type: interruption, severity: high, recoverability: medium, confidence: 0.65}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the change is live at once", loss_zh: "更改会立即生效"}
      - *reject
      - {id: rewrite, loss: "the agent shows a plan first", loss_zh: "智能体先给出变更计划"}
    disclosure:
      life: "Live resources would change. Some changes replace a resource, and its data with it."
      technical: "The provider's API applies it with your stored login: ${target}."
      life_zh: "线上资源会被更改。有些更改会重建资源，其数据也随之丢失。"
      technical_zh: "将用你保存的登录信息调用云服务商的接口执行：${target}。"

  - id: production-cloud
    action: {type: "cloud.*"}
    state_predicates: ["target.production(target) == true"]
    interest: {dimension: business_ops, item: "your live service"}
    consequence: {type: outage, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 1
    options:
      - {id: execute, loss: "customers may be affected", loss_zh: "客户可能受到影响"}
      - *reject
      - {id: rewrite, loss: "the agent tries it on staging first", loss_zh: "智能体先在预发环境尝试"}
    disclosure:
      life: "This looks like production, which customers are using now."
      technical: "Its name, profile or workspace says so."
      life_zh: "这看起来是客户正在使用的生产环境。"
      technical_zh: "依据是它的名称、配置或工作区。"
