package vault

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"heed/domain/change"
	"heed/domain/folder"
	"heed/platform/history"
	"heed/platform/nofollow"
	"heed/store/snapshots"
)

// Look says how to observe a call.
type Look struct {
	// Late is set when the call's end was never announced.
	Late bool
	// Running is set when it may have gone on all the while, as a background job does.
	Running bool
	// Elsewhere lists the only-copy files as they are now, among which moved
	// ones are sought. It is called only if something seems lost, and may be nil.
	Elsewhere func() []string
}

// endedUnseen reports whether the call was over, if it ran at all, by the time of the next snapshot.
func (l Look) endedUnseen() bool { return l.Late && !l.Running }

// observation is one look at what became of a snapshot's work.
type observation struct {
	Vault
	Look
	snapshot     snapshots.Snapshot
	listing      snapshots.Listing
	repositories []*history.Comparison
	// ids are all the project's snapshots, newest first, once listed.
	ids []string
}

// Observe lists what became of the saved work, losses first. It stores nothing.
func (v Vault) Observe(snapshot snapshots.Snapshot, look Look) ([]change.Change, error) {
	o := &observation{Vault: v, Look: look, snapshot: snapshot}
	var later []snapshots.Snapshot
	if o.endedUnseen() {
		if later = o.later(); len(later) > 0 && snapshots.SameContent(snapshot, later[0]) {
			return nil, nil
		}
	}
	var err error
	if o.listing, err = v.Store.Listing(snapshot); err != nil {
		return nil, err
	}
	for _, saved := range snapshot.Repositories {
		if slices.ContainsFunc(later, func(next snapshots.Snapshot) bool {
			return slices.ContainsFunc(next.Repositories, func(other snapshots.SavedRepository) bool { return other.State == saved.State })
		}) {
			continue
		}
		comparison, err := history.Compare(v.Store, saved)
		if err != nil {
			return nil, err
		}
		defer comparison.Close()
		o.repositories = append(o.repositories, comparison)
	}
	changes := o.fileChanges()
	for _, repository := range o.repositories {
		if snapshot.Kind == snapshots.BeforeRestore {
			changes = append(changes, repository.AllMoves()...)
		} else {
			changes = append(changes, repository.Changes(snapshot.Pushes)...)
		}
	}
	changes = append(changes, o.removedBeside(changes)...)
	slices.SortStableFunc(changes, func(a, b change.Change) int { return cmp.Compare(a.Fate.Rank(), b.Fate.Rank()) })
	return changes, nil
}

// Changes returns what a call did: as it was recorded, or else as it looks now.
func (v Vault) Changes(snapshot snapshots.Snapshot) ([]change.Change, error) {
	if snapshot.Result != nil {
		return v.Store.Changes(*snapshot.Result)
	}
	return v.Observe(snapshot, Look{Late: true})
}

func (o *observation) fileChanges() (changes []change.Change) {
	touched := make([]bool, len(o.listing))
	_ = inParallel(len(o.listing), 1000, func(i int) error { // it returns no error
		touched[i] = !o.listing[i].Mode.IsDir() && !intact(o.listing[i])
		return nil
	})
	var entries snapshots.Listing
	for i, entry := range o.listing {
		if touched[i] {
			entries = append(entries, entry)
		}
	}
	if len(entries) == 0 {
		return nil
	}
	obstacles := map[string]string{}
	for _, entry := range o.notOthers(entries) {
		one := change.Change{Subject: change.File, Name: change.Name(entry.Path), Size: entry.Stamp.Size}
		one.Unsaved = entry.Gap != 0 && entry.Gap != snapshots.Absent
		if !entry.Content.IsZero() {
			one.Before = entry.Content.String()
		}
		one.Fate, one.After = o.fateOf(entry)
		if dir := filepath.Dir(entry.Path); one.Fate == change.Deleted && !o.Late {
			if _, known := obstacles[dir]; !known {
				obstacles[dir] = nofollow.Obstacle(dir)
			}
			one.Obstacle = change.Name(obstacles[dir])
		}
		changes = append(changes, one)
	}
	o.findMoved(changes)
	return changes
}

