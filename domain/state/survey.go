package state

import (
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
)

// MaxFiles is how many files one call's survey looks at before it stops counting.
const MaxFiles = 50_000

// Survey answers questions about the real machine for one call, and asks each
// only once. It is not safe for concurrent use.
type Survey struct {
	Places folder.Map
	Machine
	// Looked records the collectors that have run, for a Preview's "Checked" line.
	Looked map[Collector]bool

	stats     map[string]fs.FileInfo
	listings  map[string]listing
	statuses  map[string]*status
	outputs   map[string]output
	refs      map[string]map[string]string
	trees     map[[2]string]map[string]string
	processes []Process
	// visited counts the real files looked at, and traced the planned ones.
	visited, traced int
}

// Collector names one way of looking at the machine.
type Collector string

// The collectors.
const (
	GitStatus    Collector = "gitStatus"
	GitHistory   Collector = "gitHistory"
	FilesOnDisk  Collector = "files"
	BuildOutputs Collector = "buildOutput"
	Backups      Collector = "backups"
	Credentials  Collector = "credentials"
	SharedPlaces Collector = "shared"
	DataKinds    Collector = "dataKinds"
	Processes    Collector = "processes"
	Ports        Collector = "ports"
	Targets      Collector = "targets"
)

// Collectors lists them in the order a Preview names them.
func Collectors() []Collector {
	return []Collector{GitStatus, GitHistory, FilesOnDisk, BuildOutputs, Backups, Credentials, SharedPlaces, DataKinds, Processes, Ports, Targets}
}

type listing struct {
	entries []fs.DirEntry
	err     error
}

// NewSurvey starts a survey. It has looked at nothing yet.
func NewSurvey(places folder.Map, machine Machine) *Survey {
	return &Survey{
		Places: places, Machine: machine, Looked: map[Collector]bool{},
		stats: map[string]fs.FileInfo{}, listings: map[string]listing{}, statuses: map[string]*status{},
		outputs: map[string]output{}, refs: map[string]map[string]string{}, trees: map[[2]string]map[string]string{},
	}
}

// Stat describes a path without following a last link. It is nil when nothing is there.
func (s *Survey) Stat(path string) fs.FileInfo {
	info, known := s.stats[path]
	if !known {
		info, _ = s.Places.Disk.Lstat(path) // what cannot be reached cannot be changed either
		s.stats[path] = info
	}
	return info
}

func (s *Survey) has(dir, name string) bool { return s.Stat(filepath.Join(dir, name)) != nil }

func (s *Survey) list(dir string) ([]fs.DirEntry, error) {
	listed, known := s.listings[dir]
	if !known {
		listed.entries, listed.err = s.Places.Disk.ReadDir(dir)
		s.listings[dir] = listed
	}
	return listed.entries, listed.err
}

// Text returns the start of a file, or "" if it cannot be read.
func (s *Survey) Text(path string, limit int64) string {
	data, _ := s.Places.Disk.ReadFile(path, limit)
	return string(data)
}

// spent counts one more file and reports whether it is time to stop.
func (s *Survey) spent() bool {
	s.visited++
	if s.visited%256 == 0 && s.Expired() {
		s.visited = MaxFiles + 1
	}
	return s.visited > MaxFiles
}

// RepositoryAround returns the root of the work tree that holds a path, or "".
func (s *Survey) RepositoryAround(path string) string {
	if info := s.Stat(path); info == nil || !info.IsDir() {
		path = filepath.Dir(path)
	}
	for ; !s.has(path, ".git"); path = filepath.Dir(path) {
		if filepath.Dir(path) == path {
			return ""
		}
	}
	return path
}

// Running lists the machine's processes.
func (s *Survey) Running() (processes []Process, known bool) {
	if !s.Looked[Processes] {
		s.Looked[Processes] = true
		s.processes, _ = s.Host.Processes() // an empty list is never true, so it stands for the error
	}
	return s.processes, len(s.processes) > 0
}

// Holdings lists all only-copy work under some folders.
func (s *Survey) Holdings(roots []string) Holdings {
	holdings := Holdings{Roots: roots}
	repositories := map[string]bool{}
	s.Expired = func() bool { return false } // what is not listed is not saved, so only MaxFiles stops this
	for _, root := range roots {
		if s.has(root, "HEAD") && s.has(root, "objects") {
			continue // a git folder is saved as its work tree's history
		}
		s.visited = 0
		found := s.scan(root, true)
		for _, entry := range found.entries {
			if !entry.missing {
				holdings.Files = append(holdings.Files, entry.File)
			}
		}
		for _, repository := range append(found.repositories, s.RepositoryAround(root)) {
			repositories[repository] = true
		}
		holdings.Partial = holdings.Partial || found.partial
	}
	delete(repositories, "")
	holdings.Repositories = slices.Sorted(maps.Keys(repositories))
	return holdings
}

// CountLines fills in how many lines each tracked file has changed.
func (s *Survey) CountLines(files []File) {
	byRepository := map[string][]string{}
	for _, file := range files {
		if file.Status == Modified || file.Status == Staged {
			root := s.RepositoryAround(file.Path)
			byRepository[root] = append(byRepository[root], relative(root, file.Path))
		}
	}
	for root, paths := range byRepository {
		counts, _ := s.Git.Lines(root, paths) // without counts a row shows its size
		for i, file := range files {
			if lines, counted := counts[relative(root, file.Path)]; counted {
				files[i].Added, files[i].Removed = lines.Added, lines.Removed
			}
		}
	}
}

// relative spells a path as git does. It returns "" for root itself.
func relative(root, path string) string {
	return strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(path, root)), "/")
}
