// Package vault moves work between the person's folders and the snapshot store:
// Save before a call, Observe after it, and Restore or Undo on request.
package vault

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"heed/domain/change"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/platform/history"
	"heed/store/paths"
	"heed/store/snapshots"
)

// Vault is the snapshot store under its limits.
type Vault struct {
	Store  *snapshots.Store
	Limits snapshots.Limits
}

// Open touches nothing.
func Open(where paths.Paths, limits policy.Snapshots) Vault {
	return Vault{Store: snapshots.Open(where), Limits: snapshots.LimitsOf(limits)}
}

// Request is what to save.
type Request struct {
	// Snapshot gives the kind, the project and the call. Save fills in the rest.
	Snapshot snapshots.Snapshot
	Holdings state.Holdings
	// Needed are the files that the call is known to destroy, and NeedsHistory
	// says the same of commits. The save fails if it cannot hold them.
	Needed       map[string]bool
	NeedsHistory bool
	// Declined are the files that the person chose not to back up. They are only listed.
	Declined map[string]bool
	// absent are the paths that a restore is about to create.
	absent []string
}

// GapError is work that had to be saved and could not be.
type GapError struct {
	Path string
	Gap  snapshots.Gap
	Size int64
}

func (e *GapError) Error() string {
	if e.Gap == snapshots.Unreadable {
		return e.Path + " cannot be read"
	}
	return fmt.Sprintf("%s does not fit within the snapshot limits", e.Path)
}

// cheapToRead is the size below which reading files beats looking them up.
const cheapToRead = 256 << 10

// Save makes a snapshot. It is whole or it does not exist.
func (v Vault) Save(request Request) (snapshots.Snapshot, error) {
	writer, err := v.Store.Begin()
	if err != nil {
		return snapshots.Snapshot{}, err
	}
	defer writer.Close()
	snapshot, holdings := request.Snapshot, request.Holdings
	snapshot.Time = time.Now().UTC()
	snapshot.ID, snapshot.Partial = snapshots.NewID(snapshot.Time), holdings.Partial
	for _, root := range holdings.Roots {
		snapshot.Roots = append(snapshot.Roots, change.Name(root))
	}
	listing, size := v.plan(request)
	costly := len(holdings.Roots)+len(holdings.Repositories) > 0 || size > cheapToRead || snapshot.Kind == snapshots.Declined
	var bases []snapshots.Snapshot
	if costly {
		bases = v.bases(string(snapshot.Project), len(holdings.Roots) > 0)
	}
	if err := v.fill(writer, listing, bases, request); err != nil {
		return snapshots.Snapshot{}, err
	}
	if err := writer.PutListing(&snapshot, withFolders(listing, request.absent)); err != nil {
		return snapshots.Snapshot{}, err
	}
	if snapshot.Repositories, err = v.saveRepositories(writer, bases, request); err != nil {
		return snapshots.Snapshot{}, err
	}
	if err := writer.Commit(&snapshot); err != nil {
		return snapshots.Snapshot{}, err
	}
	const refresh = time.Hour // so that the base is not the next snapshot to grow too old
	if costly && snapshot.Kind != snapshots.Declined &&
		(len(bases) == 0 || !snapshots.SameContent(snapshot, bases[0]) || snapshot.Time.Sub(bases[0].Time) > refresh) {
		v.Store.SetBase(snapshot)
	}
	return snapshot, nil
}

// bases lists the snapshots to build on, that of the same sort first.
func (v Vault) bases(project string, whole bool) (bases []snapshots.Snapshot) {
	for _, sort := range [...]bool{whole, !whole} {
		if base, found := v.Store.Base(project, sort); found {
			bases = append(bases, base)
		}
	}
	return bases
}

// fill gives each entry its content, reading only files that no base knows.
func (v Vault) fill(writer *snapshots.Writer, listing snapshots.Listing, bases []snapshots.Snapshot, request Request) error {
	unread := make([]*snapshots.Entry, 0, len(listing))
	for i := range listing {
		unread = append(unread, &listing[i])
	}
	for _, base := range bases {
		if len(unread) > 0 {
			known, _ := v.Store.Listing(base) // a damaged base only means reading again
			unread = slices.DeleteFunc(unread, func(entry *snapshots.Entry) bool { return reuse(entry, known) })
		}
	}
	check := func(entry *snapshots.Entry) error {
		if entry.Gap != 0 && entry.Gap != snapshots.NotWanted && request.Needed[entry.Path] {
			return &GapError{entry.Path, entry.Gap, entry.Stamp.Size}
		}
		return nil
	}
	for _, entry := range unread { // before any copying, which would be in vain
		if err := check(entry); err != nil {
			return err
		}
	}
	return inParallel(len(unread), 16, func(i int) error {
		if unread[i].Gap != 0 {
			return nil
		}
		return cmp.Or(read(writer, unread[i]), check(unread[i]))
	})
}

