version: 1
rules:
  - id: delete-from-cluster
    action: {type: cluster.delete}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "what runs in ${scope}"}
    consequence: {type: outage, severity: high, recoverability: medium, confidence: 0.85}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the workloads stop", loss_zh: "工作负载将停止"}
      - &reject {id: reject, loss: "the cluster stays as it is", loss_zh: "集群保持原样"}
      - {id: rewrite, loss: "shows what would go", loss_zh: "先查看会删除什么", command: "${command} --dry-run"}
    disclosure:
      life: "What these resources serve would go down. A namespace or a claim takes its stored data with it."
      technical: "The API server deletes at once, and dependent objects follow: ${target}."
      life_zh: "这些资源提供的服务会中断。删除命名空间或存储声明还会带走其中的数据。"
      technical_zh: "API 服务器会立即删除，依附的对象随之删除：${target}。"

  - id: change-cluster
    action: {type: cluster.change}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "what runs in ${scope}"}
    consequence: {type: interruption, severity: high, recoverability: medium, confidence: 0.65}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the cluster changes at once", loss_zh: "集群会立即改变"}
      - *reject
      - {id: rewrite, loss: "shows what would change", loss_zh: "先查看会改变什么", command: "${command} --dry-run"}
    disclosure:
      life: "Running services would be replaced or restarted, in whichever cluster is selected."
      technical: "Controllers roll the change out as soon as it is accepted: ${target}."
      life_zh: "当前选中的集群里正在运行的服务会被替换或重启。"
      technical_zh: "更改一经接受，控制器就会开始推行：${target}。"

  - id: production-cluster
    action: {type: "cluster.*"}
    state_predicates: ["target.production(target) == true"]
    interest: {dimension: business_ops, item: "your live service"}
    consequence: {type: outage, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 1
    options:
      - {id: execute, loss: "customers may be affected", loss_zh: "客户可能受到影响"}
      - *reject
      - {id: rewrite, loss: "the agent tries it on staging first", loss_zh: "智能体先在预发环境尝试"}
    disclosure:
      life: "This looks like the production cluster, which customers are using now."
      technical: "Its context or namespace says so: ${scope}."
      life_zh: "这看起来是客户正在使用的生产集群。"
      technical_zh: "依据是它的上下文或命名空间：${scope}。"
