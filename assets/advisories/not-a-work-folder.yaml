title: {en: "The folder is not a work folder", zh: "该文件夹不是工作文件夹"}
# The patterns only find the path. The state of the machine then decides whether
# a sandbox refused it, and which of the three cases applies.
cases:
  - id: grantable
    evidence: outside-work-folders
    patterns:
      # coreutils, git and most C programs; the last quoted name is the one written
      - '.*[ (][''‘"`](?P<path>[^''‘"`]+)[''’"`](?: for \w+)?: (?i:permission denied|read-only file system|operation not permitted)(?: \(.*\))?'
      # Python and Node
      - '.*\[Errno \d+\] [\w -]+: (?:''[^'']+'' -> )?''(?P<path>[^'']+)'''
      - '.*\b(?:EACCES|EROFS|EPERM): [\w -]+, \w+ (?:''[^'']+'' -> )?''(?P<path>[^'']+)''.*'
      # shells
      - '\S+: (?:line )?\d+: (?:cannot create )?(?P<path>[^:]+): (?:Permission denied|Read-only file system|Operation not permitted)'
      - '(?:zsh|\(eval\)):(?:\d+:)? (?:permission denied|read-only file system|operation not permitted): (?P<path>.+)'
      # Go, Java and Ruby
      - '(?:.*[ :])?(?:open|openat|mkdir|mkdirat|remove|unlinkat|rename \S+|symlink \S+) (?P<path>[^:]+): (?:permission denied|read-only file system|operation not permitted)'
      - '.*Exception: (?P<path>/.+?)(?: \(|: )(?:Permission denied|Read-only file system|Operation not permitted)\)?'
      - '.* @ \w+ - (?P<path>.+) \(Errno::E(?:ACCES|ROFS|PERM)\)'
      # an unquoted name, as BSD tools, tee, sed, tar and curl write it
      - '(?:(?:/\S*/)?(?:touch|mkdir|tee|cp|mv|rm|rmdir|ln|install|tar|sh|bash)): (?P<path>[^:]+): (?:Cannot \w+: )?(?:Permission denied|Read-only file system|Operation not permitted)'
      - '[\w./-]+: (?P<path>(?:/|\.\./)[^:]+): (?:Permission denied|Read-only file system|Operation not permitted)'
      - '.*(?i:create|mkdir|write|open|file|directory|to) (?P<path>[/~.][^:]*): (?i:permission denied|read-only file system|operation not permitted)(?: \(.*\))?'
      # the same programs in Chinese: a quoted name, then an unquoted one
      - '.*[''"‘“](?P<path>[^''"‘“]+)[''"’”] ?(?:: |：)(?:权限不够|只读文件系统|不允许的操作)'
      - '[\w./-]+: (?:(?:第 )?\d+ 行: |行 ?\d+: )?(?P<path>[^:：]+): (?:权限不够|只读文件系统|不允许的操作)'
    cause:
      en: "A sandbox refused a write to ${path}. Commands may write only in the project and its work folders, and ${folder} is not one of them. The folder's own permissions are fine."
      zh: "沙箱拒绝了对 ${path} 的写入。命令只能写入项目及其工作文件夹，而 ${folder} 不在其中。该文件夹本身的权限没有问题。"
    conduct: "Do not retry, and do not work around it with another tool, another path or wider permissions. Tell the person that you need ${folder} as a work folder and why, and try again only after they have added it."
    check: &check
      - en: "List the project's work folders."
        zh: "列出项目的工作文件夹。"
        commands: [{shell: sh, line: 'heedctl folders list --project ${project}'}]
    remedy:
      - en: "If the agent should write there, choose \"Add as work folder\" in Heed, or run this in your own terminal."
        zh: "如果智能体确实应该写入那里，请在 Heed 中选择“添加为工作文件夹”，或在你自己的终端中运行："
        commands: [{shell: sh, line: 'heedctl folders add --project ${project} ${folder}'}]
      - &own
        en: "An agent's own sandbox keeps its own list: Codex reads it only when a session starts, and DeepSeek Harness has none, so approve the command there when it asks."
        zh: "智能体自己的沙箱另有一份列表：Codex 只在会话开始时读取，DeepSeek Harness 则没有这样的列表，因此请在它询问时批准该命令。"
    mistakes: &mistakes
      - en: "chmod, chown and sudo do not help: file permissions are not what refuses."
        zh: "chmod、chown 和 sudo 都没有用：拒绝写入的并不是文件权限。"
      - en: "Full access opens the whole disk for the sake of one folder."
        zh: "为一个文件夹开启完全访问，等于敞开整个磁盘。"
  - id: new-folder
    cause:
      en: "A sandbox refused to create ${path}. Commands may write only in the project and its work folders. ${folder} is not one of them, and does not exist yet."
      zh: "沙箱拒绝创建 ${path}。命令只能写入项目及其工作文件夹，而 ${folder} 不在其中，并且尚不存在。"
    conduct: "Do not retry, and do not work around it with another tool, another path or wider permissions. Tell the person that you need ${folder} as a work folder and why, and try again only after they have added it."
    check: *check
    remedy:
      - en: "If the agent should write there, choose \"Add as work folder\" in Heed, which creates it, or run this in your own terminal."
        zh: "如果智能体确实应该写入那里，请在 Heed 中选择“添加为工作文件夹”（会同时创建它），或在你自己的终端中运行："
        commands: [{shell: sh, line: 'mkdir ${folder} && heedctl folders add --project ${project} ${folder}'}]
      - *own
    mistakes: *mistakes
  - id: not-grantable
    cause:
      en: "A sandbox refused a write to ${path}. Commands may write only in the project and its work folders, and ${folder} is too wide or too sensitive to become one."
      zh: "沙箱拒绝了对 ${path} 的写入。命令只能写入项目及其工作文件夹，而 ${folder} 范围太大或过于敏感，不能成为工作文件夹。"
    conduct: "Do not retry, and do not work around it with another tool or wider permissions. Tell the person what you wanted to write there and why."
    ifConfined: "If they want you to go ahead, put HEED_SANDBOX=off in front of that one command, and Heed will ask them to approve it."
    check: *check
    remedy:
      - en: "Make the change yourself, or have the agent keep the file in the project or in a work folder."
        zh: "请自己完成这项更改，或让智能体把文件放在项目或工作文件夹中。"
    mistakes: *mistakes