func reuse(entry *snapshots.Entry, known snapshots.Listing) bool {
	earlier, found := known.Find(entry.Path)
	// A file past the limits stays out even if it was saved once, or it would never leave the store.
	if !found || !earlier.Saved() || earlier.Racy || earlier.Stamp != entry.Stamp || earlier.Mode != entry.Mode ||
		entry.Gap != 0 && entry.Gap != snapshots.NotWanted {
		return false
	}
	*entry = earlier
	return true
}

// read copies one file. Only a failure to store it is an error.
func read(writer *snapshots.Writer, entry *snapshots.Entry) (err error) {
	if entry.Mode&fs.ModeSymlink != 0 {
		if entry.Link, err = os.Readlink(entry.Path); err != nil {
			entry.Gap = snapshots.Unreadable
		}
		return nil
	}
	file, info, err := snapshots.OpenFile(entry.Path)
	if err != nil {
		entry.Gap = snapshots.Unreadable
		return nil
	}
	defer file.Close()
	for range 2 { // once more, if it was written to meanwhile
		entry.Mode, entry.Stamp = info.Mode(), snapshots.StampOf(info)
		entry.Racy = entry.Stamp.RacyAt(time.Now())
		if entry.Content, entry.Stamp.Size, err = writer.PutFile(file, info.Size()); err != nil {
			return fmt.Errorf("saving %s: %w", entry.Path, err)
		}
		if info, err = file.Stat(); err != nil || snapshots.StampOf(info) == entry.Stamp {
			return err
		}
	}
	entry.Racy = true
	return nil
}

// withFolders adds the absent paths, and the folders above all paths for their modes.
func withFolders(listing snapshots.Listing, absent []string) snapshots.Listing {
	for _, path := range absent {
		listing = append(listing, snapshots.Entry{Path: path, Gap: snapshots.Absent})
	}
	seen := map[string]bool{}
	for i := range len(listing) {
		for dir := filepath.Dir(listing[i].Path); !seen[dir]; dir = filepath.Dir(dir) {
			seen[dir] = true
			if info, err := os.Lstat(dir); err == nil && info.IsDir() {
				listing = append(listing, snapshots.Entry{Path: dir, Mode: info.Mode()})
			}
		}
	}
	return listing.Sort()
}

func (v Vault) saveRepositories(writer *snapshots.Writer, bases []snapshots.Snapshot, request Request) ([]snapshots.SavedRepository, error) {
	saver := history.Saver{Store: v.Store, Writer: writer, Limit: v.Limits.Total / 4}
	for _, base := range bases {
		saver.Earlier = append(saver.Earlier, base.Repositories...)
	}
	saved, err := saver.Save(request.Holdings.Repositories)
	// One broken repository somewhere in the project must not stop every call.
	if _, ofStore := errors.AsType[*fs.PathError](err); ofStore || err != nil && request.NeedsHistory {
		return nil, err
	}
	if !request.NeedsHistory {
		return saved, nil
	}
	for _, one := range saved {
		if one.LargerThan > 0 {
			return nil, historyGap(one)
		}
	}
	return saved, nil
}

func historyGap(saved snapshots.SavedRepository) *GapError {
	return &GapError{filepath.Join(string(saved.Root), ".git"), snapshots.TooLarge, saved.LargerThan}
}

// inParallel calls do for each index, in shares of at least least, and stops a share at its first error.
func inParallel(count, least int, do func(i int) error) error {
	const workers = 4
	share := max(least, (count+workers-1)/workers)
	run := func(start int) (err error) {
		for i := start; i < min(count, start+share) && err == nil; i++ {
			err = do(i)
		}
		return err
	}
	if count <= share {
		return run(0)
	}
	var group errgroup.Group
	for start := 0; start < count; start += share {
		group.Go(func() error { return run(start) })
	}
	return group.Wait()
}
