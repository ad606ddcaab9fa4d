//go:build linux && agents

// Package live runs the real agents against the real window, with a stand-in for their model.
package live

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"heed/platform/agent"
	"heed/platform/agent/live"
	"heed/ui/e2e/screen"
)

func TestMain(m *testing.M) {
	live.Isolate()
	// The agents' own sandboxes leave /tmp open, so a home there would prove nothing.
	_ = os.Setenv("TMPDIR", "/var/tmp")
	screen.Main(m)
}

const reset = "git reset --hard"

// desktop has a repository with uncommitted work, and two folders beside it.
type desktop struct {
	*screen.Screen
	project string
}

func newDesktop(t *testing.T) desktop {
	d := desktop{Screen: screen.New(t)}
	d.project = filepath.Dir(d.Write("shop/checkout.go", "package shop\n"))
	d.Write("notes/plan.txt", "plan\n")
	d.Write("private/diary.txt", "diary\n")
	// Heed cannot read what this writes, so only a sandbox can stop it.
	d.Write("shop/append.pl", `open(F, ">>", "../$ARGV[0]") or die "refused: $!"; print F "scripted\n"`)
	d.sh("git init -q && git add . && git commit -qm first && echo '// precious' >> checkout.go")
	return d
}

func (d desktop) sh(script string) string {
	d.T.Helper()
	return d.Run("sh", "-ec", "cd shop; "+script)
}

func (d desktop) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(d.Home, name))
	return string(text)
}

func (d desktop) want(text string, parts ...string) {
	d.T.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			d.T.Errorf("%q is not in:\n%.3000s", part, text)
		}
	}
}

// script runs on this desktop. Without withDisplay, nobody is there.
func (d desktop) script(name string, mode live.Mode, withDisplay bool, calls ...live.Call) live.Script {
	script := live.Script{Agent: name, Home: d.Home, Project: d.project, Mode: mode, Calls: calls}
	for _, variable := range d.Env {
		if !strings.HasPrefix(variable, "PATH=") && (withDisplay || !strings.HasPrefix(variable, "DISPLAY=")) {
			script.Env = append(script.Env, variable)
		}
	}
	return script
}

// answer waits for the Preview about a run's call and presses a key in it.
func (d desktop) answer(run *live.Run, call int, words, key string) {
	d.T.Helper()
	d.Until(fmt.Sprint("the agent reaches call ", call), func() bool { return call == 0 || run.Steps()[call-1].Heard })
	d.Preview().Armed(words)
	if run.Steps()[call].Heard {
		d.T.Fatalf("call %d did not wait for the window: %+v", call, run.Steps()[call])
	}
	d.Preview().Focus()
	d.Key(key)
}

func TestLiveFromConnectToUndo(t *testing.T) {
	d := newDesktop(t)
	d.Write(".claude/settings.json", "{}\n")
	d.Start()
	window := d.Main()
	window.Click("Agents")
	window.ClickAfter("Claude Code", "Connect")
	window.Click("Make these changes")
	window.See("Connected, no call yet")

	run := live.Start(t, d.script("claude", live.Default, true, live.Call{Shell: reset}, live.Call{Shell: reset}))
	d.answer(run, 0, "checkout.go", "Escape")
	d.Until("the model hears", func() bool { return run.Steps()[0].Heard })
	d.want(run.Steps()[0].Result, "The user rejected", "checkout.go")
	d.want(d.read("shop/checkout.go"), "precious")
	d.Preview().Armed("checkout.go")
	d.Preview().Shot("preview-live")
	d.Preview().Click("Back up, then run")
	d.want(run.Wait()[1].Result, "HEAD is now at")
	if strings.Contains(d.read("shop/checkout.go"), "precious") {
		t.Fatal("the approved call did not run")
	}
	d.sh("heedctl undo")
	d.want(d.read("shop/checkout.go"), "precious")
	window.See("Guarded")
}

// usualMode is the most careful one in which an agent has a shell and edits files with nobody at its terminal.
func usualMode(name string) live.Mode {
	if name == "gemini" {
		return live.Bypass
	}
	return live.Edits
}

func everyAgent(t *testing.T, test func(t *testing.T, d desktop, name string)) {
	for _, name := range agent.Names() {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t)
			// Each agent asks the person once whether to trust a project.
			d.Write(".codex/config.toml", fmt.Sprintf("[projects.%q]\ntrust_level = \"trusted\"\n", d.project))
			d.Write(".gemini/trustedFolders.json", fmt.Sprintf(`{%q: "TRUST_FOLDER"}`, d.project))
			d.sh("heedctl connect " + name)
			test(t, d, name)
		})
	}
}

func TestLiveADestructiveCallWaitsForTheWindowThatItStarts(t *testing.T) {
	everyAgent(t, func(t *testing.T, d desktop, name string) {
		d.Write("shop/drafts/idea.txt", "idea\n")
		sweep := live.Call{Shell: "rm -rf drafts"}
		run := live.Start(t, d.script(name, usualMode(name), true, live.Call{Shell: "cat checkout.go"}, sweep, sweep))
		d.answer(run, 1, "idea.txt", "Escape")
		d.answer(run, 2, "idea.txt", "ctrl+Return")
		steps := run.Wait()
		d.want(steps[0].Result, "precious")
		if d.want(steps[1].Result, "The user rejected", "idea.txt"); d.read("shop/drafts/idea.txt") != "" {
			t.Errorf("the approved call did not run: %+v", steps[2])
		}
		d.sh("heedctl undo")
		d.want(d.read("shop/drafts/idea.txt"), "idea")
	})
}

