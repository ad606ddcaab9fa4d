version: 1
rules:
  - id: grant-access
    action: {type: access.grant}
    state_predicates: ["always()"]
    interest: {dimension: authority_delegation, item: "who may act in your account"}
    consequence: {type: access_change, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the rights change at once", loss_zh: "权限会立即改变"}
      - &reject {id: reject, loss: "access stays as it is", loss_zh: "访问权限保持原样"}
      - {id: rewrite, loss: "the agent asks for the narrowest right", loss_zh: "智能体只申请最小的权限"}
    disclosure:
      life: "Rights given now last after this task, and rights taken away can lock people out."
      technical: "It changes a role, a policy or a membership: ${target}."
      life_zh: "现在授予的权限在任务结束后依然有效，而收回权限可能把人挡在外面。"
      technical_zh: "它会更改角色、策略或成员身份：${target}。"

  - id: make-public
    action: {type: access.public}
    state_predicates: ["always()"]
    interest: {dimension: privacy, item: "what becomes public"}
    consequence: {type: disclosure, severity: high, recoverability: low, confidence: 0.6}
    non_obviousness: 0.95
    options:
      - {id: execute, loss: "it cannot be made unseen", loss_zh: "公开后无法收回"}
      - *reject
      - {id: rewrite, loss: "the agent shares it with named people", loss_zh: "智能体只分享给指定的人"}
    disclosure:
      life: "Anyone on the internet could read it, and copies stay after you close it again."
      technical: "It lifts the need to log in, or opens a tunnel to this machine: ${target}."
      life_zh: "互联网上的任何人都能看到，即使再关闭，副本也会留存。"
      technical_zh: "它会取消登录要求，或打开通往本机的隧道：${target}。"

  - id: publish-code
    action: {type: access.public}
    state_predicates: ['command.matches("gh *|glab *") == true']
    interest: {dimension: intellectual_property, item: "your code and its history"}
    consequence: {type: disclosure, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.95
    options:
      - {id: execute, loss: "the code is out", loss_zh: "代码将被公开"}
      - *reject
      - {id: rewrite, loss: "the agent keeps it private", loss_zh: "智能体保持其私有"}
    disclosure:
      life: "Code that was private would be public, with any secret ever committed to it."
      technical: "Public repositories and gists are copied by crawlers within minutes."
      life_zh: "原本私有的代码将被公开，连同曾提交过的任何机密。"
      technical_zh: "公开的仓库和 gist 几分钟内就会被爬虫复制。"
