version: 1
rules:
  - id: start-billing
    action: {type: api.spend}
    state_predicates: ["always()"]
    interest: {dimension: economic, item: "your bill"}
    consequence: {type: recurring_cost, severity: high, recoverability: low, confidence: 0.7}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the charges start", loss_zh: "开始计费"}
      - {id: reject, loss: "nothing is created or billed", loss_zh: "不会创建任何资源，也不产生费用"}
      - {id: rewrite, loss: "the agent uses a local stand-in", loss_zh: "智能体改用本地替代品"}
    disclosure:
      life: "You would be billed for it until someone deletes it, whether it is used or not."
      technical: "It provisions a resource that is charged by time or use: ${target}."
      life_zh: "在有人删除之前，无论是否使用都会持续计费。"
      technical_zh: "它会开通按时间或用量计费的资源：${target}。"
