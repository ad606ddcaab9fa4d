package recovery_test

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"heed/domain/policy"
	"heed/platform/recovery/scene"
	"heed/ui/page"
	"heed/ui/page/pagetest"
	"heed/ui/recovery"
)

func TestMain(m *testing.M) {
	test.NewApp()
	os.Exit(m.Run())
}

func opened(t *testing.T, s *scene.Scene, record string) *pagetest.Window {
	w := pagetest.New(t, s.Home)
	w.Show(recovery.Page)
	w.View.Open(record)
	w.View.Refresh()
	return w
}

func TestTheTimelineIsFilteredAndSearched(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	quiet := s.CallAs("npm test", "true")
	w := opened(t, s, "")
	w.Want("npm test", "Took nothing")
	w.Tap("Changes")
	w.Want("No call here has changed saved work", "holds 1 snapshot")
	s.Call("sed -i s/spring/summer/ drafts/plan.md")
	s.CallAs("make tidy", "rm notes.txt")
	w.View.Refresh()
	w.Want("make tidy", "1 lost", "sed -i", "1 changed")
	if w.Tap("Losses"); strings.Contains(w.Text(), "sed -i") {
		t.Error("an edit is listed among the losses")
	}
	w.Tap("All saves")
	if w.Type("Command or file", "notes"); strings.Contains(w.Text(), "npm test") || !strings.Contains(w.Text(), "make tidy") {
		t.Errorf("searching for a file shows\n%s", w.Text())
	}
	opened(t, s, quiet).Want("took none of your uncommitted work", "notes.txt", "Deleted", "Unchanged")
}

func TestASnapshotIsPinnedAndDeleted(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	id := s.Call("rm notes.txt")
	w := opened(t, s, id)
	if w.Tap("Pin"); !s.Snapshot(id).Pinned {
		t.Error("not pinned")
	}
	w.Want("Unpin")
	w.Tap("Delete")
	w.Want("gone for good")
	w.Tap("Delete")
	w.Want("Nothing has needed saving yet")
}

func TestAProjectThatIsGoneSaysSo(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	s.CallAs("make nuke", "cd ..; rm -rf shop-api")
	opened(t, s, "").Want("This project's folder is gone", "repository", "Restore all 6")
}

func TestTheBadgeCountsLossesUntilTheyAreLookedAt(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	other := scene.In(t, s.Home, "blog", "echo post > draft.md")
	w := pagetest.New(t, s.Home)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan struct{})
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(s.Home, "no-bus"))
	go func() { recovery.Alerts(ctx, w.Env); close(ended) }()
	defer func() { stop(); <-ended }()
	badge := func(want int) {
		t.Helper()
		for deadline := time.Now().Add(time.Minute); w.Badge(page.Recovery) != want; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("the badge is %d, not %d", w.Badge(page.Recovery), want)
			}
		}
	}
	other.Call("rm draft.md")
	s.CallAs("make tidy", "rm notes.txt")
	badge(2)
	opened(t, s, "").Want("make tidy", "New", "Work was also lost in ~/blog")
	badge(1)
}

func TestAProjectsPageNamesWhatIsTooLarge(t *testing.T) {
	s := scene.New(t, scene.Dirty+"truncate -s 30M dataset.db")
	w := pagetest.New(t, s.Home)
	w.Show(func(env *page.Env) page.View { return recovery.Coverage(env, s.Project) })
	w.Want("All uncommitted work here can be saved", "6 files")
	w.UpdateSettings(func(settings *policy.Settings) { settings.Snapshots.MaxFileMB = 10 })
	w.Want("One thing is too large", "dataset.db", "31 MB")
}

func TestSettingsShowTheLimitsAndStartHeedAtLogin(t *testing.T) {
	w := pagetest.New(t, t.TempDir())
	w.Show(recovery.Limits)
	w.Want("0 B of 4.0 GB used", "14 days", "250 MB")
	if runtime.GOOS != "linux" {
		return
	}
	entry := filepath.Join(w.Env.Heed.Paths.Home, ".config", "autostart", "app.heed.Heed.desktop")
	w.Show(recovery.StartAtLogin)
	w.TapAfter("Start Heed when I log in", "")
	if text, err := os.ReadFile(entry); err != nil || !strings.Contains(string(text), `" --background`) {
		t.Errorf("%s, %v", text, err)
	}
	w.TapAfter("Start Heed when I log in", "")
	if _, err := os.Stat(entry); err == nil {
		t.Error("the entry is still there")
	}
}
