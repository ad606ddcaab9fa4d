// Package login starts Heed with the desktop. The system's own entry is the
// setting, so the system's list of start-up programs and Heed always agree.
package login

import (
	"os"
	"path/filepath"

	"heed/platform/connect"
	"heed/store/paths"
)

const background = "--background"

// Entry is this user's start-up entry for Heed, which need not exist.
type Entry struct{ where paths.Paths }

// For touches nothing.
func For(where paths.Paths) Entry { return Entry{where} }

// Set adds or removes the entry.
func (e Entry) Set(on bool) error {
	if !on {
		return e.remove()
	}
	program, err := e.program()
	if err != nil {
		return err
	}
	return e.add(program)
}

// program is the running window, unless that was built in a checkout, which may
// be gone by the next login. Then it is the copy that agents use, if there is one.
func (e Entry) program() (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	kept := filepath.Join(connect.Folder(e.where), connect.Program("heed"))
	if exists(filepath.Join(filepath.Dir(self), "..", "go.mod")) && exists(kept) {
		return kept, nil
	}
	return self, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
