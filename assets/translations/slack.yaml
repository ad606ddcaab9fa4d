# What is sent to Slack.
message.waiting: {en: "A Preview is waiting for your answer.", zh: "有一个预览在等待你的答复。"}
message.reject: {en: "Reject", zh: "拒绝"}
message.backup_then_execute: {en: "Back up, then run", zh: "先备份，再执行"}
message.backup: {en: "If you back up, then run: ${loss}.", zh: "如果先备份再执行：${loss}。"}
message.noBackup: {en: "No backup can undo this, so it can be approved only at your desk.", zh: "备份无法撤销这个操作，因此只能在电脑前批准。"}
message.notWhole: {en: "The whole call could not be shown here, so it can be approved only at your desk.", zh: "这里无法显示完整的操作，因此只能在电脑前批准。"}
message.deadline: {en: "Without an answer it is rejected at ", zh: "若无人答复，将在此时间拒绝："}
message.more: {en: "Read the whole Preview", zh: "查看完整预览"}
message.fileTitle: {en: "The whole Preview", zh: "完整预览"}
message.stale: {en: "Heed is no longer waiting for this answer. Your click did nothing.", zh: "Heed 已不再等待这个答复，你的点击没有产生任何效果。"}
ending.here.reject: {en: "You rejected this here.", zh: "你已在这里拒绝。"}
ending.here.backup_then_execute: {en: "You chose to back up, then run.", zh: "你已选择先备份，再执行。"}
ending.desk.reject: {en: "Rejected at your desk.", zh: "已在电脑前拒绝。"}
ending.desk.execute: {en: "Approved at your desk.", zh: "已在电脑前批准。"}
ending.desk.backup_then_execute: {en: "Approved at your desk, with a backup.", zh: "已在电脑前批准，并先行备份。"}
ending.expired: {en: "Nobody answered in time, so it was rejected.", zh: "无人及时答复，已拒绝。"}
ending.withdrawn: {en: "The agent stopped waiting for Heed.", zh: "智能体已不再等待 Heed。"}
ending.left: {en: "Heed has disconnected. This message can no longer answer.", zh: "Heed 已断开连接，无法再通过这条消息答复。"}

problem.limited: {en: "Slack asked Heed to slow down. It will try again.", zh: "Slack 要求 Heed 放慢请求，稍后会重试。"}
problem.unreachable: {en: "Slack could not be reached: ${cause}", zh: "无法连接 Slack：${cause}"}
problem.token: {en: "Slack does not accept the bot token (${code}). Copy it again from the app's OAuth & Permissions page.", zh: "Slack 不接受这个机器人令牌（${code}）。请从应用的 OAuth & Permissions 页面重新复制。"}
problem.appToken: {en: "Slack does not accept the app-level token (${code}). Make one with the connections:write scope on the app's Basic Information page.", zh: "Slack 不接受这个应用级令牌（${code}）。请在应用的 Basic Information 页面创建一个带有 connections:write 权限的令牌。"}
problem.scope: {en: "The app lacks a scope. Paste the manifest again and reinstall the app.", zh: "应用缺少权限。请重新粘贴清单并重新安装应用。"}
problem.user: {en: "Slack cannot message this member ID (${code}). Copy it again from your profile.", zh: "Slack 无法给这个成员 ID 发消息（${code}）。请从你的个人资料中重新复制。"}
problem.other: {en: "Slack answered with an error that Heed does not know: ${code}.", zh: "Slack 返回了 Heed 不认识的错误：${code}。"}

check.authentication: {en: "Authentication", zh: "身份验证"}
check.scopes: {en: "Scopes", zh: "权限范围"}
check.files: {en: "files.info", zh: "files.info"}
check.person: {en: "Direct messages", zh: "私信"}
check.signedIn: {en: "Signed in to ${team} as ${name}.", zh: "已以 ${name} 的身份登录 ${team}。"}
check.scopesOK: {en: "The app has ${scopes}.", zh: "应用拥有 ${scopes}。"}
check.scopesMissing: {en: "The app lacks ${scopes}. Paste the manifest again and reinstall the app.", zh: "应用缺少 ${scopes}。请重新粘贴清单并重新安装应用。"}
check.personOK: {en: "Heed can write to ${user}.", zh: "Heed 可以给 ${user} 发消息。"}
check.skipped: {en: "Not checked, because authentication failed.", zh: "身份验证失败，因此未检查。"}
probe.ok: {en: "Slack answered with a file, so long Previews can be linked.", zh: "Slack 返回了文件，因此可以链接较长的预览。"}
probe.file_not_found: {en: "Slack looked up the made-up test file and found none, as it should.", zh: "Slack 查找了虚构的测试文件且没有找到，结果符合预期。"}
probe.invalid_arguments: {en: "Slack took the token and turned down only the made-up file ID, so the method answers.", zh: "Slack 接受了令牌，只是不认可虚构的文件 ID，说明该方法可用。"}
probe.missing_scope: {en: "The app lacks files:read, so long Previews cannot be linked.", zh: "应用缺少 files:read，因此无法链接较长的预览。"}
probe.invalid_auth: {en: "Slack does not accept the bot token.", zh: "Slack 不接受这个机器人令牌。"}

