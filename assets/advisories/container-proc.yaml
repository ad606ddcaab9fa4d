title: {en: "The sandbox cannot mount /proc inside a container", zh: "沙箱无法在容器内挂载 /proc"}
cases:
  - id: masked-proc
    patterns: ['bwrap: Can''t mount proc on (?:/newroot)?/proc(?:: (?:Operation not permitted|Permission denied))?']
    cause:
      en: "This is a sandbox inside a container. The container hides parts of /proc, and the kernel refuses a fresh /proc that would reveal them, so the command never starts."
      zh: "这是在容器里再套一层沙箱。容器遮蔽了 /proc 的一部分，内核拒绝挂载会暴露这些内容的新 /proc，因此命令根本没有启动。"
    conduct: "Do not retry: nothing inside the container can change this. Give the person the check and the remedy, and wait."
    check:
      - en: "Run this in the container. It lists the parts of /proc that are covered over."
        zh: "在容器内运行。它会列出 /proc 中被遮蔽的部分。"
        commands: [{shell: sh, line: "grep ' /proc/' /proc/self/mounts"}]
    remedy:
      - en: "For Claude Code, add this under \"sandbox\" in settings.json. It does without a fresh /proc, so use it only where the container isolates well."
        zh: "对于 Claude Code，在 settings.json 的 \"sandbox\" 下加入这一项。它不再挂载新的 /proc，因此只应在容器本身隔离良好时使用。"
        commands: [{shell: setting, line: '"enableWeakerNestedSandbox": true'}]
      - en: "With Podman, start the container with /proc uncovered."
        zh: "使用 Podman 时，可在启动容器时取消对 /proc 的遮蔽。"
        reported: true
        commands: [{shell: setting, line: '--security-opt unmask=ALL'}]
      - en: "Or let the container be the sandbox, and turn the agent's own off inside it."
        zh: "或者就把容器当作沙箱，在容器内关闭智能体自己的沙箱。"
    mistakes:
      - en: "Adding CAP_SYS_ADMIN weakens the container and is not enough."
        zh: "添加 CAP_SYS_ADMIN 会削弱容器，而且并不足以解决问题。"
sources:
  - https://github.com/containers/bubblewrap/issues/284
  - https://github.com/containers/bubblewrap/issues/738
  - https://github.com/containers/bubblewrap/issues/505
  - https://github.com/anthropic-experimental/sandbox-runtime/issues/214
