package vault

import (
	"cmp"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"heed/domain/state"
	"heed/platform/nofollow"
	"heed/store/snapshots"
)

// plan lists the files as they are now, and marks those that the limits leave out.
func (v Vault) plan(request Request) (listing snapshots.Listing, size int64) {
	files := request.Holdings.Files
	listing = make(snapshots.Listing, len(files))
	now := time.Now()
	_ = inParallel(len(files), 1000, func(i int) error { // what is not there needs no saving
		info, err := os.Lstat(files[i].Path)
		if err == nil && isContent(info.Mode()) && !strings.HasPrefix(info.Name(), nofollow.TemporaryPrefix) {
			stamp := snapshots.StampOf(info)
			listing[i] = snapshots.Entry{Path: files[i].Path, Mode: info.Mode(), Stamp: stamp, Racy: stamp.RacyAt(now)}
		}
		return nil
	})
	listing = slices.DeleteFunc(listing, func(entry snapshots.Entry) bool { return entry.Path == "" }).Sort()
	kind := request.Snapshot.Kind
	for i := range listing {
		switch entry := &listing[i]; {
		case request.Declined[entry.Path]:
			entry.Gap = snapshots.NotWanted
		case entry.Stamp.Size > v.Limits.File && (kind == snapshots.Routine || !request.Needed[entry.Path]):
			entry.Gap = snapshots.TooLarge
		default:
			size += entry.Stamp.Size
		}
	}
	if room := v.Store.Room(kind, v.Limits, size); size > room {
		fitInto(room, listing, request.Needed)
	}
	return listing, size
}

func isContent(mode fs.FileMode) bool { return mode.IsRegular() || mode&fs.ModeSymlink != 0 }

// fitInto keeps the needed files and then the smallest, which saves the most.
func fitInto(room int64, listing snapshots.Listing, needed map[string]bool) {
	var entries []*snapshots.Entry
	for i := range listing {
		if listing[i].Gap == 0 {
			entries = append(entries, &listing[i])
		}
	}
	cost := func(entry *snapshots.Entry) int64 {
		if needed[entry.Path] {
			return -1
		}
		return entry.Stamp.Size
	}
	slices.SortStableFunc(entries, func(a, b *snapshots.Entry) int { return cmp.Compare(cost(a), cost(b)) })
	for _, entry := range entries {
		if entry.Stamp.Size > room {
			entry.Gap = snapshots.NoRoom
		} else {
			room -= entry.Stamp.Size
		}
	}
}

// Uncovered lists what a routine save of some holdings would leave out, largest first.
func (v Vault) Uncovered(project string, holdings state.Holdings) []GapError {
	var gaps []GapError
	listing, _ := v.plan(Request{Snapshot: snapshots.Snapshot{Kind: snapshots.Routine}, Holdings: holdings})
	for _, entry := range listing {
		if entry.Gap != 0 {
			gaps = append(gaps, GapError{entry.Path, entry.Gap, entry.Stamp.Size})
		}
	}
	base, _ := v.Store.Base(project, true) // only packing tells how large a history is
	for _, saved := range base.Repositories {
		if saved.LargerThan > 0 {
			gaps = append(gaps, *historyGap(saved))
		}
	}
	slices.SortStableFunc(gaps, func(a, b GapError) int { return cmp.Compare(b.Size, a.Size) })
	return gaps
}
