package state

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
)

// MakeDir makes a folder, unless something is there.
func (w *World) MakeDir(path string) {
	if w.Lstat(path) == nil {
		w.put(path, node{mode: fs.ModeDir})
	}
}

// Append adds to a file, making it if need be. Nothing is lost.
func (w *World) Append(path string, more func() string) {
	if w.IsDir(path) {
		return
	}
	before, origin := w.Fork(), ""
	if w.Lstat(path) != nil {
		origin = w.Origin(path)
	}
	w.put(path, node{origin: origin, content: func() string {
		text, _ := before.Content(path)
		return text + more()
	}})
}

// Remove deletes a path and all below it, and returns what that destroys.
func (w *World) Remove(path string) Stake { return w.replace(path, node{gone: true}) }

// Overwrite replaces a file's content, and returns what that destroys.
func (w *World) Overwrite(path string, content func() string) Stake {
	if w.IsDir(path) {
		return Stake{}
	}
	return w.replace(path, node{content: content})
}

// Link puts a symbolic link at path, and returns what that destroys.
func (w *World) Link(path, target string) Stake {
	return w.replace(path, node{mode: fs.ModeSymlink, link: target})
}

// Copy puts what is at from in place of what is at to, and returns what that destroys.
func (w *World) Copy(from, to string) Stake {
	at, actual := w.locate(from)
	var copied node
	if at != nil {
		copied = *at
		copied.owner = nil
		if len(at.children) > 0 {
			w.owner = new(int) // both places now share the children
		}
	}
	if info := w.Lstat(from); info != nil {
		copied.mode, copied.origin = info.Mode().Type(), actual
	}
	w.eachOrigin(from, func(path, origin string) {
		w.copies[origin] = append(w.copies[origin], duplicate{path: to + path[len(from):]})
	})
	return w.replace(to, copied)
}

// Move is Copy that leaves nothing at from.
func (w *World) Move(from, to string) Stake {
	stake := w.Copy(from, to)
	w.put(from, node{gone: true})
	return stake
}

// Archive notes that the file at archive now holds what is at from.
func (w *World) Archive(from, archive string) {
	w.eachOrigin(from, func(_, origin string) {
		w.copies[origin] = append(w.copies[origin], duplicate{path: archive, archive: true})
	})
}

// Patch notes that the file at path now holds all the changes of some files.
func (w *World) Patch(path string, holds func(actual string) bool) {
	w.patches = append(slices.Clip(w.patches), patch{path, holds})
}

// eachOrigin visits path, and each place below it that a step has filled from elsewhere.
func (w *World) eachOrigin(path string, visit func(path, origin string)) {
	at, actual := w.locate(path)
	if actual != "" {
		visit(path, actual)
	}
	var below func(dir string, at *node)
	below = func(dir string, at *node) {
		for _, name := range slices.Sorted(maps.Keys(at.children)) {
			if w.traced++; w.Overgrown() {
				return
			}
			child, childPath := at.children[name], filepath.Join(dir, name)
			if child.changed && child.origin != "" {
				visit(childPath, child.origin)
			}
			below(childPath, child)
		}
	}
	if at != nil {
		below(path, at)
	}
}

// Overgrown reports that copies of copies have made more paths than can be followed.
func (w *World) Overgrown() bool {
	const maxTraced = 200_000
	return w.traced > maxTraced
}

func (w *World) replace(path string, with node) Stake {
	stake := w.Held(path)
	w.put(path, with)
	root, inside, inGitFolder := strings.Cut(filepath.ToSlash(path), "/.git/")
	commits := slices.Clone(stake.Commits)
	switch stake = w.lost(stake); {
	case !inGitFolder || len(commits) == 0 || inside == "HEAD" || w.survives(path):
	case strings.HasPrefix(inside, "refs/"):
		stake.Add(w.Repository(filepath.FromSlash(root)).removeRefFiles(inside))
	default:
		stake.Commits = commits // any part of the object store may hold them
	}
	return stake
}

// lost drops from a stake what still has a copy.
func (w *World) lost(stake Stake) Stake {
	stake.Files = slices.DeleteFunc(stake.Files, func(file File) bool { return w.survives(file.Path) })
	stake.Commits = slices.DeleteFunc(stake.Commits, func(commit Commit) bool {
		return w.survives(filepath.Join(commit.Repository, ".git", "objects")) && w.survives(filepath.Join(commit.Repository, ".git", "refs"))
	})
	return stake
}

func (w *World) survives(actual string) bool {
	if w.Origin(actual) == actual {
		return true
	}
	for origin := actual; len(w.copies) > 0 && !folder.IsRoot(origin); origin = filepath.Dir(origin) {
		for _, copied := range w.copies[origin] {
			if copied.archive && w.Lstat(copied.path) != nil || !copied.archive && w.Origin(copied.path+actual[len(origin):]) == actual {
				return true
			}
		}
	}
	return slices.ContainsFunc(w.patches, func(p patch) bool { return w.Lstat(p.path) != nil && p.holds(actual) })
}

// Held returns the only-copy work at or below a path, and changes nothing.
func (w *World) Held(path string) Stake {
	stake := Stake{Exists: w.Lstat(path) != nil}
	if !stake.Exists {
		return stake
	}
	w.eachOrigin(path, func(place, origin string) {
		for _, actual := range w.worthScanning(origin) {
			found := w.scan(actual, true)
			stake.Add(Stake{Partial: found.partial, Unknown: found.unknown})
			stake.BuildOutput = stake.BuildOutput || found.buildOutput
			for _, entry := range found.entries {
				if entry = w.current(entry); entry.unique() && !entry.missing && w.Origin(place+entry.Path[len(origin):]) == entry.Path {
					stake.Files = append(stake.Files, entry.File)
				}
			}
			for _, root := range found.repositories {
				stake.Add(w.Repository(root).Unpushed())
			}
		}
	})
	return stake
}

// worthScanning leaves out scratch folders, but not a project that lies in one,
// and whole trees that are too large to count and refused anyway.
func (w *World) worthScanning(actual string) []string {
	if zone := w.Places.Zone(actual); zone.Covered() || !zone.Scratch() && !w.Places.Vital(actual) {
		return []string{actual}
	}
	return slices.DeleteFunc(w.Places.Covered(), func(root string) bool { return !folder.Within(actual, root) })
}

// HasKept reports whether an earlier step has copied, committed or stashed anything.
func (w *World) HasKept() bool { return len(w.copies)+len(w.patches)+len(w.repositories) > 0 }
