package advisory_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heed/assets"
	"heed/domain/advisory"
	"heed/domain/words"
	"heed/platform/sandbox"
)

func TestARefusedWriteNamesItsFolder(t *testing.T) {
	machine := newMachine(t, "docs/index.md", "lib/.git/refs/x", ".ssh/id")
	for _, c := range []struct{ command, line, kind, folder string }{
		{"touch ../docs/a", "touch: cannot touch '../docs/a': Read-only file system", advisory.Grantable, "docs"},
		{"touch ../docs/a", "touch: cannot touch ‘../docs/a’: Permission denied", advisory.Grantable, "docs"},
		{"touch ~/docs/a", "touch: HOME/docs/a: Operation not permitted", advisory.Grantable, "docs"},
		{"cd ../docs && date > index.md", "bash: line 1: index.md: Permission denied", advisory.Grantable, "docs"},
		{"date > ~/docs/a", "zsh:1: operation not permitted: HOME/docs/a", advisory.Grantable, "docs"},
		{"./gen", "PermissionError: [Errno 13] Permission denied: 'HOME/docs/api/a'", advisory.Grantable, "docs"},
		{"npm run docs", "Error: EROFS: read-only file system, open 'HOME/docs/a'", advisory.Grantable, "docs"},
		{"go run .", "writing the index: open HOME/docs/a: read-only file system", advisory.Grantable, "docs"},
		{"cargo doc", "error: failed to create directory `HOME/docs/api`: Permission denied (os error 13)", advisory.Grantable, "docs"},
		{"git -C ../lib add .", "fatal: Unable to create 'HOME/lib/.git/index.lock': Permission denied", advisory.Grantable, "lib"},
		{"touch ../docs/a", "touch: 无法 touch '../docs/a': 只读文件系统", advisory.Grantable, "docs"},
		{"date > ../docs/a", "bash: 行 1: ../docs/a: 权限不够", advisory.Grantable, "docs"},
		{"mkdir ../out", `mkdir: 无法创建目录 "../out": 权限不够`, advisory.NewFolder, "out"},
		{"mkdir ~/out", "mkdir: cannot create directory 'HOME/out': Permission denied", advisory.NewFolder, "out"},
		{"touch ~/a", "touch: cannot touch 'HOME/a': Permission denied", advisory.NotGrantable, ""},
		{"touch ~/.ssh/a", "touch: cannot touch 'HOME/.ssh/a': Permission denied", advisory.NotGrantable, ".ssh"},
	} {
		got := recognize(t, machine, c.command, advisory.Result{Output: strings.ReplaceAll(c.line, "HOME", machine.Home), Confined: true})
		if len(got) != 1 || got[0].Case != c.kind || got[0].Folder != filepath.Join(machine.Home, c.folder) {
			t.Errorf("%s: %+v", c.line, got)
		}
	}
}

func TestOnlyHeedsOwnSandboxIsSaidToHaveAWayOut(t *testing.T) {
	for _, confined := range []bool{true, false} {
		const line = "touch: cannot touch '../a': Read-only file system"
		failure := recognize(t, newMachine(t), "touch ../a", advisory.Result{Output: line, Confined: confined})[0]
		told := library.Explain(advisory.Record{Failure: failure}).ForModel(words.NewCatalogue(assets.Translations()), line)
		if strings.Contains(told, sandbox.LeavePrefix) != confined {
			t.Error(told)
		}
	}
}

func TestAnOrdinaryPermissionErrorGetsNoAdvisory(t *testing.T) {
	machine := newMachine(t, "docs/locked", "docs/run.sh", "theirs/a", "granted/a")
	machine.Work = []string{filepath.Join(machine.Home, "granted")}
	if err := os.Chmod(filepath.Join(machine.Home, "docs/locked"), 0o444); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ command, line string }{
		{"touch ../theirs/b", "touch: cannot touch '../theirs/b': Permission denied"},
		{"date > ../docs/locked", "bash: ../docs/locked: Permission denied"},
		{"../docs/run.sh", "bash: line 1: ../docs/run.sh: Permission denied"},
		{"touch a", "touch: cannot touch 'a': Permission denied"},
		{"touch ../granted/b", "touch: cannot touch '../granted/b': Permission denied"},
		{"touch /etc/a", "touch: cannot touch '/etc/a': Permission denied"},
		{"chown me ../docs", "chown: changing ownership of '../docs': Operation not permitted"},
		{"chown me ../docs", "chown: 正在更改 '../docs' 的所有者: 不允许的操作"},
		{"touch ../theirs/b", "touch: 无法 touch '../theirs/b': 权限不够"},
		{"ssh far touch ../docs/a", "touch: cannot touch '../docs/a': Permission denied"},
		{"cd $PLACE && touch ../docs/a", "touch: cannot touch '../docs/a': Permission denied"},
		{"git push", "git@example.com: Permission denied (publickey)."},
		{"kill 1", "bash: line 1: kill: (1) - Operation not permitted"},
	} {
		if got := recognize(t, machine, c.command, advisory.Result{Output: c.line, Outcome: advisory.Failed, Confined: true}); len(got) > 0 {
			t.Errorf("%s: %+v", c.line, got)
		}
	}
	unconfined := advisory.Result{Output: "touch: cannot touch '../docs/a': Permission denied", Outcome: advisory.Failed}
	if got := recognize(t, machine, "touch ../docs/a", unconfined); len(got) > 0 {
		t.Errorf("with no sandbox known: %+v", got)
	}
}
