package state

import (
	"maps"
	"slices"
)

// The most that is hashed to find out whether files are mere copies.
const (
	maxCompared      = 200
	maxComparedBytes = 16 << 20
)

// MereCopies reports whether every one of some untracked files has the same
// content as a committed file, or as a file of the project that stays.
func (s *Survey) MereCopies(files []File) bool {
	if len(files) == 0 || len(files) > maxCompared || (Stake{Files: files}).Bytes() > maxComparedBytes {
		return false
	}
	root := s.RepositoryAround(files[0].Path)
	going, sizes := map[string]bool{}, map[int64]bool{}
	var paths []string
	for _, file := range files {
		if file.Status != Untracked && file.Status != Ignored || !s.Stat(file.Path).Mode().IsRegular() {
			return false
		}
		going[file.Path], sizes[file.Size], paths = true, true, append(paths, file.Path)
	}
	for _, entry := range s.scan(root, true).entries {
		if !going[entry.Path] && sizes[entry.Size] && !entry.missing && s.Stat(entry.Path).Mode().IsRegular() && len(paths) < 2*maxCompared {
			paths = append(paths, entry.Path)
		}
	}
	if len(paths) == len(files) && !s.Git.MayTrack(root, paths[0]) {
		return false // the usual answer, without listing a whole commit
	}
	ids, err := s.Git.BlobID(root, paths)
	if err != nil || len(ids) != len(paths) {
		return false
	}
	kept := map[string]bool{}
	for _, id := range slices.AppendSeq(slices.Clone(ids[len(files):]), maps.Values(s.World().Repository(root).tree("HEAD"))) {
		kept[id] = true
	}
	return !slices.ContainsFunc(ids[:len(files)], func(id string) bool { return !kept[id] })
}
