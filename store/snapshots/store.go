package snapshots

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"heed/store/disk"
	"heed/store/paths"
)

// The files of one snapshot, each named by its ID.
const (
	snapshotSuffix = ".json"
	resultSuffix   = ".result"
	pinnedSuffix   = ".pinned"
	undoneSuffix   = ".undone"
)

const lockWait = time.Minute

// ErrNotFound means that no snapshot has an ID.
var ErrNotFound = errors.New("no such snapshot")

// errUnreadable marks a snapshot file that a power cut or an editor has ruined.
var errUnreadable = errors.New("not a snapshot")

// Store is the folder of snapshots.
type Store struct{ dir string }

// Open touches nothing.
func Open(where paths.Paths) *Store { return &Store{dir: filepath.Join(where.Data, "snapshots")} }

// Dir is where the store lies.
func (s *Store) Dir() string { return s.dir }

func (s *Store) stagingDir() string { return filepath.Join(s.dir, "staging") }

// ProjectsDir changes whenever any project's snapshots do.
func (s *Store) ProjectsDir() string { return filepath.Join(s.dir, "projects") }

// ProjectDir is the folder whose content changes whenever a project's snapshots do.
func (s *Store) ProjectDir(project string) string {
	return filepath.Join(s.ProjectsDir(), Hash(sha256.Sum256([]byte(project))).String()[:16])
}

func (s *Store) pathOf(snapshot Snapshot, suffix string) string {
	return filepath.Join(s.ProjectDir(string(snapshot.Project)), snapshot.ID+suffix)
}

func (s *Store) newLock() *flock.Flock {
	return flock.New(filepath.Join(s.dir, "lock"), flock.SetPermissions(disk.PrivateFile))
}

// Hold keeps pruning away until release is called. Any number may hold at once.
func (s *Store) Hold() (release func(), err error) {
	lock := s.newLock()
	err = inFolder(lock.Path(), func() error {
		if held, err := lock.TryRLock(); held || err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), lockWait)
		defer cancel()
		_, err := lock.TryRLockContext(ctx, 5*time.Millisecond)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("locking %s: %w", s.dir, err)
	}
	return func() { _ = lock.Unlock() }, nil // the lock ends with the process at the latest
}

// sweepStaging removes what killed saves left, if nobody is saving.
func (s *Store) sweepStaging() {
	if left, _ := os.ReadDir(s.stagingDir()); len(left) > 0 {
		lock := s.newLock()
		if alone, _ := lock.TryLock(); alone {
			_ = errors.Join(os.RemoveAll(s.stagingDir()), lock.Unlock()) // the next save tries again
		}
	}
}

// IDs lists a project's snapshots, newest first.
func (s *Store) IDs(project string) ([]string, error) { return idsIn(s.ProjectDir(project)) }

func idsIn(dir string) (ids []string, err error) {
	names, err := namesIn(dir)
	for _, name := range names {
		id, found := strings.CutSuffix(name, snapshotSuffix)
		if _, valid := TimeOf(id); found && valid {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	slices.Reverse(ids)
	return ids, err
}

// namesIn lists a folder that need not exist.
func namesIn(dir string) ([]string, error) {
	folder, err := os.Open(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer folder.Close()
	return folder.Readdirnames(0)
}

// Load reads one snapshot of a project, with its result and marks.
func (s *Store) Load(project, id string) (Snapshot, error) { return load(s.ProjectDir(project), id) }

// Find reads a snapshot of any project.
func (s *Store) Find(id string) (Snapshot, error) {
	projects, err := namesIn(s.ProjectsDir())
	if err != nil {
		return Snapshot{}, err
	}
	id = strings.ToLower(strings.TrimSpace(id))
	for _, project := range projects {
		if snapshot, err := load(filepath.Join(s.ProjectsDir(), project), id); !errors.Is(err, ErrNotFound) {
			return snapshot, err
		}
	}
	return Snapshot{}, fmt.Errorf("%w: %s", ErrNotFound, id)
}

func load(dir, id string) (Snapshot, error) {
	snapshot, err := loadBare(dir, id)
	if err != nil {
		return Snapshot{}, err
	}
	stem := filepath.Join(dir, id)
	var result Result
	if err := readVersioned(stem+resultSuffix, &result); err == nil {
		snapshot.Result = &result
	} else if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errUnreadable) { // a lost result is worked out again
		return Snapshot{}, err
	}
	snapshot.Pinned, snapshot.Undone = exists(stem+pinnedSuffix), exists(stem+undoneSuffix)
	return snapshot, nil
}

func loadBare(dir, id string) (snapshot Snapshot, err error) {
	if _, valid := TimeOf(id); valid {
		err = readVersioned(filepath.Join(dir, id+snapshotSuffix), &snapshot)
		if !errors.Is(err, fs.ErrNotExist) {
			return snapshot, err
		}
	}
	return Snapshot{}, fmt.Errorf("%w: %s", ErrNotFound, id)
}

func readVersioned[T Snapshot | Result](path string, into *T) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if strings.HasPrefix(string(content), `{"version":1,`) && json.Unmarshal(content, into) == nil {
		return nil
	}
	var other struct{ Version int }
	if json.Unmarshal(content, &other) == nil && other.Version > version {
		return disk.CheckVersion(path, other.Version, version)
	}
	if other.Version == version && json.Unmarshal(content, into) == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, errUnreadable)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Each yields a project's snapshots, newest first, until yield returns false.
// It passes over ruined files, and stops at one from a later Heed.
func (s *Store) Each(project string, yield func(Snapshot) bool) error {
	return eachIn(s.ProjectDir(project), yield)
}

func eachIn(dir string, yield func(Snapshot) bool) error {
	ids, err := idsIn(dir)
	for _, id := range ids {
		snapshot, err := load(dir, id)
		if errors.Is(err, ErrNotFound) || errors.Is(err, errUnreadable) {
			continue
		}
		if err != nil || !yield(snapshot) {
			return err
		}
	}
	return err
}

// Newest returns the latest snapshot of each project, newest first.
func (s *Store) Newest() (newest []Snapshot, err error) {
	projects, err := namesIn(s.ProjectsDir())
	for _, project := range projects {
		err = errors.Join(err, eachIn(filepath.Join(s.ProjectsDir(), project), func(snapshot Snapshot) bool {
			newest = append(newest, snapshot)
			return false
		}))
	}
	slices.SortFunc(newest, func(a, b Snapshot) int { return strings.Compare(b.ID, a.ID) })
	return newest, err
}
