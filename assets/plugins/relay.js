// Written by Heed. It only relays to heedctl, which decides. `heedctl disconnect` removes it.
import { spawn } from "node:child_process";

const heedctl = "heedctl";

// relay resolves to heedctl's answer. If there is none, the call is refused.
function relay(agent, payload, signal) {
  return new Promise((resolve) => {
    const fail = (cause) => resolve({ stance: "refuse", reason: `Heed could not check this call: ${cause}` });
    const child = spawn(heedctl, ["hook", agent], { signal, windowsHide: true });
    let out = "";
    let err = "";
    child.stdout.setEncoding("utf8").on("data", (text) => (out += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (err += text));
    child.on("error", (error) => fail(error.message));
    child.on("close", (status) => {
      try {
        status === 0 ? resolve(JSON.parse(out || "{}")) : fail(err.trim() || `heedctl ended with ${status}`);
      } catch (error) {
        fail(error.message);
      }
    });
    child.stdin.on("error", () => {}); // "close" reports a heedctl that stopped reading
    child.stdin.end(JSON.stringify(payload));
  });
}
