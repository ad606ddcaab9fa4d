package folder

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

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
	return resolved, l.refuseFolder(resolved, project)
}

func (l Layout) refuseFolder(path, project string) Refusal {
	switch {
	case IsRoot(path):
		return TheRoot
	case l.holds(path, l.Home):
		return TheHome
	case l.overlaps(path, l.Heed):
		return HeedsOwn
	case project != "" && l.holds(path, project):
		return HoldsProject
	case l.IsSystem(path) || l.Vital(path):
		return SystemFolder
	case l.overlaps(path, l.credentialStores()):
		return CredentialsDir
	case l.overlaps(path, l.Agents.Config):
		return AgentConfig
	}
	return ""
}

// overlaps reports whether path lies in one of the places or holds one. A
// place may itself be a link, as dotfile managers make them.
func (l Layout) overlaps(path string, places []string) bool {
	return slices.ContainsFunc(places, func(place string) bool {
		both := []string{place, Resolve(l.Disk.Readlink, place)}
		return l.inAny(both, path) || l.holdsAny(path, both)
	})
}

// Grants merges lists of stored folders into the ones that grant something
// now: resolved, without duplicates, and without the missing and the refused.
func (l Layout) Grants(project string, lists ...[]string) []string {
	var granted []string
	for _, stored := range slices.Concat(lists...) {
		resolved, refusal := l.Refuse(stored, project)
		if refusal == "" && !slices.ContainsFunc(granted, func(other string) bool { return l.Same(other, resolved) }) {
			granted = append(granted, resolved)
		}
	}
	return granted
}

// Same reports whether two resolved paths name one folder.
func (l Layout) Same(a, b string) bool { return len(a) == len(b) && l.holds(a, b) }
