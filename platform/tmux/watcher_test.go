//go:build unix

package tmux_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"heed/domain/action"
	"heed/domain/advisory"
	"heed/domain/sentinel"
	"heed/platform/tmux"
	"heed/store/advisories"
	"heed/store/panes"
	"heed/store/paths"
)

// desk is a private tmux server and a home of its own.
type desk struct {
	testing.TB
	paths   paths.Paths
	socket  string
	watcher *tmux.Watcher
}

func newDesk(t testing.TB) *desk {
	home, err := os.MkdirTemp("", "tmux") //nolint:usetesting // a socket's path has to be short
	if err != nil {
		t.Fatal(err)
	}
	d := &desk{TB: t, paths: paths.Under(home), socket: filepath.Join(home, "socket")}
	d.watcher = tmux.NewWatcher(d.paths, func(string) string { return "" })
	t.Cleanup(func() {
		_ = exec.Command("tmux", "-S", d.socket, "kill-server").Run()
		_ = os.RemoveAll(home)
	})
	return d
}

func (d *desk) tmux(args ...string) string {
	d.Helper()
	command := exec.Command("tmux", append([]string{"-u", "-f", os.DevNull, "-S", d.socket}, args...)...)
	command.Dir, command.Env = d.paths.Home, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + d.paths.Home, "LANG=C.UTF-8", "SHELL=/bin/sh"}
	output, err := command.CombinedOutput()
	if err != nil {
		d.Fatalf("tmux %v: %v: %s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (d *desk) until(what string, done func() bool) {
	d.Helper()
	for deadline := time.Now().Add(90 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("never saw %s on\n%s", what, d.tmux("capture-pane", "-p"))
		}
	}
}

func (d *desk) shows(pane panes.Pane, text string) {
	d.Helper()
	d.until(text, func() bool { return strings.Contains(d.tmux("capture-pane", "-p", "-J", "-t", pane.ID), text) })
}

// open starts a program in a pane, and has a hook call come from it.
func (d *desk) open(submit bool, program ...string) panes.Pane {
	d.Helper()
	made := d.tmux(append([]string{"new-session", "-d", "-x", "80", "-y", "24", "-P", "-F", "#{pid} #{pane_id}"}, program...)...)
	server, id, _ := strings.Cut(made, " ")
	d.Setenv("TMUX", d.socket+","+server+",0")
	d.Setenv("TMUX_PANE", id)
	pane := panes.Pane{Socket: d.socket, Server: server, ID: id, Program: program[0]}
	if err := tmux.Note(d.paths, action.Call{Agent: "claude", Session: "s" + id, Cwd: "/shop"}); err != nil {
		d.Fatal(err)
	}
	if err := panes.Open(d.paths).SetSubmit(pane, submit); err != nil {
		d.Fatal(err)
	}
	return pane
}

// agent draws a screen, and another after the first Enter. It logs each line it is sent.
func (d *desk) agent(submit bool, screen, afterwards string) panes.Pane {
	d.Helper()
	pane := d.open(submit, "sh", "-c", `stty -echo; draw() { printf '\033[H\033[2J%s\033[0m\nready' "$1"; }; draw "$0"
		while read -r line; do [ -z "$1" ] || draw "$1"; echo "<$line>" >> "keys$TMUX_PANE"; done`, screen, afterwards)
	d.shows(pane, "ready")
	return pane
}

// presses counts the Enters that reached an agent, once a later line of its own has too.
func (d *desk) presses(pane panes.Pane) int {
	d.Helper()
	d.tmux("send-keys", "-t", pane.ID, "last", "Enter")
	var keys []byte
	d.until("the last key", func() bool {
		keys, _ = os.ReadFile(filepath.Join(d.paths.Home, "keys"+pane.ID))
		return strings.HasSuffix(string(keys), "<last>\n")
	})
	return strings.Count(string(keys), "<>")
}

func (d *desk) tick(times int) (statuses []tmux.Status) {
	d.Helper()
	for range times {
		var err error
		if statuses, err = d.watcher.TickAll(d.Context()); err != nil {
			d.Fatal(err)
		}
	}
	return statuses
}

