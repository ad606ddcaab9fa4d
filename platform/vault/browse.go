package vault

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"heed/domain/change"
	"heed/domain/folder"
	"heed/store/paths"
	"heed/store/settings"
	"heed/store/snapshots"
)

// ProjectsFor lists the projects with snapshots that someone standing in a
// folder may mean. The folder need not exist any more. There is more than one
// only when several projects below it are gone.
func (v Vault) ProjectsFor(dir string) (projects []string, err error) {
	for around := dir; filepath.IsAbs(around); around = filepath.Dir(around) {
		if exists(v.Store.ProjectDir(around)) {
			return []string{around}, nil
		}
		if folder.IsRoot(around) {
			break
		}
	}
	newest, err := v.Store.Newest()
	for _, snapshot := range newest {
		project := string(snapshot.Project)
		if slices.ContainsFunc(snapshot.Roots, func(root change.Name) bool { return folder.Within(string(root), dir) }) {
			return []string{project}, err
		}
		if folder.Within(dir, project) && !exists(project) {
			projects = append(projects, project)
		}
	}
	return projects, err
}

// maxUnsettled is how many calls without a result one listing looks into.
const maxUnsettled = 10

// WithResults works out, without storing it, what the latest calls did whose end was never announced.
func (v Vault) WithResults(all []snapshots.Snapshot) {
	looked := 0
	for i := 0; i < len(all) && looked < maxUnsettled; i++ {
		if all[i].Result == nil {
			if changes, err := v.Changes(all[i]); err == nil { // opening the snapshot shows the error
				all[i].Result = snapshots.NewResult(changes, true)
				all[i].Result.First = changes
			}
			looked++
		}
	}
}

// Item is one thing in a snapshot, and how it stands now.
type Item struct {
	change.Change
	// InPlace is set when a file is as it was saved, so that restoring it would change nothing.
	InPlace bool `json:"inPlace,omitempty"`
}

// Taken lists what a call changed, losses first.
func (v Vault) Taken(snapshot snapshots.Snapshot) ([]Item, error) {
	changes, err := v.Changes(snapshot)
	if err != nil || len(changes) == 0 {
		return nil, err
	}
	listing, err := v.Store.Listing(snapshot)
	changes = change.Distinct(changes)
	items := make([]Item, len(changes))
	for i, one := range changes {
		entry, found := listing.Find(string(one.Name))
		if items[i].Change = one; one.Subject == change.File {
			items[i].InPlace = found && intact(entry)
		} else if one.Subject == change.Tracked {
			items[i].InPlace = exists(string(one.Name))
		} else {
			items[i].InPlace = snapshot.Undone && !one.Unsaved
		}
	}
	return items, err
}

// Contents lists every file of a snapshot, whoever has changed it since. Those
// that are gone come first, and those in place last.
func (v Vault) Contents(snapshot snapshots.Snapshot) (items []Item, err error) {
	listing, err := v.Store.Listing(snapshot)
	for _, entry := range listing {
		if entry.Mode.IsDir() || entry.Gap == snapshots.Absent {
			continue
		}
		item := Item{change.Change{Subject: change.File, Name: change.Name(entry.Path), Size: entry.Stamp.Size, Unsaved: entry.Gap != 0}, intact(entry)}
		if _, err := os.Lstat(entry.Path); err != nil {
			item.Fate = change.Deleted
		} else if !item.InPlace {
			item.Fate = change.Edited
		}
		items = append(items, item)
	}
	slices.SortStableFunc(items, func(a, b Item) int { return a.Fate.Rank() - b.Fate.Rank() })
	return items, err
}

// Named finds files and folders by full path, and refs by name.
func (v Vault) Named(snapshot snapshots.Snapshot, names []string) ([]change.Change, error) {
	changes, err := v.Changes(snapshot)
	if err != nil {
		return nil, err
	}
	listing, err := v.Store.Listing(snapshot)
	if err != nil {
		return nil, err
	}
	named, err := chooseNamed(changes, listing, Wish{Only: names})
	return change.Distinct(named), err
}

// Delete removes a snapshot, and the content that no other holds.
func (v Vault) Delete(snapshot snapshots.Snapshot) error {
	if err := v.Store.Delete(snapshot); err != nil {
		return err
	}
	const never = 1 << 62
	return v.Store.Prune(snapshots.Limits{Total: never, Age: never}, time.Now())
}

// PruneAsSet applies the limits in the settings file. It refuses while that is
// broken: the defaults would cut a larger store down.
func PruneAsSet(where paths.Paths, now time.Time) error {
	current, err := settings.Open(where).Load()
	if err != nil {
		return err
	}
	v := Open(where, current.Snapshots)
	return v.Store.Prune(v.Limits, now)
}
