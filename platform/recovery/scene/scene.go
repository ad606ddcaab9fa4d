// Package scene is for tests: a scratch home with a real repository, in which
// commands are saved for, really run, and looked at again.
package scene

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/gate"
	"heed/domain/policy"
	"heed/platform/assembly"
	"heed/platform/recovery"
	"heed/platform/vault"
	"heed/store/paths"
	"heed/store/settings"
	"heed/store/snapshots"
)

// Scene is one person's home with one project in it.
type Scene struct {
	Home, Project string
	Heed          *assembly.Heed
	Keeper        *recovery.Keeper
	// Agent makes the calls.
	Agent string

	t     testing.TB
	calls int
}

// Committed makes a repository with nothing uncommitted, and Dirty adds one of each kind of only-copy work.
const (
	Committed = `git init -q -b main; mkdir src; printf 'package shop\n\nfunc Total() int {\n\treturn 0\n}\n' > src/cart.go; echo 'package shop' > src/tax.go
		printf '.env\nnode_modules/\n' > .gitignore; echo '{}' > package.json; git add -A; git commit -qm first
		`
	Dirty = Committed + `git switch -qc feature; echo 'coupons and vouchers' > src/coupon.go; git add -A; git commit -qm 'Add coupons'; git switch -q main
		echo '// a stashed thought' >> src/tax.go; git stash -q
		printf 'package shop\n\n// Total adds up the lines, with tax.\nfunc Total(lines []Line) (sum int) {\n\tfor _, line := range lines {\n\t\tsum += line.Price * line.Count\n\t}\n\treturn sum\n}\n' > src/cart.go
		echo 'const Rate = 19' >> src/tax.go; git add src/tax.go
		echo 'ask finance about rounding' > notes.txt; mkdir drafts; echo 'launch plan for spring' > drafts/plan.md; echo 'DATABASE=local-shop' > .env
		mkdir -p node_modules/pad; echo x > node_modules/pad/index.js
		`
)

// New makes a home with the project shop-api, and runs a script there.
func New(t testing.TB, script string) *Scene {
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return In(t, home, "shop-api", script)
}

// In is New for a project in a home that exists.
func In(t testing.TB, home, name, script string) *Scene {
	s := &Scene{t: t, Home: home, Project: filepath.Join(home, name), Heed: assembly.New(paths.Under(home)), Agent: "claude"}
	s.Keeper = recovery.New(s.Heed)
	if err := os.MkdirAll(s.Project, 0o755); err != nil {
		t.Fatal(err)
	}
	s.Sh(script)
	return s
}

// Sh runs a script in the project, as the person would, and returns its output.
func (s *Scene) Sh(script string) string {
	s.t.Helper()
	output, err := s.run("set -e\n" + script)
	if err != nil {
		s.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return strings.TrimSpace(output)
}

func (s *Scene) run(script string) (string, error) {
	command := exec.Command("bash", "-c", script)
	command.Dir, command.Env = s.Project, []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + s.Home, "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=dev", "GIT_AUTHOR_EMAIL=dev@example.com", "GIT_COMMITTER_NAME=dev", "GIT_COMMITTER_EMAIL=dev@example.com",
	}
	output, err := command.CombinedOutput()
	return string(output), err
}

// Judge analyzes a new call.
func (s *Scene) Judge(command string) (*engine.Engine, *engine.Analysis) {
	s.calls++
	call := action.Call{Agent: s.Agent, Session: "s", ID: fmt.Sprint(s.calls), Tool: "Bash", Kind: action.ShellCall, Command: command, Cwd: s.Project, ProjectDir: s.Project}
	eng, _ := s.Heed.Engine(call, policy.Grants{}) // a test may have broken a file on purpose
	return eng, eng.Analyze(call)
}

// Call lets the agent run a command, backed up first if Heed asks. It returns the snapshot's ID.
func (s *Scene) Call(command string) string { s.t.Helper(); return s.CallAs(command, command) }

// CallAs is Call for a program that Heed cannot see into, which then does what script does.
func (s *Scene) CallAs(command, script string) string {
	s.t.Helper()
	eng, a := s.Judge(command)
	consent := recovery.Unasked
	if a.Verdict != gate.Allow {
		consent = recovery.BackUp
	}
	id, err := s.Keeper.Before(eng, a, consent)
	if err != nil {
		s.t.Fatalf("saving before %s: %v", command, err)
	}
	_, failure := s.run(script)
	if _, err := s.Keeper.After(a.Call, failure != nil); err != nil {
		s.t.Fatalf("after %s: %v", command, err)
	}
	return id
}

// Set changes the settings.
func (s *Scene) Set(change func(*policy.Settings)) {
	if err := settings.Open(s.Heed.Paths).Update(func(current *policy.Settings) error { change(current); return nil }); err != nil {
		s.t.Fatal(err)
	}
}

// Vault is the store under the limits that are set.
func (s *Scene) Vault() vault.Vault {
	current, err := settings.Open(s.Heed.Paths).Load()
	if err != nil {
		s.t.Fatal(err)
	}
	return vault.Open(s.Heed.Paths, current.Snapshots)
}

// Snapshot reads a snapshot that must exist.
func (s *Scene) Snapshot(id string) snapshots.Snapshot {
	s.t.Helper()
	snapshot, err := s.Vault().Store.Find(id)
	if err != nil {
		s.t.Fatal(err)
	}
	return snapshot
}

// Undo undoes the latest destructive call, which must succeed.
func (s *Scene) Undo() vault.Restored {
	s.t.Helper()
	restored, err := s.Vault().Undo(s.Project, nil)
	if err != nil || len(restored.Failures) > 0 {
		s.t.Fatalf("undo: %v %+v", err, restored.Failures)
	}
	return restored
}

// Work describes all that a person would miss: each file with its mode and
// content, the index, the branches, tags and stashes.
func (s *Scene) Work() string {
	var work strings.Builder
	_ = filepath.WalkDir(s.Project, func(path string, entry fs.DirEntry, err error) error { // a missing project is no work
		if err != nil || entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() {
			fmt.Fprintf(&work, "%q %s %q\n", path[len(s.Project):], info.Mode(), snapshots.Text(path))
		}
		return nil
	})
	history, _ := s.run("git ls-files -s; git for-each-ref refs/heads refs/tags; git stash list --format='%H %gs'; git symbolic-ref HEAD") // there need be no repository
	return work.String() + history
}
