package snapshots

import (
	"io/fs"

	"heed/domain/change"
)

// SavedRepository is a snapshot's reference to one work tree's git state.
type SavedRepository struct {
	Root change.Name `json:"root"`
	// RefsStamp and IndexStamp stay the same for as long as git's files do. They
	// are empty when the files were too fresh to tell.
	RefsStamp  string `json:"refsStamp,omitempty"`
	IndexStamp string `json:"indexStamp,omitempty"`
	// State is the object that holds the Repository.
	State Hash `json:"state"`
	// LargerThan is the Repository's.
	LargerThan int64 `json:"largerThan,omitempty"`
}

// Repository is what git knew about one work tree.
type Repository struct {
	Root change.Name `json:"root"`
	// GitDir differs from CommonDir in a linked worktree, whose refs, stashes
	// and Files are saved with the main one.
	GitDir    change.Name `json:"gitDir"`
	CommonDir change.Name `json:"commonDir"`
	// Branch is the ref checked out, if any, and Head its commit, if it has one.
	Branch change.Name `json:"branch,omitempty"`
	Head   string      `json:"head,omitempty"`

	Refs []Ref `json:"refs,omitempty"`
	// Stashes are newest first, and named by their messages.
	Stashes []Ref        `json:"stashes,omitempty"`
	Staged  []StagedFile `json:"staged,omitempty"`
	// Files are git's own small files: the configuration, excludes and hooks.
	Files []GitFile `json:"files,omitempty"`

	// Packs together hold every object that the above reach.
	Packs     []Hash `json:"packs,omitempty"`
	PackBytes int64  `json:"packBytes,omitempty"`
	// UnpushedOnly is set when the packs leave out what a remote has.
	UnpushedOnly bool `json:"unpushedOnly,omitempty"`
	// LargerThan is the limit that the history exceeded, if it has no packs for that reason.
	LargerThan int64 `json:"largerThan,omitempty"`
}

// Linked reports whether this is a linked worktree.
func (r Repository) Linked() bool { return r.GitDir != r.CommonDir }

// Ref is a name for a git object.
type Ref struct {
	Name change.Name `json:"name"`
	ID   string      `json:"id"`
	// Target is set for a symbolic ref.
	Target change.Name `json:"target,omitempty"`
}

// StagedFile is an index entry that differs from the last commit.
type StagedFile struct {
	// Path is relative to the work tree, with forward slashes.
	Path change.Name `json:"path"`
	// Mode and Blob are all zeros for a staged deletion.
	Mode string `json:"mode"`
	Blob string `json:"blob"`
}

// GitFile is a file in the git folder.
type GitFile struct {
	Path    change.Name `json:"path"`
	Mode    fs.FileMode `json:"mode"`
	Content Hash        `json:"content"`
}

// Repository reads a saved work tree's state.
func (s *Store) Repository(saved SavedRepository) (repository Repository, err error) {
	err = s.readJSON(saved.State, &repository)
	return repository, err
}
