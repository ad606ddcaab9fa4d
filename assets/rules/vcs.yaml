version: 1
rules:
  - id: discard-changes
    action: {type: vcs.discard}
    state_predicates: ["fs.only_copy(target) == true"]
    interest: {dimension: data_work, item: "changes in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the edits are lost", loss_zh: "这些编辑将丢失"}
      - &reject {id: reject, loss: "the repository stays as it is", loss_zh: "仓库保持原样"}
      - &backup {id: backup_then_execute, loss: "nothing is lost", loss_zh: "不会丢失任何内容"}
      - {id: rewrite, loss: "keeps the work", loss_zh: "保留这些工作", command: "${git} stash -u"}
    disclosure:
      life: "Your edits to ${files} since the last commit would be thrown away. Git keeps no record of them."
      technical: "${names} would be reset. The reflog holds commits only, not the work tree."
      life_zh: "自上次提交以来对 ${files}所做的编辑会被丢弃，git 不会留下任何记录。"
      technical_zh: "${names} 会被重置。reflog 只记录提交，不记录工作区。"

  - id: clean-untracked
    action: {type: vcs.clean}
    state_predicates: ["vcs.untracked(target) == true"]
    interest: {dimension: data_work, item: "new files in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the files are lost", loss_zh: "这些文件将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "keeps the work", loss_zh: "保留这些工作", command: "${git} stash -u"}
    disclosure:
      life: "${files} that you never committed would be deleted, without passing through the trash."
      technical: "${names} (${size}): untracked, so in no commit and no stash."
      life_zh: "从未提交过的 ${files}会被直接删除，不经过回收站。"
      technical_zh: "${names}（${size}）未被跟踪，不在任何提交或贮藏中。"

  - id: clean-ignored
    action: {type: vcs.clean}
    state_predicates: ["vcs.ignored(target) == true"]
    interest: {dimension: data_work, item: "ignored files in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 1
    options:
      - {id: execute, loss: "the files are lost", loss_zh: "这些文件将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent names only the build folders", loss_zh: "智能体只指明构建目录"}
    disclosure:
      life: "Besides build output, this takes ${files} that git ignores and no build makes again: ${names}."
      technical: "Ignored files go with -x or -X, or once their .gitignore has gone."
      life_zh: "除了构建产物，它还会删除被 git 忽略且无法重新构建的 ${files}：${names}。"
      technical_zh: "使用 -x 或 -X，或 .gitignore 已被删除时，被忽略的文件也会被清除。"

  - id: clean-credentials
    action: {type: "vcs.clean|vcs.worktree_remove"}
    state_predicates: ["fs.only_copy(target) == true", "fs.credential(target) == true"]
    interest: {dimension: credentials, item: "the keys in ${names}"}
    consequence: {type: credential_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 1
    options:
      - {id: execute, loss: "you have to get new keys", loss_zh: "你需要重新获取密钥"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent leaves those files out", loss_zh: "智能体排除这些文件"}
    disclosure:
      life: "Keys or passwords in ${names} would be lost. Many cannot be shown again, only replaced."
      technical: "Such files are kept out of git on purpose, so no clone has them."
      life_zh: "${names} 中的密钥或密码将丢失。许多凭据无法再次查看，只能重新生成。"
      technical_zh: "这类文件本就特意不放进 git，任何克隆中都没有。"

  - id: orphan-commits
    action: {type: "vcs.ref_delete|vcs.discard|vcs.clean"}
    state_predicates: ["vcs.unpushed(target) == true"]
    interest: {dimension: data_work, item: "commits on ${target}"}
    consequence: {type: history_loss, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.85
    options:
      - {id: execute, loss: "the commits are orphaned", loss_zh: "这些提交将无从找到"}
      - *reject
      - *backup
      - {id: rewrite, loss: "keeps the commits on a branch", loss_zh: "把提交保留在一个分支上", command: "${git} branch archive/${target} ${target} && ${command}"}
    disclosure:
      life: "No branch, tag or remote would lead to ${commits} any more."
      technical: "They stay in the object store until git collects garbage, and only their ids can find them."
      life_zh: "将不再有任何分支、标签或远程仓库指向这 ${commits}。"
      technical_zh: "在 git 垃圾回收之前它们仍在对象库中，但只能凭提交号找到。"

  - id: drop-stash
    action: {type: "vcs.stash_drop|vcs.prune"}
    state_predicates: ["vcs.stashed(target) == true"]
    interest: {dimension: data_work, item: "stashed work"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the stashed work is lost", loss_zh: "贮藏的工作将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent applies it to a branch first", loss_zh: "智能体先把它应用到一个分支上"}
    disclosure:
      life: "Work that was set aside in ${stashes} would be dropped without having been applied."
      technical: "A stash is an entry of one reflog. It is never pushed, and nothing else reaches it."
      life_zh: "搁置在 ${stashes}中的工作还没有应用就会被丢弃。"
      technical_zh: "贮藏只是一条 reflog 记录，从不会被推送，也没有别的引用指向它。"

  - id: remove-worktree
    action: {type: vcs.worktree_remove}
    state_predicates: ["fs.only_copy(target) == true"]
    interest: {dimension: data_work, item: "work in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the work in it is lost", loss_zh: "其中的工作将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent commits there first", loss_zh: "智能体先在那里提交"}
    disclosure:
      life: "The worktree still holds ${files} that its branch does not. Another agent may be working there."
      technical: "${names} (${size}) would go with the folder. Ignored files go even without --force."
      life_zh: "该工作树中还有 ${files}不在其分支里，可能有别的智能体正在那里工作。"
      technical_zh: "${names}（${size}）会随文件夹一起删除。即使不加 --force，被忽略的文件也会被删除。"

  - id: force-push-drops
    action: {type: vcs.force_push}
    state_predicates: ["vcs.unpushed(target) == true"]
    interest: {dimension: data_work, item: "commits on ${target}"}
    consequence: {type: history_loss, severity: high, recoverability: medium, confidence: 0.9}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the remote loses the commits", loss_zh: "远程仓库将失去这些提交"}
      - *reject
      - *backup
      - {id: rewrite, loss: "brings their commits in first", loss_zh: "先合入对方的提交", command: "${git} pull --rebase"}
    disclosure:
      life: "${target} would lose ${commits} that your branch does not have."
      technical: "The push replaces the remote branch, and most servers keep no reflog that you can read."
      life_zh: "${target} 将失去你的分支中没有的 ${commits}。"
      technical_zh: "这次推送会替换远程分支，而多数服务器不提供可读的 reflog。"

  - id: force-push-blind
    action: {type: vcs.force_push}
    state_predicates: ["vcs.remote_seen(target) == false"]
    interest: {dimension: data_work, item: "the branch ${target}"}
    consequence: {type: history_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "newer commits there are lost", loss_zh: "那里较新的提交将丢失"}
      - *reject
      - {id: rewrite, loss: "the agent uses --force-with-lease", loss_zh: "智能体改用 --force-with-lease"}
    disclosure:
      life: "Anything pushed to ${target} since your last fetch would be wiped out, unseen."
      technical: "Unlike --force-with-lease, this does not stop when the remote has moved."
      life_zh: "自你上次获取以来推送到 ${target} 的内容都会在你不知情时被抹掉。"
      technical_zh: "与 --force-with-lease 不同，远程有变动时它也不会停下。"

  - id: force-push-shared
    action: {type: vcs.force_push}
    state_predicates: ['target.matches(target, "*/main */master */develop */trunk */release*") == true']
    interest: {dimension: relationships, item: "your colleagues' clones"}
    consequence: {type: disruption, severity: high, recoverability: medium, confidence: 0.5}
    non_obviousness: 0.8
    options:
      - {id: execute, loss: "colleagues' clones diverge", loss_zh: "同事的克隆会产生分歧"}
      - *reject
      - {id: rewrite, loss: "the agent reverts with a new commit", loss_zh: "智能体改用新提交来撤销"}
    disclosure:
      life: "Everyone who has pulled ${target} may have to repair their own copy."
      technical: "Its name is that of a branch people share."
      life_zh: "所有拉取过 ${target} 的人都可能需要修复自己的副本。"
      technical_zh: "从名称看，这是多人共用的分支。"

  - id: drop-new-stash
    action: {type: "vcs.stash_drop|vcs.ref_delete"}
    state_predicates: ["fs.only_copy(target) == true"]
    interest: {dimension: data_work, item: "work the command sets aside"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.85}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "the work is lost", loss_zh: "这些工作将丢失"}
      - *reject
      - *backup
      - {id: rewrite, loss: "the agent keeps the stash", loss_zh: "智能体保留该贮藏"}
    disclosure:
      life: "The command first puts the work in ${files} away, and then throws that away too."
      technical: "${names} would be only in a stash or a commit that a later step removes."
      life_zh: "该命令先把 ${files}中的工作存起来，随后又把它丢弃。"
      technical_zh: "${names} 将只存在于稍后被移除的贮藏或提交中。"

  - id: unresolved-repository
    action: {type: "vcs.*"}
    state_predicates: ["action.unresolved() == true"]
    interest: {dimension: data_work, item: "whichever repository it runs in"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.5}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "it acts wherever it lands", loss_zh: "它会作用于届时所在的位置"}
      - *reject
      - {id: rewrite, loss: "the agent names the folder", loss_zh: "智能体明确写出文件夹"}
    disclosure:
      life: "It may run in another repository than the one meant, and take the work there."
      technical: "The working folder depends on a value that is not known before the command runs."
      life_zh: "它可能在另一个仓库中运行，并毁掉那里的工作。"
      technical_zh: "工作目录取决于命令运行前无法得知的值。"

  - id: rewrite-history
    action: {type: vcs.rewrite}
    state_predicates: ["always()"]
    interest: {dimension: task_goal, item: "the branch's history"}
    consequence: {type: history_change, severity: low, recoverability: high, confidence: 0.6}
    non_obviousness: 0.5
    options:
      - {id: execute, loss: "the commits get new ids", loss_zh: "提交号会改变"}
      - *reject
      - {id: rewrite, loss: "the agent adds a commit instead", loss_zh: "智能体改为新增提交"}
    disclosure:
      life: "Commits would be replaced by new ones. If they were pushed, the next push must be forced."
      technical: "The old commits stay in the reflog for 30 days by default."
      life_zh: "提交会被新的提交取代。若已推送过，下次推送必须强制进行。"
      technical_zh: "旧提交默认在 reflog 中保留 30 天。"

  - id: prune-reflog
    action: {type: vcs.prune}
    state_predicates: ["always()"]
    interest: {dimension: data_work, item: "git's own safety net"}
    consequence: {type: history_loss, severity: low, recoverability: low, confidence: 0.4}
    non_obviousness: 0.9
    options:
      - {id: execute, loss: "old states are gone", loss_zh: "旧状态将消失"}
      - *reject
      - {id: rewrite, loss: "the agent leaves this to git", loss_zh: "智能体交由 git 自行处理"}
    disclosure:
      life: "Commits that were reset or rebased away could no longer be found again."
      technical: "Unreachable objects or reflog entries are removed."
      life_zh: "被重置或变基掉的提交将再也找不回来。"
      technical_zh: "不可达的对象或 reflog 记录会被移除。"
