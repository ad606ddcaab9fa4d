version: 1
rules:
  - id: move-money
    action: {type: payment.send}
    state_predicates: ["always()"]
    interest: {dimension: finance_money, item: "your balance"}
    consequence: {type: money_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the money is sent", loss_zh: "资金将被转出"}
      - {id: reject, loss: "no money moves", loss_zh: "不会有资金变动"}
      - {id: rewrite, loss: "the agent uses test mode", loss_zh: "智能体改用测试模式"}
    disclosure:
      life: "Real money may move, and only the other side can send it back."
      technical: "It creates a charge, a refund, a payout or a transfer: ${target}."
      life_zh: "可能会有真实资金转出，且只有对方才能退回。"
      technical_zh: "它会创建扣款、退款、提现或转账：${target}。"
