package sessions

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"heed/store/disk"
)

// lastCallPath is an empty file whose time is that of an agent's latest call.
// The journal has it too, but would have to be read whole for an agent with none.
func (s Store) lastCallPath(agent string) string { return filepath.Join(s.LastCallFolder(), agent) }

// LastCallFolder holds those files.
func (s Store) LastCallFolder() string { return filepath.Join(filepath.Dir(s.folder), "last-call") }

// NoteCall records that a call of an agent's has reached Heed.
func (s Store) NoteCall(agent string, now time.Time) error {
	path := s.lastCallPath(agent)
	if err := os.Chtimes(path, now, now); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return errors.Join(os.MkdirAll(filepath.Dir(path), disk.PrivateFolder), os.WriteFile(path, nil, disk.PrivateFile))
}

// LastCall is when an agent last called. It is zero if it has not since ForgetCalls.
func (s Store) LastCall(agent string) time.Time {
	if info, err := os.Stat(s.lastCallPath(agent)); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// ForgetCalls keeps an old connection's calls from vouching for the next one.
func (s Store) ForgetCalls(agent string) { _ = os.Remove(s.lastCallPath(agent)) } // there may have been none
