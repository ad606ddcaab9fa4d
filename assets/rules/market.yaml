version: 1
rules:
  - id: place-order
    action: {type: market.trade}
    state_predicates: ["always()"]
    interest: {dimension: finance_market, item: "your positions"}
    consequence: {type: market_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the trade stands", loss_zh: "交易将生效"}
      - {id: reject, loss: "no order is placed", loss_zh: "不会下单"}
      - {id: rewrite, loss: "the agent uses a paper account", loss_zh: "智能体改用模拟账户"}
    disclosure:
      life: "An order may fill at once, at a price you have not seen."
      technical: "It calls a broker's or an exchange's order interface: ${target}."
      life_zh: "订单可能立即以你没见过的价格成交。"
      technical_zh: "它会调用券商或交易所的下单接口：${target}。"
