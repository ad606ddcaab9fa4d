package snapshots

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/store/disk"
)

const (
	pruneEvery = 6 * time.Hour
	pruneWait  = 2 * time.Second
)

// ErrBusy means that a save or restore was under way, so nothing was pruned.
var ErrBusy = errors.New("the snapshots are in use")

// Tidy prunes if the store is over its limit or has not been pruned lately.
func (s *Store) Tidy(limits Limits, now time.Time) error {
	usage := s.Usage()
	switch {
	// Pinned snapshots can keep the store over its limit. Then it must have grown first.
	case usage.Bytes > limits.Total && (usage.AfterPruning <= limits.Total || usage.Bytes-usage.AfterPruning > limits.Total/100):
		return s.prune(limits, now, pruneWait)
	case now.Sub(usage.Pruned).Abs() > pruneEvery:
		return s.prune(limits, now, 0)
	}
	return nil
}

// Prune removes what is past the limits, and content that no snapshot names.
func (s *Store) Prune(limits Limits, now time.Time) error { return s.prune(limits, now, pruneWait) }

func (s *Store) prune(limits Limits, now time.Time, wait time.Duration) error {
	if !exists(s.dir) {
		return nil
	}
	lock := s.newLock()
	alone, err := lock.TryLock()
	if !alone && err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), wait)
		defer cancel()
		if _, err = lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
			return ErrBusy
		}
	}
	if err != nil {
		return err
	}
	defer lock.Close()
	census, err := s.takeCensus()
	if err != nil {
		return err // without knowing all that is in use, nothing may go
	}
	census.choose(limits, now)
	// Snapshots go before their content, so a kill leaves spare objects and never a hollow snapshot.
	if err := s.removeSnapshots(census); err != nil {
		return err
	}
	err = os.RemoveAll(s.stagingDir())
	for hash, object := range census.objects {
		if object.users == 0 && object.stored {
			err = errors.Join(err, os.Remove(s.objectPath(hash)))
		}
	}
	return errors.Join(err, s.setUsage(Usage{Bytes: census.bytes, Protected: census.protected(), Pruned: now}))
}

// worth ranks a snapshot. The least worth goes first, and within a rank the oldest.
type worth int

const (
	tookNothing worth = iota
	tookLittle
	tookWork
	approved
	pinned
)

func worthOf(snapshot Snapshot) worth {
	switch result := snapshot.Result; {
	case snapshot.Pinned:
		return pinned
	case snapshot.Kind == Approved:
		return approved
	case snapshot.Undone:
		return tookLittle
	case result == nil || result.Lost > 0 || snapshot.Kind == BeforeRestore:
		return tookWork
	case result.Edited > 0:
		return tookLittle
	}
	return tookNothing
}

// choose drops snapshots from the census until it is within the limits.
func (c *census) choose(limits Limits, now time.Time) {
	slices.SortFunc(c.snapshots, func(a, b *counted) int {
		return cmp.Or(cmp.Compare(a.worth, b.worth), strings.Compare(a.id, b.id))
	})
	var newest, newestApproved string
	for _, one := range c.snapshots {
		if newest = max(newest, one.id); one.worth == approved {
			newestApproved = one.id
		}
		if one.worth != pinned && (now.Sub(one.time) > limits.Age || one.repeated) {
			c.drop(one)
		}
	}
	// Only approved saves make room among the approved, and leave routine ones their share.
	ceiling := limits.Total - limits.routineShare()
	for _, one := range c.snapshots {
		if one.worth == approved && one.id != newestApproved && c.bytes > limits.Total && c.protected() > ceiling {
			c.drop(one)
		}
	}
	if c.bytes <= limits.Total {
		return
	}
	for _, one := range c.snapshots {
		// Going well below the limit spares pruning at each save, but is not worth a loss.
		if one.worth < approved && one.id != newest && (c.bytes > limits.Total || c.bytes > ceiling && one.worth < tookWork) {
			c.drop(one)
		}
	}
}

func (s *Store) removeSnapshots(c *census) error {
	kept := map[string]bool{}
	changed := map[string]bool{}
	for _, one := range c.snapshots {
		if !one.dropped {
			kept[one.id] = true
			continue
		}
		if err := os.Remove(filepath.Join(one.dir, one.id+snapshotSuffix)); err != nil {
			return err
		}
		changed[one.dir] = true
	}
	for dir := range changed {
		disk.SyncFolder(dir)
	}
	for _, dir := range append(c.dirs, s.AlertsDir()) {
		names, _ := namesIn(dir) // leftovers do no harm
		for _, name := range names {
			id, _, _ := strings.Cut(name, ".")
			if name == wholeBase || name == namedBase {
				id = baseID(dir, name)
			}
			if _, ours := TimeOf(id); ours && !kept[id] {
				_ = os.Remove(filepath.Join(dir, name))
			}
		}
		if dir != s.AlertsDir() {
			_ = os.Remove(dir) // only if it is empty
		}
	}
	return nil
}
