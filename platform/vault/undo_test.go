package vault_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heed/domain/change"
	"heed/domain/policy"
	"heed/platform/recovery/scene"
	"heed/platform/vault"
)

const pushed = "git init -q --bare ../remote.git; git remote add origin ../remote.git; git push -qu origin main\n"

func TestUndoBringsBackExactlyWhatAScriptTook(t *testing.T) {
	for name, c := range map[string]struct{ setup, script string }{
		"reset and clean":          {scene.Dirty, "git reset -q --hard; git clean -qfdx"},
		"a branch":                 {scene.Dirty, "git branch -qD feature"},
		"a branch, then collected": {scene.Dirty, "git branch -qD feature; git stash clear; git reflog expire --expire=now --all; git gc -q --prune=now"},
		"an annotated tag":         {scene.Dirty + "git tag -am release v1 feature; git branch -qD feature", "git tag -d v1; git reflog expire --expire=now --all; git gc -q --prune=now"},
		"all stashes":              {scene.Committed + "for i in one two three; do echo thought $i >> src/tax.go; git stash -q; done", "git stash clear"},
		"the last commit":          {scene.Committed + "echo unique words > new.txt; git add -A; git commit -qm second", "git reset -q --hard HEAD~1"},
		"the git folder":           {scene.Dirty + pushed, "rm -rf .git"},
		"the whole project":        {scene.Dirty + pushed, `cd ..; rm -rf shop-api`},
		"only what was staged":     {scene.Committed + "echo staged words > new.txt; git add new.txt; rm new.txt", "git reset -q --hard; git prune"},
		"no commit yet":            {"git init -q -b main; echo first words > a.txt; git add a.txt; echo more > b.txt", "rm -rf .git a.txt b.txt"},
		"a detached head":          {scene.Committed + "git switch -q --detach; echo loose > x; git add x; git commit -qm loose", "cd ..; rm -rf shop-api"},
		"sha-256":                  {strings.Replace(scene.Dirty, "git init", "git init --object-format=sha256", 1), "cd ..; rm -rf shop-api"},
		"committed files too":      {scene.Dirty + "mkdir src/deep; echo x > src/deep/clean.go; git add src/deep; git commit -qm deep src/deep; rm package.json", "rm -rf ./*"},
		"no git":                   {"mkdir -p a/b; echo one > a/b/c.txt; echo two > d.txt", "rm -rf a; : > d.txt"},
		"modes":                    {"printf 'echo hi' > run; chmod 750 run; echo key > key; chmod 400 key", "rm -f run key"},
		"links":                    {"echo x > real; ln -s real near; ln -s /nowhere/at/all far", "rm near far; echo plain > near"},
		"odd names":                {scene.Committed + `for n in $'new\nline' $'bad\xff' '-rf' ' space ' '"quoted"' '汉字' '*'; do echo "is $n" > "./$n"; done; git add -- '*line'`, "git reset -q --hard; git clean -qfd"},
		"a file became a folder":   {"echo words > thing", "rm thing; mkdir thing"},
		"a folder became a file":   {"mkdir thing; echo words > thing/inner", "rm -r thing; echo > thing"},
		"moved over another":       {"echo first text > a; echo second words > b", "mv a b"},
		"same size, same time":     {"echo aaaa > f; touch -d 2020-01-01 f", "echo bbbb > f; touch -d 2020-01-01 f"},
		"a nested repository":      {scene.Dirty + "mkdir inner; cd inner; " + scene.Committed + "echo draft > wip", "rm -rf inner"},
		"a worktree":               {scene.Dirty + "git worktree add -q -b side .trees/side; echo wip > .trees/side/wip", "git worktree remove --force .trees/side"},
		"a submodule": {scene.Committed + "git clone -q . ../lib; git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm lib; echo wip > lib/wip",
			"git submodule -q deinit -f lib"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := scene.New(t, c.setup)
			before := s.Work()
			id := s.CallAs("make tidy", c.script)
			if s.Work() == before {
				t.Fatal("the script took nothing")
			}
			if lost := s.Snapshot(id).Result.Lost; lost == 0 {
				t.Errorf("no loss was seen: %+v", s.Snapshot(id).Result)
			}
			if s.Undo(); s.Work() != before {
				t.Errorf("the work was\n%s\nand is\n%s", before, s.Work())
			}
			s.Sh("if [ -e .git ]; then git fsck --no-dangling; git status; fi")
		})
	}
}