func (d *desk) events() []advisory.Record {
	list, err := advisories.Open(d.paths).List()
	if err != nil {
		d.Fatal(err)
	}
	return list
}

func box(text string) string {
	rule := strings.Repeat("─", 80)
	return rule + "\n❯ " + text + "\x1b[0m\n" + rule
}

func TestWhatIsPressedInRealPanes(t *testing.T) {
	long := strings.Repeat("and then some more ", 9)
	cases := []struct {
		name, screen string
		submit       bool
		state        sentinel.State
		presses      int
		event        string
	}{
		{"typed and never taken", box("fix it"), true, sentinel.Stuck, 4, "submit-attempt gave-up"},
		{"typed in colours", box("\x1b[38;2;2;2;2mfix \x1b[38;5;2mit"), true, sentinel.Stuck, 4, "submit-attempt gave-up"},
		{"only watched", box("fix it"), false, sentinel.Stuck, 0, "stuck-input reported"},
		{"ghost", box("\x1b[0;2mpush it"), true, sentinel.Waiting, 0, "ghost-text-skip skipped"},
		{"ghost that wraps", "❯ \x1b[2m" + long, true, sentinel.Waiting, 0, "ghost-text-skip skipped"},
		{"ghost only after the wrap", "❯ " + long + "\x1b[2mnow", true, sentinel.Stuck, 0, "ghost-check-inconclusive skipped"},
		{"working", "✻ Thinking… (2s)\n" + box("fix it"), true, sentinel.Working, 0, ""},
		{"asking", "Do you want to proceed?\n❯ 1. Yes\n  2. No", true, sentinel.Asking, 0, ""},
		{"empty", box(""), true, sentinel.Waiting, 0, ""},
	}
	d := newDesk(t)
	for _, c := range cases {
		d.agent(c.submit, c.screen, "")
	}
	statuses := d.tick(10)
	for i, c := range cases {
		var events []string
		for _, record := range d.events() {
			if record.Pane == statuses[i].Name {
				events = append(events, record.Case+" "+record.Outcome)
			}
		}
		if presses := d.presses(statuses[i].Pane); statuses[i].State != c.state || presses != c.presses || strings.Join(events, ",") != c.event {
			t.Errorf("%s: %s, %d presses, events %q", c.name, statuses[i].State, presses, events)
		}
	}
}

func TestOnePressRecoversAndSecretsAreNotRecorded(t *testing.T) {
	const token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
	d := newDesk(t)
	pane := d.agent(true, box("log in with "+token), "✻ Thinking… (1s)\n"+box(""))
	d.tick(2)
	d.shows(pane, "Thinking")
	d.tick(3)
	events := d.events()
	if len(events) != 1 || events[0].Outcome != "submitted" || events[0].Agent != "claude" || strings.Contains(events[0].Line, token) || d.presses(pane) != 1 {
		t.Fatalf("events: %+v", events)
	}
}

func TestAShellsPromptIsNeverSubmitted(t *testing.T) {
	d := newDesk(t)
	pane := d.open(true, "env", "PS1=❯ ", "bash", "--norc", "-i")
	d.shows(pane, "❯")
	d.tmux("send-keys", "-t", pane.ID, "-l", "touch ran")
	d.shows(pane, "❯ touch ran")
	pane.Submit = true
	for range 4 {
		if status, err := d.watcher.TickOne(t.Context(), pane); err != nil || status.State != tmux.AtShell {
			t.Fatalf("%+v, %v", status, err)
		}
	}
	d.tmux("send-keys", "-t", pane.ID, "C-u", "echo fin''ished", "Enter")
	d.shows(pane, "finished")
	if _, err := os.Stat(filepath.Join(d.paths.Home, "ran")); err == nil {
		t.Error("the half-typed command ran")
	}
	d.tick(1)
	if left, _ := panes.Open(d.paths).List(); len(left) > 0 {
		t.Errorf("the pane is still known: %+v", left)
	}
}

func TestTheSwitchDoesNotPassToAnotherProgram(t *testing.T) {
	d := newDesk(t)
	pane := d.agent(false, box("half a command"), "")
	pane.Program = "claude"
	if err := panes.Open(d.paths).SetSubmit(pane, true); err != nil {
		t.Fatal(err)
	}
	if statuses := d.tick(4); statuses[0].Submit || statuses[0].State != sentinel.Stuck || d.presses(pane) != 0 {
		t.Errorf("%+v", statuses)
	}
}

