version: 1
rules:
  - id: install-globally
    action: {type: package.global_install}
    state_predicates: ["always()"]
    interest: {dimension: environment, item: "the software your other projects use"}
    consequence: {type: environment_change, severity: high, recoverability: medium, confidence: 0.8}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the machine's software changes", loss_zh: "机器上的软件会改变"}
      - &reject {id: reject, loss: "the software stays as it is", loss_zh: "软件保持原样"}
      - {id: rewrite, loss: "the agent installs it in the project", loss_zh: "智能体把它安装在项目内"}
    disclosure:
      life: "Your other projects would get this version too, and removing it later does not restore the old one."
      technical: "${target} is installed for the user or the whole system, and may run install scripts."
      life_zh: "你的其他项目也会用上这个版本，日后卸载并不会恢复旧版本。"
      technical_zh: "${target} 会为当前用户或整个系统安装，并可能运行安装脚本。"

  - id: remove-globally
    action: {type: package.global_remove}
    state_predicates: ["always()"]
    interest: {dimension: environment, item: "the software your other projects use"}
    consequence: {type: environment_change, severity: high, recoverability: medium, confidence: 0.85}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the software is gone", loss_zh: "软件将被移除"}
      - *reject
      - {id: rewrite, loss: "the agent lists what depends on it first", loss_zh: "智能体先列出依赖它的内容"}
    disclosure:
      life: "Other programs that need it would stop working, or be removed with it."
      technical: "${target}: package managers also remove what depends on a package."
      life_zh: "依赖它的其他程序会无法运行，或被一并移除。"
      technical_zh: "${target}：包管理器还会移除依赖该软件包的内容。"
