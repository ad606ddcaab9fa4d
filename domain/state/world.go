package state

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/domain/folder"
)

// MaxText is the size limit for a file that analysis reads, such as a script.
const MaxText = 256 << 10

// World is the machine as it would be after some steps of a command. Its paths
// are absolute and resolved. Changing it changes nothing real.
type World struct {
	*Survey
	// Uncertain is set once a program of unknown effect has run: what is missing now may be there by then.
	Uncertain bool
	// Steps counts the changes made.
	Steps int

	root    *node
	version *int
	// owner marks the nodes this world may change in place; the others are shared with a fork.
	owner *int
	// copies lists, by real path, where its content has been put. It only grows
	// and is shared between forks: survives checks each against the tree.
	copies       map[string][]duplicate
	patches      []patch
	repositories map[string]history
}

type duplicate struct {
	path    string
	archive bool
}

// patch is a file that holds others' changes. Which ones is worked out only if they are destroyed.
type patch struct {
	path  string
	holds func(actual string) bool
}

// node is a path that a step has changed, or that leads to one.
type node struct {
	owner    *int
	changed  bool
	mode     fs.FileMode
	gone     bool
	children map[string]*node
	// origin is the real path whose content is here now, if any.
	origin  string
	link    string
	content func() string
}

// World returns the machine as it is now.
func (s *Survey) World() *World {
	return &World{Survey: s, root: &node{}, owner: new(int), copies: map[string][]duplicate{}}
}

// Fork returns a world that goes on separately from here.
func (w *World) Fork() *World {
	fork := *w
	w.owner, fork.owner = new(int), new(int)
	return &fork
}

// Same reports whether neither world has changed since they parted.
func (w *World) Same(other *World) bool {
	return w.version == other.version
}

func (w *World) advance() {
	w.Steps++
	w.version = new(int)
}

func names(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == filepath.Separator })
}

// locate returns the node at a path, if any, and the real path whose content is there, if any.
func (w *World) locate(path string) (*node, string) {
	if len(w.root.children) == 0 {
		return nil, path
	}
	at, actual, parts := w.root, path, names(path)
	for i, name := range parts {
		if at = at.children[name]; at == nil {
			break
		}
		if at.changed {
			if actual = at.origin; actual != "" {
				actual = filepath.Join(actual, filepath.Join(parts[i+1:]...))
			}
		}
	}
	return at, actual
}

func (w *World) put(path string, placed node) {
	w.advance()
	placed.changed = true
	slot := w.own(w.root)
	w.root = slot
	parts := names(path)
	for i, name := range parts {
		child := &placed
		if i < len(parts)-1 {
			child = w.own(slot.children[name])
		}
		slot.children[name] = child
		slot = child
	}
}

func (w *World) own(shared *node) *node {
	if shared != nil && shared.owner == w.owner {
		return shared
	}
	var own node
	if shared != nil {
		own = *shared
	}
	own.owner, own.children = w.owner, make(map[string]*node, len(own.children)+1)
	if shared != nil {
		maps.Copy(own.children, shared.children)
	}
	return &own
}

// Lstat describes a path without following a last link. It is nil when nothing is there.
func (w *World) Lstat(path string) fs.FileInfo {
	at, actual := w.locate(path)
	switch {
	case actual != "":
		if info := w.Stat(actual); info != nil || at == nil {
			return info
		}
		return planned{filepath.Base(path), fs.ModeDir}
	case at == nil || at.gone:
		return nil
	case !at.changed:
		return planned{filepath.Base(path), fs.ModeDir}
	}
	return planned{filepath.Base(path), at.mode}
}

// IsDir reports whether a resolved path is a folder.
func (w *World) IsDir(path string) bool {
	info := w.Lstat(path)
	return info != nil && info.IsDir()
}

// Resolve follows the links in a path, those that earlier steps make included.
func (w *World) Resolve(path string) string {
	return w.Places.Spell(folder.Resolve(w.readlink, path))
}

func (w *World) readlink(path string) (string, error) {
	at, actual := w.locate(path)
	if at != nil && at.link != "" {
		return at.link, nil
	}
	if info := w.Lstat(path); actual == "" || info == nil || info.Mode()&fs.ModeSymlink == 0 {
		return "", fs.ErrInvalid
	}
	return w.Places.Disk.Readlink(actual)
}

// List returns a folder's entries, sorted by name.
func (w *World) List(dir string) ([]fs.DirEntry, error) {
	at, actual := w.locate(dir)
	if at == nil && actual != "" {
		return w.list(actual)
	}
	if !w.IsDir(dir) {
		return nil, fs.ErrNotExist
	}
	var entries []fs.DirEntry
	if actual != "" {
		entries, _ = w.list(actual) // it may exist only in this world
		entries = slices.DeleteFunc(slices.Clone(entries), func(entry fs.DirEntry) bool { return at.children[entry.Name()] != nil })
	}
	for name := range at.children {
		if info := w.Lstat(filepath.Join(dir, name)); info != nil {
			entries = append(entries, fs.FileInfoToDirEntry(planned{name, info.Mode()}))
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, nil
}

// Content returns the text of a file of at most MaxText bytes.
func (w *World) Content(path string) (text string, known bool) {
	at, actual := w.locate(path)
	if at != nil && at.content != nil {
		return at.content(), true
	}
	if info := w.Lstat(path); actual == "" || info == nil || !info.Mode().IsRegular() || info.Size() > MaxText {
		return "", false
	}
	data, err := w.Places.Disk.ReadFile(actual, MaxText)
	return string(data), err == nil
}

// Origin returns the real path whose content is at path, or "" for what a step has made.
func (w *World) Origin(path string) string {
	_, actual := w.locate(path)
	return actual
}

// Changed reports whether a step has written, replaced or removed a path.
func (w *World) Changed(path string) bool {
	at, origin := w.locate(path)
	return origin != path || at != nil && at.changed
}

// planned describes a file that a step would make.
type planned struct {
	name string
	mode fs.FileMode
}

func (p planned) Name() string       { return p.name }
func (p planned) Size() int64        { return 1 }
func (p planned) Mode() fs.FileMode  { return p.mode }
func (p planned) ModTime() time.Time { return time.Time{} }
func (p planned) IsDir() bool        { return p.mode.IsDir() }
func (p planned) Sys() any           { return nil }
