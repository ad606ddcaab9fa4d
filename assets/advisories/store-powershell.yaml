title: {en: "The sandbox cannot start PowerShell from the Store", zh: "沙箱无法启动应用商店版 PowerShell"}
cases:
  - id: logon-session
    patterns: ['(?:(?:execution error: |exec_command failed|windows sandbox).*: )?CreateProcessAsUserW failed: (?P<code>1312)(?:\D.*)?']
    cause:
      en: "Codex runs commands as a sandbox account, and Windows will not start a Microsoft Store (MSIX) app for that account. When pwsh is PowerShell from the Store, every command fails before it starts."
      zh: "Codex 以沙箱账户运行命令，而 Windows 不会为该账户启动 Microsoft Store（MSIX）应用。如果 pwsh 是应用商店版 PowerShell，每条命令都会在启动前失败。"
    conduct: "Do not retry or ask for full access. Give the person the check and the remedy to run in their own terminal, and wait."
    check:
      - en: "This is the cause if the first path is under WindowsApps."
        zh: "如果第一个路径位于 WindowsApps 之下，就是这个原因。"
        commands: [{shell: cmd, line: 'where.exe pwsh'}]
    remedy:
      - en: "Replace the Store's PowerShell with the MSI build, then restart the agent."
        zh: "用 MSI 版替换应用商店版 PowerShell，然后重启智能体。"
        reported: true
        commands:
          - {shell: cmd, line: 'winget uninstall --id Microsoft.PowerShell --exact'}
          - {shell: cmd, line: 'winget install --id Microsoft.PowerShell --source winget --installer-type wix --scope machine'}
    mistakes:
      - en: "A plain winget install can bring the Store build again, and turning off the pwsh app alias leaves that build first on PATH."
        zh: "直接运行 winget install 可能再次装上应用商店版；关闭 pwsh 应用别名后，该版本仍排在 PATH 的最前面。"
      - en: "Reinstalling Codex or running it as administrator leaves the same PowerShell in place."
        zh: "重装 Codex 或以管理员身份运行，用到的仍是同一个 PowerShell。"
sources:
  - https://github.com/openai/codex/issues/32060
  - https://github.com/openai/codex/issues/22428
  - https://github.com/openai/codex/issues/35871
  - https://github.com/openai/codex/issues/10090
