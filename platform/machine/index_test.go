package machine

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func FuzzIndex(f *testing.F) {
	dir := f.TempDir()
	for script, plain := range map[string]bool{"": true, "git update-index --assume-unchanged b": false, "git update-index --skip-worktree b": false, "git update-index --split-index": false} {
		command := exec.Command("sh", "-ec", "rm -rf .git; git init -q; echo a > a-long-name.txt; echo b > b; git add .\n"+script)
		command.Dir, command.Env = dir, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + dir}
		output, err := command.CombinedOutput()
		index, _ := os.ReadFile(filepath.Join(dir, ".git", "index"))
		if err != nil || hidesNothing(index) != plain {
			f.Errorf("after %q: %v %s", script, err, output)
		}
		f.Add(index)
	}
	f.Fuzz(func(t *testing.T, index []byte) {
		if hidesNothing(index) && string(index[:4]) != "DIRC" {
			t.Error("something that is no index passes for a plain one")
		}
	})
}
