// Package projects keeps one project.json for each project, outside the
// project, so that neither a cloned repository nor an agent can grant itself anything.
package projects

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/policy"
	"heed/store/disk"
	"heed/store/paths"
	"heed/store/settings"
)

const fileName = "project.json"

// Store is all projects. A root is absolute and clean, with links followed.
type Store struct {
	// Folder holds one folder per project.
	Folder   string
	settings settings.Store
}

// Open touches no file.
func Open(where paths.Paths) Store {
	return Store{Folder: filepath.Join(where.Config, "projects"), settings: settings.Open(where)}
}

// ID names a project in file names: its folder's name, for people, and a hash of its root.
func ID(root string) string {
	name := strings.Map(func(r rune) rune {
		if r >= 'a' && r <= 'z' || r >= '0' && r <= '9' || r == '-' || r == '_' {
			return r
		}
		return -1
	}, strings.ToLower(filepath.Base(root)))
	hash := fnv.New64a()
	hash.Write([]byte(root))
	return strings.TrimLeft(fmt.Sprintf("%.32s-%016x", name, hash.Sum64()), "-")
}

// Path is where a project's file is, or would be.
func (s Store) Path(root string) string { return filepath.Join(s.Folder, ID(root), fileName) }

// Load reads a project. One that has no file is empty. So is one whose file is
// broken, with an error that names the line and the cause.
func (s Store) Load(root string) (policy.Project, error) {
	text, _ := disk.ReadText(s.Path(root)) // read reports the cause
	if project, isPlain := plainProject(text); isPlain && project.Root == root {
		return project, nil
	}
	file, err := s.read(root)
	if err != nil {
		return policy.Project{Root: root}, err
	}
	return file.project, nil
}

// Register lists a project. For one already listed it costs one system call.
func (s Store) Register(root string) error {
	if root == "" {
		return nil
	}
	if _, err := os.Lstat(s.Path(root)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return s.Update(root, func(*policy.Project) error { return nil })
}

// Update changes a project under the lock, listing it if it is new. It writes
// nothing if the file is broken or change fails.
func (s Store) Update(root string, change func(*policy.Project) error) error {
	if !filepath.IsAbs(root) {
		return fmt.Errorf("%q is not a project's folder", root)
	}
	path := s.Path(root)
	return disk.Locked(path, func() error {
		file, err := s.read(root)
		if err != nil {
			return err
		}
		text, err := file.rewrite(change)
		if err != nil || text == nil {
			return err
		}
		return disk.Write(path, text)
	})
}

// Remove forgets a project: its work folders, remembered answers and overrides.
func (s Store) Remove(root string) error {
	path := s.Path(root)
	// The lock file stays, since another process may be waiting on it.
	return disk.Locked(path, func() error {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// Listed is one project.json. If Err is set, at most Root is known.
type Listed struct {
	policy.Project
	Path string
	Err  error
}

// List returns every project, sorted by its folder's name.
func (s Store) List() ([]Listed, error) {
	entries, err := os.ReadDir(s.Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var all []Listed
	for _, entry := range entries {
		if entry.Type().IsRegular() {
			continue
		}
		path := filepath.Join(s.Folder, entry.Name(), fileName)
		file, err := readFile(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err == nil && ID(file.project.Root) != entry.Name():
			err = fmt.Errorf("%s: root does not name the project this file was made for", path)
		}
		if err != nil {
			file.project = policy.Project{Root: rootIn(file.text, entry.Name())}
		}
		all = append(all, Listed{Project: file.project, Path: path, Err: err})
	}
	slices.SortStableFunc(all, func(a, b Listed) int {
		return strings.Compare(strings.ToLower(filepath.Base(a.Root)), strings.ToLower(filepath.Base(b.Root)))
	})
	return all, nil
}

func (s Store) read(root string) (document, error) {
	if root == "" {
		return document{}, nil
	}
	file, err := readFile(s.Path(root))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	// JSON cannot spell a name that is not UTF-8; converting through runes mangles it alike.
	case err == nil && file.project.Root != "" && filepath.Clean(file.project.Root) != string([]rune(root)):
		err = fmt.Errorf("%s: root must be %q, the project this file was made for", file.path, root)
	}
	file.project.Root = root
	return file, err
}
