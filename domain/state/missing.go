package state

import "path/filepath"

// Missing lists the tracked files that are deleted already, as far as git has been asked.
func (s *Survey) Missing() (paths []string) {
	for root, status := range s.statuses {
		for _, change := range status.changes {
			if path := filepath.Join(root, change.Path); change.Changed && s.Stat(path) == nil {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