func TestKeysAreHeldBackWhileTheyWouldGoAstray(t *testing.T) {
	d := newDesk(t)
	pane := d.agent(true, box("fix it"), "")
	d.tmux("copy-mode", "-t", pane.ID)
	d.tick(4)
	d.tmux("send-keys", "-t", pane.ID, "-X", "cancel")
	d.tmux("set-option", "-w", "-t", pane.ID, "synchronize-panes", "on")
	d.tick(4)
	d.tmux("set-option", "-w", "-t", pane.ID, "synchronize-panes", "off")
	release, err := panes.Open(d.paths).Claim(pane)
	if release == nil {
		t.Fatal(err)
	}
	defer release()
	if statuses := d.tick(4); !statuses[0].Elsewhere || d.presses(pane) != 0 || len(d.events()) != 0 {
		t.Errorf("%+v, events %+v", statuses, d.events())
	}
}

func TestClosedPanesAndEarlierServersAreForgotten(t *testing.T) {
	d := newDesk(t)
	closed, kept := d.agent(true, box("a"), ""), d.agent(true, box("fix it"), "")
	d.tmux("kill-pane", "-t", closed.ID)
	if statuses := d.tick(1); len(statuses) != 1 || statuses[0].ID != kept.ID {
		t.Fatalf("%+v", statuses)
	}
	// The same socket and pane number, under a server that has since ended.
	store, stale := panes.Open(d.paths), panes.Pane{Socket: d.socket, Server: "1", ID: kept.ID, Program: "sh"}
	gone := panes.Pane{Socket: d.socket + "-gone", Server: "2", ID: "%0"}
	for _, err := range []error{store.Forget(kept), store.Note(stale), store.SetSubmit(stale, true), store.Note(gone)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if statuses := d.tick(3); len(statuses) != 0 || d.presses(kept) != 0 {
		t.Errorf("%+v", statuses)
	}
}

func TestFindTakesTmuxNamesAndNeverAnotherPane(t *testing.T) {
	d := newDesk(t)
	first := d.agent(false, box(""), "")
	d.tmux("rename-session", "shop")
	d.agent(false, box(""), "")
	for _, name := range []string{first.ID, "shop", "shop:0.0"} {
		if pane, err := tmux.Find(t.Context(), d.socket, name); err != nil || pane.Key() != first.Key() {
			t.Errorf("%s: %+v, %v", name, pane, err)
		}
	}
	for _, name := range []string{"%99", "nowhere", "shop:7", ""} {
		if pane, err := tmux.Find(t.Context(), d.socket, name); err == nil {
			t.Errorf("%q: %+v", name, pane)
		}
	}
}

// BenchmarkPanes reports the share of a core that watching costs at the default
// tick: Heed's own time, that of the tmux clients it starts, and on Linux the server's.
func BenchmarkPanes(b *testing.B) {
	for _, count := range []int{20, 200} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			d := newDesk(b)
			for i := range count {
				pane := d.agent(false, strings.Repeat(fmt.Sprintf("● %d: a line of the agent's reply, about as long as they come\n", i), 20)+box("fix it"), "")
				d.tmux("resize-window", "-t", pane.ID, "-x", "200", "-y", "50")
			}
			statuses := d.tick(2)
			if len(statuses) != count || slices.ContainsFunc(statuses, func(s tmux.Status) bool { return s.State != sentinel.Stuck }) {
				b.Fatalf("%+v", statuses)
			}
			before := spent(statuses[0].Server)
			for b.Loop() {
				d.tick(1)
			}
			b.ReportMetric(100*float64(spent(statuses[0].Server)-before)/float64(b.N)/float64(10*time.Second), "%core")
		})
	}
}

func spent(server string) (total time.Duration) {
	statistics, _ := os.ReadFile("/proc/" + server + "/schedstat")
	_, _ = fmt.Sscan(string(statistics), &total)
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		_ = syscall.Getrusage(who, &usage)
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}