func TestHarmlessCallsAreNotLosses(t *testing.T) {
	for _, script := range []string{
		"true", "git add -A; git commit -qm all", "git stash -qu", "git stash -q; git stash pop -q", "git mv src/tax.go src/vat.go", "git mv src/tax.go src/vat.go; git commit -qm vat", "mv notes.txt drafts/",
		"echo more >> notes.txt", "git reset -q", "git branch -m feature renamed", "git commit -q --amend -m reworded", "git gc -q", "rm -rf node_modules",
		"git add -A; git commit -qm all; git rebase -q main feature; git switch -q main", "git add -A; git commit -qm all; git stash drop -q; git stash store -m again $(git fsck --no-reflogs | awk '/dangling commit/ {print $3}')",
	} {
		t.Run(script, func(t *testing.T) {
			t.Parallel()
			s := scene.New(t, scene.Dirty)
			if result := s.Snapshot(s.CallAs("make tidy", script)).Result; result.Lost > 0 {
				t.Errorf("counted as lost: %+v", result.First)
			}
		})
	}
}

func TestUndoPassesOverLaterWorkAndLeavesItAlone(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	s.Call("rm notes.txt")
	s.Call("rm .env")
	s.CallAs("npm test", "true")
	s.Call("sed -i s/spring/summer/ drafts/plan.md")
	s.Sh("echo mine > later.txt")
	for _, want := range []string{".env", "notes.txt"} {
		if back := s.Undo().Back; len(back) != 1 || filepath.Base(string(back[0].Name)) != want {
			t.Fatalf("undo brought back %+v, not %s", back, want)
		}
	}
	if _, err := s.Vault().Undo(s.Project, nil); !errors.Is(err, vault.ErrNothingToUndo) {
		t.Errorf("one undo too many gave %v", err)
	}
	if got := s.Sh("cat drafts/plan.md later.txt"); got != "launch plan for summer\nmine" {
		t.Errorf("later work is now %q", got)
	}
}

func TestARestoreCanBeUndone(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	s.CallAs("make tidy", "rm -r drafts; echo other > notes.txt")
	s.Sh("echo written since > notes.txt")
	before := s.Work()
	backup := s.Undo().Backup
	if s.Sh("cat notes.txt") != "ask finance about rounding" {
		t.Fatal("the notes did not come back")
	}
	if restored, err := s.Vault().Restore(s.Snapshot(backup), vault.Wish{}); err != nil || len(restored.Failures) > 0 {
		t.Fatal(err, restored.Failures)
	}
	if s.Sh("test ! -e drafts"); s.Work() != before {
		t.Errorf("the work was\n%s\nand is\n%s", before, s.Work())
	}
}

func TestABranchThatMovedOnIsNotRewound(t *testing.T) {
	s := scene.New(t, scene.Committed+"echo unique words > new.txt; git add -A; git commit -qm second")
	s.Call("git reset --hard HEAD~1")
	head := s.Sh("echo x > since; git add -A; git commit -qm since; git rev-parse HEAD")
	if branches := s.Undo().Branches; len(branches) != 1 || s.Sh("git show "+branches[0]+":new.txt") != "unique words" || s.Sh("git rev-parse HEAD") != head {
		t.Errorf("new branches: %q", branches)
	}
}

func TestRestoringElsewhereLeavesTheProjectAlone(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	id := s.Call("git reset --hard && git clean -fd")
	before, to := s.Work(), filepath.Join(s.Home, "rescued")
	restored, err := s.Vault().Restore(s.Snapshot(id), vault.Wish{To: to})
	if err != nil || len(restored.Failures) > 0 || s.Work() != before || s.Snapshot(id).Undone {
		t.Fatal(err, restored.Failures)
	}
	if got := s.Sh("cd ../rescued; find . -type f | sort | xargs"); got != "./drafts/plan.md ./notes.txt ./src/cart.go ./src/tax.go" {
		t.Errorf("restored %s", got)
	}
}

func TestARestoreFollowsNoLinkThatAppearedSince(t *testing.T) {
	s := scene.New(t, scene.Dirty+"mkdir ../other; echo theirs > ../other/plan.md")
	s.Call("rm -r drafts")
	s.Sh("ln -s ../other drafts")
	restored, err := s.Vault().Undo(s.Project, nil)
	if err != nil || len(restored.Failures) != 1 || s.Sh("cat ../other/plan.md") != "theirs" {
		t.Errorf("%v %+v", err, restored)
	}
}

