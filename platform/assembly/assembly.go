// Package assembly is the one place that puts Heed together for both programs.
package assembly

import (
	"path/filepath"

	"heed/assets"
	"heed/domain/folder"
	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/machine"
	"heed/store/paths"
)

// Heed is one person's Heed on this machine.
type Heed struct {
	Paths  paths.Paths
	Layout folder.Layout
	Words  *words.Catalogue
}

// New reads no settings.
func New(where paths.Paths) *Heed {
	return &Heed{Paths: where, Layout: machine.Layout(where, agent.Places), Words: words.NewCatalogue(assets.Translations())}
}

// ProjectAround is the repository around a folder, else the folder, or "" if that is too wide to be a project.
func (h *Heed) ProjectAround(dir string) string {
	dir = h.Layout.Expand(dir, h.Layout.Home)
	for at := dir; h.Layout.CanBeProject(at); at = filepath.Dir(at) {
		if _, err := h.Layout.Disk.Lstat(filepath.Join(at, ".git")); err == nil {
			return at
		}
	}
	if h.Layout.CanBeProject(dir) {
		return dir
	}
	return ""
}
