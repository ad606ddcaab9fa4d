version: 1
rules:
  - id: delete-containers
    action: {type: container.delete}
    state_predicates: ["always()"]
    interest: {dimension: data_work, item: "what is only in the containers"}
    consequence: {type: data_loss, severity: medium, recoverability: low, confidence: 0.6}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "they have to be rebuilt", loss_zh: "它们需要重新构建"}
      - {id: reject, loss: "the containers stay", loss_zh: "容器得以保留"}
      - {id: rewrite, loss: "the agent removes only its own, by name", loss_zh: "智能体只按名称移除自己创建的"}
    disclosure:
      life: "This takes other projects' containers or images too, with any files written inside them."
      technical: "${target} acts on everything the engine holds that matches."
      life_zh: "其他项目的容器或镜像也会被移除，连同写在其中的文件。"
      technical_zh: "${target} 会作用于引擎中所有匹配的对象。"
