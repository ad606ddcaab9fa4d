package activity

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/words"
	"heed/store/journal"
	"heed/ui/page/pagetest"
)

func record(t testing.TB, w *pagetest.Window, entry journal.Entry) {
	t.Helper()
	if err := journal.Open(w.Env.Heed.Paths).Append(entry); err != nil {
		t.Fatal(err)
	}
}

func TestDecisionsAreListedFilteredAndFollowed(t *testing.T) {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(Page)
	w.Want("Nothing has happened yet")
	record(t, w, journal.Entry{Summary: "git clean -fd", Project: "/a", Verdict: gate.Ask, Reason: words.Say("gate.losesFiles", "count", "2"),
		Answer: preview.SaveAndRun, AnsweredBy: journal.InSlack, Snapshot: "s1"})
	record(t, w, journal.Entry{Summary: "git stash drop", Project: "/b", Verdict: gate.Ask, AnsweredBy: journal.TimedOut})
	for i := range mostEntries {
		record(t, w, journal.Entry{Summary: fmt.Sprint("ls ", i), Project: "/a", Verdict: gate.Allow})
	}
	w.View.Refresh()
	w.Want("ls 1999", "the newest 2,000")

	w.Tap("Stopped")
	w.Want("git stash drop", "Time ran out")
	w.WantNot("git clean")
	w.Tap("All")
	w.Type("Search commands and reasons", "NOWHERE else")
	w.Want("git clean -fd", "Back up, then run · in Slack")
	if w.Tap("See what was saved"); w.Opened != "recovery s1" {
		t.Errorf("opened %q", w.Opened)
	}
	record(t, w, journal.Entry{Summary: "echo nowhere else", Project: "/b", Verdict: gate.Allow})
	w.View.Refresh()
	w.View.Refresh()
	if w.Want("in Slack"); strings.Count(w.Text(), "echo nowhere") != 1 {
		t.Errorf("the new entry is not listed once:\n%s", w.Text())
	}
	w.View.Open("/b")
	w.View.Refresh()
	w.WantNot("git clean")
}

func BenchmarkSearch(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			test.NewTempApp(b)
			w := pagetest.New(b, b.TempDir())
			for i := range count {
				record(b, w, journal.Entry{Summary: fmt.Sprint("go test ./pkg", i), Project: "/a", Verdict: gate.Allow, Reason: words.Say("gate.readOnly")})
			}
			for b.Loop() {
				search := &feed{env: w.Env, journal: journal.Open(w.Env.Heed.Paths), filter: filter{search: "./pkg0"}}
				if found, err := search.read(); len(found) != 1 {
					b.Fatal(len(found), err)
				}
			}
		})
	}
}
