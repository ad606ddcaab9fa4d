title: {en: "The folder belongs to another Windows account", zh: "文件夹属于另一个 Windows 账户"}
agent: codex
cases:
  - id: not-the-owner
    patterns:
      - '(?:(?:execution error: |exec_command failed|windows sandbox).*: )?(?:write ACE (?:grant )?|deny ACE )failed on (?P<path>.+?): SetNamedSecurityInfoW failed(?: for .+)?: (?P<code>5)(?:\D.*)?'
      - '(?:(?:execution error: |exec_command failed)[^\\]*: |windows sandbox[^\\]*: )?SetNamedSecurityInfoW failed(?: for (?P<path>.+))?: (?P<code>5)(?:\D.*)?'
    cause:
      en: "Codex adds its sandbox accounts to the permissions of ${path}, and Windows refused. That happens when the folder belongs to another account: often Administrators, or a Codex sandbox account that created it. Every sandboxed command fails before it starts."
      zh: "Codex 要把它的沙箱账户加入 ${path} 的权限，但被 Windows 拒绝。文件夹属于另一个账户时就会这样：常见的是 Administrators，或创建该文件夹的 Codex 沙箱账户。所有沙箱命令都会在启动前失败。"
    conduct: "Do not retry or ask for full access. Give the person the check and the remedy to run in their own terminal, and wait."
    check:
      - en: "This is the cause if the owner is not you. Check .git and .codex inside the folder too."
        zh: "如果所有者不是你，就是这个原因。也请检查其中的 .git 和 .codex。"
        commands: [{shell: powershell, line: '(Get-Acl -LiteralPath ${path}).Owner'}]
    remedy:
      - en: "If it is your project's folder, make yourself its owner from an administrator's terminal, then restart Codex. Never do this to a system or WindowsApps folder."
        zh: "如果这是你的项目文件夹，请在管理员终端中把所有者改为自己，然后重启 Codex。切勿对系统文件夹或 WindowsApps 这样做。"
        reported: true
        commands:
          - {shell: powershell, line: 'icacls ${path} /setowner "${env:USERNAME}"'}
          - {shell: cmd, line: 'icacls ${path} /setowner "%USERNAME%"'}
    mistakes:
      - en: "Being able to edit the files proves nothing: Modify access does not include changing permissions."
        zh: "能编辑文件并不说明问题：“修改”权限不包含更改权限的能力。"
      - en: "DeepSeek Harness prints a similar line for a different cause. Its remedy, granting yourself one more right, needs you to own the folder already."
        zh: "DeepSeek Harness 会因另一种原因输出类似的错误。它的办法是给自己多授一项权限，而前提是你已经是文件夹的所有者。"
sources:
  - https://github.com/openai/codex/issues/46441
  - https://github.com/openai/codex/issues/29867
  - https://github.com/openai/codex/issues/31414
  - https://github.com/openai/codex/issues/36087
