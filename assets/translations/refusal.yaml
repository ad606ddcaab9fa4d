missing: {en: "${path} does not exist on this machine, so it grants nothing.", zh: "${path} 在这台电脑上不存在，因此不授予任何权限。"}
missing.short: {en: "Missing on this machine", zh: "在这台电脑上不存在"}
notAFolder: {en: "${path} is not a folder. Choose the folder that holds it.", zh: "${path} 不是文件夹。请选择它所在的文件夹。"}
notAFolder.short: {en: "Not a folder", zh: "不是文件夹"}
notAbsolute: {en: "${path} is not a full path. Start it with / or ~.", zh: "${path} 不是完整路径。请以 / 或 ~ 开头。"}
notAbsolute.short: {en: "Not a full path", zh: "不是完整路径"}
root: {en: "${path} is the root of the disk. Granting it would let an agent write everywhere.", zh: "${path} 是磁盘的根目录。授权它等于允许智能体写入任何位置。"}
root.short: {en: "The root of the disk", zh: "磁盘根目录"}
home: {en: "${path} is your home folder or holds it. Choose the one folder in it that the agent needs.", zh: "${path} 是你的主目录或包含主目录。请只选择其中智能体需要的文件夹。"}
home.short: {en: "Your home folder, or holds it", zh: "主目录或其上级目录"}
heed: {en: "${path} would reach Heed's own data, so an agent could change its own permissions.", zh: "${path} 涉及 Heed 自己的数据，智能体将能修改自己的权限。"}
heed.short: {en: "Reaches Heed's own data", zh: "涉及 Heed 自己的数据"}
holdsProject: {en: "${path} is the project or holds it. The project is writable already; choose a folder beside it.", zh: "${path} 就是该项目或包含该项目。项目本身已可写入，请选择它之外的文件夹。"}
holdsProject.short: {en: "Is or holds the project", zh: "是该项目或包含该项目"}
system: {en: "${path} is a system folder. Changes there are asked about one at a time.", zh: "${path} 是系统文件夹。对它的更改需要逐次确认。"}
system.short: {en: "A system folder", zh: "系统文件夹"}
credentials: {en: "${path} would reach your keys or passwords. Changes there are asked about one at a time.", zh: "${path} 涉及你的密钥或密码。对它的更改需要逐次确认。"}
credentials.short: {en: "Reaches keys or passwords", zh: "涉及密钥或密码"}
agentConfig: {en: "${path} would reach an agent's configuration, so the agent could turn Heed off.", zh: "${path} 涉及智能体的配置，智能体将能关闭 Heed。"}
agentConfig.short: {en: "Reaches an agent's configuration", zh: "涉及智能体的配置"}
