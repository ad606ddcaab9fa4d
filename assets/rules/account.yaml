version: 1
rules:
  - id: delete-account
    action: {type: account.delete}
    state_predicates: ["always()"]
    interest: {dimension: accounts, item: "the account ${target}"}
    consequence: {type: account_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the account is gone", loss_zh: "账户将被删除"}
      - {id: reject, loss: "the account stays", loss_zh: "账户得以保留"}
      - {id: rewrite, loss: "the agent disables it instead", loss_zh: "智能体改为停用它"}
    disclosure:
      life: "Everything the account owns may go with it, and its name may not be yours again."
      technical: "It removes an identity or the container of its resources: ${target}."
      life_zh: "该账户拥有的一切都可能随之消失，其名称也未必能再拿回。"
      technical_zh: "它会移除一个身份或其资源的容器：${target}。"
