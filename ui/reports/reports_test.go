package reports_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"heed/domain/calibration"
	"heed/platform/recovery/scene"
	"heed/store/reports/sample"
	"heed/ui/kit"
	"heed/ui/page"
	"heed/ui/page/pagetest"
	"heed/ui/reports"
)

func TestMain(m *testing.M) {
	test.NewApp()
	os.Exit(m.Run())
}

func filled(t *testing.T) *pagetest.Window {
	w := pagetest.New(t, t.TempDir())
	sample.Write(t, w.Env.Heed.Paths, 500, 2000, 20)
	w.Show(reports.Page)
	return w
}

func TestARealLossAppearsAndLeadsToRecovery(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	w := pagetest.New(t, s.Home)
	w.Show(reports.Page)
	w.Want("No reports yet")
	id := s.CallAs("rm -r drafts; make tidy", "rm -r drafts notes.txt")
	w.View.Refresh()
	w.Tap("rm -r drafts; make tidy")
	w.Want("Unpredicted change", "Predicted", "% sure", "Observed", "drafts/plan.md", "notes.txt", "Not predicted")
	if w.Tap("Open Recovery"); w.Opened != "recovery "+id {
		t.Errorf("opened %q", w.Opened)
	}
	w.View.Back()
	w.Want("Outcomes over time")
}

func TestAFilterNarrowsTheChartsAndTheExport(t *testing.T) {
	w := filled(t)
	w.Tap("All agents")
	w.Tap("Codex")
	w.Picked = t.TempDir()
	w.Tap("JSON")
	w.Tap("JSON")
	exports, _ := filepath.Glob(filepath.Join(w.Picked, "*.json"))
	if len(exports) != 2 {
		t.Fatalf("exporting twice made %q", exports)
	}
	text, _ := os.ReadFile(exports[0])
	var records []calibration.Record
	if err := json.Unmarshal(text, &records); err != nil || len(records) < 50 || strings.Contains(string(text), "claude") {
		t.Fatal(len(records), err)
	}
	w.Want("All " + page.Number(len(records)) + " records")
	w.Tap("Clear filters")
	w.Tap("All 500 records")
	w.Tap("Older")
	w.Tap("Older")
	w.Want("401–500 of 500")
}

func TestDatesAreCheckedBeforeTheyFilter(t *testing.T) {
	w := filled(t)
	w.Tap("All time")
	w.Tap("Choose dates…")
	w.Type("First day", "last week")
	w.Want("Write both days like")
	w.Type("First day", "2001-2-3")
	w.Want("3 Feb 2001 – "+time.Now().Format("2 Jan 2006"), "All 500 records")
}

func TestTheKeyboardReadsAChartAndOpensABar(t *testing.T) {
	w := filled(t)
	tipTitle := regexp.MustCompile(`(?m)^\d+ \w+ \d{4}$`)
	var chart fyne.Focusable
	for _, stop := range kit.Focusables(w.View.Content) {
		if w.Canvas().Focus(stop); tipTitle.MatchString(w.Text()) {
			chart = stop
			break
		}
	}
	if chart == nil {
		t.Fatal("no stop for Tab shows the latest day's values")
	}
	chart.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
	chart.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if w.Want("Records"); strings.Contains(w.Text(), "of 500") {
		t.Errorf("a day's bar lists every record")
	}
}