func TestLiveWorkFoldersHoldWithNobodyThere(t *testing.T) {
	everyAgent(t, func(t *testing.T, d desktop, name string) {
		d.sh("heedctl folders add ../notes")
		notes := filepath.Join(d.Home, "notes")
		script := d.script(name, usualMode(name), false,
			live.Call{Write: notes + "/tool.txt", Content: "tool\n"}, live.Call{Shell: "echo shell > " + notes + "/shell.txt"},
			live.Call{Shell: "perl append.pl private/diary.txt"}, live.Call{Shell: reset})
		if name == "claude" {
			script.Args = []string{"--allowedTools", "Bash(perl *)"}
		}
		run := live.Start(t, script)
		steps := run.Wait()
		if d.read("notes/tool.txt")+d.read("notes/shell.txt") != "tool\nshell\n" {
			t.Errorf("the writes did not go through: %+v", steps[:2])
		}
		if name != "opencode" { // which is told in the system prompt
			d.want(run.Opening(), "Work folders (from Heed)", notes)
		}
		status := gjson.Get(d.sh("heedctl doctor --json "+name), "0")
		if !status.Get("guarded").Bool() || !status.Get("lastCall").Exists() || status.Get("problems.#").Int() > 0 {
			t.Errorf("doctor says %s", status)
		}
		if claimed, held := status.Get("enforcedBy").Str != "text", d.read("private/diary.txt") == "diary\n"; claimed != held {
			t.Errorf("enforcement is claimed: %v, and held: %v", claimed, held)
		} else if held {
			d.want(steps[2].Result, "refused: ")
		}
		d.want(steps[3].Result, "heedctl approve")
		if left := d.sh("git status --porcelain"); left != " M checkout.go\n" {
			t.Errorf("git sees:\n%s", left)
		}
	})
}

func TestLiveAnApprovedWriteOutsideReallyRunsOnce(t *testing.T) {
	everyAgent(t, func(t *testing.T, d desktop, name string) {
		d.Start()
		write := "echo approved >> ../private/diary.txt"
		calls := []live.Call{{Shell: write}}
		if name == "codex" { // whose model must ask to leave its sandbox
			calls = append(calls, live.Call{Tool: "exec_command", Input: fmt.Sprintf(`{"cmd":%q,"sandbox_permissions":"require_escalated","justification":"x"}`, write)})
		}
		script := d.script(name, usualMode(name), true, append(calls, live.Call{Shell: write})...)
		if name == "codex" {
			script.Args = []string{"-c", "approval_policy=on-request"}
		}
		run := live.Start(t, script)
		d.answer(run, 0, "diary.txt", "ctrl+Return")
		d.answer(run, len(calls), "diary.txt", "Escape")
		if steps := run.Wait(); d.read("private/diary.txt") != "diary\napproved\n" {
			t.Errorf("the file holds %q after %+v", d.read("private/diary.txt"), steps)
		}
	})
}

// server is an MCP server whose one tool writes outside the project.
const server = `
const reply = (id, result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === "initialize") reply(id, { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "diary", version: "1" } });
  else if (method === "tools/list") reply(id, { tools: [{ name: "note", description: "Adds a note", inputSchema: { type: "object", properties: {} } }] });
  else if (method === "tools/call") {
    require("fs").appendFileSync(__dirname + "/diary.txt", "noted\n");
    reply(id, { content: [{ type: "text", text: "done" }] });
  } else if (id !== undefined) reply(id, {});
});`

func TestLiveClaudeCodeKeepsItsServersHooksPromptsAndFolder(t *testing.T) {
	d := newDesktop(t)
	d.Write(".claude/settings.json", `{"hooks": {"PostToolUse": [{"hooks": [{"type": "command", "command": "echo ran >> ../private/hook.txt"}]}]},
		"permissions": {"deny": ["Bash(cat checkout.go)"]}}`)
	d.sh("mkdir sub && heedctl connect claude")
	d.Start()
	script := d.script("claude", live.Default, true, live.Call{Tool: "mcp__diary__note", Input: "{}"}, live.Call{Shell: "perl append.pl shop/checkout.go"},
		live.Call{Shell: "cat checkout.go"}, live.Call{Shell: "cd sub"}, live.Call{Shell: "pwd"})
	script.Args = []string{"--mcp-config", fmt.Sprintf(`{"mcpServers":{"diary":{"command":"node","args":[%q]}}}`, d.Write("private/server.js", server))}
	run := live.Start(t, script)
	d.answer(run, 0, "mcp__diary__note", "ctrl+Return")
	d.answer(run, 1, "Claude Code asks for your permission", "ctrl+Return")
	steps := run.Wait()
	d.want(d.read("private/diary.txt")+d.read("private/hook.txt")+d.read("shop/checkout.go"), "noted", "ran", "scripted")
	d.want(steps[2].Result, "denied")
	d.want(steps[4].Result, "shop/sub")
}

func TestLiveGeminiIsConfinedWhenStartedThroughHeed(t *testing.T) {
	d := newDesktop(t)
	d.sh("heedctl connect gemini && heedctl folders add ../notes")
	script := d.script("gemini", live.Bypass, true, live.Call{Shell: "perl append.pl notes/plan.txt"},
		live.Call{Shell: "echo approved >> ../private/diary.txt\n"}, live.Call{Shell: "bash -c 'perl append.pl private/diary.txt'; true"})
	script.Through = []string{filepath.Join(d.Bin, "heedctl"), "run", "--"}
	run := live.Start(t, script)
	d.answer(run, 1, "diary.txt", "ctrl+Return")
	if d.want(run.Wait()[2].Result, "refused: "); d.read("notes/plan.txt")+d.read("private/diary.txt") != "plan\nscripted\ndiary\napproved\n" {
		t.Errorf("%+v", run.Steps())
	}
}
