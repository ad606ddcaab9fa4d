title: {en: "The kernel offers no Landlock", zh: "内核不提供 Landlock"}
cases:
  - id: not-enforced
    patterns: ['error (?:running landlock|applying legacy Linux sandbox restrictions): Sandbox\(LandlockRestrict\)']
    cause:
      en: "Codex asked the kernel to enforce Landlock rules and the kernel enforced none, so Codex refused to start the command. The kernel is older than 5.13, has Landlock turned off, or is hidden behind a container that blocks its calls."
      zh: "Codex 请求内核执行 Landlock 规则，但内核没有执行任何规则，于是 Codex 拒绝启动命令。原因可能是内核低于 5.13、未启用 Landlock，或者容器拦截了相关系统调用。"
    conduct: "Do not retry or ask for full access. Give the person the check and the remedy, and wait."
    check:
      - en: "The kernel must be 5.13 or later, and landlock must be in the list. WSL 2 and containers may have no list even where Landlock works."
        zh: "内核须为 5.13 或更高版本，且列表中须有 landlock。WSL 2 和容器即使支持 Landlock，也可能没有这个列表。"
        commands: [{shell: sh, line: 'uname -r; cat /sys/kernel/security/lsm'}]
    remedy:
      - en: "Use a kernel built with Landlock, and add landlock to the lsm= boot option if it is not in the list. On WSL, use version 2."
        zh: "使用带有 Landlock 的内核；如果列表中没有它，把 landlock 加入 lsm= 启动参数。在 WSL 上请使用第 2 版。"
        reported: true
      - en: "Or update Codex: later versions sandbox with bubblewrap unless use_legacy_landlock is set."
        zh: "或者更新 Codex：除非设置了 use_legacy_landlock，较新的版本改用 bubblewrap 作为沙箱。"
        reported: true
    mistakes:
      - en: "No package, file permission or writable root helps: what is missing is in the kernel."
        zh: "安装软件包、修改文件权限或添加可写目录都没有用：缺少的东西在内核里。"
sources:
  - https://github.com/openai/codex/blob/04beb18f283422493ccf2a9afbb4c3a1be4d07dc/codex-rs/linux-sandbox/src/landlock.rs
  - https://github.com/openai/codex/issues/6828
  - https://github.com/openai/codex/pull/9959
  - https://github.com/nolabs-ai/nono/issues/416
