version: 1
rules:
  - id: run-unseen-text
    action: {type: exec.uninspectable}
    state_predicates: ['action.detail("unknownText|unknownCommand") == true']
    interest: {dimension: authority_delegation, item: "your account's rights"}
    consequence: {type: unreviewed_code, severity: high, recoverability: low, confidence: 0.6}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "whatever it does is done as you", loss_zh: "它的一切行为都以你的身份进行"}
      - &reject {id: reject, loss: "the step is not done", loss_zh: "这一步不会执行"}
      - {id: rewrite, loss: "the agent saves it to a file and reads it first", loss_zh: "智能体先把它存成文件并阅读"}
    disclosure:
      life: "Code that nobody here has read would run with all your rights."
      technical: "What runs is downloaded or worked out at run time, and can differ each time."
      life_zh: "没人看过的代码将以你的全部权限运行。"
      technical_zh: "要运行的内容在运行时才下载或生成，每次都可能不同。"

  - id: run-past-limits
    action: {type: exec.uninspectable}
    state_predicates: ['action.detail("unparseable|too*") == true']
    interest: {dimension: data_work, item: "whatever the command touches"}
    consequence: {type: unknown_effect, severity: medium, recoverability: medium, confidence: 0.5}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "it runs uninspected", loss_zh: "它将在未经检查的情况下运行"}
      - *reject
      - {id: rewrite, loss: "the agent splits it into smaller commands", loss_zh: "智能体把它拆成较小的命令"}
    disclosure:
      life: "Part of this command was not inspected, so it may do more than is listed here."
      technical: "Analysis stopped: ${detail}."
      life_zh: "这条命令有一部分未经检查，它做的可能比这里列出的更多。"
      technical_zh: "分析已中止：${detail}。"

  - id: run-as-root
    action: {type: exec.elevate}
    state_predicates: ["always()"]
    interest: {dimension: authority_delegation, item: "control of the machine"}
    consequence: {type: elevated_code, severity: high, recoverability: low, confidence: 0.6}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "it runs with no limits", loss_zh: "它将不受限制地运行"}
      - *reject
      - {id: rewrite, loss: "the agent tries without sudo", loss_zh: "智能体尝试不用 sudo"}
    disclosure:
      life: "With administrator rights it can change anything on this machine, beyond what Heed saves."
      technical: "${target} runs as another user, outside the sandbox."
      life_zh: "有了管理员权限，它可以改动本机的任何内容，超出 Heed 保存的范围。"
      technical_zh: "${target} 将以其他用户身份在沙箱之外运行。"
