// Package settings reads and writes settings.yaml. A save changes only the keys
// whose values changed, so comments and unknown keys stay.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"heed/domain/policy"
	"heed/store/disk"
	"heed/store/paths"
)

const formatVersion = 1

// Store is one settings.yaml.
type Store struct {
	// Path is the file, which need not exist.
	Path string
}

// Open touches no file.
func Open(where paths.Paths) Store { return Store{Path: filepath.Join(where.Config, "settings.yaml")} }

// Load reads the settings. A missing file gives the defaults. So does a broken
// one, with an error that names the line and the cause.
func (s Store) Load() (policy.Settings, error) {
	file, err := s.read()
	if err != nil {
		return policy.Defaults(), err
	}
	return file.settings, nil
}

// UnknownKeys lists the keys in the file that this Heed ignores, which may be typing mistakes.
func (s Store) UnknownKeys() []string {
	file, err := s.read()
	if err != nil {
		return nil // Load reports it
	}
	return file.unknown
}

// Update changes the settings under the lock. It writes nothing if the file is
// broken, change fails or a new value is out of range.
func (s Store) Update(change func(*policy.Settings) error) error {
	return disk.Locked(s.Path, func() error {
		file, err := s.read()
		if err != nil {
			return err
		}
		before := nodeOf(file.settings)
		if err := change(&file.settings); err != nil {
			return err
		}
		if err := file.settings.Validate(); err != nil {
			return err
		}
		after := nodeOf(file.settings)
		if equal(before, after) {
			return nil
		}
		text, err := file.rewrite(before, after)
		if err != nil {
			return fmt.Errorf("%s: %w", s.Path, err)
		}
		// Anchors can tie one key to another, so the result is read back first.
		if saved, err := parse(s.Path, text); err != nil || !equal(nodeOf(saved.settings), after) {
			return fmt.Errorf("%s: this change would alter other keys too; make it in an editor", s.Path)
		}
		return disk.Write(s.Path, text)
	})
}

// Create makes the file if there is none, so that an editor can open it.
func (s Store) Create() error {
	return disk.Locked(s.Path, func() error {
		if _, err := os.Lstat(s.Path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return disk.Write(s.Path, fmt.Appendf(nil, "version: %d\n", formatVersion))
	})
}

func (s Store) read() (*document, error) {
	text, err := disk.ReadText(s.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return &document{settings: policy.Defaults()}, nil
	}
	if err != nil {
		return nil, err
	}
	return parse(s.Path, text)
}
