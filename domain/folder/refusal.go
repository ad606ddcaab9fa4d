package folder

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"heed/domain/words"
)

// Refusal is why a folder cannot be a work folder. The zero value is no objection.
type Refusal string

// The refusals.
const (
	Missing        Refusal = "missing"
	NotAFolder     Refusal = "notAFolder"
	NotAbsolute    Refusal = "notAbsolute"
	TheRoot        Refusal = "root"
	TheHome        Refusal = "home"
	HeedsOwn       Refusal = "heed"
	HoldsProject   Refusal = "holdsProject"
	SystemFolder   Refusal = "system"
	CredentialsDir Refusal = "credentials"
	AgentConfig    Refusal = "agentConfig"
)

// Message is the refusal as a sentence about path.
func (r Refusal) Message(path string) words.Phrase {
	return words.Say("refusal."+string(r), "path", path)
}

// Short is the refusal in a few words, for a row.
func (r Refusal) Short() words.Phrase { return words.Say("refusal." + string(r) + ".short") }

// Refuse is the one test of what may be granted. It takes an absolute or "~"
// path, and the project's root, which is empty for the list of all projects.
// It returns the folder the path really names.
func (l Layout) Refuse(path, project string) (resolved string, refusal Refusal) {
	return l.refuse(path, project, l.guardedPlaces())
}

func (l Layout) refuse(path, project string, guarded guardedPlaces) (resolved string, refusal Refusal) {
	if !filepath.IsAbs(path) && (path == "" || path[0] != '~') {
		return path, NotAbsolute
	}
	resolved = l.Expand(path, l.Home)
	info, err := l.Disk.Lstat(resolved)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return resolved, Missing
	case err != nil || !info.IsDir():
		return resolved, NotAFolder
	}
	return resolved, l.refuseFolder(resolved, project, guarded)
}

func (l Layout) refuseFolder(path, project string, guarded guardedPlaces) Refusal {
	switch {
	case IsRoot(path):
		return TheRoot
	case l.holds(path, l.Home):
		return TheHome
	case l.overlaps(path, guarded.heed):
		return HeedsOwn
	case project != "" && l.holds(path, project):
		return HoldsProject
	case l.IsSystem(path) || l.Vital(path):
		return SystemFolder
	case l.overlaps(path, guarded.credentials):
		return CredentialsDir
	case l.overlaps(path, guarded.agents):
		return AgentConfig
	}
	return ""
}

// overlaps reports whether path lies in one of the places or holds one.
func (l Layout) overlaps(path string, places []string) bool {
	return l.inAny(places, path) || l.holdsAny(path, places)
}

// guardedPlaces are those that no work folder may overlap. One may itself be a
// link, as dotfile managers make them, so where it leads is listed too.
type guardedPlaces struct{ heed, credentials, agents []string }

func (l Layout) guardedPlaces() guardedPlaces {
	withTargets := func(places []string) []string {
		all := slices.Clip(places)
		for _, place := range places {
			if l.mayBeLinked(place) {
				all = append(all, Resolve(l.Disk.Readlink, place))
			}
		}
		return all
	}
	return guardedPlaces{withTargets(l.Heed), withTargets(l.credentialStores()), withTargets(l.Agents.Config)}
}

// mayBeLinked looks only below the home folder, whose own path has no links,
// and stops at what is missing. Every call with a work folder waits for this.
func (l Layout) mayBeLinked(place string) bool {
	if !Within(l.Home, place) {
		return true
	}
	for end := len(l.Home) + 1; end <= len(place); end++ {
		if end < len(place) && place[end] != filepath.Separator {
			continue
		}
		if _, err := l.Disk.Readlink(place[:end]); err == nil || errors.Is(err, fs.ErrNotExist) {
			return err == nil
		}
	}
	return false
}

// Grants merges lists of stored folders into the ones that grant something
// now: resolved, without duplicates, and without the missing and the refused.
func (l Layout) Grants(project string, lists ...[]string) []string {
	var granted []string
	guarded := sync.OnceValue(l.guardedPlaces)
	for _, stored := range slices.Concat(lists...) {
		resolved, refusal := l.refuse(stored, project, guarded())
		if refusal == "" && !slices.ContainsFunc(granted, func(other string) bool { return l.Same(other, resolved) }) {
			granted = append(granted, resolved)
		}
	}
	return granted
}

// Same reports whether two resolved paths name one folder.
func (l Layout) Same(a, b string) bool { return len(a) == len(b) && l.holds(a, b) }
