title: {en: "The persistent shell cannot start in the sandbox", zh: "持久 shell 无法在沙箱中启动"}
cases:
  - id: exited
    patterns: ['PTY shell exited during startup']
    evidence: confining-mode
    cause:
      en: "A persistent PTY shell cannot set up its console inside the agent's sandbox, and exits before its first prompt. Every call to that shell fails the same way, and no command can fix it."
      zh: "持久 PTY shell 无法在智能体的沙箱内建立控制台，在出现第一个提示符之前就退出了。对该 shell 的每次调用都会同样失败，任何命令都无法修复。"
    conduct: "This call ran under the sandbox mode ${mode}. Stop: do not retry or try other commands. Tell the person that the preset has to change."
    check:
      - en: "See which preset the session uses. In DeepSeek Harness, minimal has only the persistent shell. A shell that is not installed gives the same line."
        zh: "查看会话使用的预设。在 DeepSeek Harness 中，minimal 预设只有持久 shell。shell 未安装时也会出现同样的错误。"
    remedy:
      - en: "Start a new session with the standard preset. It starts a shell for each command, which works with the sandbox on."
        zh: "用 standard 预设开始新会话。它为每条命令单独启动 shell，在沙箱开启时也能工作。"
        reported: true
    mistakes:
      - en: "danger-full-access makes the shell start, but only by giving up the sandbox."
        zh: "danger-full-access 能让 shell 启动，但代价是完全放弃沙箱。"
      - en: "Another shell does not help: cmd and both PowerShells fail alike."
        zh: "换一个 shell 没有用：cmd 和两种 PowerShell 都会同样失败。"
sources:
  - https://github.com/deepseek-ai/deepseek-harness/discussions/8158
  - https://github.com/deepseek-ai/deepseek-harness/discussions/15502
