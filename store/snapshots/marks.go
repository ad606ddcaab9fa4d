package snapshots

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/domain/change"
	"heed/store/disk"
)

// firstChanges is how many changes a Result holds itself.
const firstChanges = 5

// SetResult records what a call did to the work in its snapshot.
func (s *Store) SetResult(snapshot *Snapshot, changes []change.Change, late bool) error {
	writer, err := s.Begin()
	if err != nil {
		return err
	}
	defer writer.Close()
	result := NewResult(changes, late)
	if len(changes) > firstChanges {
		if result.All, err = writer.PutJSON(changes); err != nil {
			return err
		}
	}
	if err := writer.publish(s.pathOf(*snapshot, resultSuffix), result, 0); err != nil {
		return err
	}
	snapshot.Result = result
	return nil
}

// NewResult sums changes up without storing them.
func NewResult(changes []change.Change, late bool) *Result {
	return &Result{
		Version: version, Time: time.Now().UTC(), Late: late,
		Tally: change.Count(changes), First: changes[:min(len(changes), firstChanges)],
	}
}

// Changes reads all that a stored result sums up.
func (s *Store) Changes(result Result) (changes []change.Change, err error) {
	if result.All.IsZero() {
		return result.First, nil
	}
	err = s.readJSON(result.All, &changes)
	return changes, err
}

// SetPinned keeps a snapshot whatever the limits say, or stops doing so.
func (s *Store) SetPinned(snapshot Snapshot, pinned bool) error {
	release, err := s.Hold()
	if err != nil {
		return err
	}
	defer release()
	if _, err := s.Load(string(snapshot.Project), snapshot.ID); err != nil {
		return err
	}
	return mark(s.pathOf(snapshot, pinnedSuffix), pinned)
}

// Delete removes a snapshot. The next pruning removes the content that only it used.
func (s *Store) Delete(snapshot Snapshot) error {
	return errors.Join(mark(s.pathOf(snapshot, snapshotSuffix), false), s.Dismiss(snapshot.ID))
}

// SetUndone records whether what the call took is back.
func (s *Store) SetUndone(snapshot Snapshot, undone bool) error {
	return errors.Join(mark(s.pathOf(snapshot, undoneSuffix), undone), s.Dismiss(snapshot.ID))
}

func mark(path string, set bool) error {
	if set {
		return inFolder(path, func() error { return os.WriteFile(path, nil, disk.PrivateFile) })
	}
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// AlertsDir holds a file for each snapshot whose loss the person has not yet seen.
func (s *Store) AlertsDir() string { return filepath.Join(s.dir, "alerts") }

// Raise asks for the person's attention to a snapshot.
func (s *Store) Raise(id string) error { return mark(filepath.Join(s.AlertsDir(), id), true) }

// Announce reports true the first time it is asked about a raised snapshot, also across restarts.
func (s *Store) Announce(id string) bool {
	path := filepath.Join(s.AlertsDir(), id)
	info, err := os.Stat(path)
	return err == nil && info.Size() == 0 && os.Truncate(path, 1) == nil
}

// Dismiss takes Raise back.
func (s *Store) Dismiss(id string) error { return mark(filepath.Join(s.AlertsDir(), id), false) }

// Alerts lists the IDs that are raised, oldest first.
func (s *Store) Alerts() ([]string, error) {
	ids, err := namesIn(s.AlertsDir())
	ids = slices.DeleteFunc(ids, func(id string) bool { _, valid := TimeOf(id); return !valid })
	slices.Sort(ids)
	return ids, err
}

// The files that name a project's bases: its latest snapshot of whole folders,
// and its latest costly one of named files.
const (
	wholeBase = "base-whole"
	namedBase = "base-named"
)

func baseName(whole bool) string {
	if whole {
		return wholeBase
	}
	return namedBase
}

// Base returns a recent snapshot whose stamps spare reading files again. A base
// is a real snapshot, so its objects are there for as long as the store is held.
func (s *Store) Base(project string, whole bool) (base Snapshot, found bool) {
	dir := s.ProjectDir(project)
	base, err := loadBare(dir, baseID(dir, baseName(whole)))
	return base, err == nil
}

func baseID(dir, name string) string {
	id, _ := os.ReadFile(filepath.Join(dir, name)) // without a base, files are read again
	return strings.TrimSpace(string(id))
}

// SetBase makes a committed snapshot the base for its sort of save.
func (s *Store) SetBase(snapshot Snapshot) {
	path := filepath.Join(s.ProjectDir(string(snapshot.Project)), baseName(len(snapshot.Roots) > 0))
	// Written over in place: IDs are of one length, and truncating makes ext4 flush.
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, disk.PrivateFile); err == nil {
		_, _ = file.WriteString(snapshot.ID) // as in baseID
		_ = file.Close()
	}
}

// SameContent reports whether two snapshots hold the same work.
func SameContent(a, b Snapshot) bool {
	return slices.Equal(a.Listing, b.Listing) && slices.Equal(a.Repositories, b.Repositories)
}
