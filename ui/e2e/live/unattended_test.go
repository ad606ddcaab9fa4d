//go:build linux && agents

package live

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heed/platform/agent/live"
	"heed/ui/e2e/screen"
)

func TestLiveTheModelHearsAnAdvisoryExactlyOnce(t *testing.T) {
	everyAgent(t, func(t *testing.T, d desktop, name string) {
		d.Write("shop/docs.pl", `open(F, ">", $_) or die "cannot write $_: $!\n" for "../notes/api.md"`)
		family, call := "not a work folder", live.Call{Shell: "perl docs.pl"}
		if name == "gemini" {
			// Nothing confines its commands, so the failure is a real bwrap's, in another that covers a part of /proc as containers do.
			d.Write("shop/docs.pl", `exec qw(bwrap --unshare-user --uid 1000 --cap-drop ALL --dev-bind / / --ro-bind /dev/null /proc/uptime bwrap --unshare-pid --dev-bind / / --proc /proc true)`)
			family = "cannot mount /proc"
		}
		script := d.script(name, usualMode(name), false, call, call, call)
		if name == "claude" {
			script.Args = []string{"--allowedTools", "Bash(perl *)"}
		}
		steps := live.Start(t, script).Wait()
		for i, step := range steps {
			if heard := strings.Count(step.Told(), "Heed advisory"); heard != 1-min(i, 1) {
				t.Errorf("call %d came with %d advisories: %s", i, heard, step.Told())
			}
		}
		d.want(steps[0].Told(), family, "Do not retry")
		d.want(d.sh("heedctl advisories --json"), `"count": 3`)
	})
}

// emptyPrompts is what each agent's own interface shows once it is ready.
var emptyPrompts = map[string]string{"claude": "❯", "codex": "Ask Codex", "gemini": "Type your message", "opencode": "Ask anything"}

// pane is an agent's own interface in tmux, under `heedctl watch --submit`.
type pane struct {
	desktop
	model *live.Model
	watch *screen.Process
}

func (d desktop) tmux(args ...string) string {
	return d.Run("tmux", append([]string{"-u", "-S", filepath.Join(d.Home, "tmux")}, args...)...)
}

func (d desktop) inTmux(script live.Script) pane {
	d.Write(".claude.json", fmt.Sprintf(`{"hasCompletedOnboarding":true,"theme":"dark","projects":{%q:{"hasTrustDialogAccepted":true}},`+
		`"customApiKeyResponses":{"approved":["key-for-the-stand-in"]}}`, d.project))
	script.Interactive, script.Env = true, append(script.Env, "TERM=tmux-256color")
	agent, model := live.Command(d.T, script)
	socket := filepath.Join(d.Home, "tmux")
	server := d.Command("tmux", slices.Concat([]string{"-u", "-f", os.DevNull, "-S", socket, "new-session", "-d", "-s", "work", "-x", "110", "-y", "32", "env"}, agent.Args)...)
	server.Dir, server.Env = d.project, agent.Env
	if output, err := server.CombinedOutput(); err != nil {
		d.T.Fatal(err, string(output))
	}
	d.T.Cleanup(func() {
		if d.T.Failed() {
			d.T.Log(d.tmux("capture-pane", "-p"))
		}
		d.tmux("kill-server")
	})
	d.Until("the prompt", func() bool { return strings.Contains(d.tmux("capture-pane", "-p"), emptyPrompts[script.Agent]) })
	p := pane{d, model, d.Spawn(d.Command("heedctl", "watch", "--socket", socket, "--submit", "--tick", "1s", "work"))}
	p.reports("Waiting\n")
	return p
}

func (p pane) reports(text string) {
	p.T.Helper()
	p.Until("watch prints "+text, func() bool { return strings.Contains(p.watch.Output(), text) })
}

func TestLiveStuckInputReachesTheModel(t *testing.T) {
	everyAgent(t, func(t *testing.T, d desktop, name string) {
		if emptyPrompts[name] == "" {
			t.Skip("it has no interface for a terminal")
		}
		script := d.script(name, live.Edits, false)
		if name == "codex" {
			script.Args = []string{"--model=stand-in"} // for a model that it knows, it first offers a later one in a menu
		}
		p := d.inTmux(script)
		p.tmux("send-keys", "-l", "summarise the open bugs")
		p.Until("the model hears", func() bool { return strings.Contains(p.model.Opening(), "summarise the open bugs") })
		p.reports("The agent took the text")
		d.want(d.sh("cat ../.local/state/heed/panes/*.json"), `"agent":"`+name+`"`)
	})
}

func TestLiveClaudeCodesOwnSuggestionIsNeverSubmitted(t *testing.T) {
	d := newDesktop(t)
	script := d.script("claude", live.Edits, false, live.Call{Shell: "ls"})
	script.Env = append(script.Env, "CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION=1")
	p := d.inTmux(script)
	p.tmux("send-keys", "-l", "list the files")
	p.reports("ghost-text-skip")
	if presses := strings.Count(p.watch.Output(), "pressed Enter ("); presses != 1 {
		t.Error(p.watch.Output())
	}
}
