version: 1
rules:
  - id: change-user
    action: {type: user.change}
    state_predicates: ["always()"]
    interest: {dimension: accounts, item: "logins on this machine"}
    consequence: {type: access_change, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "logins and rights change", loss_zh: "登录方式与权限会改变"}
      - {id: reject, loss: "the accounts stay as they are", loss_zh: "账户保持原样"}
      - {id: rewrite, loss: "you run the command yourself", loss_zh: "由你自己运行该命令"}
    disclosure:
      life: "Someone could be locked out of this machine, or let further into it."
      technical: "${target}: the user and group databases are in no snapshot."
      life_zh: "可能有人被挡在这台机器之外，或获得更多权限。"
      technical_zh: "${target}：用户和用户组数据库不在任何快照中。"
