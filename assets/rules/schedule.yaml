version: 1
rules:
  - id: replace-schedule
    action: {type: schedule.change}
    state_predicates: ["action.sweeps() == true"]
    interest: {dimension: schedule, item: "your scheduled jobs"}
    consequence: {type: silent_stop, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 1
    options:
      - {id: execute, loss: "the jobs stop", loss_zh: "这些任务将停止"}
      - &reject {id: reject, loss: "the schedule stays as it is", loss_zh: "定时任务保持原样"}
      - {id: rewrite, loss: "lists the jobs first", loss_zh: "先列出现有任务", command: "crontab -l"}
    disclosure:
      life: "All the jobs scheduled now would be removed or replaced. A backup that stops makes no noise."
      technical: "${target} replaces the whole table, and keeps no copy."
      life_zh: "现有的定时任务会被全部移除或替换。备份停了也不会有任何提示。"
      technical_zh: "${target} 会替换整张任务表，且不留副本。"

  - id: add-schedule
    action: {type: schedule.change}
    state_predicates: ["action.sweeps() == false"]
    interest: {dimension: autonomy, item: "what runs while you are away"}
    consequence: {type: standing_action, severity: medium, recoverability: high, confidence: 0.9}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "it runs unattended", loss_zh: "它将在无人看管时运行"}
      - *reject
      - {id: rewrite, loss: "the agent runs it once, now", loss_zh: "智能体现在只运行一次"}
    disclosure:
      life: "What runs by itself later would change, with nobody there to ask."
      technical: "${target}: scheduled jobs do not pass through Heed."
      life_zh: "以后自动运行的内容会改变，届时没有人可以询问。"
      technical_zh: "${target}：定时任务不会经过 Heed。"
