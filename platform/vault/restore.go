package vault

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"heed/domain/change"
	"heed/domain/folder"
	"heed/domain/state"
	"heed/platform/history"
	"heed/store/snapshots"
)

// Restored is what a restore did.
type Restored struct {
	Snapshot snapshots.Snapshot
	// Back is what was brought back, and Spared what was left because it has been worked on since.
	Back, Spared []change.Change
	Failures     []Failure
	// Branches are new branches, for commits whose own has moved on.
	Branches []string
	// Backup is the snapshot that takes the restore back. It is empty if nothing was written.
	Backup string
}

// Failure is something that could not be brought back.
type Failure struct {
	Change change.Change
	Err    error
}

// The failures that callers word for themselves.
var (
	ErrUnsaved     = errors.New("it was not saved")
	ErrOnlyInPlace = errors.New("it can only be restored into its own repository")
)

type restoration struct {
	Vault
	Wish
	Restored
	listing snapshots.Listing
	changes []change.Change
	// tracked are the committed files to check out.
	tracked     []change.Change
	done, total int64
}

// Restore brings work back, having first saved whatever that replaces. An error
// means that nothing was changed; what failed along the way is in Failures.
func (v Vault) Restore(snapshot snapshots.Snapshot, wish Wish) (Restored, error) {
	release, err := v.Store.Hold()
	if err != nil {
		return Restored{}, err
	}
	defer release()
	if snapshot, err = v.Store.Load(string(snapshot.Project), snapshot.ID); err != nil {
		return Restored{}, err
	}
	if wish.To != "" {
		wish.To = folder.Resolve(os.Readlink, wish.To)
	}
	r := &restoration{Vault: v, Wish: wish, Restored: Restored{Snapshot: snapshot}}
	files, inGit, err := r.prepare()
	if err != nil {
		return r.Restored, err
	}
	switch {
	case len(files)+len(inGit)+len(r.tracked) == 0:
	case wish.To != "" && !replacesAny(files):
		r.write(files, inGit) // a copy that replaces nothing is no event in the project's timeline
	default:
		backup, err := r.backUp(files, inGit)
		if err != nil && replacesAny(files) { // a full store must not withhold what would replace nothing
			return r.Restored, fmt.Errorf("nothing was restored, because what it would replace could not be saved; restoring into another folder needs no such copy: %w", err)
		}
		if r.write(files, inGit); err != nil {
			break
		}
		r.Backup = backup.ID
		if changes, err := v.Observe(backup, Look{}); err == nil {
			_ = v.Store.SetResult(&backup, changes, false) // without it, it is worked out when needed
		}
	}
	r.markUndone()
	return r.Restored, nil
}

func replacesAny(files []target) bool {
	return slices.ContainsFunc(files, func(file target) bool { return file.Obstacle != "" || exists(file.path) })
}

// prepare works out what is to be written.
func (r *restoration) prepare() (files []target, inGit []change.Change, err error) {
	changes, err := r.Vault.Changes(r.Snapshot)
	if err == nil {
		r.listing, err = r.Store.Listing(r.Snapshot)
	}
	if err == nil && r.Snapshot.Result == nil && len(changes) > 0 { // afterwards, looking would show nothing
		_ = r.Store.SetResult(&r.Snapshot, changes, true) // which costs the timeline a line, and is no reason not to restore
	}
	if err != nil {
		return nil, nil, err
	}
	chosen, spared, err := choose(changes, r.listing, r.Wish)
	r.changes, r.Spared = changes, spared
	seen := map[change.Change]bool{}
	for _, one := range chosen {
		if seen[one] {
			continue
		}
		seen[one] = true
		switch {
		case one.Unsaved:
			r.fail(one, ErrUnsaved)
		case one.Subject == change.Tracked:
			if r.To == "" && canCheckOut(one) {
				r.tracked = append(r.tracked, one)
			}
		case one.Subject == change.File:
			if file, needed := r.targetOf(one); needed {
				files = append(files, file)
			}
		case r.To == "" || one.Subject == change.Repository:
			inGit = append(inGit, one)
		case one.Subject != change.Staged || !slices.ContainsFunc(chosen, func(file change.Change) bool { return file.Subject == change.File && file.Name == one.Name }):
			r.fail(one, ErrOnlyInPlace)
		}
	}
	return files, inGit, err
}

func (r *restoration) fail(one change.Change, err error) {
	r.Failures = append(r.Failures, Failure{one, err})
}

func (r *restoration) note(one change.Change, err error) {
	if err != nil {
		r.fail(one, err)
	} else {
		r.Back = append(r.Back, one)
	}
}

