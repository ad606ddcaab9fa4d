package folder

import (
	"path/filepath"
	"slices"
)

// Zone is the kind of place a path lies in.
type Zone string

// The zones.
const (
	InProject Zone = "project"
	InWork    Zone = "work"
	InTemp    Zone = "temp"
	InCache   Zone = "cache"
	InSink    Zone = "sink"
	InHeed    Zone = "heed" // Heed's own settings, data and hooks
	InSystem  Zone = "system"
	OnRawDisk Zone = "disk"
	Outside   Zone = "outside"
)

// Covered reports whether Heed keeps copies of only-copy work in the zone.
func (z Zone) Covered() bool { return z == InProject || z == InWork }

// Scratch reports whether nothing in the zone is anyone's work.
func (z Zone) Scratch() bool { return z == InTemp || z == InCache || z == InSink }

// Map is a machine's layout as one project sees it.
type Map struct {
	Layout
	// Project is the project's root. It is empty for an agent started where no project can be.
	Project string
	// Linked lists the project's other folders: linked worktrees, the main work
	// tree and git folder when the project is itself linked, and projectRoots.
	Linked []string
	// Work lists the work folders that grant something now.
	Work []string
}

// Zone classifies a resolved path.
func (m Map) Zone(path string) Zone {
	switch {
	case IsSink(path):
		return InSink
	case IsRawDisk(path):
		return OnRawDisk
	case m.isHeeds(path):
		return InHeed
	case m.holds(m.Project, path) || m.inAny(m.Linked, path):
		return InProject
	case m.inAny(m.Work, path):
		return InWork
	case m.inAny(m.Caches, path) && !m.IsCredential(path) || m.inAny(m.Agents.Notes, path):
		return InCache
	case m.inTemp(path):
		return InTemp
	case m.IsSystem(path):
		return InSystem
	}
	return Outside
}

// inTemp leaves out a home folder that lies in a temp folder: it is still a home.
func (m Map) inTemp(path string) bool {
	return slices.ContainsFunc(m.Temp, func(temp string) bool {
		return m.holds(temp, path) && (!m.holds(m.Home, path) || !m.holds(temp, m.Home) || m.Same(temp, m.Home))
	})
}

func (m Map) isHeeds(path string) bool {
	return m.inAny(m.Heed, path) || m.inAny(m.Agents.Hooks, path) || m.inAny(m.projectHooks(), path)
}

func (m Map) projectHooks() []string {
	if m.Project == "" {
		return nil
	}
	hooks := make([]string, len(m.Agents.ProjectHooks))
	for i, relative := range m.Agents.ProjectHooks {
		hooks[i] = m.Project + separator + filepath.FromSlash(relative)
	}
	return hooks
}

// HoldsHeeds reports whether sweeping a folder takes Heed's data or hooks with it.
func (m Map) HoldsHeeds(path string) bool {
	return slices.ContainsFunc(slices.Concat(m.Heed, m.Agents.Hooks), func(own string) bool {
		if !m.holds(path, own) {
			return false
		}
		_, err := m.Disk.Lstat(own)
		return err == nil
	})
}

// Covered lists the folders whose only-copy work Heed saves, outermost only.
func (m Map) Covered() []string {
	all := slices.Concat([]string{m.Project}, m.Linked, m.Work)
	var outermost []string
	for i, root := range all {
		inner := slices.ContainsFunc(all, func(other string) bool { return other != root && Within(other, root) })
		if root != "" && !inner && !slices.Contains(all[:i], root) {
			outermost = append(outermost, root)
		}
	}
	return outermost
}

// Near writes a path for people: from the project's root if it lies below it, else as Short does.
func (m Map) Near(path string) string {
	if path != m.Project && Within(m.Project, path) {
		return path[len(m.Project)+1:]
	}
	return m.Short(path)
}
