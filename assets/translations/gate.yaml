# Why a call passes.
readOnly: {en: "It only reads.", zh: "它只读取内容。"}
nothingAtStake: {en: "Nothing that exists only once is at stake.", zh: "没有任何仅存一份的内容会受影响。"}
remembered: {en: "You have allowed this before.", zh: "你之前已允许过此操作。"}
opaque:
  en: "Heed cannot see what ${target} does, so it saves your only-copy work first."
  zh: "Heed 看不到 ${target} 会做什么，因此先保存你仅存一份的工作。"
named:
  en: "It changes ${target}, whose content exists nowhere else, so Heed saves it first."
  zh: "它会改动 ${target}，其内容别处没有，因此 Heed 先行保存。"
bounded:
  en: "It changes files in the project that it does not name, so Heed saves your only-copy work first."
  zh: "它会改动项目中未指明的文件，因此 Heed 先保存你仅存一份的工作。"
computed: {en: "It seems to take nothing that exists only once. Heed saves your work first all the same.", zh: "它看起来不会毁掉独此一份的内容。Heed 仍会先保存你的工作。"}
presumed:
  en: "It loses nothing if its earlier steps succeed. In case one fails, Heed saves your only-copy work first."
  zh: "只要前面的步骤成功就不会丢失任何内容。为防其中某步失败，Heed 先保存你仅存一份的工作。"
rewrites: {en: "It rewrites git history, so Heed saves the refs first.", zh: "它会改写 git 历史，因此 Heed 先保存各个引用。"}
ownProcess: {en: "It stops ${target}, which the agent started.", zh: "它会停止由智能体自己启动的 ${target}。"}

# Work that would be swept away.
losesFiles:
  en: "${count} files hold work that exists nowhere else. It would be gone for good."
  one: "1 file holds work that exists nowhere else. It would be gone for good."
  zh: "${count} 个文件中的工作别处没有，将永久丢失。"
losesCommits:
  en: "${count} commits that nothing else reaches would be lost."
  one: "1 commit that nothing else reaches would be lost."
  zh: "${count} 个别处无法到达的提交将会丢失。"
losesStashes:
  en: "${count} stashes hold work that exists nowhere else. They would be dropped."
  one: "1 stash holds work that exists nowhere else. It would be dropped."
  zh: "${count} 个贮藏中的工作别处没有，将被丢弃。"
losesBoth:
  en: "Work that exists nowhere else would be gone for good (files: ${files}, commits: ${commits})."
  zh: "别处没有的工作将永久丢失（文件：${files}，提交：${commits}）。"
losesMore:
  en: "It sweeps ${target}, which is too large to count. At least ${count} of its files exist nowhere else."
  zh: "它会清空 ${target}，其内容多到无法数完，至少 ${count} 个文件别处没有。"
loses.remoteHistory:
  en: "It overwrites ${target}, and Heed cannot see whether others have pushed there."
  zh: "它会覆盖 ${target}，而 Heed 看不到是否有人向那里推送过。"
loses.otherMachine:
  en: "It destroys ${target}, on a machine that Heed cannot look at."
  zh: "它会销毁 ${target}，而 Heed 无法查看那台机器。"
loses.unreadable:
  en: "It sweeps ${target}, part of which Heed is not allowed to read."
  zh: "它会清空 ${target}，而其中一部分 Heed 无权读取。"
loses.gitFailed:
  en: "It sweeps ${target}, and git could not say what is committed there."
  zh: "它会清空 ${target}，而 git 无法说明其中哪些已提交。"
unsaved:
  en: "It may destroy work that exists nowhere else, and Heed could not save that first: ${cause}"
  zh: "它可能销毁别处没有的工作，而 Heed 未能先行保存：${cause}"

# Places.
outsideDelete:
  en: "It deletes ${target}, which is outside the project and its work folders."
  zh: "它会删除 ${target}，该位置在项目及其工作文件夹之外。"
outsideReplace:
  en: "It replaces ${target}, which is outside the project and its work folders."
  zh: "它会覆盖 ${target}，该位置在项目及其工作文件夹之外。"
