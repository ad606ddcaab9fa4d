package reports_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"heed/domain/calibration"
	"heed/store/paths"
	"heed/store/reports"
	"heed/store/reports/sample"
)

func read(t testing.TB, where paths.Paths) reports.View {
	t.Helper()
	view, _, err := reports.Open(where, "").Index(where).Refresh(nil)
	if err != nil {
		t.Fatal(err)
	}
	return view
}

func TestTheIndexAgreesWithReadingEveryRecord(t *testing.T) {
	where := paths.Under(t.TempDir())
	sample.Write(t, where, 8000, 10, 40) // several blocks
	all, _, err := reports.Open(where, "").Latest(1<<30, func(calibration.Record) bool { return true })
	if err != nil || len(all) != 8000 {
		t.Fatal(err, len(all))
	}
	parsed, cached, now := read(t, where), read(t, where), time.Now()
	for _, filter := range []calibration.Filter{
		{}, {Agent: "codex"}, {Project: filepath.Join(where.Home, "infra"), Outcome: calibration.FalseAlarm}, {Rule: "drop-stash"}, {Rule: "no-such-rule"},
		{From: now.AddDate(0, 0, -9).Truncate(time.Second), To: now.AddDate(0, 0, -2).Truncate(time.Second)}, {Band: 7},
	} {
		want := slices.DeleteFunc(slices.Clone(all), func(r calibration.Record) bool {
			return filter.Agent != "" && r.Agent != filter.Agent || filter.Project != "" && r.Project != filter.Project ||
				filter.Outcome != "" && r.Outcome != filter.Outcome || r.Time.Before(filter.From) || !filter.To.IsZero() && !r.Time.Before(filter.To) ||
				filter.Rule != "" && (len(r.Predictions) == 0 || r.Predictions[0].Rule != filter.Rule) ||
				filter.Band != 0 && (len(r.Predictions) == 0 || r.Predictions[0].Confidence != 0.65 || r.Outcome != calibration.Match && r.Outcome != calibration.FalseAlarm)
		})
		summary, inPeriods := cached.Table.Summarize(filter, now), 0
		for _, period := range summary.Periods {
			inPeriods += period.Counts.Total()
		}
		got, err := cached.Newest(filter, 0, 300)
		if err != nil || summary.Outcomes.Total() != len(want) || inPeriods != len(want) || len(want) > 0 && !reflect.DeepEqual(got, want[:min(300, len(want))]) {
			t.Errorf("%+v: %d counted, %d in periods, want %d: %v", filter, summary.Outcomes.Total(), inPeriods, len(want), err)
		}
		if !reflect.DeepEqual(summary, parsed.Table.Summarize(filter, now)) {
			t.Errorf("%+v: the cache gives another summary", filter)
		}
	}
}

func TestTornAndForeignLinesAreSkippedAndCounted(t *testing.T) {
	where := paths.Under(t.TempDir())
	log := reports.Open(where, "")
	index := log.Index(where)
	for i, junk := range []string{"", `{"version":1,"time":"2026-01-0`, "not json\n", `{"version":2,"future":true}` + "\n", `{"version":1,"other":"record"}` + "\n"} {
		if before, err := os.ReadFile(log.Path()); junk != "" && (err != nil || os.WriteFile(log.Path(), append(before, junk...), 0o600) != nil) {
			t.Fatal(err)
		}
		if err := log.Append(calibration.Record{Agent: "claude", Project: "/p", Outcome: calibration.Match}); err != nil {
			t.Fatal(err)
		}
		view, changed, err := index.Refresh(nil)
		if rows, skipped := view.Table.Size(); err != nil || !changed || rows != i+1 || skipped != i {
			t.Errorf("after %q: %d rows, %d skipped, %v", junk, rows, skipped, err)
		}
	}
}

