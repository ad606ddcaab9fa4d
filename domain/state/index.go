package state

import (
	"maps"
	"path/filepath"
	"slices"

	"heed/domain/folder"
)

// Repository is one work tree in a World.
type Repository struct {
	Root  string
	world *World
}

// history is what a command's earlier steps have done to a repository. Steps
// are kept and replayed per file, so one that destroys nothing never runs git.
type history struct {
	steps []func(*entry)
	// stashes numbers the stashes made, newest last, and dropped counts the real ones gone.
	stashes  []int
	dropped  int
	refState refState
	// loose are commits whose content a soft reset has left only in the work tree.
	loose []Commit
}

// Paths selects files by absolute path, as a pathspec does.
type Paths func(path string) bool

// Everything selects every file.
func Everything(string) bool { return true }

// Repository returns the work tree at root.
func (w *World) Repository(root string) Repository { return Repository{root, w} }

func (r Repository) history() history { return r.world.repositories[r.Root] }

func (r Repository) update(change func(*history)) {
	past := r.history()
	past.steps, past.stashes = slices.Clip(past.steps), slices.Clip(past.stashes)
	past.refState = past.refState.clone()
	change(&past)
	repositories := map[string]history{}
	maps.Copy(repositories, r.world.repositories)
	repositories[r.Root] = past
	r.world.repositories = repositories
	r.world.advance()
}

func (r Repository) step(paths Paths, change func(*entry)) {
	r.update(func(past *history) {
		past.steps = append(past.steps, func(e *entry) {
			if paths(e.Path) {
				change(e)
			}
		})
	})
}

// current replays the earlier steps on one file.
func (w *World) current(e entry) entry {
	steps := w.repositories[e.repository].steps
	for _, step := range steps {
		step(&e)
	}
	if len(steps) > 0 && e.unique() {
		e.Status = standing(e.repository, e.Change).Status
	}
	return e
}

// Add stages files: untracked ones unless trackedOnly, and ignored ones with force.
func (r Repository) Add(paths Paths, trackedOnly, force bool) {
	r.step(paths, func(e *entry) {
		isNew := e.Change.Untracked && !trackedOnly || e.Change.Ignored && force
		if isNew || e.Change.Changed {
			e.Change = Change{Staged: true, Added: isNew || e.Change.Added}
		}
	})
}

// Unstage takes files out of the index; with forget they stop being tracked.
func (r Repository) Unstage(paths Paths, forget bool) {
	r.step(paths, func(e *entry) {
		if e.Change.Staged || e.Change.Changed {
			untracked := forget || e.Change.Added
			e.Change = Change{Untracked: untracked, Changed: !untracked}
		}
	})
}

// OnlyStaged lists the files whose staged content differs from both HEAD and the file.
func (r Repository) OnlyStaged(paths Paths) Stake {
	stake := r.files(false, func(e entry) bool { return e.Change.Staged && e.Change.Changed && paths(e.Path) })
	return Stake{Files: stake.Files}
}

// Commit records what is staged.
func (r Repository) Commit(paths Paths, amend bool) {
	branch := r.history().refState.branch()
	r.step(paths, func(e *entry) {
		if e.Change.Staged {
			e.shelved, e.commit, e.Change = e.Change, branch, Change{Changed: e.Change.Changed}
		}
	})
	r.update(func(past *history) {
		past.loose = nil
		if !amend {
			past.refState.commits++
		}
	})
}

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
	real, err := r.world.Git.Stashes(r.Root)
	if err != nil {
		stake.Unknown = GitFailed
	}
	real = real[min(past.dropped, len(real)):]
	if n >= 0 {
		at := min(max(n-len(past.stashes), 0), len(real))
		real = real[at:min(at+1, len(real))]
	}
	if n < 0 || !past.refState.applied {
		stake.Commits = real
	} else {
		r.update(func(past *history) { past.loose = append(slices.Clip(past.loose), real...) })
	}
	r.update(func(past *history) { past.dropped, past.refState.applied = past.dropped+len(real), false })
	return stake
}

// files lists this repository's own only-copy files that pass a test.
func (r Repository) files(withIgnored bool, keep func(entry) bool) Stake {
	found := r.world.scan(r.Root, withIgnored)
	stake := Stake{Exists: true, Partial: found.partial, Unknown: found.unknown}
	for _, entry := range found.entries {
		if entry = r.world.current(entry); entry.repository == r.Root && keep(entry) {
			stake.Files = append(stake.Files, entry.File)
		}
	}
	return stake
}

