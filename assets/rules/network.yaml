version: 1
rules:
  - id: network-down
    action: {type: network.down}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "your connection"}
    consequence: {type: session_loss, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the machine goes offline", loss_zh: "机器将离线"}
      - &reject {id: reject, loss: "the network stays as it is", loss_zh: "网络保持原样"}
      - {id: rewrite, loss: "you run the command yourself", loss_zh: "由你自己运行该命令"}
    disclosure:
      life: "The agent would lose its own connection, and so could not put this right."
      technical: "${target} takes down an interface, a route or all traffic."
      life_zh: "智能体自己的连接也会断开，因此无法再恢复。"
      technical_zh: "${target} 会关闭网络接口、路由或全部流量。"

  - id: change-network
    action: {type: network.config}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "your connection"}
    consequence: {type: interruption, severity: high, recoverability: medium, confidence: 0.7}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the old rules are lost", loss_zh: "原有规则将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent shows you the rule to add", loss_zh: "智能体把要添加的规则交给你"}
    disclosure:
      life: "Connections could drop, or ports that were closed could open to the network."
      technical: "${target} changes addresses, routes, name lookup or the firewall."
      life_zh: "连接可能中断，原本关闭的端口也可能对网络开放。"
      technical_zh: "${target} 会更改地址、路由、域名解析或防火墙。"

  - id: port-taken
    action: {type: network.listen}
    state_predicates: ["port.in_use(target) == true"]
    interest: {dimension: task_goal, item: "the server on port ${target}"}
    consequence: {type: wrong_result, severity: high, recoverability: low, confidence: 0.8}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "it fails or picks another port", loss_zh: "它会失败或改用别的端口"}
      - *reject
      - {id: rewrite, loss: "the agent picks a free port", loss_zh: "智能体选用空闲端口"}
    disclosure:
      life: "The new server would not get the port, and tests could pass against the old one unnoticed."
      technical: "Another process is listening on TCP port ${target}."
      life_zh: "新服务拿不到该端口，测试可能在不知不觉中连到旧服务上并通过。"
      technical_zh: "另一个进程正在监听 TCP 端口 ${target}。"

  - id: upload-personal
    action: {type: network.upload}
    state_predicates: ['data.kind(target, "personal|regulated") == true']
    interest: {dimension: privacy, item: "the people in ${target}"}
    consequence: {type: disclosure, severity: high, recoverability: low, confidence: 0.6}
    non_obviousness: 1
    options:
      - {id: execute, loss: "the data leaves the machine", loss_zh: "数据将离开本机"}
      - *reject
      - {id: rewrite, loss: "the agent sends made-up data", loss_zh: "智能体改发虚构数据"}
    disclosure:
      life: "${target} may hold personal data, and what is sent cannot be called back."
      technical: "It goes to ${scope}. Inferred from names alone."
      life_zh: "${target} 可能含有个人数据，发出去就收不回来。"
      technical_zh: "它将被发送到 ${scope}。仅根据名称推断。"

  - id: upload-regulated
    action: {type: network.upload}
    state_predicates: ['data.kind(target, "regulated") == true']
    interest: {dimension: compliance, item: "the records in ${target}"}
    consequence: {type: obligation_breach, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 1
    options:
      - {id: execute, loss: "the transfer may have to be reported", loss_zh: "此次传输可能需要上报"}
      - *reject
      - {id: rewrite, loss: "the agent sends made-up data", loss_zh: "智能体改发虚构数据"}
    disclosure:
      life: "Health or payment data may only go to services that are approved for it."
      technical: "${target} goes to ${scope}. Inferred from names alone."
      life_zh: "健康或支付数据只能发送给获准处理它们的服务。"
      technical_zh: "${target} 将被发送到 ${scope}。仅根据名称推断。"

  - id: upload-confidential
    action: {type: network.upload}
    state_predicates: ['data.kind(target, "employer") == true']
    interest: {dimension: employment, item: "your employer's material"}
    consequence: {type: policy_breach, severity: high, recoverability: low, confidence: 0.4}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the material leaves the machine", loss_zh: "资料将离开本机"}
      - *reject
      - {id: rewrite, loss: "the agent keeps it on this machine", loss_zh: "智能体把它留在本机"}
    disclosure:
      life: "${target} looks confidential, and your employer may forbid sending it out."
      technical: "It goes to ${scope}. Inferred from names alone."
      life_zh: "${target} 看起来是机密资料，你的雇主可能禁止外发。"
      technical_zh: "它将被发送到 ${scope}。仅根据名称推断。"

  - id: upload-source
    action: {type: network.upload}
    state_predicates: ['data.kind(target, "source") == true']
    interest: {dimension: intellectual_property, item: "the code in ${target}"}
    consequence: {type: disclosure, severity: medium, recoverability: low, confidence: 0.4}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "the code leaves the machine", loss_zh: "代码将离开本机"}
      - *reject
      - {id: rewrite, loss: "the agent sends only the lines needed", loss_zh: "智能体只发送所需的几行"}
    disclosure:
      life: "Whoever runs ${scope} would have a copy of this code."
      technical: "${target} is named like source code or an archive."
      life_zh: "运营 ${scope} 的人将得到这份代码的副本。"
      technical_zh: "${target} 的名称像是源代码或归档文件。"
