package advisories

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"heed/domain/action"
	"heed/domain/advisory"
	"heed/store/disk"
)

const (
	version = 1
	// sessionLife is how long a session is remembered after its last failure.
	sessionLife = 30 * 24 * time.Hour
)

type sessionFile struct {
	Version int `json:"version"`
	advisory.Session
}

func (s Store) sessionPath(call action.Call) string {
	return s.sessions + string(filepath.Separator) + advisory.SessionKey(call) + ".json"
}

// Watches reports whether a call has been seen to fail in its session. In a
// session that has had no failure, it costs one failed open.
func (s Store) Watches(call action.Call) bool {
	data, err := os.ReadFile(s.sessionPath(call))
	return err == nil && bytes.Contains(data, []byte(`"`+advisory.CallKey(call)+`"`))
}

// UpdateSession changes a call's session while no other process can, and puts
// the records that edit returns. With none, nothing is written.
func (s Store) UpdateSession(call action.Call, edit func(*advisory.Session) []advisory.Record) error {
	path := s.sessionPath(call)
	return disk.Locked(path, func() error {
		var file sessionFile
		data, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			s.forgetOldSessions()
		} else if err != nil {
			return err
		} else if err := json.Unmarshal(data, &file); err != nil && file.Version <= version {
			return fmt.Errorf("%s: %w", path, err)
		}
		if err := disk.CheckVersion(path, file.Version, version); err != nil {
			return err
		}
		changed := edit(&file.Session)
		if len(changed) == 0 {
			return nil
		}
		file.Version = version
		for i, episode := range file.Episodes {
			file.Episodes[i].Record = redacted(episode.Record)
		}
		if data, err = json.Marshal(file); err != nil {
			return err
		}
		if err := disk.Write(path, data); err != nil {
			return err
		}
		for _, record := range changed {
			err = errors.Join(err, s.Put(record))
		}
		return err
	})
}

// forgetOldSessions ignores errors: what it cannot remove now it meets again.
func (s Store) forgetOldSessions() {
	entries, _ := os.ReadDir(s.sessions)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), ".json") && time.Since(info.ModTime()) > sessionLife {
			_ = os.Remove(filepath.Join(s.sessions, entry.Name()))
			_ = os.Remove(filepath.Join(s.sessions, entry.Name()+".lock"))
		}
	}
}