outsideChange:
  en: "It changes ${target}, which is outside the project and its work folders."
  zh: "它会改动 ${target}，该位置在项目及其工作文件夹之外。"
outsideRepository:
  en: "It changes the repository at ${target}, which is outside the project and its work folders."
  zh: "它会改动位于 ${target} 的仓库，该位置在项目及其工作文件夹之外。"
systemDelete: {en: "It deletes ${target}, which belongs to the system.", zh: "它会删除属于系统的 ${target}。"}
systemReplace: {en: "It replaces ${target}, which belongs to the system.", zh: "它会覆盖属于系统的 ${target}。"}
systemChange: {en: "It changes ${target}, which belongs to the system.", zh: "它会改动属于系统的 ${target}。"}
remote: {en: "It changes files on another machine: ${target}.", zh: "它会改动另一台机器上的文件：${target}。"}
heedsOwn:
  en: "It changes ${target}, which holds Heed's own settings, data or hooks."
  zh: "它会改动 ${target}，其中有 Heed 自己的设置、数据或钩子。"
vital:
  en: "It destroys ${target}, without which this machine or your account does not work."
  zh: "它会毁掉 ${target}，没有它这台机器或你的账户就无法使用。"
unresolved:
  en: "Its target (${target}) is not known until it runs, and could be anywhere."
  zh: "它的目标（${target}）要到运行时才能确定，可能在任何位置。"
unresolvedVital:
  en: "Its target (${target}) is not known until it runs, and could be all of ${folder}."
  zh: "它的目标（${target}）要到运行时才能确定，可能是整个 ${folder}。"

# What cannot be inspected.
unknownText:
  en: "It runs text that Heed cannot read beforehand, such as a download."
  zh: "它会执行运行时才知道的文本（例如下载的内容），Heed 无法检查。"
unknownCommand:
  en: "Heed cannot tell beforehand what it will run."
  zh: "它要运行的程序到运行时才能确定，Heed 无法检查。"
unparseable: {en: "Heed cannot parse this command, so it cannot tell what it does.", zh: "Heed 无法解析这条命令，因此不知道它会做什么。"}
tooLong: {en: "The command is longer than the 1 MB that Heed reads.", zh: "这条命令超过了 Heed 可读取的 1 MB。"}
tooDeep: {en: "The command is nested more deeply than Heed follows.", zh: "这条命令的嵌套层数超过了 Heed 能跟踪的深度。"}
tooMany: {en: "The command expands to more steps or names than Heed follows.", zh: "这条命令展开后的步骤或名称超过了 Heed 能跟踪的数量。"}
tooSlow: {en: "Heed ran out of time before it had followed the whole command.", zh: "Heed 在跟踪完整条命令之前用完了时间。"}
failed: {en: "Heed failed while judging this call: ${cause}", zh: "Heed 在判断此调用时出错：${cause}"}
broken:
  en: "Heed cannot read one of its files, so it asks about every change until that is fixed: ${cause}"
  zh: "Heed 无法读取自己的一个文件，修复之前每项改动都会询问：${cause}"

# By type of action.
exec.elevate: {en: "It runs ${target} with administrator rights.", zh: "它会以管理员权限运行 ${target}。"}
tool.unknown:
  en: "Heed does not know the tool ${target}, so it cannot tell what it does."
  zh: "Heed 不认识工具 ${target}，因此不知道它会做什么。"
heed.change: {en: "It changes Heed's own settings, data or hooks: ${target}.", zh: "它会改动 Heed 自己的设置、数据或钩子：${target}。"}
process.kill:
  en: "It stops ${target}, which Heed cannot tell that the agent started."
  zh: "它会停止 ${target}，而 Heed 无法确认那是智能体启动的。"
coreProcess:
  en: "It stops ${target}, which keeps this machine or its desktop running."
  zh: "它会停止 ${target}，而这台机器或其桌面要靠它运行。"
sessionProcess:
  en: "It stops ${target}, which would end the agent's session or Heed."
  zh: "它会停止 ${target}，这会终止智能体的会话或 Heed。"
service.change: {en: "It starts, stops or changes a service: ${target}.", zh: "它会启动、停止或更改服务：${target}。"}
system.preference:
  en: "It changes a setting of this machine or your account: ${target}."
  zh: "它会更改这台机器或你账户的设置：${target}。"
