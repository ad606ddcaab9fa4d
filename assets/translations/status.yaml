state.guarded: {en: "Guarded", zh: "已受保护"}
state.waiting: {en: "Connected, no call yet", zh: "已连接，尚无调用"}
state.broken: {en: "Connected, but not guarded", zh: "已连接，但未受保护"}
state.unconnected: {en: "Found, not connected", zh: "已找到，未连接"}
state.absent: {en: "Not found on this machine", zh: "这台电脑上未找到"}

enforcer.heed: {en: "Enforced by the kernel, through Heed's sandbox (${mechanism}).", zh: "由内核通过 Heed 的沙箱（${mechanism}）强制执行。"}
enforcer.own: {en: "Enforced by the sandbox of ${agent}, unless you start it with full access.", zh: "由 ${agent} 自带的沙箱强制执行，以完全访问模式启动时除外。"}
enforcer.text: {en: "Checked from the command's text only. A script can still write elsewhere.", zh: "仅根据命令文本检查。脚本仍可写入其他位置。"}
enforcer.wrappable:
  en: "Checked from the command's text only. For the kernel to enforce them, start it with: heedctl run -- ${name}"
  zh: "仅根据命令文本检查。要由内核强制执行，请用 heedctl run -- ${name} 启动它。"

blind.claude:
  en: "What MCP servers and your own hooks do inside, and sessions started with hooks turned off."
  zh: "MCP 服务器和你自己的钩子的内部行为，以及在关闭钩子的情况下启动的会话。"
blind.codex:
  en: "Text typed into a shell that is already running, exit codes, and what MCP servers do inside."
  zh: "输入到已在运行的 shell 中的文本、退出码，以及 MCP 服务器的内部行为。"
blind.gemini:
  en: "Anything in a folder Gemini CLI does not trust, and what MCP servers do inside. Its own prompts stay in its terminal, so it may ask you again."
  zh: "Gemini CLI 不信任的文件夹中的任何操作，以及 MCP 服务器的内部行为。它自己的确认提示仍在终端里，因此可能再问你一次。"
blind.dsh:
  en: "What MCP servers and other plugins do inside, and where an earlier cd has left its persistent shell."
  zh: "MCP 服务器和其他插件的内部行为，以及持久 shell 在先前 cd 之后所处的位置。"
blind.opencode:
  en: "What MCP servers and other plugins do inside, and sessions started with --pure."
  zh: "MCP 服务器和其他插件的内部行为，以及用 --pure 启动的会话。"

