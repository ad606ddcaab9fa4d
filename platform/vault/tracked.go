package vault

import (
	"path/filepath"
	"slices"

	"heed/domain/change"
	"heed/platform/history"
	"heed/platform/nofollow"
)

// removedBeside lists the committed files that went with deleted work. Git has
// them, but undo that brought back half a folder would leave the person to
// check the rest out, and a checkout of the folder would destroy the work again.
func (o *observation) removedBeside(changes []change.Change) (removed []change.Change) {
	if !slices.ContainsFunc(changes, func(one change.Change) bool { return one.Subject == change.File && one.Fate == change.Deleted }) {
		return nil
	}
	for _, swept := range o.snapshot.Swept {
		root, files, _ := history.Deleted(string(swept)) // then they are left for the person to check out
		for _, path := range files {
			if _, saved := o.listing.Find(path); !saved && !slices.Contains(o.snapshot.Missing, change.Name(path)) {
				removed = append(removed, change.Change{Subject: change.Tracked, Fate: change.Removed, Name: change.Name(path), Repository: change.Name(root)})
			}
		}
	}
	return removed
}

// canCheckOut reports whether a committed file's place is still free.
func canCheckOut(one change.Change) bool {
	return !exists(string(one.Name)) && nofollow.Obstacle(filepath.Dir(string(one.Name))) == ""
}

func (r *restoration) checkOut() {
	byRoot := map[change.Name][]string{}
	for _, one := range r.tracked {
		if canCheckOut(one) { // moving a branch back may have brought it
			byRoot[one.Repository] = append(byRoot[one.Repository], string(one.Name))
		}
	}
	failures := map[change.Name]error{}
	for root, files := range byRoot {
		failures[root] = history.CheckOut(string(root), files)
	}
	for _, one := range r.tracked {
		if exists(string(one.Name)) {
			r.note(one, nil)
		} else if err := failures[one.Repository]; err != nil {
			r.note(one, err)
		}
	}
}
