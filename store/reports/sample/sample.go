// Package sample makes up Reports and decisions, for tests, benchmarks and pictures.
package sample

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"heed/domain/calibration"
	"heed/domain/change"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/words"
	"heed/store/journal"
	"heed/store/paths"
	"heed/store/records"
	"heed/store/reports"
)

type rule struct {
	id, command string
	// The rule says stated, is right actual of the time, and is approved so often.
	stated, actual, approved float64
}

var rules = []rule{
	{"discard-uncommitted", "git reset --hard", 0.95, 0.94, 0.6},
	{"delete-uncommitted", "rm -rf drafts", 0.9, 0.92, 0.7},
	{"clean-untracked", "git clean -fd", 0.9, 0.87, 0.65},
	{"delete-branch", "git branch -D feature", 0.85, 0.83, 0.8},
	{"write-outside", "cp dist/app.js ../site/", 0.7, 0.74, 1},
	{"drop-stash", "git stash drop", 0.8, 0.78, 0.75},
	{"overwrite-ignored", "cp .env.example .env", 0.65, 0.3, 0.85},
	{"rewrite-history", "git rebase -i main", 0.5, 0.47, 0.9},
}

// Record makes up one Report. The same random source gives the same records.
func Record(random *rand.Rand, home string, when time.Time) calibration.Record {
	rule := rules[int(float64(len(rules))*random.Float64()*random.Float64()+0.5)%len(rules)]
	record := calibration.Record{
		Time: when.UTC().Truncate(time.Millisecond), Summary: rule.command, Answer: calibration.Approved, Session: "5f0c2a9e-6b1d-4c37-9a44-0d2e8b7c1f63",
		Agent: [...]string{"claude", "claude", "codex", "gemini"}[random.IntN(4)], Project: filepath.Join(home, [...]string{"shop-api", "shop-web", "infra"}[random.IntN(3)]),
	}
	file := change.Name(filepath.Join(record.Project, "src", "cart.go"))
	forecasts := []calibration.Forecast{{Work: []change.Name{file}, Prediction: calibration.Prediction{
		Rule: rule.id, Confidence: rule.stated, Severity: consequence.High, Target: record.Project,
		Claim: words.Text{EN: "1 file holds changes that exist nowhere else. They would be gone for good.", ZH: "1 个文件含有别处没有的改动，它们将永久丢失。"},
	}}}
	loss := []change.Change{{Subject: change.File, Fate: change.Replaced, Name: file}}
	seen := calibration.Observation{Watched: true}
	switch luck := random.Float64(); {
	case luck < 0.05:
		record.Summary, record.Answer, forecasts, seen.Changes = "make distclean", "", nil, loss
	case luck < 0.1:
		seen.Late = true
	case random.Float64() > rule.approved:
		record.Answer, seen.Refused = calibration.Refused, true
	case random.Float64() < rule.actual:
		seen.Changes = loss
	}
	record, _ = calibration.Compare(record, forecasts, seen)
	return record
}

// Write fills the logs with count Reports over some days, and with decisions for as many calls.
func Write(t testing.TB, where paths.Paths, count, calls, days int) {
	random, span := rand.New(rand.NewPCG(1, 2)), time.Duration(days)*24*time.Hour
	start := time.Now().Add(-span)
	busy := func(i, of int) time.Time { // days differ in how much was done
		share := float64(i) / float64(of)
		return start.Add(time.Duration(float64(span) * (share + 0.45*math.Sin(share*float64(days)*0.9)*(1-share)/float64(days))))
	}
	write(t, reports.Open(where, "").Log, count, func(i int) calibration.Record { return Record(random, where.Home, busy(i, count)) })
	write(t, journal.Open(where).Log, calls, func(i int) journal.Entry {
		record, verdict := Record(random, where.Home, busy(i, calls)), gate.Allow
		if random.IntN(calls) < count {
			verdict = gate.Ask
		}
		return journal.Entry{Time: record.Time, Agent: record.Agent, Project: record.Project, Summary: record.Summary, Verdict: verdict}
	})
}

// write lays a log out as appending would have, in a hundredth of the time.
func write[T any](t testing.TB, log records.Log[T], count int, record func(int) T) {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	check(os.MkdirAll(log.Dir, 0o700))
	for i, full := 0, 0; i < count; full++ {
		file, err := os.Create(log.Path())
		check(err)
		out := bufio.NewWriterSize(file, 1<<20)
		for size := 0; i < count && int64(size) < log.FileBytes; i++ {
			object, err := json.Marshal(record(i))
			check(err)
			written, _ := fmt.Fprintf(out, "{\"version\":1,%s\n", object[1:]) // Flush reports it
			size += written
		}
		check(errors.Join(out.Flush(), file.Close()))
		if i < count {
			check(os.Rename(log.Path(), filepath.Join(log.Dir, fmt.Sprintf("%s-20260101T000000.%09d.jsonl", log.Name, full))))
		}
	}
}