unreadable: {en: "Its configuration cannot be read, and was left alone: ${cause}", zh: "无法读取它的配置，因此未作改动：${cause}"}
unreadable.fix: {en: "Correct the file, then connect.", zh: "请修正该文件，然后连接。"}
altered: {en: "Heed's entries in ${path} are incomplete or from another version, so some calls may not reach it.", zh: "${path} 中 Heed 的条目不完整或来自其他版本，部分调用可能到达不了 Heed。"}
altered.fix: {en: "Connect again.", zh: "请重新连接。"}
hookBroken: {en: "The hook, ${path}, does not run (${cause}), which blocks the agent's calls.", zh: "钩子 ${path} 无法运行（${cause}），智能体的调用会被阻止。"}
hookBroken.fix: {en: "Connect again to install it, or disconnect.", zh: "请重新连接以安装它，或断开连接。"}
hookOlder: {en: "The agent calls another build of Heed than ${path}.", zh: "智能体调用的 Heed 与 ${path} 不是同一个构建。"}
hookOlder.fix: {en: "Connect again to update it.", zh: "请重新连接以更新。"}
hookUntrusted: {en: "Codex does not trust Heed's hooks as they stand, and skips them without a word.", zh: "Codex 不信任 Heed 当前的钩子，会悄悄跳过它们。"}
hookUntrusted.fix: {en: "Connect again, then restart Codex.", zh: "请重新连接，然后重启 Codex。"}
folderUntrusted: {en: "Gemini CLI does not trust ${path}, and runs no hook there.", zh: "Gemini CLI 不信任 ${path}，在那里不会运行任何钩子。"}
folderUntrusted.fix: {en: "Start it there and trust the folder, with /permissions if it does not ask.", zh: "请在该处启动它并信任此文件夹；若它没有询问，请使用 /permissions。"}
projectUntrusted: {en: "Codex does not trust ${path}, so its sandbox does not know the work folders there.", zh: "Codex 不信任 ${path}，因此它的沙箱不知道那里的工作文件夹。"}
projectUntrusted.fix: {en: "Start it there and trust the folder.", zh: "请在该处启动它并信任此文件夹。"}
hooksOff: {en: "${key} in ${path} turns Heed's hooks off.", zh: "${path} 中的 ${key} 关闭了 Heed 的钩子。"}
hooksOff.fix: {en: "Remove that setting, then restart the agent.", zh: "请删除该设置，然后重启智能体。"}
variableOff: {en: "The variable ${key} turns all plugins off, Heed's too.", zh: "环境变量 ${key} 关闭了所有插件，包括 Heed 的插件。"}
variableOff.fix: {en: "Unset it, then restart the agent.", zh: "请取消该变量，然后重启智能体。"}
managedOnly: {en: "${path} allows only hooks that an administrator has installed.", zh: "${path} 只允许管理员安装的钩子。"}
managedOnly.fix: {en: "Ask your administrator to add Heed's hooks to that file.", zh: "请让管理员把 Heed 的钩子加入该文件。"}
prefixTaken: {en: "${path} sets ${key} to something else, so Heed's sandbox does not wrap commands.", zh: "${path} 把 ${key} 设成了别的值，因此 Heed 的沙箱不会包住命令。"}
prefixTaken.fix: {en: "Remove that setting and connect again.", zh: "请删除该设置并重新连接。"}
ownSandboxOff: {en: "sandbox_mode in ${path} turns the agent's own sandbox off.", zh: "${path} 中的 sandbox_mode 关闭了智能体自带的沙箱。"}
ownSandboxOff.fix: {en: "Set it to \"workspace-write\".", zh: "请把它设为 \"workspace-write\"。"}
sandboxOff: {en: "Heed's sandbox is turned off.", zh: "Heed 的沙箱已关闭。"}
sandboxOff.fix: {en: "Turn it on in Settings (sandbox: true).", zh: "请在“设置”中开启（sandbox: true）。"}
paused: {en: "Heed is turned off, so every call runs unchecked.", zh: "Heed 已关闭，所有调用都不经检查直接运行。"}
paused.fix: {en: "Turn it on in Settings (enabled: true).", zh: "请在“设置”中开启（enabled: true）。"}
ownFileBroken: {en: "One of Heed's files cannot be read: ${cause}", zh: "Heed 的一个文件无法读取：${cause}"}
ownFileBroken.fix: {en: "Correct the file. Until then Heed asks about every change that it bears on.", zh: "请修正该文件。在此之前，与它有关的每次更改 Heed 都会询问。"}
foldersNotShared: {en: "${agent} has not been told of the work folders: ${cause}", zh: "尚未把工作文件夹告知 ${agent}：${cause}"}
foldersNotShared.fix: {en: "Name the folders when you start it (--add-dir, or --include-directories for Gemini CLI).", zh: "请在启动它时指定这些文件夹（--add-dir；Gemini CLI 用 --include-directories）。"}

never: {en: "None has arrived yet", zh: "尚未收到任何调用"}
change.created: {en: "New file ${path}", zh: "新建文件 ${path}"}
change.edited: {en: "Changes in ${path}", zh: "更改 ${path}"}
change.removed: {en: "Remove ${path}", zh: "删除 ${path}"}
change.plugin: {en: "Heed's plugin, which only relays to heedctl: ${path}", zh: "Heed 的插件（仅转发给 heedctl）：${path}"}
