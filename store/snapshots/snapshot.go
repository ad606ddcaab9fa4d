// Package snapshots keeps copies of work that exists only once.
//
// Content lies in objects/, named by its SHA-256. A snapshot is one small file
// that names objects, and is renamed into place after all of them are on disk,
// so it is either whole or absent. It never changes: what is learnt later lies
// in files beside it. Everyone shares one lock, which pruning takes for itself.
package snapshots

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"heed/domain/change"
)

const version = 1

// Kind says why a snapshot was made.
type Kind string

// The kinds of snapshot.
const (
	// Routine is a save before a call that nobody was asked about.
	Routine Kind = "routine"
	// Approved is a save after a Preview. Routine saves never push it out.
	Approved Kind = "approved"
	// Declined only lists the files that the person chose to run without a backup of.
	Declined Kind = "declined"
	// BeforeRestore holds what a restore replaced.
	BeforeRestore Kind = "restore"
)

// Snapshot is the only-copy work as it was just before one call.
type Snapshot struct {
	Version int         `json:"version"`
	ID      string      `json:"id"`
	Time    time.Time   `json:"time"`
	Kind    Kind        `json:"kind"`
	Project change.Name `json:"project"`
	Agent   string      `json:"agent,omitempty"`
	// Summary is the call, without secrets.
	Summary string `json:"summary"`
	// Roots are the folders that were saved whole. Without any, the call named its files.
	Roots []change.Name `json:"roots,omitempty"`
	// Swept are the folders that the call may delete committed files from, and
	// Missing the ones that were deleted before it.
	Swept   []change.Name `json:"swept,omitempty"`
	Missing []change.Name `json:"missing,omitempty"`
	// FileTool is set for an agent's own edit and write tools, and Pushes for a force push.
	FileTool bool `json:"fileTool,omitempty"`
	Pushes   bool `json:"pushes,omitempty"`
	// Restores is the snapshot that a restore brought back.
	Restores string `json:"restores,omitempty"`

	// Files and Bytes count what has a copy, and Gaps the files that have none.
	Files int   `json:"files"`
	Bytes int64 `json:"bytes"`
	Gaps  int   `json:"gaps,omitempty"`
	// Partial is set when there were too many files to list them all.
	Partial      bool              `json:"partial,omitempty"`
	Listing      []Hash            `json:"listing,omitempty"`
	Repositories []SavedRepository `json:"repositories,omitempty"`

	// Result is nil until someone has looked at what the call did.
	Result *Result `json:"-"`
	Pinned bool    `json:"-"`
	// Undone is set once what the call took has been brought back.
	Undone bool `json:"-"`
}

// Result sums up what a call did to the saved work.
type Result struct {
	Version int       `json:"version"`
	Time    time.Time `json:"time"`
	// Late is set when the agent never said that the call had ended, so that
	// some of the changes may be someone else's.
	Late bool `json:"late,omitempty"`
	change.Tally
	// First is the start of the list that the object All holds.
	First []change.Change `json:"first,omitempty"`
	All   Hash            `json:"all,omitzero"`
}

const (
	idBase       = 36
	idTimeLength = 10
	idLength     = idTimeLength + 2
)

// NewID makes an ID that sorts by time.
func NewID(now time.Time) string {
	const twoDigits = idBase * idBase
	id := strconv.FormatInt(now.UnixMicro()*twoDigits+rand.Int64N(twoDigits), idBase)
	return strings.Repeat("0", max(0, idLength-len(id))) + id
}

// TimeOf returns when an ID was made. valid is false for anything else.
func TimeOf(id string) (made time.Time, valid bool) {
	number, err := strconv.ParseUint(id, idBase, 63)
	return time.UnixMicro(int64(number / (idBase * idBase))), err == nil && len(id) == idLength
}
