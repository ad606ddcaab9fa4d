package vault_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"heed/platform/recovery/scene"
	"heed/platform/vault"
)

// firstFormat is a home whose store the first release wrote: a script deleted all of /home/sam/shop-api.
func firstFormat(t *testing.T) *scene.Scene {
	s := scene.New(t, "")
	if err := os.CopyFS(s.Vault().Store.Dir(), os.DirFS("testdata/v1/snapshots")); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheFirstFormatStillRestores(t *testing.T) {
	s := firstFormat(t)
	newest, err := s.Vault().Store.Newest()
	if err != nil || len(newest) != 1 || !newest[0].Pinned || newest[0].Result == nil {
		t.Fatal(newest, err)
	}
	if restored, err := s.Vault().Restore(newest[0], vault.Wish{To: s.Project}); err != nil || len(restored.Failures) > 0 {
		t.Fatal(restored.Failures, err)
	}
	const want = "M  app.txt\n?? link\n?? notes.txt\n?? run.sh\nfeature\nmain\nstash@{0}: On main: idea\nnever committed\nran"
	if got := s.Sh("git status --short; git branch --format='%(refname:short)'; git stash list; cat link; ./run.sh"); got != want {
		t.Errorf("restored:\n%s", got)
	}
}

func TestALaterFormatIsReportedAndNothingIsPruned(t *testing.T) {
	s := firstFormat(t)
	s.Sh(`cd ../.local/share/heed/snapshots; rm projects/*/*.pinned; sed -i 's/"version":1/"version":2/' projects/*/*.json`)
	const files = "find ../.local -type f ! -name lock | sort"
	before := s.Sh(files)
	if err := s.Vault().Store.Prune(s.Vault().Limits, time.Now().AddDate(1, 0, 0)); err == nil || !strings.Contains(err.Error(), "upgrade Heed") || s.Sh(files) != before {
		t.Errorf("pruning: %v", err)
	}
}
