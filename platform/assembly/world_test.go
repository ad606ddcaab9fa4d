package assembly_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/platform/assembly"
	"heed/store/paths"
)

// world is a scratch home whose project holds every kind of only-copy work. Commands are judged in it, never run.
type world struct {
	*assembly.Heed
	t             testing.TB
	home, project string
}

func newWorld(t testing.TB) world {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	for _, name := range []string{"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "CLAUDE_CONFIG_DIR", "GIT_CONFIG_GLOBAL"} {
		t.Setenv(name, "")
		os.Unsetenv(name)
	}
	if output, err := exec.Command("bash", "testdata/world.sh", "dirty").CombinedOutput(); err != nil {
		t.Fatalf("world.sh: %v\n%s", err, output)
	}
	return world{assembly.New(paths.Under(home)), t, home, filepath.Join(home, "proj")}
}

// write puts a file at a path relative to the home folder.
func (w world) write(path, content string) {
	w.t.Helper()
	path = filepath.Join(w.home, path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		w.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		w.t.Fatal(err)
	}
}

func (w world) git(args ...string) {
	w.t.Helper()
	if output, err := exec.Command("git", append([]string{"-C", w.project}, args...)...).CombinedOutput(); err != nil {
		w.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

func (w world) call(command string) action.Call {
	return action.Call{Kind: action.ShellCall, Command: command, Cwd: w.project}
}

// engine sees the real disk and git, and a made-up environment and process table.
func (w world) engine(call action.Call) *engine.Engine {
	eng, _ := w.Engine(call, policy.Grants{}) // a broken file shows in the verdict
	actual := eng.Machine
	eng.Machine = func() state.Machine {
		machine := actual()
		machine.Host = host{}
		return machine
	}
	return eng
}

func (w world) judge(call action.Call) (*engine.Engine, *engine.Analysis) {
	eng := w.engine(call)
	return eng, eng.Analyze(call)
}

// want fails unless a command has the outcome.
func (w world) want(wanted, command string) *engine.Analysis {
	w.t.Helper()
	_, a := w.judge(w.call(command))
	if got := outcome(a); got != wanted {
		w.t.Errorf("%s: got %s, want %s: %s", command, got, wanted, w.Words.Text(a.Reason).EN)
	}
	return a
}

// outcome is the verdict, with an allow told apart as "approve", "save" or "allow".
func outcome(a *engine.Analysis) string {
	switch {
	case a.Approved:
		return "approve"
	case a.Save && a.Verdict == "allow":
		return "save"
	}
	return string(a.Verdict)
}

type host struct{}

func (host) Getenv(name string) (string, bool) {
	value, set := map[string]string{"USER": "dev", "PATH": "/usr/bin", "GITHUB_TOKEN": "made-up"}[name]
	return value, set
}

func (host) Processes() ([]state.Process, error) {
	return []state.Process{
		{PID: 1, Name: "systemd", Command: "/sbin/init", User: "root", Role: state.CoreProcess},
		{PID: 200, Name: "claude", Command: "claude", User: "dev", Role: state.SessionProcess},
		{PID: 300, Name: "postgres", Command: "postgres -D /var/lib/pg", User: "postgres", Role: state.OtherProcess},
		{PID: 400, Name: "node", Command: "node node_modules/.bin/vite --port 5173", User: "dev", Role: state.OwnProcess},
	}, nil
}

func (host) Listeners(port int) ([]int, bool, error) {
	pids := map[int][]int{5432: {300}, 5173: {400}}[port]
	return pids, pids != nil, nil
}

func (host) FreeBytes(string) int64 { return 50 << 30 }

// sample is one line of a file of commands, under the heading "[label]" or "[label dialect]".
type sample struct {
	label, command string
	dialect        action.Dialect
}

// readSamples reads such a file. ⏎ stands for a line break.
func readSamples(t testing.TB, path string) (samples []sample) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var label, dialect string
	for line := range strings.SplitSeq(string(text), "\n") {
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[' && strings.Trim(line[1:], "abcdefghijklmnopqrstuvwxyz ") == "]":
			label, dialect, _ = strings.Cut(line[1:len(line)-1], " ")
		default:
			samples = append(samples, sample{label, strings.ReplaceAll(line, "⏎", "\n"), action.Dialect(dialect)})
		}
	}
	if len(samples) == 0 {
		t.Fatalf("%s holds no commands", path)
	}
	return samples
}
