package advisories_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"heed/domain/advisory"
	"heed/domain/policy"
	store "heed/store/advisories"
	"heed/store/projects"
	"heed/ui/advisories"
	"heed/ui/kit"
	"heed/ui/page/pagetest"
)

type window struct {
	*pagetest.Window
	t    testing.TB
	home string
	log  store.Store
	made int
}

func newWindow(t testing.TB) *window {
	test.NewTempApp(t)
	w := &window{Window: pagetest.New(t, t.TempDir()), t: t}
	w.home, w.log = w.Env.Heed.Layout.Home, store.Open(w.Env.Heed.Paths)
	return w
}

// put adds a record that is older than those before it.
func (w *window) put(project, agent string, failure advisory.Failure) {
	w.made++
	seen := time.Now().Add(-time.Duration(w.made) * time.Minute)
	err := w.log.Put(advisory.Record{
		ID: fmt.Sprint(w.made), Failure: failure, Project: filepath.Join(w.home, project), Agent: agent,
		First: seen, Last: seen, Count: 7, Denials: 2, Told: "what the model heard",
	})
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) open(id string) {
	w.Show(advisories.Page)
	w.View.Open(id)
	w.View.Refresh()
}

func (w *window) unread() (ids []string) {
	list, _ := w.log.List()
	for _, record := range list {
		if record.Unread {
			ids = append(ids, record.ID)
		}
	}
	return ids
}

var (
	acl = advisory.Failure{Family: "acl-provisioning", Case: "apply-denied", Line: "the ACL line", Path: `D:\my $ws`, Enforced: true}
	pty = advisory.Failure{Family: "pty-startup", Case: "exited", Line: "the PTY line", Withheld: advisory.ModeUnconfined}
)

func TestTheDetailHoldsTheWholeStory(t *testing.T) {
	w := newWindow(t)
	w.put("shop", "dsh", acl)
	w.put("shop", "dsh", pty)
	w.open("")
	w.Want("the ACL line", "WRITE_OWNER", "7 times", "Retries refused\n2", "Not cleared", "Reported by users", "takeown")
	w.TapAfter("Remedy", "Copy")
	if copied := fyne.CurrentApp().Clipboard().Content(); copied != `icacls 'D:\my $ws' /grant "${env:USERNAME}:(OI)(CI)(WO)"` {
		t.Error(copied)
	}
	w.Tap("What the model was told")
	w.View.Refresh()
	w.Want("what the model heard")

	w.open("2")
	w.Want("Withheld", "the call ran without a sandbox")
	if strings.Contains(w.Text(), "Remedy") {
		t.Error("a remedy is offered for a cause that was ruled out")
	}
	w.UpdateSettings(func(s *policy.Settings) { s.Language = "zh" })
	w.open("1")
	w.Want("Windows 沙箱无法准备工作区", "解决办法", "7 次")
}

func TestOnlyWhatThePersonLooksAtIsRead(t *testing.T) {
	w := newWindow(t)
	w.open("")
	w.Want("No advisories")
	w.put("shop", "dsh", acl)
	w.put("blog", "dsh", pty)
	w.put("wiki", "codex", acl)
	w.put("game", "dsh", pty)
	if w.View.Refresh(); len(w.unread()) != 4 {
		t.Errorf("unread: %q", w.unread())
	}
	w.Tap("shop")
	for _, stop := range kit.Focusables(w.View.Content) {
		if list, is := stop.(*kit.List); is {
			list.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
			list.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
		}
	}
	if !slices.Equal(w.unread(), []string{"4"}) {
		t.Errorf("after two steps down, across a heading: %q", w.unread())
	}
	if w.Tap("Mark all read"); len(w.unread()) > 0 {
		t.Errorf("unread: %q", w.unread())
	}
}

func TestFiltersNarrowTheList(t *testing.T) {
	w := newWindow(t)
	w.put("shop", "dsh", acl)
	w.put("blog", "codex", pty)
	w.open("")
	w.Tap("All projects")
	w.Tap("~/blog")
	if w.Want("the PTY line"); strings.Contains(w.Text(), "Windows sandbox") {
		t.Error(w.Text())
	}
	w.Tap("All agents")
	w.Tap("dsh")
	w.Tap("Show all")
	w.Tap("All causes")
	w.Tap("The Windows sandbox cannot prepare the workspace")
	if w.Want("the ACL line"); strings.Contains(w.Text(), "blog") {
		t.Error(w.Text())
	}
}

func TestAddingAFolderGoesThroughTheUsualRefusals(t *testing.T) {
	for _, c := range []struct{ name, kind, says string }{
		{"out", advisory.NewFolder, "~/out is now a work folder"},
		{".claude", advisory.NewFolder, "This folder cannot be added"},
		{"gone", advisory.Grantable, "This folder cannot be added"},
		{"link", advisory.Grantable, "has since become a link to ~/private"},
	} {
		w := newWindow(t)
		path := filepath.Join(w.home, c.name)
		if os.Mkdir(filepath.Join(w.home, "private"), 0o700) != nil || os.Symlink("private", filepath.Join(w.home, "link")) != nil {
			t.Fatal("cannot prepare the home folder")
		}
		w.put("shop", "codex", advisory.Failure{Family: advisory.NotAWorkFolder, Case: c.kind, Path: path, Folder: path})
		w.open("")
		w.Tap("Add as work folder")
		w.Tap("Add folder")
		w.Want(c.says)
		project, _ := projects.Open(w.Env.Heed.Paths).Load(filepath.Join(w.home, "shop"))
		_, missing := os.Stat(path)
		if added := c.name == "out"; (len(project.WritableDirs) == 1) != added || c.kind == advisory.NewFolder && (missing == nil) != added {
			t.Errorf("%s: %q, %v", c.name, project.WritableDirs, missing)
		}
	}
}

func TestEnforcementIsASetting(t *testing.T) {
	w := newWindow(t)
	w.Show(advisories.Settings)
	w.Want("Never", "2 refusals")
	kit.Focusables(w.View.Content)[0].TypedKey(&fyne.KeyEvent{Name: fyne.KeyRight})
	if w.Want("1 failure"); w.Settings().EnforceAfter != 1 {
		t.Errorf("%+v", w.Settings())
	}
}

// BenchmarkOpen reads the log and fills the page. The larger size is about as many records as the log keeps.
func BenchmarkOpen(b *testing.B) {
	for _, count := range []int{2000, 20000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			w := newWindow(b)
			for i := range count {
				w.put(fmt.Sprint("project", i%500), "dsh", []advisory.Failure{acl, pty}[i%2])
			}
			for b.Loop() {
				w.Show(advisories.Page)
			}
		})
	}
}
