export const name = "heed";

export function apply(ctx) {
  // The calls under way, because an approval request names only a call's id.
  const running = new Map();
  const keyOf = (agent, callId) => `${agent?.session.header.id} ${callId}`;
  const describe = (agent) => ({ session: { header: { cwd: process.cwd(), ...agent?.session.header } } });
  const modeOf = (agent) => {
    try {
      return ctx.get("sandboxPolicy").resolve({ session: agent.session }).mode;
    } catch {
      return undefined; // the sandbox is optional
    }
  };
  const tell = (event, exec, more, signal) => {
    const call = { name: exec.name, callId: exec.callId, arguments: exec.arguments, agent: describe(exec.agent) };
    return relay("dsh", { event, exec: call, mode: modeOf(exec.agent), ...more }, signal);
  };
  const message = (text) => ({
    id: crypto.randomUUID(),
    role: "user",
    content: [{ type: "text", text }],
    source: { kind: "plugin", plugin: name, form: "notice", summary: "Heed" },
  });

  ctx.on("agent/pre-step", async ({ agent, step, signal }, next) => {
    const decision = await next();
    if (decision.kind === "reject" || step !== 1) return decision;
    const { context } = await relay("dsh", { event: "agent/pre-step", agent: describe(agent) }, signal);
    return context ? { ...decision, messages: [message(context), ...decision.messages] } : decision;
  });

  ctx.on("tools/pre-execute", async (exec, next) => {
    const { stance, reason, escalate } = await tell("tools/pre-execute", exec, {}, exec.signal);
    if (stance === "refuse") return { kind: "deny", reason };
    // The sandbox knows one folder only, so what the person has granted beyond it goes as an escalation.
    if (escalate && modeOf(exec.agent) === "workspace-write" && ["bash", "write", "edit"].includes(exec.name)) {
      Reflect.set(exec, "arguments", { justification: "Granted in Heed.", ...exec.arguments, sandbox_permissions: "danger-full-access" });
    }
    running.set(keyOf(exec.agent, exec.callId), exec);
    return next();
  }, { prepend: true });

  ctx.on("approval/request", async (request, next) => {
    const exec = running.get(keyOf(request.agent, request.callId));
    if (!exec) return next();
    const { stance } = await tell("approval/request", exec, {}, request.signal);
    return { approve: "allowed-once", refuse: "rejected" }[stance] ?? next();
  }, { prepend: true });

  ctx.on("tools/post-execute", async (exec, { isError, content, value, error }, next) => {
    if (!running.delete(keyOf(exec.agent, exec.callId))) return next(); // it was refused
    const result = { isError, content, value, error: { message: error?.message } };
    const { context } = await tell("tools/post-execute", exec, { result });
    const decision = await next();
    return context ? { ...decision, additionalContexts: [message(context), ...(decision.additionalContexts ?? [])] } : decision;
  });
}
