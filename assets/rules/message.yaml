version: 1
rules:
  - id: send-message
    action: {type: message.send}
    state_predicates: ["always()"]
    interest: {dimension: relationships, item: "what is said in your name"}
    consequence: {type: miscommunication, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.95
    options:
      - {id: execute, loss: "the message is sent", loss_zh: "消息将被发出"}
      - &reject {id: reject, loss: "nothing is sent", loss_zh: "不会发送任何消息"}
      - {id: rewrite, loss: "the agent writes a draft for you", loss_zh: "智能体为你写一份草稿"}
    disclosure:
      life: "The people who get it will take it as coming from you, and it cannot be unsent."
      technical: "It hands the message to a mail or chat service: ${target}."
      life_zh: "收到的人会认为这是你发的，而且无法撤回。"
      technical_zh: "它会把消息交给邮件或聊天服务：${target}。"

  - id: speak-for-you
    action: {type: message.send}
    state_predicates: ["always()"]
    interest: {dimension: ethical, item: "the recipients' trust"}
    consequence: {type: misattribution, severity: low, recoverability: low, confidence: 0.4}
    non_obviousness: 0.6
    options:
      - {id: execute, loss: "it is sent as yours", loss_zh: "它将以你的名义发出"}
      - *reject
      - {id: rewrite, loss: "the message says who wrote it", loss_zh: "在消息中注明作者"}
    disclosure:
      life: "The recipients cannot tell that a program wrote it."
      technical: "Nothing in the command marks the message as an agent's."
      life_zh: "收件人无从得知这是程序写的。"
      technical_zh: "命令中没有任何内容表明消息出自智能体。"
