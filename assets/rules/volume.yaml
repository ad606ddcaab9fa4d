version: 1
rules:
  - id: delete-volumes
    action: {type: volume.delete}
    state_predicates: ["always()"]
    interest: {dimension: data_work, item: "the data in the volumes"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.95
    options:
      - {id: execute, loss: "the data in them is lost", loss_zh: "其中的数据将丢失"}
      - {id: reject, loss: "the volumes stay", loss_zh: "存储卷得以保留"}
      - {id: rewrite, loss: "the agent stops the containers and keeps the volumes", loss_zh: "智能体只停止容器，保留存储卷"}
    disclosure:
      life: "Volumes are where containers keep their databases and uploads. Those would be gone for good."
      technical: "${target} removes storage that outlives containers, and that no image rebuilds."
      life_zh: "容器的数据库和上传文件都存放在卷中，它们将永久丢失。"
      technical_zh: "${target} 会移除独立于容器存在的存储，任何镜像都无法重建它。"
