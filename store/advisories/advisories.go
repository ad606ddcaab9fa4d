// Package advisories keeps the advisories that people see, in one log, and what
// each agent session has been told, in a file of its own.
package advisories

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"heed/domain/advisory"
	"heed/domain/secret"
	"heed/store/paths"
	"heed/store/records"
)

// Store is the advisories under one state folder. Opening it touches nothing.
type Store struct {
	log      records.Log[change]
	sessions string
}

// change is one line of the log: a record as it now stands, or records that have been read.
type change struct {
	Record *advisory.Record `json:"advisory,omitempty"`
	Read   []string         `json:"read,omitempty"`
}

// Open finds the store.
func Open(p paths.Paths) Store {
	log := records.New[change](p.State, "advisories")
	log.FileBytes, log.OldFiles = 2<<20, 3
	return Store{log: log, sessions: filepath.Join(p.State, "advised")}
}

// Path is the file that grows when the advisories change.
func (s Store) Path() string { return s.log.Path() }

// Put adds a record or replaces the one with its ID. An empty Told keeps the earlier one.
func (s Store) Put(record advisory.Record) error {
	record = redacted(record)
	return s.log.Append(change{Record: &record})
}

func redacted(record advisory.Record) advisory.Record {
	record.Command = secret.Summary(record.Command)
	record.Line, record.Told = secret.Redact(record.Line), secret.Redact(record.Told)
	record.Path, record.Folder = secret.Redact(record.Path), secret.Redact(record.Folder)
	return record
}

// MarkRead takes the unread mark off records.
func (s Store) MarkRead(ids ...string) error {
	for some := range slices.Chunk(ids, 1000) {
		if err := s.log.Append(change{Read: some}); err != nil {
			return err
		}
	}
	return nil
}

// List returns every record, the most recently seen first.
func (s Store) List() ([]advisory.Record, error) {
	feed := s.Feed()
	_, err := feed.Update()
	return feed.Records(), err
}

// Feed is the list, kept up to date by reading only what has been added. It is for one goroutine.
type Feed struct {
	log      records.Log[change]
	follower *records.Follower[change]
	byID     map[string]advisory.Record
}

// Feed starts an empty feed.
func (s Store) Feed() *Feed { return &Feed{log: s.log, byID: map[string]advisory.Record{}} }

// Update catches up with the log. With nothing new it costs one stat.
func (f *Feed) Update() (changed bool, err error) {
	var changes []change
	if f.follower == nil {
		f.follower = f.log.Follow() // first, so that a change made meanwhile is read twice and not missed
		_, err = f.log.Newest(func(c change) bool {
			changes = append(changes, c)
			return true
		})
		slices.Reverse(changes)
	} else {
		changes, _, err = f.follower.Next()
	}
	for _, c := range changes {
		f.apply(c)
	}
	return len(changes) > 0, err
}

func (f *Feed) apply(c change) {
	if c.Record != nil && c.Record.ID != "" {
		record := *c.Record
		earlier, known := f.byID[record.ID]
		record.Told = cmp.Or(record.Told, earlier.Told)
		cameBack := !earlier.Cleared.IsZero() && record.Cleared.IsZero()
		record.Unread = !known || earlier.Unread || cameBack
		f.byID[record.ID] = record
	}
	for _, id := range c.Read {
		if record, known := f.byID[id]; known {
			record.Unread = false
			f.byID[id] = record
		}
	}
}

// Unread counts the records with an unread mark.
func (f *Feed) Unread() (count int) {
	for _, record := range f.byID {
		if record.Unread {
			count++
		}
	}
	return count
}

// Records returns the records, the most recently seen first.
func (f *Feed) Records() []advisory.Record {
	return slices.SortedFunc(maps.Values(f.byID), func(a, b advisory.Record) int {
		return cmp.Or(b.Last.Compare(a.Last), cmp.Compare(a.ID, b.ID))
	})
}
