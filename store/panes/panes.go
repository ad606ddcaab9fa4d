// Package panes remembers which tmux panes agents run in, and for which of them
// the person has allowed Heed to press Enter.
package panes

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"heed/domain/advisory"
	"heed/store/disk"
	"heed/store/paths"
)

const (
	version = 1
	// life is how long a pane is remembered when nothing watches it.
	life = 30 * 24 * time.Hour
)

// Pane is a tmux pane and the agent session last heard from in it.
type Pane struct {
	// Socket and Server are the tmux server's socket and process id. A server
	// that is started again on the same socket numbers its panes afresh.
	Socket string `json:"socket"`
	Server string `json:"server"`
	// ID is tmux's name for the pane, such as "%3".
	ID string `json:"pane"`

	Agent     string `json:"agent,omitempty"`
	AgentName string `json:"agentName,omitempty"`
	Session   string `json:"session"`
	// Folder is where the agent works.
	Folder string `json:"folder,omitempty"`
	// Submit is the person's switch, and Program what the pane ran when they turned
	// it on, for which alone it holds. They are kept apart, so that no hook writes them.
	Submit  bool   `json:"-"`
	Program string `json:"-"`
}

// Key tells one pane from every other.
func (p Pane) Key() string { return advisory.Digest(p.Server, p.ID) }

type paneFile struct {
	Version int `json:"version"`
	Pane
}

type switchFile struct {
	Version int    `json:"version"`
	Program string `json:"program"`
}

// Store is the panes under one state folder. Opening it touches nothing.
type Store struct{ dir string }

// Open finds the store.
func Open(p paths.Paths) Store { return Store{dir: filepath.Join(p.State, "panes")} }

func (s Store) path(pane Pane, extension string) string {
	return s.dir + string(filepath.Separator) + pane.Key() + extension
}

// Note remembers a pane. For one that is known it costs one small read. It does
// not wait for the disk, since the next hook call would bring a lost pane back.
func (s Store) Note(pane Pane) error {
	path := s.path(pane, ".json")
	if known, err := os.ReadFile(path); err != nil {
		s.forgetOld()
	} else if bytes.Contains(known, []byte(`"session":`+strconv.Quote(pane.Session))) {
		return nil
	} else if file, _ := decode(path, known); file.Version > version {
		return disk.CheckVersion(path, file.Version, version)
	}
	data, err := json.Marshal(paneFile{version, pane})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(s.dir, disk.PrivateFolder); err != nil {
		return err
	}
	draft := path + "." + strconv.Itoa(os.Getpid())
	if err := os.WriteFile(draft, data, disk.PrivateFile); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func decode(path string, data []byte) (file paneFile, err error) {
	if err := json.Unmarshal(data, &file); err != nil && file.Version <= version {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	return file, disk.CheckVersion(path, file.Version, version)
}

// forgetOld ignores errors: what it cannot remove now it meets again.
func (s Store) forgetOld() {
	entries, _ := os.ReadDir(s.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > life {
			_ = os.Remove(filepath.Join(s.dir, entry.Name()))
		}
	}
}

// List returns the panes that can be read, and an error for those that cannot.
func (s Store) List() (list []Pane, err error) {
	entries, err := os.ReadDir(s.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".json") {
			continue
		}
		path := filepath.Join(s.dir, entry.Name())
		data, readErr := os.ReadFile(path)
		if readErr != nil {
			continue // forgotten meanwhile
		}
		file, decodeErr := decode(path, data)
		if err = errors.Join(err, decodeErr); decodeErr == nil {
			file.Program = s.switchedFor(file.Pane)
			file.Submit = file.Program != ""
			list = append(list, file.Pane)
		}
	}
	return list, err
}

// switchedFor is the program that a pane's switch is on for. A switch that cannot be read is off.
func (s Store) switchedFor(pane Pane) string {
	var file switchFile
	if data, err := os.ReadFile(s.path(pane, ".submit")); err != nil || json.Unmarshal(data, &file) != nil || file.Version != version {
		return ""
	}
	return file.Program
}

// Identify adds what hooks have said about a pane, if anything.
func (s Store) Identify(pane Pane) Pane {
	path := s.path(pane, ".json")
	data, _ := os.ReadFile(path) // nothing does not decode
	if known, err := decode(path, data); err == nil {
		pane.Agent, pane.AgentName, pane.Session, pane.Folder = known.Agent, known.AgentName, known.Session, known.Folder
	}
	return pane
}

// SetSubmit turns pressing Enter off for a pane, or on for its Program.
func (s Store) SetSubmit(pane Pane, on bool) error {
	if on {
		data, _ := json.Marshal(switchFile{version, pane.Program}) // a number and a string always can be
		return disk.Write(s.path(pane, ".submit"), data)
	}
	return remove(s.path(pane, ".submit"))
}

// Forget drops a pane and its switch.
func (s Store) Forget(pane Pane) error {
	return errors.Join(s.SetSubmit(pane, false), remove(s.path(pane, ".json")))
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// Claim makes the caller the only one to act on a pane, until it calls release.
// release is nil when another watcher has the pane.
func (s Store) Claim(pane Pane) (release func(), err error) {
	if err := os.MkdirAll(s.dir, disk.PrivateFolder); err != nil {
		return nil, err
	}
	lock := flock.New(s.path(pane, ".lock"), flock.SetPermissions(disk.PrivateFile))
	if taken, err := lock.TryLock(); !taken {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil // closing the file ends the lock in any case
}

// AwaitClaim is Claim that outlasts the window, which holds a pane only for the moment of a tick.
func (s Store) AwaitClaim(ctx context.Context, pane Pane) (release func(), err error) {
	for range 100 {
		if release, err = s.Claim(pane); release != nil || err != nil || ctx.Err() != nil {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return release, err
}
