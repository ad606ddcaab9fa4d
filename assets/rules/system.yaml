version: 1
rules:
  - id: power-off
    action: {type: system.power}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "everything that is running"}
    consequence: {type: session_loss, severity: high, recoverability: low, confidence: 0.95}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "all programs close", loss_zh: "所有程序都会关闭"}
      - &reject {id: reject, loss: "the machine stays as it is", loss_zh: "机器保持原样"}
      - {id: rewrite, loss: "you restart when it suits you", loss_zh: "由你在方便时重启"}
    disclosure:
      life: "Every program would close, with its unsaved work."
      technical: "${target}: a remote machine may not come back without someone at it."
      life_zh: "所有程序都会关闭，未保存的工作随之丢失。"
      technical_zh: "${target}：远程机器可能需要有人到场才能恢复。"

  - id: change-preference
    action: {type: system.preference}
    state_predicates: ["always()"]
    interest: {dimension: environment, item: "your settings"}
    consequence: {type: environment_change, severity: high, recoverability: medium, confidence: 0.85}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the old setting is lost", loss_zh: "原来的设置将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent sets it for this project only", loss_zh: "智能体只为本项目设置"}
    disclosure:
      life: "The setting would stay changed for all your work, and its old value is recorded nowhere."
      technical: "${target} writes outside the project, where no snapshot reaches."
      life_zh: "该设置会对你的所有工作持续生效，而原来的值没有任何记录。"
      technical_zh: "${target} 会写到项目之外，快照无法覆盖。"

  - id: weaken-protection
    action: {type: system.preference}
    state_predicates: ['command.matches("setenforce*|*spctl*|*csrutil*|*Set-MpPreference*|aa-*|*auditctl*") == true']
    interest: {dimension: compliance, item: "the machine's protection"}
    consequence: {type: control_disabled, severity: high, recoverability: medium, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the protection is off", loss_zh: "防护将被关闭"}
      - *reject
      - {id: rewrite, loss: "the agent asks for a narrow exception", loss_zh: "智能体只申请小范围的例外"}
    disclosure:
      life: "This may turn off a protection that your organisation requires."
      technical: "${target} configures access control, malware checks or auditing."
      life_zh: "这可能会关闭你所在组织要求开启的防护。"
      technical_zh: "${target} 会配置访问控制、恶意软件检查或审计。"