// Discard is a checkout or reset over the work tree.
type Discard struct {
	Paths Paths
	// From is the revision whose content comes in. It is "" for the index.
	From string
	// Index is set when staged content is replaced too, and Overlay when files
	// that From lacks are left alone.
	Index, Overlay bool
}

// Discard throws changes away, and returns what that destroys.
func (r Repository) Discard(discard Discard) Stake {
	var incoming map[string]string
	foreign := discard.From != "" && !IsHead(discard.From)
	if foreign {
		incoming = r.tree(discard.From)
	}
	takes := func(e entry) bool {
		_, comes := incoming[relative(r.Root, e.Path)]
		switch {
		case !discard.Paths(e.Path):
			return false
		case e.Change.Untracked || e.Change.Ignored:
			return comes
		case discard.Overlay && (foreign && incoming != nil && !comes || discard.From != "" && !foreign && e.Change.Added):
			return false
		}
		return e.Change.Changed && !e.missing || e.Change.Staged && discard.Index
	}
	stake := r.take(r.files(foreign, takes))
	r.step(discard.Paths, func(e *entry) {
		if takes(*e) {
			e.Change = Change{Staged: e.Change.Staged && !discard.Index, Added: e.Change.Added && !discard.Index}
		}
	})
	stake.Commits = r.history().loose
	return stake
}

// take replaces the files of a stake where they stand, and returns those that have no copy left.
func (r Repository) take(stake Stake) Stake {
	stake.Files = slices.DeleteFunc(stake.Files, func(file File) bool { return r.world.Origin(file.Path) != file.Path })
	for _, file := range stake.Files {
		r.world.put(file.Path, node{})
	}
	return r.world.lost(stake)
}

// Clean is a git clean.
type Clean struct {
	Paths Paths
	// Folders is -d, Untracked is off for -X, Ignored is -x or -X, and Nested is -ff.
	Folders, Untracked, Ignored, Nested bool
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
		if path != origin && clean.Untracked && clean.Paths(path) && w.Stat(path) == nil && (clean.Folders || !w.IsDir(path)) {
			doomed = append(doomed, path)
		}
	})
	for _, path := range doomed {
		stake.Add(w.Remove(path))
	}
	return stake
}

func (r Repository) cleans(clean Clean, path string, change Change) bool {
	ignored := change.Ignored && !r.ignoreFileChanged(path)
	if !clean.Paths(path) || !change.Untracked && !change.Ignored || ignored && !clean.Ignored || !ignored && !clean.Untracked {
		return false
	}
	_, inUntrackedFolder := r.world.statuses[r.Root].holding(relative(r.Root, path))
	return clean.Folders || !inUntrackedFolder
}

// ignoreFileChanged reports whether an earlier step has removed or replaced a .gitignore above a path.
func (r Repository) ignoreFileChanged(path string) bool {
	for dir := filepath.Dir(path); folder.Within(r.Root, dir) && !folder.IsRoot(dir); dir = filepath.Dir(dir) {
		if file := filepath.Join(dir, ".gitignore"); r.world.Stat(file) != nil && r.world.Origin(file) != file {
			return true
		}
	}
	return false
}

// Tracked lists the files git tracks, by absolute path, or nil if it cannot tell.
func (r Repository) Tracked() []string {
	var files []string
	for name := range r.tree("HEAD") {
		files = append(files, filepath.Join(r.Root, name))
	}
	for _, file := range r.files(false, func(e entry) bool { return e.Change.Added }).Files {
		files = append(files, file.Path)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

// Listed lists the only-copy files whose standing passes a test, by absolute path.
func (r Repository) Listed(test func(Change) bool) []string {
	var paths []string
	for _, file := range r.files(true, func(e entry) bool { return test(e.Change) }).Files {
		paths = append(paths, file.Path)
	}
	return paths
}

// Submodules lists the work trees of the submodules that are checked out.
func (r Repository) Submodules() []string {
	var modules []string
	for _, change := range r.world.status(r.Root, "").changes {
		if root := filepath.Join(r.Root, change.Path); !change.Untracked && !change.Ignored && r.world.has(root, ".git") {
			modules = append(modules, root)
		}
	}
	return modules
}
