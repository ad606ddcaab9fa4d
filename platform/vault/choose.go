package vault

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/change"
	"heed/domain/folder"
	"heed/platform/history"
	"heed/store/snapshots"
)

// Wish says what to restore and where. The zero value is all that the call took, in place.
type Wish struct {
	// Only names files or folders by full path, or refs. They come back even if
	// this call did not take them.
	Only []string
	// Changes picks from what Vault.Changes returned.
	Changes []change.Change
	// Everything is every saved file that differs from what is there now.
	Everything bool
	// To is a folder to restore into.
	To       string
	Progress Progress
}

// Progress hears how many bytes of a restore are done. It may be nil.
type Progress func(done, total int64)

func (w Wish) isLot() bool { return len(w.Only) == 0 && len(w.Changes) == 0 }

// choose picks the changes to take back. spared are files that the call only
// edited and that have been worked on since.
func choose(changes []change.Change, listing snapshots.Listing, wish Wish) (chosen, spared []change.Change, err error) {
	switch {
	case wish.Everything:
		return append(savedFiles(listing, changes, func(string) bool { return true }),
			slices.DeleteFunc(slices.Clone(changes), func(one change.Change) bool { return one.Subject == change.File || !one.Fate.Undoable() })...), nil, nil
	case !wish.isLot():
		chosen, err = chooseNamed(changes, listing, wish)
		return chosen, nil, err
	}
	overwritten := map[change.Name]bool{}
	for _, one := range changes {
		switch {
		case one.Fate == change.Removed:
			chosen = append(chosen, one)
		case !one.Fate.Taken():
		case one.Subject == change.File && !one.Fate.Lost() && wish.To == "" && workedOnSince(one):
			spared = append(spared, one)
		default:
			chosen, overwritten[one.Name] = append(chosen, one), true
		}
	}
	for _, one := range changes {
		// A file that was moved over another has to go back, or restoring the other would take it.
		// What was staged goes with its file.
		if one.Fate == change.Moved && overwritten[one.To] || one.Subject == change.Staged && !one.Fate.Taken() && overwritten[one.Name] {
			chosen = append(chosen, one)
		}
	}
	return chosen, spared, nil
}

func workedOnSince(one change.Change) bool {
	now := hashFile(string(one.Name))
	return one.After != "" && !now.IsZero() && now.String() != one.After && now.String() != one.Before
}

func chooseNamed(changes []change.Change, listing snapshots.Listing, wish Wish) (chosen []change.Change, err error) {
	for _, picked := range wish.Changes {
		for _, one := range changes {
			if one == picked || one.Subject == change.Staged && one.Name == picked.Name {
				chosen = append(chosen, one)
			}
		}
	}
	for _, name := range wish.Only {
		matching := slices.DeleteFunc(slices.Clone(changes), func(one change.Change) bool {
			if one.Subject == change.Ref || one.Subject == change.Stash {
				return name != string(one.Name) && name != history.ShortRef(string(one.Name))
			}
			return name != string(one.Name) && (!one.Fate.Undoable() || !folder.Within(name, string(one.Name)))
		})
		if len(matching) == 0 {
			matching = savedFiles(listing, nil, func(path string) bool { return folder.Within(name, path) })
		}
		if len(matching) == 0 {
			return nil, fmt.Errorf("the snapshot holds nothing named %s", name)
		}
		chosen = append(chosen, matching...)
	}
	return chosen, nil
}

// savedFiles presents saved files as changes, using the call's own where it made one.
func savedFiles(listing snapshots.Listing, changes []change.Change, wanted func(path string) bool) (files []change.Change) {
	made := map[change.Name]change.Change{}
	for _, one := range changes {
		if one.Subject == change.File {
			made[one.Name] = one
		}
	}
	for _, entry := range listing {
		one, changed := made[change.Name(entry.Path)]
		if !changed {
			one = change.Change{Subject: change.File, Name: change.Name(entry.Path), Size: entry.Stamp.Size}
		}
		if (entry.Saved() || changed) && wanted(entry.Path) {
			files = append(files, one)
		}
	}
	return files
}

// destination is where a saved path goes. Elsewhere, the project's files keep
// their places, and those of a work folder go under its name.
func destination(snapshot snapshots.Snapshot, to, path string) string {
	if to == "" {
		return path
	}
	if project := string(snapshot.Project); folder.Within(project, path) {
		return filepath.Join(to, path[len(project):])
	}
	for _, root := range snapshot.Roots {
		if folder.Within(string(root), path) {
			return filepath.Join(to, "work-folders", filepath.Base(string(root)), path[len(root):])
		}
	}
	return filepath.Join(to, "elsewhere", strings.TrimPrefix(path, filepath.VolumeName(path)))
}

// Label is a change's name as people read it: a path relative to the project, or a ref's short name.
func Label(project change.Name, one change.Change) string {
	name := string(one.Name)
	switch one.Subject {
	case change.Ref:
		return history.ShortRef(name)
	case change.Repository:
		name = filepath.Join(name, ".git")
	}
	if one.Subject != change.Stash && folder.Within(string(project), name) {
		return strings.TrimLeft(name[len(project):], string(filepath.Separator))
	}
	return name
}