func TestExportsAreWellFormedAndInert(t *testing.T) {
	where := paths.Under(t.TempDir())
	const command = "=cmd|' /c calc'!A1, \"x\"\n\x1b[2J"
	if err := reports.Open(where, "").Append(calibration.Record{Agent: "claude", Project: "/p", Outcome: calibration.Match, Summary: command}); err != nil {
		t.Fatal(err)
	}
	view := read(t, where)
	var asCSV, asJSON, none bytes.Buffer
	_, _, _ = view.WriteCSV(&asCSV, view.Table.Places(calibration.Filter{})), view.WriteJSON(&asJSON, view.Table.Places(calibration.Filter{})),
		view.WriteJSON(&none, view.Table.Places(calibration.Filter{Agent: "nobody"})) // what is written is checked
	if rows, err := csv.NewReader(&asCSV).ReadAll(); err != nil || len(rows) != 2 || !strings.HasPrefix(rows[1][3], "'=") || strings.Contains(rows[1][3], "\x1b") {
		t.Errorf("%q, %v", rows, err)
	}
	var records []calibration.Record
	if err := json.Unmarshal(asJSON.Bytes(), &records); err != nil || len(records) != 1 || records[0].Summary != command {
		t.Errorf("%+v, %v", records, err)
	}
	if err := json.Unmarshal(none.Bytes(), &records); err != nil || len(records) != 0 {
		t.Errorf("%s: %v", none.String(), err)
	}
}

func TestTheFirstFormatStillOpens(t *testing.T) {
	where := paths.Under(t.TempDir())
	dir, _ := filepath.Abs("testdata/v1")
	view, _, err := reports.Open(where, dir).Index(where).Refresh(nil)
	summary := view.Table.Summarize(calibration.Filter{}, time.Now())
	if err != nil || summary.Outcomes != (calibration.Counts{1, 1, 1, 1, 1}) || summary.Caught != 6 {
		t.Errorf("%+v, %v", summary.Outcomes, err)
	}
}

func FuzzLog(f *testing.F) {
	first, _ := os.ReadFile("testdata/v1/reports.jsonl")
	f.Add(first)
	f.Add([]byte(`{"version":1,"time":"0001-01-01T00:00:00Z","agent":"","project":"","outcome":"match"}` + "\n" + `{"version":1,"time":"9999-12-31T00:00:00Z","agent":"","project":"","outcome":"match","saved":1e99}` + "\n"))
	where := paths.Under(f.TempDir())
	log := reports.Open(where, where.Home)
	f.Fuzz(func(t *testing.T, text []byte) {
		if err := os.WriteFile(log.Path(), text, 0o600); err != nil {
			t.Fatal(err)
		}
		view, _, err := log.Index(where).Refresh(nil)
		rows, _ := view.Table.Size()
		if summary := view.Table.Summarize(calibration.Filter{}, time.Now()); err != nil || summary.Outcomes.Total() != rows || len(summary.Periods) > 200 {
			t.Errorf("%d rows, %d summed in %d periods, %v", rows, summary.Outcomes.Total(), len(summary.Periods), err)
		}
	})
}

// BenchmarkReports times what the Reports page waits for.
func BenchmarkReports(b *testing.B) {
	for _, count := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(count, "-records"), func(b *testing.B) {
			where := paths.Under(b.TempDir())
			sample.Write(b, where, count, 10, 365)
			since := func(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }
			start, first := time.Now(), 0.0
			_, _, err := reports.Open(where, "").Index(where).Refresh(func(reports.View, float64) bool {
				first = cmp.Or(first, since(start))
				return true
			})
			indexing := since(start)
			start = time.Now()
			view := read(b, where)
			view.Table.Choices()
			view.Table.Summarize(calibration.Filter{}, start)
			opening := since(start)
			if rows, _ := view.Table.Size(); err != nil || rows != count {
				b.Fatal(rows, err)
			}
			for b.Loop() {
				view.Table.Summarize(calibration.Filter{}, start) // no filter is the slowest
			}
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			runtime.KeepAlive(view)
			b.ReportMetric(first, "unindexed-first-ms")
			b.ReportMetric(indexing, "unindexed-all-ms")
			b.ReportMetric(opening, "open-ms")
			b.ReportMetric(float64(memory.HeapAlloc)/1e6, "heap-MB")
		})
	}
}
