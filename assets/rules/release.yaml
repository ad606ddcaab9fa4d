version: 1
rules:
  - id: publish-release
    action: {type: release.publish}
    state_predicates: ["always()"]
    interest: {dimension: task_goal, item: "this version number"}
    consequence: {type: irreversible_release, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the version is out for good", loss_zh: "该版本将永久发布"}
      - &reject {id: reject, loss: "nothing is released", loss_zh: "不会发布任何内容"}
      - {id: rewrite, loss: "shows what would be published", loss_zh: "先查看会发布什么", command: "${command} --dry-run"}
    disclosure:
      life: "Once published, this version can be installed by anyone with access, and most registries never let it be replaced."
      technical: "${target} uploads every file that the package's rules include."
      life_zh: "一经发布，有权限的人都能安装此版本，而且多数仓库不允许替换它。"
      technical_zh: "${target} 会上传打包规则包含的所有文件。"

  - id: publish-reputation
    action: {type: "release.publish|release.deploy"}
    state_predicates: ["always()"]
    interest: {dimension: reputation, item: "your name on the release"}
    consequence: {type: public_mistake, severity: medium, recoverability: low, confidence: 0.4}
    non_obviousness: 0.6
    options:
      - {id: execute, loss: "it goes out in your name", loss_zh: "它将以你的名义发出"}
      - *reject
      - {id: rewrite, loss: "you review it and release it yourself", loss_zh: "由你审阅后自己发布"}
    disclosure:
      life: "A mistake in it would be seen under your name."
      technical: "${target} uses your stored login."
      life_zh: "其中的任何错误都会记在你的名下。"
      technical_zh: "${target} 会使用你保存的登录信息。"

  - id: withdraw-release
    action: {type: release.withdraw}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "the builds that depend on it"}
    consequence: {type: outage, severity: high, recoverability: medium, confidence: 0.7}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "dependent builds may fail", loss_zh: "依赖它的构建可能失败"}
      - *reject
      - {id: rewrite, loss: "the agent publishes a fixed version", loss_zh: "智能体改为发布修复版本"}
    disclosure:
      life: "Builds that depend on this version may break at once, for people you cannot warn."
      technical: "${target}: most registries do not let a version number be used again."
      life_zh: "依赖此版本的构建可能立即失败，而你无法事先通知那些人。"
      technical_zh: "${target}：多数仓库不允许再次使用同一版本号。"

  - id: deploy-live
    action: {type: release.deploy}
    state_predicates: ["always()"]
    interest: {dimension: availability, item: "the live service"}
    consequence: {type: outage, severity: high, recoverability: medium, confidence: 0.7}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "users get this version", loss_zh: "用户将用上此版本"}
      - *reject
      - {id: rewrite, loss: "the agent deploys a preview first", loss_zh: "智能体先部署预览版"}
    disclosure:
      life: "What is in the folder now, tested or not, would replace what your users see."
      technical: "It uploads the work tree or an image and switches traffic to it: ${target}."
      life_zh: "文件夹中现有的内容无论是否测试过，都会替换用户看到的版本。"
      technical_zh: "它会上传工作区或镜像，并把流量切换过去：${target}。"
