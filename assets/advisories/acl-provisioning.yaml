title: {en: "The Windows sandbox cannot prepare the workspace", zh: "Windows 沙箱无法准备工作区"}
enforced: true
cases:
  - id: apply-denied
    patterns:
      - 'SetNamedSecurityInfoW failed \(Win32 (?P<code>5)\)(?:: \w+\((?P<path>.+)\)\.?(?: The command did not run.*)?|: .+|:)?'
    cause:
      en: "Your account lacks the WRITE_OWNER right on ${path}. The sandbox sets the folder's permissions and its integrity label in one call, and the label needs that right, which neither owning the folder nor Modify access gives. It is a right on the folder, not a privilege such as SeSecurityPrivilege, and needs no elevation. Every sandboxed command fails before it starts."
      zh: "你的账户对 ${path} 没有 WRITE_OWNER 权限。沙箱在同一次调用中设置文件夹的权限和完整性标签，而写标签需要这项权限；身为所有者或拥有“修改”权限都不包含它。这是文件夹上的一项权限，不是 SeSecurityPrivilege 之类的特权，也不需要提升权限。所有沙箱命令都会在启动前失败。"
    conduct: &conduct "Do not retry, try other commands or ask for full access. Give the person the check and the remedy to run in their own terminal, and wait."
    check:
      - en: "List the folder's permissions. This is the cause if the entries for you and your groups show (M), and none shows (F) or (WO)."
        zh: "列出文件夹的权限。如果你和你所在组的条目只有 (M)，而没有 (F) 或 (WO)，就是这个原因。"
        commands: &list
          - {shell: powershell, line: 'icacls ${path}'}
    remedy:
      - en: "As the folder's owner, grant yourself the right in an ordinary, unelevated terminal. The next command works without a restart."
        zh: "以文件夹所有者的身份，在普通（未提升权限的）终端中为自己授予该权限。无需重启，下一条命令即可运行。"
        reported: true
        commands:
          - {shell: powershell, line: 'icacls ${path} /grant "${env:USERNAME}:(OI)(CI)(WO)"'}
          - {shell: cmd, line: 'icacls ${path} /grant "%USERNAME%:(OI)(CI)(WO)"'}
    mistakes:
      - en: "takeown makes you the owner, but an owner is given only READ_CONTROL and WRITE_DAC, not WRITE_OWNER."
        zh: "takeown 只是让你成为所有者，而所有者只自带 READ_CONTROL 和 WRITE_DAC，没有 WRITE_OWNER。"
      - en: "icacls /reset puts back the inherited entries, and those are the ones that lack the right."
        zh: "icacls /reset 恢复的是继承来的条目，而缺少该权限的正是这些条目。"
  - id: apply-other
    patterns:
      - 'SetNamedSecurityInfoW failed \(Win32 (?P<code>\d+)\)(?:: \w+\((?P<path>.+)\)\.?(?: The command did not run.*)?|: .+|:)?'
    cause:
      en: "The sandbox could not set the permissions of ${path}, so every sandboxed command fails before it starts. Windows gave error ${code}. That is not error 5, access denied, so a missing WRITE_OWNER right is not shown to be the cause."
      zh: "沙箱无法设置 ${path} 的权限，因此所有沙箱命令都会在启动前失败。Windows 返回的错误是 ${code}，而不是错误 5（拒绝访问），所以不能断定是缺少 WRITE_OWNER 权限。"
    conduct: *conduct
    check:
      - en: "Look up error ${code} with net helpmsg, and see whether the folder exists and has permissions at all."
        zh: "用 net helpmsg 查询错误 ${code}，并确认该文件夹存在且带有权限信息。"
        commands: *list
    remedy:
      - en: "Deal with the error that Windows names. If the drive keeps no Windows permissions, as FAT and exFAT do not, work in a folder on a local NTFS drive."
        zh: "按 Windows 给出的错误处理。如果该磁盘不保存 Windows 权限（如 FAT 和 exFAT），请改用本地 NTFS 磁盘上的文件夹。"
    mistakes:
      - en: "Granting WRITE_OWNER cures error 5 only. takeown and icacls /reset change the folder without addressing error ${code}."
        zh: "授予 WRITE_OWNER 只对错误 5 有效。takeown 和 icacls /reset 会改动文件夹，却解决不了错误 ${code}。"
  - id: read-denied
    patterns:
      - 'GetNamedSecurityInfoW failed \(Win32 (?P<code>\d+)\)(?:: \w+\((?P<path>.+)\)\.?(?: The command did not run.*)?|: (?P<path>(?:[A-Za-z]:|\\)\\.*)|: .+|:)?'
    cause:
      en: "The sandbox could not even read the permissions of ${path} (Windows error ${code}), so every sandboxed command fails before it starts. With error 5 your account lacks READ_CONTROL on the folder, which usually means that another account owns it. The sandbox needs WRITE_OWNER there as well."
      zh: "沙箱连 ${path} 的权限都无法读取（Windows 错误 ${code}），因此所有沙箱命令都会在启动前失败。若是错误 5，说明你的账户对该文件夹没有 READ_CONTROL 权限，通常是因为它属于另一个账户。沙箱还需要该文件夹的 WRITE_OWNER 权限。"
    conduct: *conduct
    check:
      - en: "List the folder's permissions. If that is refused too, your account may not read them."
        zh: "列出文件夹的权限。如果同样被拒绝，说明你的账户无权读取。"
        commands: *list
    remedy:
      - en: "Work in a folder that you own, or have this one's owner give your account full control of it."
        zh: "改用属于你的文件夹，或请该文件夹的所有者授予你完全控制权限。"
    mistakes:
      - en: "You cannot grant yourself a right on a folder whose permissions you may not read. takeown alone does not give WRITE_OWNER, and icacls /reset brings back only what is inherited."
        zh: "无权读取文件夹权限时，你无法给自己授权。单用 takeown 得不到 WRITE_OWNER，icacls /reset 也只会恢复继承的条目。"
sources:
  - https://github.com/deepseek-ai/deepseek-harness/blob/4ef46e21b1ca0af4eab649670ffd0929d8124b11/packages/subprocess/win32-process/src/errors.ts
  - https://github.com/deepseek-ai/deepseek-harness/discussions/7646
  - https://github.com/deepseek-ai/deepseek-harness/discussions/13805
  - https://github.com/deepseek-ai/deepseek-harness/discussions/15048