func (r *restoration) backUp(files []target, inGit []change.Change) (snapshots.Snapshot, error) {
	request := Request{Needed: map[string]bool{}, Snapshot: snapshots.Snapshot{
		Kind: snapshots.BeforeRestore, Project: r.Snapshot.Project, Summary: r.Snapshot.Summary, Restores: r.Snapshot.ID,
	}}
	for _, file := range files {
		there := file.path
		if file.Obstacle != "" {
			there = string(file.Obstacle)
		}
		if info, err := os.Lstat(there); err == nil && isContent(info.Mode()) {
			request.Holdings.Files, request.Needed[there] = append(request.Holdings.Files, state.File{Path: there}), true
		}
		if !request.Needed[file.path] {
			request.absent = append(request.absent, file.path)
		}
	}
	for _, one := range r.tracked {
		request.absent = append(request.absent, string(one.Name))
	}
	for _, one := range inGit {
		if root := string(one.Repository); one.Subject != change.Repository && !slices.Contains(request.Holdings.Repositories, root) {
			request.Holdings.Repositories = append(request.Holdings.Repositories, root)
		}
	}
	return r.Save(request)
}

// write goes in the order that each step needs: repositories and branches,
// which bring committed files; then saved files over those; then the index.
func (r *restoration) write(files []target, inGit []change.Change) {
	finishFolders := r.makeFolders(files)
	var rebuilt []func()
	var restage []func()
	for _, saved := range r.Snapshot.Repositories {
		mine := slices.DeleteFunc(slices.Clone(inGit), func(one change.Change) bool { return one.Repository != saved.Root })
		if len(mine) == 0 {
			continue
		}
		state, err := r.Store.Repository(saved)
		restorer := history.Restorer{Store: r.Store, State: state}
		switch {
		case err != nil:
			r.fail(mine[0], err)
		case mine[0].Subject == change.Repository:
			rebuilt = append(rebuilt, r.rebuild(restorer, mine[0]))
		default:
			restage = append(restage, r.restoreRefs(restorer, mine))
		}
	}
	r.writeFiles(files)
	r.checkOut()
	for _, finish := range append(rebuilt, restage...) {
		finish()
	}
	finishFolders()
}

func (r *restoration) rebuild(restorer history.Restorer, one change.Change) (finish func()) {
	if r.To != "" {
		if restorer.State.Linked() {
			return func() { r.fail(one, ErrOnlyInPlace) }
		}
		restorer = restorer.At(destination(r.Snapshot, r.To, string(one.Name)))
	}
	branches, err := restorer.Rebuild()
	r.Branches = append(r.Branches, branches...)
	return func() {
		if err == nil {
			err = restorer.Finish()
		}
		r.note(one, err)
	}
}

func (r *restoration) restoreRefs(restorer history.Restorer, changes []change.Change) (stage func()) {
	staged := map[string]change.Change{}
	for _, one := range slices.Backward(changes) { // the oldest stash first
		switch one.Subject {
		case change.Staged:
			staged[string(one.Name)] = one
		case change.Stash:
			r.note(one, restorer.Stash(one.Before, string(one.Name)))
		default:
			branch, err := restorer.Ref(one)
			if r.note(one, err); branch != "" && err == nil {
				r.Branches = append(r.Branches, branch)
			}
		}
	}
	return func() {
		err := restorer.Stage(func(path string) bool { return staged[path].Name != "" })
		for _, one := range changes {
			if one.Subject == change.Staged {
				r.note(one, err)
			}
		}
	}
}

// allBack reports whether restoring piece by piece has left nothing to restore.
func (r *restoration) allBack() bool {
	taken := slices.DeleteFunc(change.Distinct(r.changes), func(one change.Change) bool { return !one.Fate.Taken() || one.Unsaved }) // what only git has to give back is no loss
	back := map[change.Change]bool{}
	for _, one := range r.Back {
		back[one] = true
	}
	return len(taken) > 0 && !slices.ContainsFunc(taken, func(one change.Change) bool {
		entry, _ := r.listing.Find(string(one.Name))
		return !back[one] && (one.Subject != change.File || !intact(entry))
	})
}

// markUndone keeps undo from picking the same call twice. What was never saved
// cannot come back, so it does not hold the mark up.
func (r *restoration) markUndone() {
	if !r.isLot() && !r.allBack() || r.To != "" || slices.ContainsFunc(r.Failures, func(failure Failure) bool { return !errors.Is(failure.Err, ErrUnsaved) }) {
		return
	}
	_ = r.Store.SetUndone(r.Snapshot, true) // without it, the next undo finds everything back already
	if original, err := r.Store.Load(string(r.Snapshot.Project), r.Snapshot.Restores); err == nil {
		_ = r.Store.SetUndone(original, false)
	}
}
