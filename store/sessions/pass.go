package sessions

import (
	"errors"
	"heed/domain/preview"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

const (
	passSuffix = ".pass"
	usedSuffix = ".used"
)

// Pass goes with one call from the hook that let it through to whatever meets
// that call next: the agent's own prompt, then the sandbox's launcher.
type Pass struct {
	// CallID and Tool tell the same call, announced again as another tool, from a new one.
	CallID string `json:"callId,omitempty"`
	Tool   string `json:"tool,omitempty"`
	// Answered is set when the person has approved the call, so they are not asked twice.
	Answered bool `json:"answered,omitempty"`
	// Prompted is set when the question was handed to the agent's own prompt.
	Prompted bool `json:"prompted,omitempty"`
	// Choice and Stake are the person's answer and what it covered. Retry lets it
	// stand once more, for a call that the agent's own sandbox stopped.
	Choice preview.Choice `json:"choice,omitempty"`
	Stake  []string       `json:"stake,omitempty"`
	Retry  bool           `json:"retry,omitempty"`
	// Writable is what the call may write to besides the usual. Unconfined lifts the sandbox.
	Writable   []string `json:"writable,omitempty"`
	Unconfined bool     `json:"unconfined,omitempty"`
	// NewFolders are made for the call and are then writable. Removable are writable folders that it may remove.
	NewFolders []string `json:"newFolders,omitempty"`
	Removable  []string `json:"removable,omitempty"`
}

// Widens reports whether the pass changes anything for the sandbox.
func (p Pass) Widens() bool {
	return p.Unconfined || len(p.Writable)+len(p.NewFolders)+len(p.Removable) > 0
}

// Issue stores a pass for the call with a key.
func (s Session) Issue(key string, pass Pass) error {
	return write(filepath.Join(s.folder, key+passSuffix), pass)
}

// Pass returns a call's pass, if it has one that has not been used.
func (s Session) Pass(key string) (Pass, bool) {
	pass, err := read[Pass](filepath.Join(s.folder, key+passSuffix))
	return pass, err == nil
}

// Expects spares the launcher from working out a command's key when no pass or prompt can match.
func (s Session) Expects() bool { return len(s.named(passSuffix, promptSuffix)) > 0 }

// Use returns a call's pass once. Of two commands that race for it, one gets it.
func (s Session) Use(key string) (Pass, bool) {
	pass, found := s.Pass(key)
	if !found {
		return Pass{}, false
	}
	// Any other failure means the caller is already inside a sandbox, which a pass cannot lift.
	err := os.Rename(filepath.Join(s.folder, key+passSuffix), filepath.Join(s.folder, key+usedSuffix))
	if errors.Is(err, fs.ErrNotExist) {
		return Pass{}, false
	}
	return pass, true
}

// Withdraw removes a call's pass, used or not, and returns it.
func (s Session) Withdraw(key string) (pass Pass) {
	for _, suffix := range []string{passSuffix, usedSuffix} {
		path := filepath.Join(s.folder, key+suffix)
		if found, err := read[Pass](path); err == nil {
			pass = found
			_ = os.Remove(path) // a folder that cannot be changed got no pass either
		}
	}
	return pass
}

// WithdrawAll removes the passes of calls that never ran.
func (s Session) WithdrawAll() {
	for _, name := range s.named(passSuffix, usedSuffix) {
		_ = os.Remove(filepath.Join(s.folder, name)) // another hook may have been first
	}
}

func (s Session) named(suffixes ...string) (names []string) {
	entries, _ := os.ReadDir(s.folder) // a new session has no folder yet
	for _, entry := range entries {
		if slices.Contains(suffixes, filepath.Ext(entry.Name())) {
			names = append(names, entry.Name())
		}
	}
	return names
}
