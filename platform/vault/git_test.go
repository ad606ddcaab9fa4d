package vault_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"heed/domain/policy"
	"heed/platform/history"
	"heed/platform/recovery/scene"
)

const wipe = "cd ..; rm -rf shop-api"

// cloneOf replaces the project with a clone of itself, and adds work to that.
func cloneOf(options string) string {
	return scene.Committed + `echo second > src/more.go; git add -A; git commit -qm second; git config uploadpack.allowFilter true
		cd ..; mv shop-api origin; git clone -q ` + options + ` "file://$PWD/origin" shop-api; cd shop-api
		echo unpushed words > local.txt; git add local.txt; git commit -qm local; echo draft words > draft.txt
		`
}

func TestUndoHoldsForEveryKindOfRepository(t *testing.T) {
	const conflict = scene.Committed + "git switch -qc other; echo theirs > src/tax.go; git commit -qam theirs; git switch -q main; echo ours > src/tax.go; git commit -qam ours\n"
	for name, c := range map[string]struct{ setup, script string }{
		"shallow":             {cloneOf("--depth 1"), wipe},
		"shared objects":      {strings.Replace(cloneOf("--shared"), "file://", "", 1), wipe},
		"partial":             {cloneOf("--filter=blob:none"), "git reset -q --hard HEAD~1; git clean -qfd; git reflog expire --expire=now --all; git gc -q --prune=now"},
		"sparse":              {cloneOf("--sparse"), "git reset -q --hard HEAD~1; git clean -qfd"},
		"packed refs":         {scene.Dirty + "git gc -q", "git branch -qD feature; git stash drop -q"},
		"reftable":            {strings.Replace(scene.Dirty, "git init", "git init --ref-format=reftable", 1), wipe},
		"reftable branch":     {strings.Replace(scene.Dirty, "git init", "git init --ref-format=reftable", 1) + "sleep 0.05", "git branch -qD feature; git stash drop -q"},
		"split index":         {scene.Dirty + "git update-index --split-index", wipe},
		"separate git dir":    {strings.Replace(scene.Dirty, "git init", "git init --separate-git-dir=../shop.git", 1), wipe},
		"carriage returns":    {scene.Committed + `git config core.autocrlf true; printf 'one\r\ntwo\r\n' > dos.txt; git add dos.txt; printf 'three\r\n' >> dos.txt`, "git reset -q --hard"},
		"a resolved merge":    {conflict + "git merge -q other || true; echo both resolved by hand > src/tax.go; git add src/tax.go", "git checkout -q HEAD -- src/tax.go"},
		"a staged deletion":   {scene.Dirty + "git rm -q package.json", wipe},
		"a file and a ref":    {scene.Dirty + "echo x > HEAD; echo y > feature", "git branch -qD feature; rm HEAD feature"},
		"assumed unchanged":   {scene.Committed + "git update-index --assume-unchanged src/tax.go; echo local secret >> src/tax.go", "rm src/tax.go"},
		"skipped in worktree": {scene.Committed + "git update-index --skip-worktree src/tax.go; echo local secret >> src/tax.go", "rm src/tax.go"},
		"unusual settings": {scene.Dirty + `for setting in 'color.ui always' 'core.abbrev 4' 'diff.noprefix true' 'diff.renames copies' 'diff.relative true' 'log.decorate full' \
			'format.pretty oneline' 'status.showUntrackedFiles no' 'core.quotePath true' 'log.date relative' 'pack.packSizeLimit 1m' 'core.logAllRefUpdates false'; do git config $setting; done`,
			"git reset -q --hard; git clean -qfdx; git branch -qD feature; git stash clear"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if usage, _ := exec.Command("git", "init", "-h").Output(); strings.Contains(c.setup, "reftable") && !strings.Contains(string(usage), "ref-format") {
				t.Skip("this git has no reftable")
			}
			s := scene.New(t, c.setup)
			before := s.Work()
			s.CallAs("make tidy", c.script)
			if s.Undo(); s.Work() != before {
				t.Errorf("the work was\n%s\nand is\n%s", before, s.Work())
			}
			s.Sh("git fsck --no-dangling; git status")
		})
	}
}

func TestALargeHistoryComesBackWithItsRemote(t *testing.T) {
	s := scene.New(t, scene.Committed+"head -c 900000 /dev/urandom > blob; git add -A; git commit -qm blob\n"+pushed+
		"echo unpushed words > local.txt; git add -A; git commit -qm local; echo draft words > draft.txt")
	s.Set(func(settings *policy.Settings) { settings.Snapshots.MaxTotalMB = 4 })
	before := s.Work()
	s.CallAs("make tidy", wipe)
	restored, err := s.Vault().Undo(s.Project, nil)
	if err != nil || len(restored.Failures) != 1 || s.Sh("cat draft.txt") != "draft words" {
		t.Fatal(err, restored.Failures)
	}
	if _, asksToFetch := errors.AsType[*history.FetchError](restored.Failures[0].Err); !asksToFetch {
		t.Fatal(restored.Failures[0].Err)
	}
	s.Sh("git fetch -q")
	if s.Undo(); s.Work() != before {
		t.Errorf("the work was\n%.2000s\nand is\n%.2000s", before, s.Work())
	}
}

// Each save builds on the one before, so a long day must not lose track of anything.
func TestAWholeProjectComesBackAfterAnyDaysWork(t *testing.T) {
	steps := []string{
		"echo N words > fileN", "echo N words > fileN; git add fileN", "echo N >> src/tax.go", "echo N >> src/cart.go; git add -A", "git add -A; git commit -qm N",
		"git commit -q --amend -m N", "git stash -qu", "git stash pop -q || git reset -q --hard", "git switch -qc branchN", "git switch -q main", "git tag -am N tagN",
		"git reset -q HEAD~1", "git push -q origin HEAD", "git gc -q --prune=now", "git reflog expire --expire=now HEAD; git pack-refs --all", "git clean -qfd", "sleep 0.03",
	}
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s, random := scene.New(t, scene.Dirty+pushed), rand.New(rand.NewPCG(seed, 1))
			for n := range 25 {
				s.CallAs(fmt.Sprint("make step", n), strings.ReplaceAll(steps[random.IntN(len(steps))], "N", fmt.Sprint(n)))
			}
			before := s.Work()
			s.CallAs("make tidy", wipe)
			if s.Undo(); s.Work() != before {
				t.Errorf("the work was\n%s\nand is\n%s", before, s.Work())
			}
			s.Sh("git fsck --no-dangling")
		})
	}
}
