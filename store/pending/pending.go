// Package pending remembers, from before a call until after it, what was
// predicted and what was saved. Each open call is one small file.
package pending

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"heed/domain/action"
	"heed/domain/calibration"
	"heed/domain/change"
	"heed/store/disk"
	"heed/store/paths"
	"heed/store/snapshots"
)

const version = 1

// Call is a call that has been let through and not yet looked at again.
type Call struct {
	Version   int                    `json:"version"`
	Record    calibration.Record     `json:"record"`
	Forecasts []calibration.Forecast `json:"forecasts,omitempty"`
	// Stamps are the forecasts' paths as they were. A missing file's is zero.
	Stamps map[change.Name]snapshots.Stamp `json:"stamps,omitempty"`
	// Editing is set for a call that is openly an edit.
	Editing bool `json:"editing,omitempty"`
	// Blind is set when the call could do more than its Preview, if it had one, named.
	Blind bool `json:"blind,omitempty"`
	// Undecided is set when the agent's own prompt has the last word.
	Undecided bool `json:"undecided,omitempty"`
	// Notable is set when a prediction is severe enough to earn a Report by itself.
	Notable bool `json:"notable,omitempty"`
}

// Store is the folder of open calls, with a folder for each session.
type Store struct{ dir string }

// Open touches nothing.
func Open(where paths.Paths) Store { return Store{filepath.Join(where.State, "open-calls")} }

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

func (s Store) sessionDir(agent, session string) string {
	return filepath.Join(s.dir, digest(agent+"\x00"+session))
}

// Put opens a call. It does not wait for the disk: the snapshot stands without it.
func (s Store) Put(call action.Call, open Call) error {
	open.Version = version
	content, err := json.Marshal(open)
	if err != nil {
		return err
	}
	dir := s.sessionDir(call.Agent, call.Session)
	path := filepath.Join(dir, digest(call.Summary())+"-"+digest(call.ID))
	if err = os.WriteFile(path, content, disk.PrivateFile); errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(dir, disk.PrivateFolder); err == nil {
			err = os.WriteFile(path, content, disk.PrivateFile)
		}
	}
	return err
}

// Take closes a call and returns it. Not every event has the call's ID, and a
// hook may have rewritten its command, so either one finds it.
func (s Store) Take(call action.Call) (open Call, found bool) {
	dir := s.sessionDir(call.Agent, call.Session)
	entries, _ := os.ReadDir(dir) // most sessions have nothing open
	if len(entries) == 0 {
		return Call{}, false
	}
	summary, id, none := digest(call.Summary()), digest(call.ID), digest("")
	for _, entry := range entries {
		itsSummary, itsID, _ := strings.Cut(entry.Name(), "-")
		if id != none && itsID == id || itsSummary == summary && (id == none || itsID == none) {
			// A call that was judged twice is open twice. The later look is the one that counts.
			if other, taken := take(filepath.Join(dir, entry.Name())); taken && (!found || other.Record.Time.After(open.Record.Time)) {
				open, found = other, true
			}
		}
	}
	return open, found
}

// take gives a call to only one of those who want it at the same moment.
func take(path string) (open Call, taken bool) {
	content, err := os.ReadFile(path)
	if err != nil || os.Remove(path) != nil {
		return Call{}, false
	}
	return open, json.Unmarshal(content, &open) == nil && open.Version == version
}

// TakeSession closes all of a session's calls.
func (s Store) TakeSession(agent, session string) []Call {
	return takeAll(s.sessionDir(agent, session), time.Now().Add(time.Hour))
}

// TakeOlder closes the calls of every session that were opened before a time.
func (s Store) TakeOlder(before time.Time) (calls []Call) {
	sessions, _ := os.ReadDir(s.dir) // then none is open
	for _, session := range sessions {
		calls = append(calls, takeAll(filepath.Join(s.dir, session.Name()), before)...)
	}
	return calls
}

func takeAll(dir string, before time.Time) (calls []Call) {
	entries, _ := os.ReadDir(dir) // then none is open
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.ModTime().Before(before) {
			if open, taken := take(filepath.Join(dir, entry.Name())); taken {
				calls = append(calls, open)
			}
		}
	}
	_ = os.Remove(dir) // only if it is empty
	return calls
}
