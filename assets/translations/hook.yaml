agentAsks: {en: "${agent} asks for your permission. Heed has no objection of its own.", zh: "${agent} 请求你的许可。Heed 本身没有异议。"}
leavesSandbox: {en: "It asks to run outside the sandbox, where it can write anywhere you can.", zh: "它请求在沙箱之外运行，届时可以写入你能写入的任何位置。"}
changed: {en: "More is at stake than when you answered.", zh: "在你回答之后，涉及的内容变多了。"}
failed: {en: "Heed failed while checking this call, so it knows nothing about it: ${cause}", zh: "Heed 检查此调用时出错，因此对它一无所知：${cause}"}
hopeless: {en: "This call has failed again and again for a cause that a retry cannot change.", zh: "此调用已反复失败，重试无法改变其原因。"}
notDone: {en: "The step is not done.", zh: "这一步不会执行。"}
runAsUsual: {en: "It runs. Work that it could destroy is saved first.", zh: "运行。它可能毁掉的工作会先保存。"}
runUnsaved: {en: "What it destroys cannot be brought back.", zh: "它毁掉的内容将无法找回。"}
runUnchecked: {en: "It runs unchecked, with nothing saved.", zh: "它将不经检查直接运行，且不保存任何内容。"}
savedFirst: {en: "Heed has saved this work: heedctl undo brings it back.", zh: "Heed 已保存这些工作：可用 heedctl undo 找回。"}
approveLater: {en: "If nobody can answer here, the user can run heedctl approve ${id} in their own terminal.", zh: "如果这里无人回答，用户可以在自己的终端运行 heedctl approve ${id}。"}
windowFailed: {en: "Heed's window could not be started: ${cause}", zh: "无法启动 Heed 的窗口：${cause}"}
notStored: {en: "Heed could not store your answer, so you may be asked again: ${cause}", zh: "Heed 无法保存你的回答，可能会再次询问：${cause}"}
fault: {en: "Heed asks about every change until this is corrected: ${cause}", zh: "在此问题修正之前，Heed 会询问每一次更改：${cause}"}
uninstalled:
  en: "Heed was uninstalled, but its hook still guards this agent. To remove it, run: ${path} disconnect --all"
  zh: "Heed 已卸载，但它的钩子仍在保护此智能体。要移除它，请运行：${path} disconnect --all"
