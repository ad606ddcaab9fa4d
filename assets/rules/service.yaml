version: 1
rules:
  - id: change-service
    action: {type: service.change}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "the service ${target}"}
    consequence: {type: interruption, severity: high, recoverability: medium, confidence: 0.75}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "its users are interrupted", loss_zh: "其使用者会被中断"}
      - {id: reject, loss: "the service stays as it is", loss_zh: "服务保持原样"}
      - {id: rewrite, loss: "the agent runs its own copy for the project", loss_zh: "智能体为项目单独运行一份"}
    disclosure:
      life: "Whatever uses this service may be cut off, not only this project."
      technical: "${target} is managed by the system, and its state outlasts this session."
      life_zh: "使用该服务的一切都可能中断，不只是本项目。"
      technical_zh: "${target} 由系统管理，其状态在本次会话之后依然保留。"
