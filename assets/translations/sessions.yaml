about: {en: "Agents that you leave running: which are at work, and which need you.", zh: "你留着运行的智能体：哪些在工作，哪些需要你。"}
watch: {en: "Watch agents in tmux", zh: "监看 tmux 中的智能体"}
watchHint: {en: "Notices a message that was typed and never submitted. Watching presses no keys.", zh: "发现已键入却没有提交的消息。监看本身不会按任何键。"}
tick: {en: "Look every", zh: "检查间隔"}
tickHint: {en: "Text is stuck when two looks in a row find it unchanged, with no sign of work.", zh: "连续两次检查发现文字未变且没有工作迹象时，即视为卡住。"}
off: {en: "Sessions are not being watched", zh: "尚未监看会话"}
offHint: {en: "An agent left in tmux can sit for hours with a message typed and never submitted. Heed can tell you, or submit it for you.", zh: "留在 tmux 中的智能体可能因消息未提交而空等数小时。Heed 可以提醒你，也可以替你提交。"}
start: {en: "Start watching", zh: "开始监看"}
none: {en: "No agents in tmux", zh: "tmux 中没有智能体"}
noneHint: {en: "Start a connected agent in a tmux pane. It appears here soon after its first message.", zh: "在 tmux 窗格中启动一个已连接的智能体，发出第一条消息后它很快就会出现在这里。"}
problem: {en: "Some panes could not be looked at", zh: "有些窗格无法查看"}
count: {en: "${count} sessions", one: "1 session", zh: "${count} 个会话"}
submit: {en: "Submit for me", zh: "替我提交"}
submitHint: {en: "“Submit for me” presses Enter on text that has stood for about ${time}. A half-typed line looks the same, so use it only for panes you have left.", zh: "“替我提交”会对停留约 ${time}的文字按下 Enter。写到一半的文字看起来也一样，因此请只对你已离开的窗格开启。"}
since: {en: "since ${ago}", zh: "始于 ${ago}"}
details: {en: "Details", zh: "详情"}
notifyTitle: {en: "An agent is stuck", zh: "有智能体卡住了"}
notifyText: {en: "A message has been typed and not submitted. Heed's Sessions page shows where.", zh: "有一条消息已键入但未提交。可在 Heed 的“会话”页面查看。"}

state.working: {en: "Working", zh: "工作中"}
state.waiting: {en: "Waiting", zh: "等待中"}
state.asking: {en: "Waiting for an answer", zh: "等待答复"}
state.stuck: {en: "Stuck", zh: "卡住了"}
state.unseen: {en: "Cannot be seen", zh: "无法查看"}
state.at-shell: {en: "At a shell, with no agent", zh: "位于 shell，没有智能体"}
state.closed: {en: "Closed", zh: "已关闭"}

event.stuck-input: {en: "Typed and not submitted. Heed has pressed nothing.", zh: "已键入但未提交。Heed 没有按任何键。"}
event.ghost-text-skip: {en: "The agent's own suggestion. Heed never submits it.", zh: "这是智能体自己的建议，Heed 绝不会提交。"}
event.ghost-check-inconclusive: {en: "Heed cannot tell whether this was typed, so it presses nothing.", zh: "Heed 无法判断这是否为键入的文字，因此不会按键。"}
event.pressed: {en: "Heed pressed Enter (try ${count} of ${most}).", zh: "Heed 已按下 Enter（第 ${count} 次，最多 ${most} 次）。"}
event.submitted: {en: "The agent took the text.", zh: "智能体已接收这段文字。"}
event.resolved: {en: "The text has since been submitted or changed.", zh: "这段文字随后已被提交或修改。"}
event.gave-up: {en: "Enter did nothing ${count} times, so Heed has stopped.", zh: "按了 ${count} 次 Enter 都没有效果，Heed 已停止尝试。"}
event.failed: {en: "tmux would not take the key.", zh: "tmux 没有接受按键。"}

# heedctl watch
watching: {en: "Watching ${pane} every ${tick}. No key will be pressed; --submit allows that. Ctrl+C stops.", zh: "正在每 ${tick} 检查一次 ${pane}。不会按任何键；加 --submit 才会。按 Ctrl+C 停止。"}
submitting: {en: "Watching ${pane} every ${tick}, and pressing Enter on stuck text that was typed. Ctrl+C stops.", zh: "正在每 ${tick} 检查一次 ${pane}，并对卡住的键入文字按 Enter。按 Ctrl+C 停止。"}
otherProgram: {en: "The pane now runs ${now} and not ${before}, so no key will be pressed in it.", zh: "该窗格现在运行的是 ${now} 而不是 ${before}，因此不会在其中按键。"}
taken: {en: "${pane} is already being watched by another heedctl watch", zh: "${pane} 已由另一个 heedctl watch 监看"}
shortTick: {en: "--tick must be ${least} or longer", zh: "--tick 不能短于 ${least}"}
noPane: {en: "cannot watch ${pane}: ${cause}", zh: "无法监看 ${pane}：${cause}"}