func TestADamagedCopyIsNeverWrittenOut(t *testing.T) {
	s := scene.New(t, "echo precious words > f")
	s.Call("echo junk > f")
	s.Sh(`echo precious wOrds > "$(grep -rl precious ../.local/share/heed/snapshots/objects)"`)
	restored, err := s.Vault().Undo(s.Project, nil)
	if err != nil || len(restored.Failures) != 1 || restored.Failures[0].Why().Key != "recovery.why.damaged" || s.Sh("ls -A; cat f") != "f\njunk" {
		t.Errorf("%v %+v", err, restored)
	}
}

func TestADifferenceShowsTheSavedLines(t *testing.T) {
	s := scene.New(t, scene.Dirty+`printf 'a\0b' > blob`)
	snapshot := s.Snapshot(s.CallAs("make tidy", "echo changed > notes.txt; rm blob; git branch -qD feature; git stash drop -q"))
	items, err := s.Vault().Taken(snapshot)
	if err != nil || len(items) != 4 {
		t.Fatal(err, items)
	}
	var shown strings.Builder
	for _, item := range items {
		difference, err := s.Vault().Difference(snapshot, item.Change)
		if err != nil {
			t.Fatal(err)
		}
		shown.WriteString(string(difference.Form) + difference.Text)
	}
	for _, want := range []string{"binary", "-ask finance about rounding\n+changed", "Add coupons", "+// a stashed thought"} {
		if !strings.Contains(shown.String(), want) {
			t.Errorf("%q is not in\n%s", want, shown.String())
		}
	}
}

func TestAProjectIsFoundWhenItsFolderIsGone(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	id := s.CallAs("make tidy", "cd ..; rm -rf shop-api")
	for _, dir := range []string{s.Project, filepath.Join(s.Project, "src"), s.Home} {
		if projects, err := s.Vault().ProjectsFor(dir); err != nil || len(projects) != 1 || projects[0] != s.Project {
			t.Errorf("from %s: %q, %v", dir, projects, err)
		}
	}
	if _, err := os.Stat(s.Project); err == nil || !slices.ContainsFunc(mustChanges(t, s, id), func(one change.Change) bool { return one.Subject == change.Repository }) {
		t.Error("the repository is not among the losses")
	}
}

func mustChanges(t *testing.T, s *scene.Scene, id string) []change.Change {
	changes, err := s.Vault().Changes(s.Snapshot(id))
	if err != nil {
		t.Fatal(err)
	}
	return changes
}

func TestRestoringEachFileByItselfUndoesTheCall(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	id := s.CallAs("make tidy", "rm notes.txt .env")
	for i, name := range []string{"notes.txt", ".env"} {
		if _, err := s.Vault().Restore(s.Snapshot(id), vault.Wish{Only: []string{filepath.Join(s.Project, name)}}); err != nil || s.Snapshot(id).Undone != (i == 1) {
			t.Errorf("after %s: undone %v, %v", name, s.Snapshot(id).Undone, err)
		}
	}
}

func TestAFolderComesBackWholeAndCanGoAgain(t *testing.T) {
	s := scene.New(t, scene.Committed+"echo work > src/new.go; rm src/tax.go")
	before := s.Work()
	id := s.Call("rm -rf src")
	after := s.Work()
	backup := s.Undo().Backup
	if s.Work() != before || s.Snapshot(id).Result.Lost != 1 {
		t.Fatalf("the work was\n%s\nand is\n%s", before, s.Work())
	}
	if _, err := s.Vault().Restore(s.Snapshot(backup), vault.Wish{}); err != nil || s.Work() != after {
		t.Errorf("%v: taking the restore back left\n%s", err, s.Work())
	}
}

func TestWorkFoldersAreSavedToo(t *testing.T) {
	s := scene.New(t, "mkdir ../docs; echo guide > ../docs/index.md")
	s.Set(func(settings *policy.Settings) { settings.WritableDirs = []string{filepath.Join(s.Home, "docs")} })
	s.CallAs("make docs", "rm -r ../docs")
	if s.Undo(); s.Sh("cat ../docs/index.md") != "guide" {
		t.Error("the work folder did not come back")
	}
}
