//go:build linux

package main

import (
	"bufio"
	"os/exec"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// inTmux starts a private server whose one pane shows some text at a prompt, and closes after Enter.
func (w *world) inTmux(typed string) {
	w.env = append(w.env, "TMUX_TMPDIR="+w.home)
	w.Cleanup(w.endTmux)
	w.write("agent", "stty -echo; printf '❯ "+typed+`'; read -r _; printf '\033[H\033[2J❯ '; touch submitted; read -r _`)
	w.sh("tmux -u -f /dev/null new-session -d -s work sh ../agent; until tmux capture-pane -p | grep -q ❯; do sleep 0.05; done")
}

// endTmux does without the test's context, which has ended by the time of a clean-up.
func (w *world) endTmux() {
	end := exec.Command("tmux", "kill-server")
	end.Env = w.env
	_ = end.Run() // it may have ended with its pane
}

// watch returns a function that waits for the next line that holds a text.
func (w *world) watch(args ...string) (await func(text string) string) {
	command := w.command("timeout", append([]string{"120", "heedctl", "watch", "work", "--tick", "50ms"}, args...)...)
	output, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { w.endTmux(); _ = command.Wait() })
	lines := bufio.NewScanner(output)
	return func(text string) string {
		w.Helper()
		for lines.Scan() {
			if strings.Contains(lines.Text(), text) {
				return lines.Text()
			}
		}
		w.Fatalf("watch ended before %q", text)
		return ""
	}
}

func TestWatchOnlyReportsWithoutSubmit(t *testing.T) {
	w := newWorld(t)
	w.inTmux("fix it")
	await := w.watch()
	await("No key will be pressed")
	w.want(await("Stuck"), "stuck-input", "“fix it”")
	w.want(w.sh("! heedctl watch work 2>&1; test ! -e submitted; tmux kill-server"), "already being watched")
	await("Closed")
}

func TestWatchSubmitsTypedTextAndNeverASuggestion(t *testing.T) {
	typed, ghost := newWorld(t), newWorld(t)
	typed.inTmux("fix it")
	ghost.inTmux(`\033[2mpush it`)
	ghost.watch("--submit")("ghost-text-skip")
	if line := typed.watch("--submit", "--json", "--tick", "1s")(`"submitted"`); gjson.Get(line, "text").Str != "fix it" {
		t.Error(line)
	}
	typed.want(typed.sh("heedctl advisories"), "Submitted", "work:0.0")
	ghost.want(ghost.sh("test ! -e submitted; heedctl advisories"), "Nothing pressed")
}

func TestWatchNamesBadInput(t *testing.T) {
	w := newWorld(t)
	w.inTmux("")
	w.want(w.sh("! heedctl watch nowhere 2>&1; ! heedctl watch work --tick 0s 2>&1; ! heedctl watch --socket ./none work 2>&1"),
		"cannot watch nowhere", "--tick must be 10ms or longer", "no tmux server is running")
}
