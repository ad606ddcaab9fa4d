package state

import (
	"maps"
	"path/filepath"
	"slices"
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
			e.Change = Change{Staged: true, Added: isNew && !e.Change.Forgotten || e.Change.Added}
		}
	})
}

// Unstage takes files out of the index; with forget they stop being tracked.
func (r Repository) Unstage(paths Paths, forget bool) {
	r.step(paths, func(e *entry) {
		if e.Change.Staged || e.Change.Changed {
			untracked := forget || e.Change.Added
			e.Change = Change{Untracked: untracked, Changed: !untracked, Forgotten: forget && !e.Change.Added}
		} else if e.Change.Forgotten && !forget {
			e.Change = Change{Changed: true}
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
		if e.Change.Forgotten = false; e.Change.Staged {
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
			return comes || e.Change.Assumed || e.Change.Forgotten && discard.From != "" && !foreign || r.displaces(e.Path)
		case discard.Overlay && (foreign && incoming != nil && !comes || discard.From != "" && !foreign && e.Change.Added):
			return false
		}
		return e.Change.Changed && !e.missing || e.Change.Staged && discard.Index
	}
	status := r.world.status(r.Root, "")
	takesIgnored := foreign || len(status.forgotten) > 0 || slices.ContainsFunc(status.changes, func(change Change) bool { return change.Assumed })
	stake := r.take(r.files(takesIgnored, takes))
	r.step(discard.Paths, func(e *entry) {
		if takes(*e) {
			e.Change = Change{Staged: e.Change.Staged && !discard.Index, Added: e.Change.Added && !discard.Index}
		}
	})
	stake.Commits = r.history().loose
	return stake
}

// displaces reports a file that stands where git tracks a folder.
func (r Repository) displaces(path string) bool {
	name := relative(r.Root, path)
	return slices.ContainsFunc(r.world.status(r.Root, "").below(name), func(change Change) bool { return change.Changed && change.Path != name })
}

// take replaces the files of a stake where they stand, and returns those that have no copy left.
func (r Repository) take(stake Stake) Stake {
	stake.Files = slices.DeleteFunc(stake.Files, func(file File) bool { return r.world.Origin(file.Path) != file.Path })
	for _, file := range stake.Files {
		r.world.put(file.Path, node{})
	}
	return r.world.lost(stake)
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