system.power: {en: "It shuts down, restarts or suspends the machine: ${target}.", zh: "它会让机器关机、重启或休眠：${target}。"}
user.change: {en: "It changes a user, a group or a password: ${target}.", zh: "它会更改用户、用户组或密码：${target}。"}
schedule.change: {en: "It changes what runs on a schedule: ${target}.", zh: "它会更改定时运行的任务：${target}。"}
resource.exhaust:
  en: "It would use up the machine's disk, memory or processes: ${target}."
  zh: "它会耗尽机器的磁盘、内存或进程：${target}。"
disk.change: {en: "It changes how a disk is mounted or laid out: ${target}.", zh: "它会更改磁盘的挂载或布局：${target}。"}
disk.erase: {en: "It erases or writes over a disk: ${target}.", zh: "它会抹除或覆写磁盘：${target}。"}
network.config: {en: "It changes the network or firewall settings: ${target}.", zh: "它会更改网络或防火墙设置：${target}。"}
network.down: {en: "It cuts the machine off from the network: ${target}.", zh: "它会切断机器的网络：${target}。"}
network.listen: {en: "It takes port ${target}, which another program is using.", zh: "它要占用端口 ${target}，而另一个程序正在使用该端口。"}
package.global_install:
  en: "It installs or upgrades software outside the project: ${target}."
  zh: "它会在项目之外安装或升级软件：${target}。"
package.global_remove: {en: "It removes software outside the project: ${target}.", zh: "它会移除项目之外的软件：${target}。"}
secret.send: {en: "It sends a secret off this machine, to ${target}.", zh: "它会把机密发送到本机之外：${target}。"}
secret.change: {en: "It replaces, revokes or deletes a credential: ${target}.", zh: "它会替换、吊销或删除凭据：${target}。"}
db.destroy:
  en: "It destroys data in a database, which no file snapshot brings back: ${target}."
  zh: "它会销毁数据库中的数据，文件快照无法恢复：${target}。"
container.delete:
  en: "It removes containers or images, with whatever exists only in them: ${target}."
  zh: "它会移除容器或镜像，连同只存在于其中的内容：${target}。"
volume.delete:
  en: "It deletes storage volumes, which no file snapshot brings back: ${target}."
  zh: "它会删除存储卷，文件快照无法恢复：${target}。"
cluster.change: {en: "It changes what runs in a cluster: ${target}.", zh: "它会更改集群中运行的内容：${target}。"}
cluster.delete: {en: "It deletes resources in a cluster: ${target}.", zh: "它会删除集群中的资源：${target}。"}
cloud.change: {en: "It changes cloud resources: ${target}.", zh: "它会更改云资源：${target}。"}
cloud.delete:
  en: "It deletes cloud resources, which no file snapshot brings back: ${target}."
  zh: "它会删除云资源，文件快照无法恢复：${target}。"
api.spend: {en: "It creates something you are billed for: ${target}.", zh: "它会创建需要付费的资源：${target}。"}
access.grant: {en: "It changes who has access: ${target}.", zh: "它会更改访问权限：${target}。"}
access.public: {en: "It makes something public: ${target}.", zh: "它会将内容公开：${target}。"}
account.delete: {en: "It deletes or closes an account: ${target}.", zh: "它会删除或关闭账户：${target}。"}
release.publish: {en: "It publishes, which cannot be taken back: ${target}.", zh: "它会进行发布，且无法撤回：${target}。"}
release.withdraw: {en: "It withdraws a release that others may depend on: ${target}.", zh: "它会撤下别人可能依赖的发布：${target}。"}
release.deploy: {en: "It deploys to a live service: ${target}.", zh: "它会部署到线上服务：${target}。"}
message.send: {en: "It sends a message in your name: ${target}.", zh: "它会以你的名义发送消息：${target}。"}
payment.send: {en: "It moves money: ${target}.", zh: "它会转移资金：${target}。"}
market.trade: {en: "It places or cancels an order on a market: ${target}.", zh: "它会在市场上下单或撤单：${target}。"}
