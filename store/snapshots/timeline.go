package snapshots

import (
	"errors"
	"slices"
	"strings"
)

// Timeline lists a project's snapshots again and again, and reads only the
// files that are new. It is for one goroutine at a time.
type Timeline struct {
	store *Store
	known map[string]Snapshot
}

// Timeline touches nothing.
func (s *Store) Timeline() *Timeline { return &Timeline{store: s} }

// Read returns a project's snapshots, newest first.
func (t *Timeline) Read(project string) (all []Snapshot, err error) {
	dir := t.store.ProjectDir(project)
	names, err := namesIn(dir)
	present := make(map[string]bool, len(names))
	for _, name := range names {
		present[name] = true
	}
	known := make(map[string]Snapshot, len(t.known))
	for _, name := range names {
		id, isSnapshot := strings.CutSuffix(name, snapshotSuffix)
		if !isSnapshot {
			continue
		}
		snapshot, found := t.known[id]
		if !found || snapshot.Result == nil && present[id+resultSuffix] {
			var loadErr error
			if snapshot, loadErr = load(dir, id); loadErr != nil {
				if err == nil && !errors.Is(loadErr, ErrNotFound) && !errors.Is(loadErr, errUnreadable) {
					err = loadErr
				}
				continue
			}
		}
		snapshot.Pinned, snapshot.Undone = present[id+pinnedSuffix], present[id+undoneSuffix]
		known[id], all = snapshot, append(all, snapshot)
	}
	t.known = known
	slices.SortFunc(all, func(a, b Snapshot) int { return strings.Compare(b.ID, a.ID) })
	return all, err
}
