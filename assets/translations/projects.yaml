about: {en: "Where your agents work. Heed keeps a copy of work here that exists nowhere else.", zh: "智能体工作的地方。这里独此一份的内容，Heed 会为你保留副本。"}
add: {en: "Add project", zh: "添加项目"}
search: {en: "Search projects", zh: "搜索项目"}
count: {en: "${count} projects", one: "1 project", zh: "${count} 个项目"}
none: {en: "No projects yet", zh: "还没有项目"}
noneHint: {en: "A project appears here once a connected agent works in it. You can also add one, or drop its folder on this window.", zh: "已连接的智能体在某个项目中工作后，它就会出现在这里。你也可以手动添加，或把文件夹拖到这个窗口。"}
connect: {en: "Connect an agent", zh: "连接智能体"}
folderCount: {en: "${count} work folders", one: "1 work folder", zh: "${count} 个工作文件夹"}
answerCount: {en: "${count} remembered answers", one: "1 remembered answer", zh: "${count} 条已记住的回答"}
broken: {en: "Its file needs fixing", zh: "配置文件需要修复"}
gone: {en: "This project's folder is no longer on this machine.", zh: "这个项目的文件夹已不在这台电脑上。"}
tooWide: {en: "${path} cannot be a project: agents could then change everything in it unasked. Choose the folder of one piece of work.", zh: "${path} 不能作为项目，否则智能体无需询问就能修改其中的一切。请选择某一项工作所在的文件夹。"}

shared: {en: "Work folders for all projects", zh: "所有项目共用的工作文件夹"}
sharedNone: {en: "None yet. Add one for what every agent needs, such as your notes.", zh: "还没有。可添加每个智能体都需要的文件夹，例如你的笔记。"}
sharedAbout: {en: "Every project gets these, beside its own.", zh: "每个项目除了自己的工作文件夹，还会获得这里的文件夹。"}
folders: {en: "Work folders", zh: "工作文件夹"}
foldersAbout: {en: "Folders outside the project where agents may write without asking.", zh: "项目之外、智能体无需询问即可写入的文件夹。"}
foldersNone: {en: "None yet. Add a folder, or drop one on this window.", zh: "还没有。请添加文件夹，或把它拖到这个窗口。"}
addFolder: {en: "Add folder", zh: "添加文件夹"}
grantsNothing: {en: "Grants nothing", zh: "不授予任何权限"}
folderAdded: {en: "Agents may now write in ${path}", zh: "智能体现在可以写入 ${path}"}
folderRemoved: {en: "${path} is no longer a work folder", zh: "${path} 已不再是工作文件夹"}
unshareTitle: {en: "Remove it from all projects?", zh: "从所有项目中移除？"}
unshareText: {en: "${path} is a work folder of every project. The folder itself is not touched.", zh: "${path} 是所有项目共用的工作文件夹。文件夹本身不会受到影响。"}

answers: {en: "Remembered answers", zh: "已记住的回答"}
answersAbout: {en: "Each allows one effect in one place, never a whole program.", zh: "每一条只允许在一个位置产生一种效果，而不是放行整个程序。"}
answersNone: {en: "None yet. Choose “Always for this project” in a Preview, and it is listed here.", zh: "还没有。在预览中选择“此项目始终允许”后，会列在这里。"}
forgotten: {en: "Heed will ask about this again", zh: "Heed 下次会再次询问"}

overrides: {en: "Settings for this project", zh: "此项目的设置"}
overridesAbout: {en: "Each follows Settings unless you choose otherwise here.", zh: "除非在这里另行选择，否则沿用全局设置。"}
followOn: {en: "Default (on)", zh: "默认（开）"}
followOff: {en: "Default (off)", zh: "默认（关）"}
"on": {en: "On", zh: "开"}
"off": {en: "Off", zh: "关"}
fileAbout: {en: "Kept outside the project, where neither a cloned repository nor an agent can change it.", zh: "保存在项目之外，克隆来的仓库和智能体都无法擅自修改。"}
fileSets: {en: "It also sets: ${names}", zh: "其中还设置了：${names}"}

forget: {en: "Remove from Heed", zh: "从 Heed 中移除"}
forgetAbout: {en: "Your files and snapshots stay.", zh: "你的文件和快照都会保留。"}
removeProject: {en: "Remove project", zh: "移除项目"}
removeTitle: {en: "Remove ${name}?", zh: "移除 ${name}？"}
removeText: {en: "Heed forgets its work folders, remembered answers and settings. Your files and snapshots stay, and it is listed again when an agent next works there.", zh: "Heed 会忘记它的工作文件夹、已记住的回答和设置。你的文件和快照都会保留；智能体再次在那里工作时，它会重新出现在列表中。"}
removed: {en: "Removed ${name}", zh: "已移除 ${name}"}
