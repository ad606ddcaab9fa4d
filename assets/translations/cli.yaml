"yes": {en: "Yes", zh: "是"}
"no": {en: "No", zh: "否"}
noFolder: {en: "${path} is not a folder", zh: "${path} 不是文件夹"}
noProject:
  en: "${path} cannot be a project: the home folder, the root and system folders never are. Go to a project's folder, or give --project DIR."
  zh: "${path} 不能作为项目：主目录、根目录和系统文件夹都不行。请进入项目文件夹，或使用 --project DIR。"

verdict.allow: {en: "allow: nobody would be asked", zh: "allow：不会询问任何人"}
verdict.save: {en: "allow: work that exists only once would be saved first", zh: "allow：会先保存仅此一份的工作"}
verdict.ask: {en: "ask: you would get this Preview", zh: "ask：你会看到以下预览"}
verdict.deny: {en: "deny: this never runs", zh: "deny：绝不会运行"}

folders.header: {en: "FOLDER|FOR|STATE", zh: "文件夹|适用于|状态"}
folders.scope.all: {en: "all projects", zh: "所有项目"}
folders.scope.project: {en: "this project", zh: "此项目"}
folders.writable: {en: "Writable", zh: "可写入"}
folders.none: {en: "No work folders. Add one with: heedctl folders add DIR", zh: "没有工作文件夹。可用 heedctl folders add DIR 添加。"}
folders.blank: {en: "an empty name is not a folder", zh: "空名称不是文件夹"}
folders.added: {en: "Agents in ${project} may now write to ${path}.", zh: "${project} 中的智能体现在可以写入 ${path}。"}
folders.addedForAll: {en: "Agents in every project may now write to ${path}.", zh: "所有项目中的智能体现在都可以写入 ${path}。"}
folders.removed: {en: "${path} is no longer a work folder.", zh: "${path} 不再是工作文件夹。"}
folders.notListed: {en: "${path} is not in this list of work folders; see heedctl folders list", zh: "${path} 不在此工作文件夹列表中；请查看 heedctl folders list"}
folders.stillForAll: {en: "${path} stays writable, because it is a work folder of all projects. Add --all to remove it there.", zh: "${path} 仍可写入，因为它是所有项目的工作文件夹。加上 --all 可将其移除。"}
folders.notShared: {en: "an agent's own list of folders was not updated: ${cause}", zh: "未能更新某个智能体自己的文件夹列表：${cause}"}
folders.restart: {en: "Running sessions of ${agents} need a restart to see this.", zh: "正在运行的 ${agents} 会话需要重启才能生效。"}

connect.which: {en: "name an agent (${agents}), or give --all", zh: "请指定智能体（${agents}），或使用 --all"}
connect.noneFound: {en: "no agent was found on this machine; name one to connect it all the same", zh: "这台电脑上未找到智能体；仍要连接的话请指定名称"}
connect.done: {en: "${agent} is connected. Restart any session of it that is running.", zh: "已连接 ${agent}。请重启它正在运行的会话。"}
connect.would: {en: "That would connect ${agent}. Nothing was changed.", zh: "以上更改将连接 ${agent}。目前未作任何更改。"}
connect.already: {en: "${agent} is already connected.", zh: "${agent} 已经连接。"}
connect.failed: {en: "${agent} was left as it is: ${cause}", zh: "${agent} 保持原样：${cause}"}
disconnect.done: {en: "${agent} is disconnected.", zh: "已断开 ${agent}。"}
disconnect.would: {en: "That would disconnect ${agent}. Nothing was changed.", zh: "以上更改将断开 ${agent}。目前未作任何更改。"}
disconnect.already: {en: "${agent} is not connected.", zh: "${agent} 未连接。"}

doctor.window: {en: "Heed ${version}. The window is running, at ${path}.", zh: "Heed ${version}。窗口正在运行，位于 ${path}。"}
doctor.noWindow:
  en: "Heed ${version}. The window is not running; on a desktop it starts with the first question."
  zh: "Heed ${version}。窗口未运行；在桌面环境中，它会在第一次询问时启动。"
doctor.trusted: {en: "Trusted       ", zh: "已信任      "}
doctor.lastCall: {en: "Last call     ", zh: "最近调用    "}
doctor.folders: {en: "Work folders  ", zh: "工作文件夹  "}
doctor.blind: {en: "Cannot see    ", zh: "无法看到    "}
doctor.problem: {en: "Problem       ", zh: "问题        "}
doctor.fix: {en: "Fix           ", zh: "解决办法    "}

approve.header: {en: "ID|TIME|AGENT|PROJECT|CALL", zh: "编号|时间|智能体|项目|调用"}
approve.none: {en: "No refused call is waiting.", zh: "没有等待批准的被拒调用。"}
approve.fromAgent: {en: "only you can approve a call, from your own terminal, and this command runs under an agent (${sign})", zh: "只有你本人才能在自己的终端批准调用，而此命令运行在智能体之下（${sign}）"}
approve.noTerminal: {en: "only you can approve a call, from your own terminal, and this command has none (over ssh, add -t)", zh: "只有你本人才能在自己的终端批准调用，而此命令没有终端（通过 ssh 时请加 -t）"}
approve.question: {en: "Let this call run once? [y/N]", zh: "允许此调用运行一次吗？[y/N]"}
approve.declined: {en: "not approved", zh: "未批准"}
approve.done: {en: "Approved. Tell ${agent} to make the same call again.", zh: "已批准。请让 ${agent} 再次发出同一调用。"}

run.agent:
  en: "start ${agent} directly: its commands have a sandbox already, and inside this one its hook could save nothing"
  zh: "请直接启动 ${agent}：它的命令已有沙箱，而在此沙箱中它的钩子将无法保存任何内容"
