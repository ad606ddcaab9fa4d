package activity

import (
	"slices"
	"sync/atomic"

	"heed/domain/gate"
	"heed/platform/agent"
	"heed/store/journal"
	"heed/store/records"
	"heed/ui/kit"
	"heed/ui/page"
)

// mostEntries is how many matches are listed. A search reads the whole journal to find them.
const mostEntries = 2000

type kind int

const (
	all kind = iota
	asked
	stopped
	saved
)

type filter struct {
	search, root string
	kind         kind
}

// feed is the newest entries that match one filter. After its first read, it reads only what was added.
type feed struct {
	filter
	env       *page.Env
	journal   journal.Journal
	follower  *records.Follower[journal.Entry]
	entries   []journal.Entry
	abandoned atomic.Bool
}

// abandon ends a long read, when the person has typed on.
func (f *feed) abandon() {
	if f != nil {
		f.abandoned.Store(true)
	}
}

func (f *feed) read() ([]journal.Entry, error) {
	if f.follower == nil {
		f.follower = f.journal.Follow()
		_, err := f.journal.Newest(func(entry journal.Entry) bool {
			if f.matches(entry) {
				f.entries = append(f.entries, entry)
			}
			return len(f.entries) < mostEntries && !f.abandoned.Load()
		})
		return f.entries, err
	}
	added, _, err := f.follower.Next()
	added = slices.DeleteFunc(added, func(entry journal.Entry) bool { return !f.matches(entry) })
	// What was added during the first read has been seen twice.
	added = slices.DeleteFunc(added[max(len(added)-mostEntries, 0):], func(entry journal.Entry) bool { return slices.ContainsFunc(f.entries, same(entry)) })
	slices.Reverse(added)
	f.entries = slices.Concat(added, f.entries[:min(len(f.entries), mostEntries-len(added))])
	return f.entries, err
}

func same(entry journal.Entry) func(journal.Entry) bool {
	return func(other journal.Entry) bool {
		return other.Time.Equal(entry.Time) && other.Session == entry.Session && other.Summary == entry.Summary
	}
}

func (f *feed) matches(entry journal.Entry) bool {
	switch {
	case f.root != "" && entry.Project != f.root,
		f.kind == asked && entry.Verdict != gate.Ask && entry.AnsweredBy == "",
		f.kind == stopped && !wasStopped(entry),
		f.kind == saved && entry.Snapshot == "":
		return false
	}
	return f.search == "" || page.Matches(f.search, entry.Summary, entry.Project, agent.Title(entry.Agent), f.env.Say(entry.Reason))
}

func wasStopped(entry journal.Entry) bool {
	return entry.Verdict == gate.Deny || entry.AnsweredBy != "" && entry.AnsweredBy != journal.InAgent && !entry.Answer.Runs()
}

// lookOf is how a call ended.
func lookOf(entry journal.Entry) page.Look {
	switch {
	case entry.Verdict == gate.Deny || entry.AnsweredBy == "" || entry.AnsweredBy == journal.InAgent:
		return page.LookOf(entry.Verdict, entry.Snapshot != "")
	case entry.Answer.Runs():
		return page.Look{Name: "approved", Icon: kit.IconDone, Tone: kit.Good}
	case entry.Answer == "":
		return page.Look{Name: "unanswered", Icon: kit.IconClock, Tone: kit.Caution}
	}
	return page.Look{Name: "rejected", Icon: kit.IconFailed, Tone: kit.Caution}
}
