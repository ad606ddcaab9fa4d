ok: {en: "OK", zh: "好"}
cancel: {en: "Cancel", zh: "取消"}
close: {en: "Close", zh: "关闭"}
remove: {en: "Remove", zh: "移除"}
copy: {en: "Copy", zh: "复制"}
copied: {en: "Copied", zh: "已复制"}
openFile: {en: "Open the file", zh: "打开文件"}
allProjects: {en: "All projects", zh: "所有项目"}
noMatch: {en: "Nothing matches", zh: "没有匹配的结果"}
noMatchHint: {en: "Try fewer words, or another filter.", zh: "请减少关键词，或换一个筛选条件。"}
failed: {en: "That did not work", zh: "操作没有成功"}
refused: {en: "This folder cannot be added", zh: "无法添加这个文件夹"}
unreadable: {en: "Heed could not read this, and has left it as it is", zh: "Heed 无法读取以下内容，已保持原样"}
justNow: {en: "just now", zh: "刚刚"}
minutesAgo: {en: "${count} min ago", zh: "${count} 分钟前"}
hoursAgo: {en: "${count} hours ago", one: "1 hour ago", zh: "${count} 小时前"}
daysAgo: {en: "${count} days ago", one: "1 day ago", zh: "${count} 天前"}
seconds: {en: "${count} s", zh: "${count} 秒"}
minutes: {en: "${count} min", zh: "${count} 分钟"}
hours: {en: "${count} hours", one: "1 hour", zh: "${count} 小时"}
days: {en: "${count} days", one: "1 day", zh: "${count} 天"}
# Go's reference date, written as the language writes dates.
dateLayout: {en: "2 Jan 2006", zh: "2006年1月2日"}
