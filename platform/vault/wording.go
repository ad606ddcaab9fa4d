package vault

import (
	"errors"
	"strconv"

	"heed/domain/change"
	"heed/domain/words"
	"heed/store/snapshots"
)

// Outcome says in a few words what a snapshot's call did.
func Outcome(snapshot snapshots.Snapshot) words.Phrase {
	count := func(key string, number int) words.Phrase { return words.Say(key, "count", strconv.Itoa(number)) }
	switch result := snapshot.Result; {
	case snapshot.Undone && snapshot.Kind == snapshots.BeforeRestore:
		return words.Say("recovery.did.takenBack")
	case snapshot.Undone:
		return words.Say("recovery.did.undone")
	case result == nil:
		return words.Say("recovery.did.unknown")
	case snapshot.Kind == snapshots.BeforeRestore:
		return count("recovery.did.restored", result.Lost+result.Edited)
	case result.Lost > 0:
		return count("recovery.did.lost", result.Lost)
	case result.Edited > 0:
		return count("recovery.did.edited", result.Edited)
	}
	return words.Say("recovery.did.nothing")
}

// FateOf names what became of one thing.
func FateOf(one change.Change) words.Phrase {
	if one.Fate == "" {
		return words.Say("recovery.unchanged")
	}
	return words.Say("report.fate." + string(one.Fate))
}

// Why says what kept something from coming back.
func (f Failure) Why() words.Phrase {
	switch {
	case errors.Is(f.Err, ErrUnsaved):
		return words.Say("recovery.why.unsaved")
	case errors.Is(f.Err, ErrOnlyInPlace):
		return words.Say("recovery.why.inPlace")
	case errors.Is(f.Err, snapshots.ErrDamaged):
		return words.Say("recovery.why.damaged")
	}
	return words.Say("recovery.why.other", "cause", f.Err.Error())
}

// Notes are what a person should know about a restore beyond what came back.
func (r Restored) Notes() (notes []words.Phrase) {
	for _, branch := range r.Branches {
		notes = append(notes, words.Say("recovery.note.branch", "name", branch))
	}
	for _, spared := range r.Spared {
		notes = append(notes, words.Say("recovery.note.spared", "name", Label(r.Snapshot.Project, spared)))
	}
	return notes
}
