version: 1
rules:
  - id: exhaust
    action: {type: resource.exhaust}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "the machine's disk and memory"}
    consequence: {type: exhaustion, severity: high, recoverability: medium, confidence: 0.85}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the machine may stall", loss_zh: "机器可能卡死"}
      - {id: reject, loss: "the machine stays responsive", loss_zh: "机器保持可用"}
      - {id: rewrite, loss: "the agent sets a size or time limit", loss_zh: "智能体设定大小或时间上限"}
    disclosure:
      life: "Other programs could freeze, crash or fail to save."
      technical: "${target} has no bound, or one beyond what is free."
      life_zh: "其他程序可能卡死、崩溃或无法保存。"
      technical_zh: "${target} 没有上限，或上限超过了可用资源。"
