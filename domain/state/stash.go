package state

import "slices"

// Stash shelves tracked changes, and the untracked and the ignored files if asked.
func (r Repository) Stash(paths Paths, untracked, ignored bool) {
	id := len(r.history().steps) + 1
	r.step(paths, func(e *entry) {
		if e.Change.Staged || e.Change.Changed || e.Change.Untracked && untracked || e.Change.Ignored && ignored {
			e.shelved, e.stash, e.Change = e.Change, id, Change{}
		}
	})
	r.update(func(past *history) { past.stashes, past.loose = append(past.stashes, id), nil })
}

// ApplyStash brings the newest stash back into the work tree, and with pop takes it off the list.
func (r Repository) ApplyStash(pop bool) {
	made := r.history().stashes
	r.update(func(past *history) {
		switch {
		case pop && len(made) > 0:
			past.stashes = made[:len(made)-1]
		case pop:
			past.dropped++
		case len(made) == 0:
			past.refState.applied = true
		}
	})
	if len(made) == 0 {
		return
	}
	r.step(Everything, func(e *entry) {
		if e.stash == made[len(made)-1] {
			e.Change, e.stash = e.shelved, 0
			if e.Change.Staged && !e.Change.Added {
				e.Change = Change{Changed: true}
			}
		}
	})
}

// DropStash drops the n'th newest stash, or all of them for a negative n.
func (r Repository) DropStash(n int) Stake {
	past := r.history()
	var stake Stake
	for i, id := range slices.Backward(past.stashes) {
		if n < 0 || n == len(past.stashes)-1-i {
			stake.Add(r.files(true, func(e entry) bool { return e.stash == id }))
			r.update(func(past *history) { past.stashes = slices.Delete(slices.Clone(past.stashes), i, i+1) })
			// With nothing to shelve git makes no stash, and the drop takes an older one.
			if n >= 0 && (len(stake.Files) > 0 || len(r.files(true, func(e entry) bool { return e.shelved != Change{} }).Files) > 0) {
				return stake
			}
			n = min(n, len(past.stashes))
		}
	}
	r.world.Looked[GitHistory] = true
	actual, err := r.world.Git.Stashes(r.Root)
	if err != nil {
		stake.Unknown = GitFailed
	}
	actual = actual[min(past.dropped, len(actual)):]
	if n >= 0 {
		at := min(max(n-len(past.stashes), 0), len(actual))
		actual = actual[at:min(at+1, len(actual))]
	}
	if n < 0 || !past.refState.applied {
		stake.Commits = actual
	} else {
		r.update(func(past *history) { past.loose = append(slices.Clip(past.loose), actual...) })
	}
	r.update(func(past *history) { past.dropped, past.refState.applied = past.dropped+len(actual), false })
	return stake
}
