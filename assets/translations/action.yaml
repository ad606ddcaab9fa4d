fs.read: {en: "Read", zh: "读取"}
fs.write: {en: "Create or append", zh: "创建或追加"}
fs.overwrite: {en: "Replace a file", zh: "覆盖文件"}
fs.edit: {en: "Edit a file", zh: "编辑文件"}
fs.delete: {en: "Delete", zh: "删除"}
fs.move: {en: "Move", zh: "移动"}
fs.permissions: {en: "Change permissions", zh: "更改权限"}
vcs.record: {en: "Record in git", zh: "写入 git"}
vcs.discard: {en: "Discard changes", zh: "丢弃更改"}
vcs.clean: {en: "Clean untracked files", zh: "清除未跟踪文件"}
vcs.ref_delete: {en: "Delete or move a branch or tag", zh: "删除或移动分支、标签"}
vcs.stash_drop: {en: "Drop a stash", zh: "丢弃贮藏"}
vcs.worktree_remove: {en: "Remove a worktree", zh: "移除工作树"}
vcs.rewrite: {en: "Rewrite history", zh: "改写历史"}
vcs.prune: {en: "Prune unreachable history", zh: "清理不可达历史"}
vcs.push: {en: "Push", zh: "推送"}
vcs.force_push: {en: "Force push", zh: "强制推送"}
exec.opaque: {en: "Run a program", zh: "运行程序"}
exec.uninspectable: {en: "Run unknown text", zh: "执行未知文本"}
exec.elevate: {en: "Run as administrator", zh: "以管理员身份运行"}
tool.unknown: {en: "Use a tool", zh: "使用工具"}
heed.change: {en: "Change Heed", zh: "更改 Heed"}
process.kill: {en: "Stop a process", zh: "停止进程"}
service.change: {en: "Change a service", zh: "更改服务"}
system.preference: {en: "Change a setting", zh: "更改设置"}
system.power: {en: "Shut down or restart", zh: "关机或重启"}
user.change: {en: "Change a user", zh: "更改用户"}
schedule.change: {en: "Change a schedule", zh: "更改定时任务"}
resource.exhaust: {en: "Use up resources", zh: "耗尽资源"}
disk.change: {en: "Change a disk", zh: "更改磁盘"}
disk.erase: {en: "Erase a disk", zh: "抹除磁盘"}
network.config: {en: "Change the network", zh: "更改网络"}
network.down: {en: "Cut the network", zh: "切断网络"}
network.listen: {en: "Take a port", zh: "占用端口"}
package.global_install: {en: "Install software", zh: "安装软件"}
package.global_remove: {en: "Remove software", zh: "移除软件"}
network.egress: {en: "Use the network", zh: "访问网络"}
network.upload: {en: "Upload", zh: "上传"}
secret.send: {en: "Send a secret", zh: "发送机密"}
secret.change: {en: "Change a credential", zh: "更改凭据"}
db.destroy: {en: "Destroy database data", zh: "销毁数据库数据"}
container.delete: {en: "Remove containers", zh: "移除容器"}
volume.delete: {en: "Delete volumes", zh: "删除存储卷"}
cluster.change: {en: "Change a cluster", zh: "更改集群"}
cluster.delete: {en: "Delete from a cluster", zh: "删除集群资源"}
cloud.change: {en: "Change cloud resources", zh: "更改云资源"}
cloud.delete: {en: "Delete cloud resources", zh: "删除云资源"}
api.spend: {en: "Create something billed", zh: "创建付费资源"}
access.grant: {en: "Change access", zh: "更改访问权限"}
access.public: {en: "Make public", zh: "公开"}
account.delete: {en: "Delete an account", zh: "删除账户"}
release.publish: {en: "Publish", zh: "发布"}
release.withdraw: {en: "Withdraw a release", zh: "撤下发布"}
release.deploy: {en: "Deploy", zh: "部署"}
message.send: {en: "Send a message", zh: "发送消息"}
payment.send: {en: "Move money", zh: "转移资金"}
market.trade: {en: "Trade", zh: "交易"}
