package projects

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"

	"heed/domain/action"
	"heed/domain/policy"
	store "heed/store/projects"
	"heed/ui/page/pagetest"
)

func openProject(t *testing.T) (w *pagetest.Window, all store.Store, root string) {
	test.NewTempApp(t)
	w = pagetest.New(t, t.TempDir())
	root = filepath.Dir(w.Write("code/shop/main.go", ""))
	w.Show(Page(nil))
	if w.View.Drop(root); w.Opened != "projects "+root {
		t.Fatalf("opened %q", w.Opened)
	}
	w.View.Open(root)
	w.View.Refresh()
	return w, store.Open(w.Env.Heed.Paths), root
}

func TestEachRefusalHasItsOwnReasonAndGrantsNothing(t *testing.T) {
	w, all, root := openProject(t)
	home := w.Env.Heed.Layout.Home
	link := filepath.Join(home, "innocent")
	if err := os.Symlink(filepath.Dir(w.Write(".ssh/id", "")), link); err != nil {
		t.Fatal(err)
	}
	reasons := map[string]bool{}
	for _, path := range []string{w.Write("file", ""), "/", home, w.Env.Heed.Paths.Config, filepath.Dir(root), "/usr", link} {
		w.View.Drop(path)
		w.Want("This folder cannot be added")
		_, refusal := w.Env.Heed.Layout.Refuse(path, root)
		reasons[w.Env.Say(refusal.Short())] = true
		w.Tap("OK")
	}
	if project, err := all.Load(root); err != nil || len(project.WritableDirs) > 0 || len(reasons) != 7 {
		t.Errorf("granted %v, with reasons %v: %v", project.WritableDirs, reasons, err)
	}
}

func TestFoldersAreMergedWithTheSharedListAndAMissingOneSaysSo(t *testing.T) {
	w, all, root := openProject(t)
	notes, docs := filepath.Dir(w.Write("notes/a", "")), filepath.Dir(w.Write("docs/a", ""))
	w.View.Drop(notes)
	w.View.Drop(docs)
	if err := os.RemoveAll(docs); err != nil {
		t.Fatal(err)
	}
	w.UpdateSettings(func(s *policy.Settings) { s.WritableDirs = []string{"~/notes/"} })
	w.Want("All projects", "Grants nothing")
	w.TapAfter("~/notes", "Remove")
	w.Want("Remove it from all projects?")
	w.Tap("Remove")
	w.Reload()
	if project, _ := all.Load(root); len(project.WritableDirs) != 1 || len(w.Settings().WritableDirs) != 0 {
		t.Errorf("left %v and %v", project.WritableDirs, w.Settings().WritableDirs)
	}
}

func TestAnswersAreForgottenAndOverridesSaved(t *testing.T) {
	w, all, root := openProject(t)
	if err := all.Remember(root, policy.Remembered{Effect: policy.Effect{Type: action.ChangeService, Place: "nginx"}}); err != nil {
		t.Fatal(err)
	}
	w.View.Refresh()
	w.Want("· nginx")
	w.TapAfter("Remembered answers", "Remove")
	w.TapAfter("Confine commands to their folders", "Off")
	if project, _ := all.Load(root); len(project.Remembered) != 0 || project.Overrides.Sandbox == nil || *project.Overrides.Sandbox {
		t.Errorf("got %+v", project)
	}
	w.Tap("Remove project")
	w.Tap("Remove")
	if listed, _ := all.List(); len(listed) != 0 {
		t.Errorf("still listed: %v", listed)
	}
}

func TestABrokenProjectIsExplainedAndLeftAlone(t *testing.T) {
	w, all, root := openProject(t)
	const text = "{\n\"writableDirs\": 5}"
	w.Write(all.Path(root), text)
	w.View.Refresh()
	w.Want("has left it as it is", "line 2")
	w.View.Drop(filepath.Dir(w.Write("notes/a", "")))
	w.Want("That did not work")
	if now, _ := os.ReadFile(all.Path(root)); string(now) != text {
		t.Errorf("it now holds %s", now)
	}
}
