package folder

import (
	"path/filepath"
	"strings"
)

// Layout is where things are on one machine. Its paths are absolute and clean,
// with the links in the home folder's path followed.
type Layout struct {
	Disk Disk
	Home string
	// Heed lists Heed's own folders and files.
	Heed []string
	// Temp and Caches list the folders any command may write in.
	Temp, Caches []string
	Agents       AgentPlaces
	// FoldsCase is set on systems whose disks usually ignore letter case.
	FoldsCase bool
}

// AgentPlaces is where agents keep their own files.
type AgentPlaces struct {
	// Config lists their configuration folders, and Hooks the files and folders
	// that connect them to Heed.
	Config, Hooks []string
	// ProjectHooks lists files, relative to a project, that can turn hooks off.
	ProjectHooks []string
	// Notes lists the folders an agent writes in as part of its own work, such as plans.
	Notes []string
}

// Expand turns a path as a person types it into the real one: "~" is the home
// folder, a relative path starts at base, and links are followed.
func (l Layout) Expand(path, base string) string {
	if path == "~" || strings.HasPrefix(path, "~/") || strings.HasPrefix(path, "~"+separator) {
		path = l.Home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = base + separator + path
	}
	return Resolve(l.Disk.Readlink, path)
}

// Short writes a path for people, with "~" for the home folder.
func (l Layout) Short(path string) string {
	if Within(l.Home, path) && !IsRoot(l.Home) {
		return "~" + path[len(l.Home):]
	}
	return path
}

// holds is Within that also sees through letter case, where the disk says that
// both spellings are one folder.
func (l Layout) holds(folder, path string) bool {
	if Within(folder, path) {
		return true
	}
	if folder == "" || len(path) < len(folder) {
		return false
	}
	spelled := path[:len(folder)]
	return strings.EqualFold(spelled, folder) && Within(spelled, path) && l.Disk.SameFile(spelled, folder)
}

func (l Layout) inAny(folders []string, path string) bool {
	for _, folder := range folders {
		if l.holds(folder, path) {
			return true
		}
	}
	return false
}

func (l Layout) holdsAny(path string, inner []string) bool {
	for _, other := range inner {
		if l.holds(path, other) {
			return true
		}
	}
	return false
}

// CanBeProject reports whether a folder is narrow enough for a blanket grant
// and a blanket snapshot. The root, the home folder and system folders are not.
func (l Layout) CanBeProject(path string) bool {
	return path != "" && !IsRoot(path) && !l.holds(path, l.Home) && !l.Vital(path) &&
		!l.holdsAny(path, l.Temp) && !l.inAny(l.Heed, path) && !l.IsCredential(path)
}

// Spell returns a path in the letter case its files really have, where the disk ignores case.
func (l Layout) Spell(path string) string {
	if !l.FoldsCase || IsRoot(path) || !filepath.IsAbs(path) {
		return path
	}
	dir, name := l.Spell(filepath.Dir(path)), filepath.Base(path)
	entries, _ := l.Disk.ReadDir(dir) // a folder that cannot be listed keeps the name as typed
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) && l.Disk.SameFile(filepath.Join(dir, entry.Name()), path) {
			name = entry.Name()
		}
	}
	return filepath.Join(dir, name)
}
