title: {en: "A container forbids the sandbox's namespaces", zh: "容器禁止沙箱创建命名空间"}
cases:
  - id: no-namespace
    patterns: ['bwrap: No permissions to creat(?:e|ing) (?:a )?new namespace(?:[,.].*)?']
    cause:
      en: "bwrap may not create a namespace, so the command never starts. In a container the reason is its seccomp profile: Docker's default one blocks the calls that bwrap needs, whatever the kernel allows."
      zh: "bwrap 无权创建命名空间，因此命令根本没有启动。在容器中，原因是容器的 seccomp 配置：无论内核是否允许，Docker 的默认配置都会拦截 bwrap 所需的系统调用。"
    conduct: "Do not retry: nothing inside the container can change this. Give the person the check and the remedy, and wait."
    check:
      - en: "Run this in the container, outside the agent. \"Seccomp: 2\" means that a filter is in force. With 0, it is the kernel that has user namespaces turned off."
        zh: "在容器内、智能体之外运行。“Seccomp: 2”表示有过滤器生效；如果是 0，则是内核关闭了用户命名空间。"
        commands: [{shell: sh, line: 'grep Seccomp: /proc/self/status'}]
    remedy:
      - en: "Start the container with a seccomp profile that allows clone and unshare for new namespaces, or with this option, which drops the filter. Docker's AppArmor profile may have to be relaxed as well."
        zh: "用允许通过 clone 和 unshare 创建命名空间的 seccomp 配置启动容器，或使用下面这个去掉过滤器的选项。可能还需要放宽 Docker 的 AppArmor 配置。"
        reported: true
        commands: [{shell: setting, line: '--security-opt seccomp=unconfined'}]
      - en: "Or let the container be the sandbox, and turn the agent's own off inside it."
        zh: "或者就把容器当作沙箱，在容器内关闭智能体自己的沙箱。"
    mistakes:
      - en: "The message suggests kernel.unprivileged_userns_clone=1. In a container that is usually set already, and is not what refuses."
        zh: "错误信息建议设置 kernel.unprivileged_userns_clone=1。在容器中它通常已经开启，拒绝的并不是它。"
      - en: "--privileged works by removing nearly all of the container's isolation."
        zh: "--privileged 之所以有效，是因为它几乎取消了容器的全部隔离。"
sources:
  - https://github.com/containers/bubblewrap/issues/505
  - https://github.com/openai/codex/issues/16211
  - https://github.com/tbrandenburg/cade/issues/23
