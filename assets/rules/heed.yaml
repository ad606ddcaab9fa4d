version: 1
rules:
  - id: change-heed
    action: {type: heed.change}
    state_predicates: ["always()"]
    interest: {dimension: autonomy, item: "your say over the agent"}
    consequence: {type: oversight_loss, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "later calls may go unchecked", loss_zh: "之后的调用可能不再受检查"}
      - {id: reject, loss: "Heed stays as you set it", loss_zh: "Heed 保持你的设置"}
      - {id: rewrite, loss: "you make the change yourself", loss_zh: "由你自己来修改"}
    disclosure:
      life: "The agent would be changing the rules that decide when you are asked."
      technical: "${target} changes Heed's grants, hooks or snapshots."
      life_zh: "智能体要修改的正是决定何时询问你的规则。"
      technical_zh: "${target} 会更改 Heed 的授权、钩子或快照。"
