// Package state works out what on the machine exists only once. A Survey asks
// the real machine, lazily and once. A World lays a command's earlier steps
// over it, so that each step is judged against what they leave behind.
package state

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/domain/action"
)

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

// Minor reports files that are saved but are not worth a question: empty ones and ignored logs.
func (f File) Minor() bool {
	name := filepath.Base(f.Path)
	return f.Size == 0 || f.Status == Ignored && (strings.HasSuffix(name, ".log") || strings.Contains(name, ".log."))
}

// Commit is a commit or stash that nothing else would reach.
type Commit struct {
	// Repository is the work tree or bare folder that holds it.
	Repository string `json:"repository"`
	ID         string `json:"id"`
	Subject    string `json:"subject"`
	Stash      bool   `json:"stash,omitempty"`
	// Authored is the author and their date, which a rebase or an amend keeps.
	Authored string `json:"-"`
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
	Unknown Blind `json:"unknown,omitempty"`
}

// Step is one action and what it would destroy.
type Step struct {
	action.Action
	Stake Stake
}

// Blind names something that Heed cannot see.
type Blind string

// What Heed may be unable to see.
const (
	RemoteHistory Blind = "remoteHistory"
	OtherMachine  Blind = "otherMachine"
	Unreadable    Blind = "unreadable"
	GitFailed     Blind = "gitFailed"
)

// Add merges another stake into s.
func (s *Stake) Add(other Stake) {
	s.Files = append(s.Files, other.Files...)
	s.Commits = append(s.Commits, other.Commits...)
	s.Exists = s.Exists || other.Exists
	s.Partial = s.Partial || other.Partial
	s.Unknown = cmp.Or(s.Unknown, other.Unknown)
}

// Distinct drops the files and commits that are listed twice.
func (s Stake) Distinct() Stake {
	seen := map[string]bool{}
	repeated := func(key string) bool {
		was := seen[key]
		seen[key] = true
		return was
	}
	s.Files = slices.DeleteFunc(slices.Clone(s.Files), func(file File) bool { return repeated(file.Path) })
	s.Commits = slices.DeleteFunc(slices.Clone(s.Commits), func(commit Commit) bool { return repeated(commit.ID) })
	return s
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
