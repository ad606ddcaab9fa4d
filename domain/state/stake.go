// Package state works out what on the machine exists only once. A Survey asks
// the machine lazily, and follows a command's steps so that each is judged
// against what the earlier ones leave behind.
package state

import "time"

// Status says why a file is the only copy.
type Status string

// The reasons a file exists nowhere else.
const (
	Modified    Status = "modified"
	Staged      Status = "staged"
	Untracked   Status = "untracked"
	Ignored     Status = "ignored"     // and not build output
	Unversioned Status = "unversioned" // in no repository, or in one that goes with it
)

// File is a file or link whose content exists nowhere else.
type File struct {
	// Path is where it is now, before the call runs.
	Path     string    `json:"path"`
	Status   Status    `json:"status"`
	Size     int64     `json:"size"`
	Modified time.Time `json:"modified,omitzero"`
	// Added and Removed count changed lines. They are filled for Previews only.
	Added   int `json:"added,omitempty"`
	Removed int `json:"removed,omitempty"`
}

// Commit is a commit or stash that nothing else would reach.
type Commit struct {
	// Repository is the work tree or bare folder that holds it.
	Repository string `json:"repository"`
	ID         string `json:"id"`
	Subject    string `json:"subject"`
	Stash      bool   `json:"stash,omitempty"`
}

// Stake is the only-copy work that one action would destroy.
type Stake struct {
	Files   []File   `json:"files,omitempty"`
	Commits []Commit `json:"commits,omitempty"`
	// Exists is set when the target is there at all.
	Exists bool `json:"exists,omitempty"`
	// BuildOutput is set when the target is something a build makes again.
	BuildOutput bool `json:"buildOutput,omitempty"`
	// Partial is set when counting stopped at a limit: there may be more.
	Partial bool `json:"partial,omitempty"`
	// Unknown says what could not be looked at. Unknown is never fine.
	Unknown string `json:"unknown,omitempty"`
}

// Empty reports whether the action is known to destroy nothing unique.
func (s Stake) Empty() bool {
	return len(s.Files) == 0 && len(s.Commits) == 0 && !s.Partial && s.Unknown == ""
}

// Bytes is the size of the files at stake.
func (s Stake) Bytes() (total int64) {
	for _, file := range s.Files {
		total += file.Size
	}
	return total
}

// Holdings is what to save before a call.
type Holdings struct {
	Files []File
	// Repositories are the work trees whose refs, stashes, unpushed commits and
	// staged content the call could take.
	Repositories []string
	// Roots are the folders that were surveyed whole, for a call whose effect is
	// unknown. It is empty when Files are just the ones the call names.
	Roots []string
	// Partial is set when the listing stopped at a limit.
	Partial bool
}
