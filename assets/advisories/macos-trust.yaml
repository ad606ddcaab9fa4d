title: {en: "The macOS sandbox blocks certificate checks", zh: "macOS 沙箱阻止了证书验证"}
cases:
  - id: trustd
    patterns: ['(?:.*(?:certificate|": |rror): ?|.*": )?x509: OSStatus -26276\)?']
    cause:
      en: "Go programs such as gh and terraform have macOS verify certificates, through the trustd service, and the sandbox does not let them reach it. Nothing is wrong with the certificate, the network or the login."
      zh: "gh、terraform 等 Go 程序通过 trustd 服务让 macOS 验证证书，而沙箱不允许它们访问该服务。证书、网络和登录状态都没有问题。"
    conduct: "Do not retry, sign in again or turn certificate checks off. Give the person the remedy."
    check:
      - en: "curl reaches the same address from the same sandbox, and the failing command works in an ordinary terminal."
        zh: "在同一个沙箱里 curl 能访问同一地址，而失败的命令在普通终端中可以正常运行。"
    remedy:
      - en: "For Claude Code, add this under \"sandbox\" in settings.json. It opens trustd to every sandboxed command."
        zh: "对于 Claude Code，在 settings.json 的 \"sandbox\" 下加入这一项。它会向所有沙箱命令开放 trustd。"
        commands: [{shell: setting, line: '"enableWeakerNetworkIsolation": true'}]
      - en: "Codex opens trustd when its sandbox may use the network. Set this under [sandbox_workspace_write] in config.toml."
        zh: "当沙箱可以联网时，Codex 会开放 trustd。请在 config.toml 的 [sandbox_workspace_write] 下设置这一项。"
        commands: [{shell: setting, line: 'network_access = true'}]
    mistakes:
      - en: "SSL_CERT_FILE and reinstalling certificates change nothing: on macOS these programs do not read certificate files."
        zh: "设置 SSL_CERT_FILE 或重装证书都没有用：在 macOS 上这些程序不读取证书文件。"
      - en: "An --insecure flag hides the error by accepting any certificate."
        zh: "--insecure 之类的选项只是靠接受任何证书来掩盖错误。"
sources:
  - https://github.com/anthropic-experimental/sandbox-runtime/issues/118
  - https://github.com/anthropics/claude-code/issues/63180
  - https://github.com/anthropics/claude-code/issues/34876
  - https://github.com/openai/codex/pull/5980
