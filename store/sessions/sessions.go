// Package sessions keeps what one hook call must pass to a later one: a
// session's project and grants, an approval on its way to the command it is
// for, and refused calls that the person may still approve.
//
// All of it lies in Heed's state folder, which no confined command can write to.
package sessions

import (
	"errors"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"heed/domain/policy"
	"heed/store/disk"
	"heed/store/paths"
)

const formatVersion = 1

// Keep is how long a session's grants outlive its last turn, for one that is resumed.
const Keep = 7 * 24 * time.Hour

// Store is all sessions.
type Store struct{ folder string }

// Open touches no file.
func Open(where paths.Paths) Store { return Store{filepath.Join(where.State, "sessions")} }

// Session is one agent session's folder.
type Session struct{ folder string }

// Of names a session's folder by a hash, since an agent's id could be any text.
func (s Store) Of(agent, id string) Session {
	hash := fnv.New64a()
	hash.Write([]byte(id))
	return Session{filepath.Join(s.folder, agent+"-"+strconv.FormatUint(hash.Sum64(), 16))}
}

// Record is what is known of a session.
type Record struct {
	// ProjectDir is the folder the agent was started in, where it says so.
	ProjectDir string `json:"projectDir,omitempty"`
	// Listed is the project that was last put in the list of projects for it.
	Listed string        `json:"listed,omitempty"`
	Grants policy.Grants `json:"grants,omitzero"`
}

func (s Session) path() string { return filepath.Join(s.folder, "session.json") }

// Load reads the record, which is empty for a new session. It runs on every
// call, so it picks the fields out and does not decode by reflection.
func (s Session) Load() (record Record, err error) {
	fields, err := readFields(s.path())
	if errors.Is(err, fs.ErrNotExist) {
		return record, nil
	}
	record = Record{ProjectDir: fields.Get("projectDir").Str, Listed: fields.Get("listed").Str}
	if grants := fields.Get("grants"); grants.Exists() {
		err = decode(s.path(), grants, &record.Grants)
	}
	return record, err
}

// Update changes the record under its lock.
func (s Session) Update(change func(*Record)) error {
	return disk.Locked(s.path(), func() error {
		record, err := s.Load()
		if err != nil {
			return err
		}
		change(&record)
		data, err := encode(record)
		if err != nil {
			return err
		}
		return disk.Write(s.path(), data)
	})
}

// Touch notes that the session is in use.
func (s Session) Touch() { _ = os.Chtimes(s.folder, time.Time{}, time.Now()) } // a new session has no folder yet

// NoteConfined records that the sandbox's launcher runs the session's commands.
func (s Session) NoteConfined() {
	if !s.Confined() {
		_ = os.WriteFile(filepath.Join(s.folder, "confined"), nil, disk.PrivateFile) // inside an agent's own sandbox this is read-only
	}
}

// Confined reports whether the launcher has confined a command of the session.
func (s Session) Confined() bool {
	_, err := os.Lstat(filepath.Join(s.folder, "confined"))
	return err == nil
}

// Prune removes sessions and refusals that nothing has touched for Keep.
func (s Store) Prune(now time.Time) error {
	entries, err := os.ReadDir(s.folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if info, gone := entry.Info(); gone == nil && now.Sub(info.ModTime()) > Keep {
			err = errors.Join(err, os.RemoveAll(filepath.Join(s.folder, entry.Name())))
		}
	}
	return err
}
