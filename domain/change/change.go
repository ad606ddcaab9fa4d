// Package change says what became of saved work once a call has run, and how
// much of that is a loss.
package change

import (
	"strconv"
	"unicode/utf8"
)

// Subject is the kind of thing that changed.
type Subject string

// The subjects.
const (
	File       Subject = "file"
	Staged     Subject = "staged"  // a file's content in the index
	Tracked    Subject = "tracked" // a file with nothing uncommitted in it
	Ref        Subject = "ref"
	Stash      Subject = "stash"
	Repository Subject = "repository"
)

// Fate is what became of it.
type Fate string

// The fates, from worst to mildest.
const (
	Deleted Fate = "deleted"
	// Replaced means that most of what existed only there is gone.
	Replaced Fate = "replaced"
	Edited   Fate = "edited"
	// Regenerated is a command writing over what its own last run wrote.
	Regenerated Fate = "regenerated"
	// Created is for restores only, so that they can be taken back.
	Created  Fate = "created"
	Extended Fate = "extended"
	Moved    Fate = "moved"
	// Kept means that a commit, a stash or the work tree now holds it.
	Kept Fate = "kept"
	// Removed is a Tracked file that was deleted. Git has it.
	Removed Fate = "removed"
)

// Lost reports whether the work is gone.
func (f Fate) Lost() bool { return f == Deleted || f == Replaced }

// Taken reports whether anything is gone, if only a line.
func (f Fate) Taken() bool { return f.Lost() || f == Edited || f == Regenerated || f == Created }

// Undoable reports whether a restore has anything to do.
func (f Fate) Undoable() bool { return f.Taken() || f == Removed }

// Change is what one call did to one thing.
type Change struct {
	Subject Subject `json:"subject"`
	Fate    Fate    `json:"fate"`
	// Name is a full path, a ref's full name or a stash's message.
	Name Name `json:"name"`
	// Repository is the work tree, for every subject but a file.
	Repository Name `json:"repository,omitempty"`
	// Before and After identify the content: a git object, or the hash of a file.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// To is where a moved file went.
	To Name `json:"to,omitempty"`
	// Obstacle is a link or file that the call put where a folder above Name was.
	Obstacle Name  `json:"obstacle,omitempty"`
	Size     int64 `json:"size,omitempty"`
	// Unsaved is set when Heed has no copy.
	Unsaved bool `json:"unsaved,omitempty"`
}

// Name is a path or other name that need not be UTF-8. JSON would damage such
// a name, so it is stored in Go's quoted form.
type Name string

// MarshalText implements encoding.TextMarshaler.
func (n Name) MarshalText() ([]byte, error) {
	if utf8.ValidString(string(n)) && (n == "" || n[0] != '"') {
		return []byte(n), nil
	}
	return strconv.AppendQuote(nil, string(n)), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Name) UnmarshalText(text []byte) (err error) {
	name := string(text)
	if name != "" && name[0] == '"' {
		name, err = strconv.Unquote(name)
	}
	*n = Name(name)
	return err
}

// Tally counts changes by how much they matter.
type Tally struct {
	Lost   int `json:"lost,omitempty"`
	Edited int `json:"edited,omitempty"`
	// Harmless counts what was only added to, moved or put into git.
	Harmless int `json:"harmless,omitempty"`
	// Unsaved counts those of Lost that Heed has no copy of.
	Unsaved int `json:"unsaved,omitempty"`
}

// Count tallies changes. A file that lost both its staged and its working
// content counts once.
func Count(changes []Change) (tally Tally) {
	for _, one := range Distinct(changes) {
		switch {
		case one.Fate.Lost():
			tally.Lost++
			if one.Unsaved {
				tally.Unsaved++
			}
		case one.Fate.Taken():
			tally.Edited++
		default:
			tally.Harmless++
		}
	}
	return tally
}

// Distinct leaves out each staged change that its file's own change speaks for.
func Distinct(changes []Change) []Change {
	files := map[Name]Fate{}
	for _, one := range changes {
		if one.Subject == File {
			files[one.Name] = one.Fate
		}
	}
	distinct := make([]Change, 0, len(changes))
	for _, one := range changes {
		if fate, found := files[one.Name]; one.Subject != Staged || !found || fate.Rank() > one.Fate.Rank() {
			distinct = append(distinct, one)
		}
	}
	return distinct
}

// Rank orders fates for people: losses first, harmless changes last.
func (f Fate) Rank() int {
	switch {
	case f.Lost():
		return 0
	case f.Taken():
		return 1
	}
	return 2
}
