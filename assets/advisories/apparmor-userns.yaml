title: {en: "AppArmor restricts the sandbox's user namespace", zh: "AppArmor 限制了沙箱的用户命名空间"}
cases:
  - id: loopback
    patterns: ['bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted']
    cause:
      en: "Ubuntu 24.04 and its relatives let a program use a user namespace only if an AppArmor profile names that program's path. No profile covers the bwrap that was run, so it cannot set up the sandbox's network and the command never starts."
      zh: "Ubuntu 24.04 及其衍生版本只允许 AppArmor 配置中列出路径的程序使用用户命名空间。所运行的 bwrap 不在任何配置之内，因此无法建立沙箱网络，命令根本没有启动。"
    conduct: "Do not retry or ask for full access. Give the person the check and the remedy to run in their own terminal, and wait."
    check:
      - en: "This prints 1 when the restriction is on."
        zh: "限制开启时，这条命令会输出 1。"
        commands: [{shell: sh, line: 'cat /proc/sys/kernel/apparmor_restrict_unprivileged_userns'}]
      - en: "If the system's bwrap passes this test, the agent is running a bundled copy."
        zh: "如果系统自带的 bwrap 能通过这项测试，说明智能体运行的是它自己捆绑的副本。"
        commands: [{shell: sh, line: '/usr/bin/bwrap --unshare-net --ro-bind / / true'}]
    remedy:
      - en: "Install the system's bubblewrap and load the profile that AppArmor ships for it. Codex prefers /usr/bin/bwrap once it is there."
        zh: "安装系统的 bubblewrap，并加载 AppArmor 为它提供的配置。装好后 Codex 会优先使用 /usr/bin/bwrap。"
        commands:
          - {shell: sh, line: 'sudo apt install bubblewrap apparmor-profiles apparmor-utils'}
          - {shell: sh, line: 'sudo install -m 0644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/'}
          - {shell: sh, line: 'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict'}
      - en: "A bundled bwrap needs its own path in a profile that allows userns. That path can change when the agent is updated."
        zh: "捆绑的 bwrap 需要把它自己的路径写进允许 userns 的配置。智能体更新后该路径可能改变。"
        reported: true
    mistakes:
      - en: "Setting kernel.apparmor_restrict_unprivileged_userns to 0 works, but lifts the protection for every program on the machine."
        zh: "把 kernel.apparmor_restrict_unprivileged_userns 设为 0 虽然有效，却会取消对本机所有程序的这项保护。"
      - en: "kernel.unprivileged_userns_clone is a different switch, and is already on."
        zh: "kernel.unprivileged_userns_clone 是另一个开关，而且已经开启。"
sources:
  - https://github.com/openai/codex/pull/14963
  - https://github.com/openai/codex/issues/17337
  - https://github.com/anthropic-experimental/sandbox-runtime/issues/74
  - https://github.com/kunchenguid/firstmate/pull/963
