title: {en: "macOS sandboxes cannot nest", zh: "macOS 沙箱不能嵌套"}
cases:
  - id: nested
    patterns: ['sandbox-exec: sandbox_apply(?:_container)?: Operation not permitted']
    cause:
      en: "A program that is already in a macOS sandbox (Seatbelt) tried to start another, which macOS refuses. The inner one is a build tool's, such as Swift's, or the agent's own when the agent itself runs in a sandbox."
      zh: "一个已处于 macOS 沙箱（Seatbelt）中的程序试图再启动一层沙箱，而 macOS 不允许。内层沙箱可能来自 Swift 等构建工具；如果智能体本身运行在沙箱中，也可能是智能体自己的沙箱。"
    conduct: "Do not retry unchanged or ask for full access. If the inner sandbox is a build tool's, use its switch. If every command fails, tell the person and wait."
    check:
      - en: "This succeeds in an ordinary terminal, and fails with the same line inside a sandbox."
        zh: "这条命令在普通终端中会成功，在沙箱内则会报出同样的错误。"
        commands: [{shell: sh, line: "sandbox-exec -p '(version 1)(allow default)' /usr/bin/true"}]
    remedy:
      - en: "Turn off the inner sandbox; the outer one still holds. For Swift packages:"
        zh: "关闭内层沙箱，外层沙箱依然有效。对于 Swift 软件包："
        commands: [{shell: sh, line: 'swift build --disable-sandbox'}]
      - en: "If every command fails, the inner sandbox is the agent's: turn it off in the agent's settings, and keep the one around the agent."
        zh: "如果每条命令都失败，内层沙箱就是智能体自己的：请在智能体的设置中关闭它，保留智能体外面的那一层。"
        reported: true
    mistakes:
      - en: "More writable folders in the outer sandbox do not help. It is the nesting that is refused."
        zh: "给外层沙箱增加可写文件夹没有用，被拒绝的是嵌套本身。"
sources:
  - https://github.com/swiftlang/swift/pull/70046
  - https://github.com/swiftlang/swift-source-compat-suite/pull/1078
  - https://github.com/eugene1g/agent-safehouse/issues/107
