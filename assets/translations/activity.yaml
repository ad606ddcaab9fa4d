about: {en: "What agents asked, and what Heed decided.", zh: "智能体请求了什么，Heed 又是如何决定的。"}
search: {en: "Search commands and reasons", zh: "搜索命令和原因"}
all: {en: "All", zh: "全部"}
asked: {en: "Asked", zh: "已询问"}
stopped: {en: "Stopped", zh: "已阻止"}
saved: {en: "Saved", zh: "已保存"}
none: {en: "Nothing has happened yet", zh: "还没有任何活动"}
noneHint: {en: "Each call of a connected agent is listed here, with the reason it was allowed, asked about or refused.", zh: "已连接的智能体的每次调用都会列在这里，并附上放行、询问或拒绝的原因。"}
newest: {en: "These are the newest ${count}. Search to reach older ones.", zh: "这里只列出最新的 ${count} 条。更早的记录请通过搜索查找。"}

outcome.allow: {en: "Allowed", zh: "已放行"}
outcome.save: {en: "Saved, then allowed", zh: "保存后放行"}
outcome.ask: {en: "Asked in the agent", zh: "在智能体中询问"}
outcome.deny: {en: "Refused by Heed", zh: "被 Heed 拒绝"}
outcome.approved: {en: "You approved it", zh: "你已批准"}
outcome.rejected: {en: "You rejected it", zh: "你已拒绝"}
outcome.unanswered: {en: "Not answered", zh: "无人回答"}

reason: {en: "Why", zh: "原因"}
answer: {en: "Answer", zh: "回答"}
by.window: {en: "in the window", zh: "在窗口中回答"}
by.slack: {en: "in Slack", zh: "在 Slack 中回答"}
by.terminal: {en: "with heedctl approve", zh: "通过 heedctl approve 批准"}
by.agent: {en: "The agent asked you itself, so Heed does not know the answer.", zh: "由智能体自己询问，因此 Heed 不知道结果。"}
by.timeout: {en: "Time ran out, so it did not run.", zh: "等待超时，因此没有执行。"}
by.nobody: {en: "There was no way to ask you, so it did not run.", zh: "无法询问你，因此没有执行。"}
span.session: {en: "for that session", zh: "对该会话有效"}
span.project: {en: "always for this project", zh: "此项目始终允许"}
snapshot: {en: "See what was saved", zh: "查看保存的内容"}
