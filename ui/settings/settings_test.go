package settings

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/google/go-cmp/cmp"

	"heed/domain/policy"
	"heed/ui/page/pagetest"
)

func open(t *testing.T) *pagetest.Window {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(Page(nil))
	return w
}

func TestEachControlSavesItsOwnKey(t *testing.T) {
	w := open(t)
	mono, rules := filepath.Dir(w.Write("mono/a", "")), w.Write("rules.yaml", "")
	w.Tap("Dark")
	w.Tap("Protection")
	for _, title := range []string{"Guard agents", "Refuse what would wreck the machine", "Confine commands to their folders", "Treat the folder an agent starts in as its project"} {
		w.TapAfter(title, "")
	}
	w.Picked = mono
	w.Tap("Add folder")
	w.Want("~/mono")
	w.Tap("Previews")
	w.Press("Time to answer", fyne.KeyRight)
	w.TapAfter("Ask about the machine first", "")
	w.TapAfter("Explain consequences", "")
	w.Tap("Every call")
	w.Press("Most consequences shown", fyne.KeyUp)
	w.Press("Least relevance worth showing", fyne.KeyLeft, fyne.KeyLeft)
	w.Picked = rules
	w.Tap("Choose…")
	w.Want("15 min", "0.20", "~/rules.yaml")
	w.Tap("Recovery")
	w.TapAfter("Tell the agent what its call did", "")
	w.Tap("Slight")
	w.Picked = mono
	w.Tap("Choose…")

	want := policy.Defaults()
	want.Theme, want.ProjectRoots, want.RulesFile, want.ReportDir = "dark", []string{mono}, rules, mono
	want.Enabled, want.ProtectSessionAndSystem, want.Sandbox, want.IncludeSessionCwd, want.PrioritizeSystemRequests, want.Disclose = false, false, false, false, false, false
	want.AnswerTimeout, want.DiscloseOn, want.AttentionBudget, want.RelevanceThreshold = 15*time.Minute, policy.DiscloseAll, 3, 0.2
	want.ReportExecuted, want.ReportMinSeverity = true, "low"
	if got, err := w.Store.Load(); err != nil || !cmp.Equal(got, want) {
		t.Error(err, cmp.Diff(want, got))
	}
}

func TestTheHomeFolderCannotAlwaysCountAsTheProject(t *testing.T) {
	w := open(t)
	w.Tap("Protection")
	w.Picked = w.Env.Heed.Layout.Home
	w.Tap("Add folder")
	if w.Want("This folder cannot be added"); len(w.Settings().ProjectRoots) > 0 {
		t.Error("it was saved")
	}
}

func TestAFaultInTheFileIsShownWithItsLine(t *testing.T) {
	w := open(t)
	w.Write(w.Store.Path, "theme: dark\nsandbx: false\n")
	w.View.Refresh()
	w.Want("ignores: sandbx")
	w.Write(w.Store.Path, "theme: dark\nenabled: maybe\n")
	w.View.Refresh()
	w.Want("until this is fixed", "line 2")
	w.Tap("Light")
	w.Want("That did not work", "line 2")
}
