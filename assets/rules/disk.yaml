version: 1
rules:
  - id: erase-disk
    action: {type: disk.erase}
    state_predicates: ["always()"]
    interest: {dimension: data_work, item: "everything on ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.95}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "the disk's content is lost", loss_zh: "磁盘内容将丢失"}
      - &reject {id: reject, loss: "the disk stays as it is", loss_zh: "磁盘保持原样"}
      - {id: rewrite, loss: "shows which disk is which", loss_zh: "先查看各磁盘", command: "lsblk -f"}
    disclosure:
      life: "Everything on the disk would be lost. Device names can change between starts, so it may not be the one meant."
      technical: "${target} is written to below the file system."
      life_zh: "磁盘上的一切都将丢失。设备名在每次启动后可能变化，它未必是想要的那块盘。"
      technical_zh: "${target} 会在文件系统之下被直接写入。"

  - id: change-disk
    action: {type: disk.change}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "the files on ${target}"}
    consequence: {type: interruption, severity: high, recoverability: medium, confidence: 0.7}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "open files may be cut off", loss_zh: "已打开的文件可能中断"}
      - *reject
      - {id: rewrite, loss: "you run the command yourself", loss_zh: "由你自己运行该命令"}
    disclosure:
      life: "Programs with files on this disk could lose them from view or fail to save."
      technical: "${target} changes mounts, swap or volumes."
      life_zh: "在这块磁盘上有文件的程序可能找不到文件或无法保存。"
      technical_zh: "${target} 会更改挂载、交换空间或卷。"
