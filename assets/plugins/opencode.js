export const Heed = async ({ directory, client }) => {
  const running = new Map(); // the calls Heed has let through, by session and id
  const prompts = new Map(); // OpenCode's own prompts that are waiting in Heed's window
  const turns = new Map(); // what the model is told this turn, by session
  const keyOf = ({ sessionID, callID }) => `${sessionID} ${callID}`;
  const tell = (hook, input, output, signal) => relay("opencode", { hook, directory, input, output }, signal);
  let ownShell = "";

  async function answerPrompt({ id, sessionID, tool }) {
    const call = running.get(keyOf({ sessionID, callID: tool?.callID }));
    if (!call) return;
    // `opencode run` rejects a prompt at once, so an approval in hand is given without a round trip.
    let { stance } = call;
    if (stance !== "approve") {
      const waiting = new AbortController();
      prompts.set(id, waiting);
      ({ stance } = await tell("permission.asked", call.input, {}, waiting.signal));
      if (!prompts.delete(id)) return;
    }
    const response = { approve: "once", refuse: "reject" }[stance];
    if (response) await client.postSessionIdPermissionsPermissionId({ path: { id: sessionID, permissionID: id }, body: { response } });
  }

  async function finish(hook, ids, output) {
    const call = running.get(keyOf(ids));
    running.delete(keyOf(ids));
    return call ? tell(hook, call.input, output) : {};
  }

  return {
    async config(config) {
      const { shell, folders = [] } = await tell("config");
      const own = config.permission?.external_directory;
      if (folders.length && typeof config.permission !== "string" && typeof own !== "string") {
        // The last rule that matches wins, so the person's own still do.
        const open = Object.fromEntries(folders.map((folder) => [`${folder}/*`, "allow"]));
        config.permission = { ...config.permission, external_directory: { ...open, ...own } };
      }
      if (!shell) return;
      ownShell = config.shell ?? "";
      config.shell = `${shell}/${/zsh$/.test(ownShell || process.env.SHELL) ? "zsh" : "bash"}`;
    },
    async "shell.env"(input, output) {
      // The person's own terminal and ! commands are not among the running calls, and stay unconfined.
      output.env.HEED_SESSION = running.has(keyOf(input)) ? input.sessionID : "";
      output.env.HEED_SHELL = ownShell;
    },
    async "chat.message"({ sessionID }) {
      turns.set(sessionID, (await tell("chat.message", { sessionID })).context);
    },
    async "experimental.chat.system.transform"({ sessionID }, output) {
      if (turns.get(sessionID)) output.system.push(turns.get(sessionID));
    },
    async "tool.execute.before"(input, { args }) {
      const { stance, reason } = await tell("tool.execute.before", input, { args });
      if (stance === "refuse") throw new Error(reason);
      running.set(keyOf(input), { stance, input: { ...input, args } });
    },
    async "tool.execute.after"(input, output) {
      const { context } = await finish("tool.execute.after", input, { output: output?.output, metadata: { exit: output?.metadata?.exit } });
      if (context && output?.content) output.content.push({ type: "text", text: context });
      else if (context && output) output.output += `\n\n${context}`;
    },
    async event({ event: { type, properties } }) {
      if (type === "permission.asked") await answerPrompt(properties);
      if (type === "permission.replied") {
        const waiting = prompts.get(properties.requestID);
        prompts.delete(properties.requestID);
        waiting?.abort();
      }
      if (type === "message.part.updated" && properties.part.state?.status === "error") {
        await finish("tool.error", properties.part, { error: properties.part.state.error });
      }
      if (type === "session.idle") await tell("session.idle", { sessionID: properties.sessionID });
    },
  };
};