# The section of the Settings page.
send: {en: "Send unanswered Previews to Slack", zh: "把无人答复的预览发到 Slack"}
sendHint: {en: "A direct message shows the command, with secrets masked, and lets you reject it or back up, then run.", zh: "你会收到一条私信，其中显示命令（机密已遮盖），并可选择拒绝或先备份再执行。"}
after: {en: "Send after", zh: "等待多久后发送"}
afterHint: {en: "How long a Preview waits at your desk first.", zh: "预览先在电脑上等待的时间。"}
atOnce: {en: "At once", zh: "立即"}
tooLate: {en: "A Preview is rejected after ${time}, so none would last until it is sent. Send sooner, or let Previews wait longer.", zh: "预览在 ${time}后就会被拒绝，因此等不到发送。请提前发送，或让预览等待更久。"}
reading: {en: "Looking for the tokens in your keyring…", zh: "正在钥匙串中查找令牌…"}
noKeyring: {en: "The system keyring cannot be used", zh: "无法使用系统钥匙串"}
noKeyringHint: {en: "Heed never writes tokens to a file. Unlock or install a keyring, or start Heed with ${bot} and ${app} set. (${cause})", zh: "Heed 绝不会把令牌写入文件。请解锁或安装钥匙串，或在设置 ${bot} 和 ${app} 后启动 Heed。（${cause}）"}
retry: {en: "Try again", zh: "重试"}
state.connecting: {en: "Connecting to Slack…", zh: "正在连接 Slack…"}
state.connected: {en: "Connected to Slack", zh: "已连接 Slack"}
state.refused: {en: "Not connected", zh: "未连接"}
checking: {en: "Checking…", zh: "正在自检…"}
checked: {en: "Checked ${time}", zh: "自检于 ${time}"}
checkAgain: {en: "Check again", zh: "重新自检"}
change: {en: "Change", zh: "更改"}
stepApp: {en: "Create your Slack app", zh: "创建你的 Slack 应用"}
stepAppHint: {en: "In Slack, choose “From a manifest” and paste this one. Make one app for each computer.", zh: "在 Slack 中选择“From a manifest”并粘贴这份清单。每台电脑各建一个应用。"}
copyManifest: {en: "Copy the manifest", zh: "复制清单"}
showManifest: {en: "Show the manifest", zh: "查看清单"}
open: {en: "Open Slack's page", zh: "打开 Slack 页面"}
stepBot: {en: "Paste the bot token", zh: "粘贴机器人令牌"}
stepBotHint: {en: "Install the app to your workspace. The token is then under OAuth & Permissions.", zh: "把应用安装到工作区后，令牌位于 OAuth & Permissions 页面。"}
stepSocket: {en: "Paste the app-level token", zh: "粘贴应用级令牌"}
stepSocketHint: {en: "Under Basic Information, generate one with the connections:write scope.", zh: "在 Basic Information 页面生成一个带有 connections:write 权限的令牌。"}
stepUser: {en: "Paste your member ID", zh: "粘贴你的成员 ID"}
stepUserHint: {en: "In your Slack profile's menu, choose “Copy member ID”. Only this person's click counts.", zh: "在 Slack 个人资料的菜单中选择“复制成员 ID”。只有这个人的点击才有效。"}
connect: {en: "Connect", zh: "连接"}
keyring: {en: "The tokens are kept in your system's keyring.", zh: "令牌保存在系统钥匙串中。"}
keepTokens: {en: "Both tokens are in your system's keyring. Leave a field empty to keep its token.", zh: "两个令牌都已存入系统钥匙串。留空即保留原有令牌。"}
environment: {en: "The tokens come from ${bot} and ${app}.", zh: "令牌来自 ${bot} 和 ${app}。"}
wrongBot: {en: "A bot token begins with xoxb- and has no spaces.", zh: "机器人令牌以 xoxb- 开头，且不含空格。"}
wrongApp: {en: "An app-level token begins with xapp- and has no spaces.", zh: "应用级令牌以 xapp- 开头，且不含空格。"}
wrongUser: {en: "A member ID looks like U012AB3CD. It is not your name or email address.", zh: "成员 ID 形如 U012AB3CD，不是你的名字或邮箱地址。"}
forget: {en: "Forget the tokens", zh: "删除令牌"}
forgetTitle: {en: "Forget the Slack tokens?", zh: "删除 Slack 令牌吗？"}
forgetText: {en: "Heed takes them out of your keyring and disconnects. The app stays in your workspace until you remove it there.", zh: "Heed 会把它们从钥匙串中删除并断开连接。应用仍留在工作区中，需要你自行移除。"}

# The row on the Sessions page.
setUp: {en: "Set up", zh: "去设置"}
summary: {en: "Answer Previews from Slack", zh: "在 Slack 中答复预览"}
summary.off: {en: "Off", zh: "未开启"}
summary.offHint: {en: "A Preview that nobody answers is rejected when its time is up.", zh: "无人答复的预览到时会被拒绝。"}
summary.connected: {en: "Connected", zh: "已连接"}
summary.connectedHint: {en: "A Preview that you leave unanswered reaches you as a direct message.", zh: "你没有答复的预览会以私信发给你。"}
summary.connecting: {en: "Connecting", zh: "正在连接"}
summary.connectingHint: {en: "Until Slack answers, Previews wait at your desk only.", zh: "连上 Slack 之前，预览只会在电脑上等待。"}
summary.broken: {en: "Needs attention", zh: "需要处理"}
summary.brokenHint: {en: "Slack is turned on, but is not set up or has failed its self-check.", zh: "Slack 已开启，但尚未设置完成或未通过自检。"}
