check: {en: "To confirm (changes nothing)", zh: "如何确认（不会做任何更改）"}
remedy: {en: "Remedy", zh: "解决办法"}
mistakes: {en: "Looks right, but is not", zh: "看似可行，其实不然"}
reported: {en: "reported by users, not documented by its maker", zh: "来自用户报告，并非官方文档"}
withheld.mode-unknown: {en: "Not told to the model: the agent did not say which sandbox mode the call ran under, so the sandbox may not be the cause.", zh: "未告知模型：智能体没有说明这次调用使用的沙箱模式，因此原因未必是沙箱。"}
withheld.mode-does-not-confine: {en: "Not told to the model: the call ran without a sandbox, so the sandbox is not the cause. The shell itself may be missing or broken.", zh: "未告知模型：这次调用没有使用沙箱，因此原因不是沙箱。可能是 shell 本身缺失或损坏。"}
state.open: {en: "Not cleared", zh: "尚未解除"}
state.cleared: {en: "Cleared", zh: "已解除"}
state.withheld: {en: "Withheld", zh: "未告知"}
state.reported: {en: "Only reported", zh: "仅报告"}
state.skipped: {en: "Nothing pressed", zh: "未按键"}
state.pressed: {en: "Enter pressed", zh: "已按 Enter"}
state.submitted: {en: "Submitted", zh: "已提交"}
state.resolved: {en: "No longer waiting", zh: "已不再等待"}
state.gave-up: {en: "Still stuck", zh: "仍未提交"}
state.failed: {en: "Could not press", zh: "无法按键"}
none: {en: "No advisories.", zh: "没有诊断。"}
