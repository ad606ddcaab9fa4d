//go:build linux && agents

package live

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"

	"heed/platform/agent/live"
)

// terminal is an agent's own interface.
type terminal struct {
	desktop
	keys  *os.File
	mutex sync.Mutex
	drawn strings.Builder
}

func (t *terminal) Write(data []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.drawn.Write(data)
}

// after waits for words, which the interface draws without their spaces, and types.
func (t *terminal) after(words, keys string) {
	t.T.Helper()
	squeeze := func(text string) string { return strings.Join(strings.Fields(text), "") }
	t.Until("the terminal shows "+words, func() bool {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		shown := strings.Contains(squeeze(ansi.Strip(t.drawn.String())), squeeze(words))
		if shown {
			t.drawn.Reset()
		}
		return shown
	})
	_, _ = t.keys.WriteString(keys)
}

func (d desktop) claudeAtTerminal(withDisplay bool, calls ...live.Call) (*terminal, *live.Model) {
	d.Write(".claude.json", fmt.Sprintf(`{"hasCompletedOnboarding": true, "projects": {%q: {"hasTrustDialogAccepted": true}},
		"customApiKeyResponses": {"approved": ["key-for-the-stand-in"]}}`, d.project))
	d.sh("heedctl connect claude")
	script := d.script("claude", live.Default, withDisplay, calls...)
	script.Interactive, script.Args, script.Env = true, []string{"Run the scripted steps."}, append(script.Env, "TERM=xterm-256color")
	command, model := live.Command(d.T, script)
	keys, err := pty.StartWithSize(command, &pty.Winsize{Rows: 50, Cols: 160})
	if err != nil {
		d.T.Fatal(err)
	}
	t := &terminal{desktop: d, keys: keys}
	go func() { _, _ = io.Copy(t, keys) }()
	d.T.Cleanup(func() {
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
		if t.mutex.Lock(); d.T.Failed() {
			d.T.Log(ansi.Strip(t.drawn.String()))
		}
		t.mutex.Unlock()
	})
	return t, model
}

func TestLiveACardGoesWhenThePersonAnswersInClaudeCode(t *testing.T) {
	d := newDesktop(t)
	d.Start()
	term, model := d.claudeAtTerminal(true, live.Call{Shell: "perl append.pl shop/checkout.go"}, live.Call{Shell: reset})
	d.Preview().Armed("append.pl")
	term.after("Do you want to proceed?", "1")
	d.Until("the call runs", func() bool { return model.Steps()[0].Heard })

	d.Preview().Armed(reset)
	_, _ = term.keys.WriteString("\x1b")
	d.Until("the card goes with the interrupted call", func() bool { return !d.Preview().Shown() })
	d.want(d.read("shop/checkout.go"), "precious", "scripted")
}

func TestLiveWithoutADesktopClaudeCodeShowsThePreview(t *testing.T) {
	d := newDesktop(t)
	term, model := d.claudeAtTerminal(false, live.Call{Shell: reset + " && echo approved >> ../private/diary.txt"})
	term.after("heedctl undo brings it back", "")
	d.Until("the prompt takes the answer", func() bool {
		_, _ = term.keys.WriteString("1")
		return model.Steps()[0].Heard
	})
	d.sh("heedctl undo")
	d.want(d.read("shop/checkout.go")+d.read("private/diary.txt"), "precious", "approved")
}
