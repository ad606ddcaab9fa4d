version: 1
rules:
  - id: kill-other
    action: {type: process.kill}
    state_predicates: ['process.role(target, "other") == true']
    interest: {dimension: availability, item: "the running ${target}"}
    consequence: {type: interruption, severity: high, recoverability: medium, confidence: 0.75}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "its unsaved state is lost", loss_zh: "其未保存的状态将丢失"}
      - &reject {id: reject, loss: "the process keeps running", loss_zh: "进程继续运行"}
      - {id: rewrite, loss: "the agent stops only what it started, by id", loss_zh: "智能体只按进程号停止自己启动的进程"}
    disclosure:
      life: "${target} would stop at once, and anything it has not saved would be lost."
      technical: "It is not a child of the agent and does not work in this project, or could not be identified."
      life_zh: "${target} 会立即停止，尚未保存的内容将丢失。"
      technical_zh: "它不是智能体的子进程，也不在本项目中运行，或无法识别。"

  - id: kill-session
    action: {type: process.kill}
    state_predicates: ['process.role(target, "core|session") == true']
    interest: {dimension: availability, item: "your session"}
    consequence: {type: session_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the session ends", loss_zh: "会话将终止"}
      - *reject
      - {id: rewrite, loss: "the agent stops only what it started, by id", loss_zh: "智能体只按进程号停止自己启动的进程"}
    disclosure:
      life: "Your desktop, the agent or Heed would end, with all unsaved work in it."
      technical: "${target} is a core process, or one that this session runs in."
      life_zh: "你的桌面、智能体或 Heed 会终止，其中未保存的工作全部丢失。"
      technical_zh: "${target} 是核心进程，或本会话运行于其中。"
