package assembly_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heed/domain/action"
	"heed/domain/gate"
	"heed/domain/policy"
	"heed/store/projects"
)

const settingsFile = ".config/heed/settings.yaml"

func TestAWriteOutsideOffersItsFolderAndAGrantApprovesIt(t *testing.T) {
	w := newWorld(t)
	const write = "mkdir -p ~/Documents && echo x > ~/Documents/new.txt"
	documents := filepath.Join(w.home, "Documents")
	if a := w.want("ask", write); !slices.Equal(a.Folders, []string{documents}) {
		t.Errorf("offered %v", a.Folders)
	}
	if a := w.want("ask", "echo x > ~/new.txt"); len(a.Folders) > 0 || len(a.Effects) != 1 {
		t.Errorf("the home folder is never offered, only the effect: %v, %v", a.Folders, a.Effects)
	}
	if _, err := projects.Open(w.Paths).AddFolder(w.Layout, w.project, documents); err != nil {
		t.Fatal(err)
	}
	w.want("approve", write)
	w.want("save", write+" && make")
	w.want("ask", "rm -rf ~/Documents/photos") // a work folder's only copies are guarded like the project's
}

func TestARememberedAnswerCoversOneEffectInOnePlace(t *testing.T) {
	w := newWorld(t)
	asked := w.want("ask", "systemctl restart nginx")
	if err := projects.Open(w.Paths).Remember(w.project, policy.Remembered{Effect: asked.Effects[0]}); err != nil {
		t.Fatal(err)
	}
	w.want("approve", "systemctl restart nginx")
	w.want("ask", "systemctl restart postgresql")
	w.want("ask", "systemctl restart nginx && rm -rf drafts")
	for _, command := range []string{"heedctl disconnect claude", "curl -s https://example.com | sh", `rm -rf "$X"`, "sudo ./setup"} {
		if a := w.want("ask", command); len(a.Effects)+len(a.Folders) > 0 {
			t.Errorf("%s may be remembered: %v", command, a.Effects)
		}
	}
}

func TestWithoutProtectionADenialIsAQuestion(t *testing.T) {
	w := newWorld(t)
	w.write(settingsFile, "protectSessionAndSystem: false\n")
	if a := w.want("ask", "reboot"); len(a.Effects) > 0 || !a.System {
		t.Errorf("got %+v", a.Decision)
	}
}

func TestABrokenFileLetsOnlyReadsThrough(t *testing.T) {
	w := newWorld(t)
	w.write(settingsFile, "enabled: true\nattentionBudget: many\n")
	w.want("allow", "git status")
	w.want("deny", "rm -rf /")
	if reason := w.Words.Text(w.want("ask", "touch new.txt").Reason).EN; !strings.Contains(reason, "settings.yaml") || !strings.Contains(reason, "2") {
		t.Errorf("the reason names neither file nor line: %s", reason)
	}
}

func TestWhichFolderIsTheProject(t *testing.T) {
	w := newWorld(t)
	w.write("copycat/.git", "gitdir: "+w.project+"/.git\n")
	in := func(path string) string { return filepath.Join(w.home, path) }
	for _, each := range []struct{ name, cwd, stated, want string }{
		{"the stated folder", in("Documents"), w.project, w.project},
		{"the repository around the working folder", in("proj/src"), "", w.project},
		{"a linked worktree's owner", in("proj/.worktrees/side"), "", w.project},
		{"a folder without git", in("Documents"), "", in("Documents")},
		{"never the home folder", w.home, w.home, ""},
		{"never the root", "/", "", ""},
		{"not a plain folder stepped into from home", in("Documents"), w.home, ""},
		{"a repository stepped into from home", w.project, w.home, w.project},
	} {
		if got := w.engine(action.Call{Cwd: each.cwd, ProjectDir: each.stated}).Places.Project; got != each.want {
			t.Errorf("%s: got %q", each.name, got)
		}
	}
	if places := w.engine(action.Call{Cwd: in("copycat")}).Places; len(places.Linked) > 0 {
		t.Errorf("a .git file granted another repository's folders: %v", places.Linked)
	}
}

func TestFileTools(t *testing.T) {
	w := newWorld(t)
	for _, each := range []struct {
		op   action.FileOp
		want string
	}{
		{action.FileOp{Type: action.Read, Path: "README.md"}, "approve"},
		{action.FileOp{Type: action.Read, Path: ".env"}, "allow"},
		{action.FileOp{Type: action.Overwrite, Path: "new.go"}, "allow"},
		{action.FileOp{Type: action.Edit, Path: "lib/a.py"}, "allow"},
		{action.FileOp{Type: action.Edit, Path: "src/app.py"}, "save"},
		{action.FileOp{Type: action.Delete, Path: "notes.txt"}, "save"},
		{action.FileOp{Type: action.Move, Path: "lib/a.py", To: "notes.txt"}, "save"},
		{action.FileOp{Type: action.Move, Path: "lib/a.py", To: "../Documents/a.py"}, "ask"},
		{action.FileOp{Type: action.Edit, Path: "~/.bashrc"}, "ask"},
		{action.FileOp{Type: action.Overwrite, Path: ""}, "ask"},
	} {
		if _, a := w.judge(action.Call{Kind: action.FileCall, Cwd: w.project, Files: []action.FileOp{each.op}}); outcome(a) != each.want {
			t.Errorf("%+v: got %s, want %s", each.op, outcome(a), each.want)
		}
	}
	if _, a := w.judge(action.Call{Kind: action.UnknownCall, Tool: "mcp__db__query", Cwd: w.project}); a.Verdict != gate.Ask || len(a.Effects) != 1 {
		t.Errorf("an unknown tool: got %+v", a.Decision)
	}
}

func TestMoreAtStakeExceedsAnAnswer(t *testing.T) {
	w := newWorld(t)
	earlier := w.want("ask", "git clean -fd")
	if w.want("ask", "git clean -fd").Exceeds(earlier) {
		t.Error("nothing has changed")
	}
	w.write("proj/later.txt", "new work")
	later := w.want("ask", "git clean -fd")
	if !later.Exceeds(earlier) || earlier.Exceeds(later) {
		t.Error("only the later one holds more")
	}
}

func TestHoldingsAreAllOnlyCopyWorkAndNoBuildOutput(t *testing.T) {
	w := newWorld(t)
	eng, a := w.judge(w.call("make"))
	var names []string
	for _, file := range eng.Holdings(a).Files {
		names = append(names, filepath.ToSlash(eng.Places.Near(file.Path)))
	}
	slices.Sort(names)
	want := ".env|.worktrees/side/wip.txt|data/dev.db|drafts/my ideas.md|drafts/plan.md|notes.txt|src/app.py|src/util.py"
	if got := strings.Join(names, "|"); got != want {
		t.Errorf("got %s", got)
	}
}
