package vault

import (
	"errors"

	"heed/domain/change"
	"heed/store/snapshots"
)

// ErrNothingToUndo means that no call on record has taken anything that is still gone.
var ErrNothingToUndo = errors.New("nothing to undo")

// LatestDestructive picks the call that undo is about: the latest that lost work
// and has not been undone, whatever was edited since. Failing that it is the
// latest edit, but never one from before the last restore, so that undoing once
// too often does not start reverting good work.
func (v Vault) LatestDestructive(project string) (picked snapshots.Snapshot, err error) {
	var edit snapshots.Snapshot
	editsCount := true
	listErr := v.Store.Each(project, func(snapshot snapshots.Snapshot) bool {
		if snapshot.Kind == snapshots.BeforeRestore {
			editsCount = false
			return true
		}
		if snapshot.Undone {
			return true
		}
		var tally change.Tally
		if tally, err = v.tally(snapshot); errors.Is(err, snapshots.ErrDamaged) {
			err = nil
		}
		if tally.Lost > 0 {
			picked = snapshot
		} else if tally.Edited > 0 && editsCount {
			edit, editsCount = snapshot, false
		}
		return err == nil && picked.ID == ""
	})
	if err = errors.Join(listErr, err); picked.ID == "" {
		picked = edit
	}
	if err == nil && picked.ID == "" {
		err = ErrNothingToUndo
	}
	return picked, err
}

func (v Vault) tally(snapshot snapshots.Snapshot) (change.Tally, error) {
	if snapshot.Result != nil {
		return snapshot.Result.Tally, nil
	}
	changes, err := v.Changes(snapshot)
	return change.Count(changes), err
}

// Undo brings back what the latest destructive call in a project took.
func (v Vault) Undo(project string, progress Progress) (Restored, error) {
	snapshot, err := v.LatestDestructive(project)
	if err != nil {
		return Restored{}, err
	}
	return v.Restore(snapshot, Wish{Progress: progress})
}
