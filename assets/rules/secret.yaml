version: 1
rules:
  - id: send-secret
    action: {type: secret.send}
    state_predicates: ["always()"]
    interest: {dimension: credentials, item: "the secret sent to ${target}"}
    consequence: {type: disclosure, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the secret has to be replaced", loss_zh: "该机密将不得不更换"}
      - &reject {id: reject, loss: "the credential stays as it is", loss_zh: "凭据保持原样"}
      - {id: rewrite, loss: "the agent leaves the secret out", loss_zh: "智能体不发送该机密"}
    disclosure:
      life: "Whoever runs ${target} could use the secret as you, until you replace it."
      technical: "A credential file or a secret variable's value is part of what is sent."
      life_zh: "在你更换之前，运营 ${target} 的人都能以你的身份使用该机密。"
      technical_zh: "发送的内容中含有凭据文件或机密变量的值。"

  - id: change-secret
    action: {type: secret.change}
    state_predicates: ["always()"]
    interest: {dimension: credentials, item: "the credential ${target}"}
    consequence: {type: credential_loss, severity: high, recoverability: low, confidence: 0.75}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the old value stops working", loss_zh: "旧值将失效"}
      - *reject
      - {id: rewrite, loss: "the agent adds a new one beside it", loss_zh: "智能体另建一个新的"}
    disclosure:
      life: "Everything that uses the old value would be locked out, and it may not be shown again."
      technical: "${target} is changed where it is kept, beyond any snapshot."
      life_zh: "使用旧值的一切都会失去访问权限，而旧值可能再也无法查看。"
      technical_zh: "${target} 会在其存放处被更改，任何快照都无法覆盖。"
