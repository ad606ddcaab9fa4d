package state

import "path/filepath"

// Clean is a git clean.
type Clean struct {
	// Takes reports whether a file that git does not track goes, given whether it is ignored now.
	Takes func(path string, ignored bool) bool
	// Folders is -d, and Nested is -ff. Ignored is set when Takes may take an ignored file.
	Folders, Ignored, Nested bool
}

// Clean deletes untracked files, and returns what that destroys.
func (r Repository) Clean(clean Clean) Stake {
	w := r.world
	found := w.scan(r.Root, clean.Ignored || w.Steps > 0)
	stake := Stake{Exists: true, Partial: found.partial, Unknown: found.unknown, BuildOutput: found.buildOutput}
	var doomed []string
	for _, entry := range found.entries {
		if entry = w.current(entry); entry.repository == r.Root && r.cleans(clean, entry.Path, entry.Change) {
			doomed = append(doomed, entry.Path)
		}
	}
	for _, nested := range found.repositories {
		if change, held := w.statuses[r.Root].holding(relative(r.Root, nested) + "/.git"); nested != r.Root && held && clean.Nested && r.cleans(clean, nested, change) {
			doomed = append(doomed, nested)
		}
	}
	w.eachOrigin(r.Root, func(path, origin string) {
		if path != origin && clean.Takes(path, false) && w.Stat(path) == nil && (clean.Folders || !w.IsDir(path)) {
			doomed = append(doomed, path)
		}
	})
	stake.Commits = r.looseCleaned(clean)
	for _, path := range doomed {
		stake.Add(w.Remove(path))
	}
	return stake
}

func (r Repository) cleans(clean Clean, path string, change Change) bool {
	if !change.Untracked && !change.Ignored || !clean.Takes(path, change.Ignored) {
		return false
	}
	_, inUntrackedFolder := r.world.statuses[r.Root].holding(relative(r.Root, path))
	return clean.Folders || !inUntrackedFolder
}

// looseCleaned returns the commits that a reset has undone, if the clean takes a file they added.
func (r Repository) looseCleaned(clean Clean) []Commit {
	loose := r.history().loose
	if len(loose) == 0 {
		return nil
	}
	now := r.tree("HEAD")
	for name := range r.tree(loose[0].ID) {
		if now[name] == "" && clean.Takes(filepath.Join(r.Root, name), false) {
			return loose
		}
	}
	return nil
}
