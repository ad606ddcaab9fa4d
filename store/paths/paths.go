// Package paths says where Heed keeps its files.
package paths

import (
	"path/filepath"

	"github.com/adrg/xdg"
)

// Paths are Heed's own folders. None need exist yet.
type Paths struct {
	// Home is the person's home folder.
	Home string
	// Config holds settings and projects, State the records, and Data the snapshots.
	Config, State, Data string
}

// Default follows the XDG variables and each system's conventions.
func Default() Paths {
	return Paths{
		Home:   xdg.Home,
		Config: filepath.Join(xdg.ConfigHome, "heed"),
		State:  filepath.Join(xdg.StateHome, "heed"),
		Data:   filepath.Join(xdg.DataHome, "heed"),
	}
}

// Under lays the folders out as Linux would for another home: a demonstration's or a test's.
func Under(home string) Paths {
	return Paths{
		Home:   home,
		Config: filepath.Join(home, ".config", "heed"),
		State:  filepath.Join(home, ".local", "state", "heed"),
		Data:   filepath.Join(home, ".local", "share", "heed"),
	}
}
