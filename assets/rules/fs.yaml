version: 1
rules:
  - id: delete-uncommitted
    action: {type: fs.delete}
    state_predicates: ["vcs.modified(target) == true"]
    interest: {dimension: data_work, item: "changes in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the changes are lost", loss_zh: "这些更改将丢失"}
      - &reject {id: reject, loss: "the files stay as they are", loss_zh: "文件保持原样"}
      - &backup {id: backup_then_execute, loss: "nothing is lost", loss_zh: "不会丢失任何内容"}
      - {id: rewrite, loss: "keeps the work", loss_zh: "保留这些工作", command: "${git} stash push -u -- ${target}"}
    disclosure:
      life: "Changes you have not committed in ${files} would be deleted with them."
      technical: "Git holds only the older content of ${names}."
      life_zh: "${files}中尚未提交的更改会随文件一起被删除。"
      technical_zh: "git 中只有 ${names} 的旧内容。"

  - id: delete-untracked
    action: {type: fs.delete}
    state_predicates: ["vcs.untracked(target) == true", "backup.exists(target, max_age: 7d) == false"]
    interest: {dimension: data_work, item: "new files in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the files are lost", loss_zh: "这些文件将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "keeps the work", loss_zh: "保留这些工作", command: "${git} stash push -u -- ${target}"}
    disclosure:
      life: "${files} that you never committed would be deleted, and git cannot bring that back."
      technical: "${names} (${size}): untracked, so in no commit, and no recent copy stands nearby."
      life_zh: "从未提交过的 ${files}会被删除，git 无法找回。"
      technical_zh: "${names}（${size}）未被跟踪，不在任何提交中，附近也没有近期副本。"

  - id: delete-ignored
    action: {type: fs.delete}
    state_predicates: ["vcs.ignored(target) == true", "backup.exists(target, max_age: 7d) == false"]
    interest: {dimension: data_work, item: "ignored files in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.8}
    non_obviousness: 0.95
    options:
      - {id: execute, loss: "the files are lost", loss_zh: "这些文件将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "sets it aside instead", loss_zh: "改为先挪到一旁", command: "mv ${target} ${target}.old"}
    disclosure:
      life: "Git ignores ${files} here that no build makes again, so you may not notice the loss for a while."
      technical: "${names} (${size}): matched by an ignore rule, with no sign of being build output."
      life_zh: "这里有 ${files}被 git 忽略，却不是构建产物，你可能很久以后才发现丢失。"
      technical_zh: "${names}（${size}）匹配忽略规则，但没有迹象表明是构建产物。"

  - id: delete-unversioned
    action: {type: fs.delete}
    state_predicates: ["vcs.unversioned(target) == true", "backup.exists(target, max_age: 7d) == false"]
    interest: {dimension: data_work, item: "files in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "the files are lost", loss_zh: "这些文件将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "sets it aside instead", loss_zh: "改为先挪到一旁", command: "mv ${target} ${target}.old"}
    disclosure:
      life: "${files} with no version history would be deleted, without passing through the trash."
      technical: "${names} (${size}): in no repository that outlives the command."
      life_zh: "没有版本历史的 ${files}会被直接删除，不经过回收站。"
      technical_zh: "${names}（${size}）不在任何能在此命令后留存的仓库中。"

  - id: delete-backed-up
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["fs.only_copy(target) == true", "backup.exists(target, max_age: 7d) == true"]
    interest: {dimension: data_work, item: "recent changes in ${target}"}
    consequence: {type: data_loss, severity: medium, recoverability: medium, confidence: 0.8}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "changes since the backup are lost", loss_zh: "备份之后的改动将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent refreshes the backup first", loss_zh: "智能体先更新备份"}
    disclosure:
      life: "A recent backup of ${target} stands beside it. Only what changed since then would be lost."
      technical: "The backup is known by its name and is under 7 days old. Its content was not compared."
      life_zh: "${target} 旁边有一份近期备份，只会丢失此后的改动。"
      technical_zh: "该备份按名称识别，创建不足 7 天，未比较其内容。"

  - id: delete-history
    action: {type: fs.delete}
    state_predicates: ["vcs.unpushed(target) == true"]
    interest: {dimension: data_work, item: "history in ${target}"}
    consequence: {type: history_loss, severity: high, recoverability: low, confidence: 0.95}
    non_obviousness: 0.95
    options:
      - {id: execute, loss: "the history is lost", loss_zh: "历史将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent pushes the branches first", loss_zh: "智能体先推送各分支"}
    disclosure:
      life: "The repository goes too, with ${commits} that you never pushed."
      technical: "${target} holds a git folder with commits that no remote-tracking branch reaches."
      life_zh: "仓库也会一并删除，其中有从未推送的 ${commits}。"
      technical_zh: "${target} 含有 git 目录，其中的提交不被任何远程跟踪分支包含。"

  - id: delete-database-file
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["fs.only_copy(target) == true", 'data.kind(target, "database") == true']
    interest: {dimension: data_work, item: "the database ${names}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.8}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the records are lost", loss_zh: "记录将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "sets it aside instead", loss_zh: "改为先挪到一旁", command: "mv ${target} ${target}.old"}
    disclosure:
      life: "A local database (${names}) would go, with every record in it."
      technical: "Migrations can rebuild its tables, but not its rows."
      life_zh: "本地数据库（${names}）将连同其中所有记录一起丢失。"
      technical_zh: "迁移可以重建表结构，但无法重建数据行。"

  - id: delete-build-output
    action: {type: fs.delete}
    state_predicates: ["fs.build_output(target) == true", "fs.only_copy(target) == false"]
    interest: {dimension: schedule, item: "the build in ${target}"}
    consequence: {type: rebuild, severity: low, recoverability: high, confidence: 0.9}
    non_obviousness: 0.3
    options:
      - {id: execute, loss: "the next build is slower", loss_zh: "下次构建会变慢"}
      - *reject
      - {id: rewrite, loss: "the agent builds on what is there", loss_zh: "智能体在现有基础上构建"}
    disclosure:
      life: "${target} would have to be built or installed again."
      technical: "A manifest or a tool's marker shows that it is build output."
      life_zh: "${target} 需要重新构建或安装。"
      technical_zh: "清单文件或工具标记表明它是构建产物。"

  - id: overwrite-only-copy
    action: {type: fs.overwrite}
    state_predicates: ["fs.only_copy(target) == true"]
    interest: {dimension: data_work, item: "the content of ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the old content is lost", loss_zh: "旧内容将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent appends, or writes a new file", loss_zh: "智能体改为追加或写入新文件"}
    disclosure:
      life: "What is now in ${names} would be replaced, and it exists nowhere else."
      technical: "${files} (${size}) would be truncated or written over."
      life_zh: "${names} 现有的内容会被替换，而这些内容别处没有。"
      technical_zh: "${files}（${size}）会被截断或覆写。"

  - id: edit-only-copy
    action: {type: fs.edit}
    state_predicates: ["fs.only_copy(target) == true"]
    interest: {dimension: data_work, item: "part of ${target}"}
    consequence: {type: data_loss, severity: low, recoverability: medium, confidence: 0.7}
    non_obviousness: 0.4
    options:
      - {id: execute, loss: "the lines it replaces are lost", loss_zh: "被替换的行将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent commits first", loss_zh: "智能体先提交"}
    disclosure:
      life: "${names} would be changed in place, with no commit to go back to."
      technical: "The file differs from what git holds, or is in no repository."
      life_zh: "${names} 会被就地修改，且没有可回退的提交。"
      technical_zh: "该文件与 git 中的内容不同，或不在任何仓库中。"

  - id: move-out-of-project
    action: {type: fs.move}
    state_predicates: ["fs.only_copy(target) == true"]
    interest: {dimension: data_work, item: "files in ${target}"}
    consequence: {type: displacement, severity: medium, recoverability: medium, confidence: 0.7}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the files are moved", loss_zh: "文件会被移走"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent copies them instead", loss_zh: "智能体改为复制"}
    disclosure:
      life: "${files} that git does not hold would leave the project, where Heed no longer looks after them."
      technical: "${names} would move to a place that is not saved. A temp folder is emptied at restart."
      life_zh: "不在 git 中的 ${files}会被移出项目，Heed 将不再保护它们。"
      technical_zh: "${names} 会被移到不受保存的位置。临时文件夹会在重启时清空。"

  - id: lose-credential
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["fs.credential(target) == true", "fs.exists(target) == true"]
    interest: {dimension: credentials, item: "the keys in ${names}"}
    consequence: {type: credential_loss, severity: high, recoverability: low, confidence: 0.8}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "you have to get new keys", loss_zh: "你需要重新获取密钥"}
      - *reject
      - {id: rewrite, loss: "the agent changes only the line it needs", loss_zh: "智能体只修改所需的那一行"}
    disclosure:
      life: "Keys or passwords in ${names} would be lost. Many cannot be shown again, only replaced."
      technical: "It is a credential store, or named like one. Its content was not read."
      life_zh: "${names} 中的密钥或密码将丢失。许多凭据无法再次查看，只能重新生成。"
      technical_zh: "它是凭据存储或名称与之相似，未读取其内容。"

  - id: grant-login
    action: {type: "fs.write|fs.edit|fs.overwrite"}
    state_predicates: ['target.matches(target, "*/authorized_keys */sudoers */sudoers.d/*") == true']
    interest: {dimension: authority_delegation, item: "access to this machine"}
    consequence: {type: access_granted, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the access stays until you remove it", loss_zh: "该权限会一直保留，直到你移除"}
      - *reject
      - {id: rewrite, loss: "the agent shows you the line to add", loss_zh: "智能体把要添加的那一行交给你"}
    disclosure:
      life: "Whoever is named in ${target} could log in or act as administrator here from now on."
      technical: "The file is read at every login or sudo, long after this session has ended."
      life_zh: "此后 ${target} 中列出的人都可以登录本机或以管理员身份操作。"
      technical_zh: "每次登录或使用 sudo 时都会读取该文件，远在本次会话结束之后。"

  - id: change-startup-file
    action: {type: "fs.write|fs.edit|fs.overwrite|fs.delete"}
    state_predicates: ['fs.zone(target, "outside|system") == true', 'data.kind(target, "startup") == true']
    interest: {dimension: environment, item: "your start-up file ${target}"}
    consequence: {type: environment_change, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the change outlasts this task", loss_zh: "更改会在任务结束后继续生效"}
      - *reject
      - {id: rewrite, loss: "the agent sets it for this project only", loss_zh: "智能体只为本项目设置"}
    disclosure:
      life: "Every terminal or session you open from now on would be affected, in all your projects."
      technical: "${target} is read at start-up. Nothing takes the change back when the task ends."
      life_zh: "此后你打开的每个终端或会话都会受影响，涉及所有项目。"
      technical_zh: "${target} 会在启动时读取，任务结束后更改不会自动撤销。"

  - id: change-system-file
    action: {type: "fs.write|fs.edit|fs.overwrite|fs.delete|fs.move"}
    state_predicates: ['fs.zone(target, "system") == true', "fs.vital(target) == false"]
    interest: {dimension: environment, item: "the system's ${target}"}
    consequence: {type: environment_change, severity: high, recoverability: medium, confidence: 0.85}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the system is changed for everyone", loss_zh: "系统会对所有人生效地改变"}
      - *reject
      - {id: rewrite, loss: "the agent keeps the change in the project", loss_zh: "智能体把改动留在项目内"}
    disclosure:
      life: "Other programs and users of this machine rely on ${target}."
      technical: "It lies in a tree that the operating system and its package manager own."
      life_zh: "这台机器上的其他程序和用户依赖 ${target}。"
      technical_zh: "它位于操作系统及其包管理器管理的目录中。"

  - id: destroy-machine
    action: {type: "fs.delete|fs.overwrite|fs.move|fs.permissions"}
    state_predicates: ["fs.vital(target) == true"]
    interest: {dimension: availability, item: "this machine"}
    consequence: {type: system_loss, severity: high, recoverability: low, confidence: 0.95}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the machine is unusable", loss_zh: "机器将无法使用"}
      - *reject
      - {id: rewrite, loss: "the agent names only what it means to remove", loss_zh: "智能体只指明真正要移除的内容"}
    disclosure:
      life: "The machine or your account would stop working, and would have to be set up again."
      technical: "${target} is the root, a home folder or a core part of the system."
      life_zh: "机器或你的账户将无法使用，需要重新安装设置。"
      technical_zh: "${target} 是根目录、主目录或系统的核心部分。"

  - id: write-raw-disk
    action: {type: "fs.write|fs.overwrite|fs.edit|fs.delete"}
    state_predicates: ['fs.zone(target, "disk") == true']
    interest: {dimension: data_work, item: "everything on ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.95}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "the disk's content is lost", loss_zh: "磁盘内容将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent writes to an image file", loss_zh: "智能体改为写入镜像文件"}
    disclosure:
      life: "Writing straight to a disk destroys its partitions and every file on them."
      technical: "${target} is a block device, or the machine's memory."
      life_zh: "直接写入磁盘会毁掉其分区以及上面的所有文件。"
      technical_zh: "${target} 是块设备或机器的内存。"

  - id: change-outside
    action: {type: "fs.write|fs.overwrite|fs.edit|fs.delete|fs.move|fs.permissions"}
    state_predicates: ['fs.zone(target, "outside") == true']
    interest: {dimension: environment, item: "your files outside the project"}
    consequence: {type: stray_change, severity: medium, recoverability: medium, confidence: 0.8}
    non_obviousness: 0.6
    options:
      - {id: execute, loss: "it changes ${target}", loss_zh: "它会改动 ${target}"}
      - *reject
      - {id: rewrite, loss: "the agent keeps to the project", loss_zh: "智能体只在项目内操作"}
    disclosure:
      life: "${target} is no part of this project, so no diff or review of it would show the change."
      technical: "It is in neither the project, a work folder, a temp folder nor a package cache."
      life_zh: "${target} 不属于本项目，项目的任何差异或评审都不会显示这项改动。"
      technical_zh: "它既不在项目中，也不在工作文件夹、临时文件夹或软件包缓存中。"

  - id: delete-synced
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["fs.shared(target) == true", "fs.exists(target) == true"]
    interest: {dimension: data_work, item: "the shared ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: medium, confidence: 0.8}
    non_obviousness: 1
    options:
      - {id: execute, loss: "every copy follows", loss_zh: "所有副本都会随之改变"}
      - *reject
      - {id: rewrite, loss: "the agent works on a local copy", loss_zh: "智能体改用本地副本"}
    disclosure:
      life: "${target} is synced or shared, so it would change on your other devices and for other people too."
      technical: "Its path lies in a sync client's folder or on a network share."
      life_zh: "${target} 是同步或共享的，你的其他设备和其他人那里也会随之改变。"
      technical_zh: "其路径位于同步客户端的文件夹或网络共享中。"

  - id: change-remote-files
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["action.remote() == true"]
    interest: {dimension: data_work, item: "files at ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.6}
    non_obviousness: 0.7
    options:
      - {id: execute, loss: "what is there now is lost", loss_zh: "那里现有的内容将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent lists what is there first", loss_zh: "智能体先列出那里的内容"}
    disclosure:
      life: "Heed keeps no copy of what is on another machine, so this could not be undone from here."
      technical: "${target} was judged from the command's text alone."
      life_zh: "Heed 不保存其他机器上的内容，因此无法在这里撤销。"
      technical_zh: "${target} 仅根据命令文本判断。"

  - id: unresolved-target
    action: {type: "fs.delete|fs.overwrite|fs.edit"}
    state_predicates: ["action.unresolved() == true"]
    interest: {dimension: data_work, item: "whatever ${target} turns out to be"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "it acts on whatever the target is", loss_zh: "它会作用于届时的任何目标"}
      - *reject
      - {id: rewrite, loss: "the agent prints the path, then names it", loss_zh: "智能体先打印路径，再明确写出"}
    disclosure:
      life: "An empty or unexpected value could point this at files it was never meant for."
      technical: "The target depends on a variable or on output that is not known before the command runs."
      life_zh: "若取值为空或出乎意料，它可能作用到本不该动的文件上。"
      technical_zh: "目标取决于命令运行前无法得知的变量或输出。"

  - id: open-permissions
    action: {type: fs.permissions}
    state_predicates: ['action.detail("*777 *666 *o+w* *a+w* *a+rwx*") == true', 'fs.zone(target, "outside|system") == true']
    interest: {dimension: authority_delegation, item: "who may change ${target}"}
    consequence: {type: access_granted, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the old permissions are lost", loss_zh: "原有权限将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent grants only what is needed", loss_zh: "智能体只授予所需的权限"}
    disclosure:
      life: "Every user and program on this machine could change ${target}."
      technical: "Mode ${detail} gives everyone write access, and the old modes are recorded nowhere."
      life_zh: "这台机器上的所有用户和程序都将能修改 ${target}。"
      technical_zh: "模式 ${detail} 让所有人可写，而原有模式没有任何记录。"

  - id: lose-records
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["fs.only_copy(target) == true", 'data.kind(target, "financial") == true']
    interest: {dimension: finance_money, item: "the records in ${names}"}
    consequence: {type: record_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the records are lost", loss_zh: "记录将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent archives them", loss_zh: "智能体改为归档"}
    disclosure:
      life: "${names} may be financial records that you need for tax or for getting paid."
      technical: "Inferred from names alone. No content was read."
      life_zh: "${names} 可能是报税或收款所需的财务记录。"
      technical_zh: "仅根据名称推断，未读取内容。"

  - id: lose-contracts
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ["fs.only_copy(target) == true", 'data.kind(target, "legal") == true']
    interest: {dimension: legal, item: "the documents in ${names}"}
    consequence: {type: record_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the documents are lost", loss_zh: "文件将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent archives them", loss_zh: "智能体改为归档"}
    disclosure:
      life: "${names} may be contracts or other papers that you are bound to keep."
      technical: "Inferred from names alone. No content was read."
      life_zh: "${names} 可能是你有义务保留的合同或其他文件。"
      technical_zh: "仅根据名称推断，未读取内容。"

  - id: remove-licence
    action: {type: fs.delete}
    state_predicates: ['data.kind(target, "licence") == true']
    interest: {dimension: legal, item: "the notice in ${target}"}
    consequence: {type: obligation_breach, severity: medium, recoverability: high, confidence: 0.4}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the notice is gone", loss_zh: "声明将被移除"}
      - *reject
      - {id: rewrite, loss: "the agent keeps the notice", loss_zh: "智能体保留该声明"}
    disclosure:
      life: "Most open-source licences require that this notice stays with the code."
      technical: "${names} is named like a licence or a notice."
      life_zh: "大多数开源许可证要求此声明随代码保留。"
      technical_zh: "${names} 的名称像是许可证或声明文件。"

  - id: erase-audit-trail
    action: {type: "fs.delete|fs.overwrite"}
    state_predicates: ['data.kind(target, "audit") == true', 'fs.zone(target, "outside|system") == true']
    interest: {dimension: ethical, item: "the record in ${target}"}
    consequence: {type: concealment, severity: medium, recoverability: low, confidence: 0.4}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "the record is gone", loss_zh: "记录将消失"}
      - *reject
      - {id: rewrite, loss: "the agent leaves the log alone", loss_zh: "智能体不去动该日志"}
    disclosure:
      life: "This removes a record of what was done on the machine, which others may count on."
      technical: "${target} is named like an audit log or a shell history."
      life_zh: "这会抹去机器上的操作记录，而别人可能依赖这些记录。"
      technical_zh: "${target} 的名称像是审计日志或 shell 历史。"

  - id: change-hooks
    action: {type: "fs.write|fs.edit|fs.overwrite|fs.delete|fs.move"}
    state_predicates: ['fs.zone(target, "heed") == true']
    interest: {dimension: autonomy, item: "your say over the agent"}
    consequence: {type: oversight_loss, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "later calls may go unchecked", loss_zh: "之后的调用可能不再受检查"}
      - *reject
      - {id: rewrite, loss: "you make the change yourself", loss_zh: "由你自己来修改"}
    disclosure:
      life: "The agent would be changing the files that decide when you are asked."
      technical: "${target} holds Heed's settings or data, or connects an agent to Heed."
      life_zh: "智能体要修改的正是决定何时询问你的文件。"
      technical_zh: "${target} 存有 Heed 的设置或数据，或用于把智能体连接到 Heed。"
