package state

import "time"

// Machine is what a survey may ask of the outside world, beside its disk.
// Nothing here changes anything.
type Machine struct {
	Git  Git
	Host Host
	Now  time.Time
	// Expired reports whether the call's time budget is spent.
	Expired func() bool
}

// Change is one line of git status.
type Change struct {
	// Path is relative to the work tree. It is a folder when all below it is untracked or ignored.
	Path string
	// Staged means the index differs from HEAD, Changed that the file differs
	// from the index, and Added that HEAD does not have it.
	Staged, Changed, Added bool
	Untracked, Ignored     bool
	// Forgotten means that it has left the index, as after git rm --cached, and differs from HEAD.
	Forgotten bool
	// Assumed means that it differs from the index, though git has been told to assume not.
	Assumed bool
}

// Lines counts how a file differs from HEAD.
type Lines struct{ Added, Removed int }

// Git reads repositories. Every method takes the work tree's root.
type Git interface {
	// Status lists the changes at or below scope, which is relative; "" is the whole tree.
	Status(root, scope string) ([]Change, error)
	// Lines counts changed lines by relative path.
	Lines(root string, paths []string) (map[string]Lines, error)
	// Tree maps each relative path in a revision to its blob's id.
	Tree(root, revision string) (map[string]string, error)
	// BlobID returns the id that a file's content has in the repository.
	BlobID(root string, paths []string) ([]string, error)
	// MayTrack is false when no tracked file has the content of the one at path. It starts no program.
	MayTrack(root, path string) bool
	// Refs maps each ref's full name to its commit.
	Refs(root string) (map[string]string, error)
	// Branch returns the full name of the branch checked out, or "HEAD".
	Branch(root string) string
	// Resolve returns the commit a revision names, or "".
	Resolve(root, revision string) string
	// MergeBase returns the commit where two revisions part, or "".
	MergeBase(root, a, b string) string
	// Unreached lists the commits that tips reach and others do not, newest first.
	Unreached(root string, tips, others []string) ([]Commit, error)
	// Stashes lists the stashes, newest first.
	Stashes(root string) ([]Commit, error)
	// Config returns the settings in force, by lower-case section and key.
	Config(root string) map[string]string
}

// Role is what a process is to the person and the agent.
type Role string

// The roles.
const (
	// CoreProcess keeps the machine or the desktop running.
	CoreProcess Role = "core"
	// SessionProcess is the agent, what it runs in, or Heed.
	SessionProcess Role = "session"
	// OwnProcess was started by the agent.
	OwnProcess Role = "own"
	// OtherProcess is anything else.
	OtherProcess Role = "other"
)

// Process is one running program.
type Process struct {
	PID           int
	Name, Command string
	User          string
	Role          Role
}

// Host reads the running system.
type Host interface {
	Getenv(name string) (value string, set bool)
	Processes() ([]Process, error)
	// Listeners reports whether a TCP port is taken, and by which processes, as far as they can be seen.
	Listeners(port int) (pids []int, taken bool, err error)
	// FreeBytes is the room left on the disk that holds a folder, or -1.
	FreeBytes(folder string) int64
}