// intact reports whether a path still is as the entry says. It reads the file
// only if its stamp cannot tell.
func intact(entry snapshots.Entry) bool {
	info, err := os.Lstat(entry.Path)
	if err != nil {
		return isMissing(err) == (entry.Gap == snapshots.Absent) // what is out of reach is not known to be gone
	}
	stamp := snapshots.StampOf(info)
	switch {
	case entry.Gap == snapshots.Absent || info.Mode() != entry.Mode || stamp.Size != entry.Stamp.Size:
		return false
	case entry.Gap != 0:
		return stamp.Modified == entry.Stamp.Modified
	case stamp == entry.Stamp && !entry.Racy:
		return true
	case entry.Link != "":
		target, _ := os.Readlink(entry.Path) // then it is not the same link
		return target == entry.Link
	}
	return hashFile(entry.Path) == entry.Content
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// hashFile is zero for what is not a readable file.
func hashFile(path string) snapshots.Hash {
	file, _, err := snapshots.OpenFile(path)
	if err != nil {
		return snapshots.Hash{}
	}
	defer file.Close()
	if hash, _, err := snapshots.HashOf(file); err == nil {
		return hash
	}
	return snapshots.Hash{}
}

// maxNeighbours is how many other snapshots one observation consults.
const maxNeighbours = 50

func (o *observation) allIDs() []string {
	if o.ids == nil {
		o.ids, _ = o.Store.IDs(string(o.snapshot.Project)) // without neighbours, every change is this call's
	}
	return o.ids
}

// later lists the snapshots made since, oldest first.
func (o *observation) later() (later []snapshots.Snapshot) {
	for _, id := range slices.Backward(o.allIDs()) {
		if id > o.snapshot.ID && len(later) < maxNeighbours {
			if next, err := o.Store.Load(string(o.snapshot.Project), id); err == nil {
				later = append(later, next)
			}
		}
	}
	return later
}

// notOthers drops the files that a later call has changed: one that ran
// meanwhile, or, when looking late, any that still found the file as it was.
func (o *observation) notOthers(entries snapshots.Listing) snapshots.Listing {
	for _, next := range o.later() {
		theirs := map[string]bool{}
		if next.Result != nil && !o.endedUnseen() {
			changes, _ := o.Store.Changes(*next.Result) // then the files stay this call's
			for _, one := range changes {
				theirs[string(one.Name)] = true
			}
		}
		if len(entries) == 0 || !o.endedUnseen() && len(theirs) == 0 {
			continue
		}
		held, _ := o.Store.Listing(next)
		entries = slices.DeleteFunc(entries, func(entry snapshots.Entry) bool {
			other, found := held.Find(entry.Path)
			return found && other.Saved() && entry.Saved() && other.Content == entry.Content && other.Link == entry.Link && (o.endedUnseen() || theirs[entry.Path])
		})
	}
	return entries
}

// repositoryOf returns the innermost saved work tree around a path, or nil.
func (o *observation) repositoryOf(path string) (around *history.Comparison) {
	for _, repository := range o.repositories {
		if folder.Within(repository.Root, path) && (around == nil || len(repository.Root) > len(around.Root)) {
			around = repository
		}
	}
	return around
}

// findMoved clears the losses whose content has turned up under another name.
func (o *observation) findMoved(changes []change.Change) {
	lost, sizes := map[string][]*change.Change{}, map[int64]bool{}
	for i, one := range changes {
		if one.Fate.Lost() && one.Before != "" && one.Size > 0 {
			lost[one.Before], sizes[one.Size] = append(lost[one.Before], &changes[i]), true
		}
	}
	if len(lost) == 0 || o.Elsewhere == nil {
		return
	}
	candidates := o.Elsewhere()
	for _, repository := range o.repositories {
		candidates = append(candidates, repository.NewlyCommitted()...)
	}
	slices.SortFunc(candidates, strings.Compare)
	for _, path := range slices.Compact(candidates) {
		info, err := os.Lstat(path)
		if err != nil || !sizes[info.Size()] {
			continue
		}
		// A twin that was there all along is not where the file went.
		if twin, held := o.listing.Find(path); held && intact(twin) || !held && len(o.snapshot.Roots) == 0 && o.predates(info) {
			continue
		}
		content := hashFile(path).String()
		if waiting := lost[content]; len(waiting) > 0 {
			waiting[0].Fate, waiting[0].To, lost[content] = change.Moved, change.Name(path), waiting[1:]
		}
	}
}

func (o *observation) predates(info fs.FileInfo) bool {
	return snapshots.StampOf(info).Changed < o.snapshot.Time.UnixNano()
}
