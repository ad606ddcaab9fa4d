title: {en: "The agent keeps .git read-only", zh: "智能体将 .git 设为只读"}
cases:
  - id: lock
    patterns:
      - '(?:fatal|error): (?:.*: )?Unable to create ''(?P<path>.*\.lock)'': (?:Operation not permitted|Read-only file system)'
      - '(?:fatal: |error: |致命错误：|错误：).*(?:不能|无法)创建 ''(?P<path>.*\.lock)''：(?:不允许的操作|只读文件系统)'
    evidence: writable-unconfined
    cause:
      en: "The agent's sandbox keeps the repository's .git folder read-only on purpose, even where the project is writable, so git could not create ${path}. This is not a stale lock: that would say \"File exists\"."
      zh: "即使项目可写，智能体的沙箱也会有意把仓库的 .git 文件夹设为只读，因此 git 无法创建 ${path}。这不是残留的锁文件，那种情况会提示“File exists”。"
    conduct: "Do not retry in the sandbox, delete lock files or copy the repository elsewhere. Ask for approval of this one git command, or leave it to the person."
    check:
      - en: "There is no such lock file, and git works in an ordinary terminal."
        zh: "这个锁文件并不存在，而且 git 在普通终端中可以正常工作。"
        commands: [{shell: sh, line: 'ls -l ${path}'}]
    remedy:
      - en: "Approve the git command when the agent asks to run it outside its sandbox, or run it yourself."
        zh: "当智能体请求在沙箱外运行这条 git 命令时予以批准，或者自己运行它。"
      - en: "For Codex, adding the .git folder to sandbox_workspace_write.writable_roots lets it commit, and also lets it change git's hooks. It does not always work for linked worktrees."
        zh: "对于 Codex，把 .git 文件夹加入 sandbox_workspace_write.writable_roots 后即可提交，但它也将能修改 git 钩子。对链接的工作树不一定有效。"
        reported: true
    mistakes:
      - en: "Removing index.lock does nothing, and can damage the index if another git is at work."
        zh: "删除 index.lock 没有用；如果另一个 git 正在运行，还可能损坏索引。"
      - en: "chmod and chown do not help: the folder's permissions are not what refuses."
        zh: "chmod 和 chown 没有用：拒绝写入的并不是文件夹的权限。"
sources:
  - https://github.com/openai/codex/issues/7071
  - https://github.com/openai/codex/issues/23661
  - https://github.com/framework/the-framework/issues/1747
