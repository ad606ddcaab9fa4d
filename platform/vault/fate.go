package vault

import (
	"bytes"
	"io"
	"os"

	"heed/domain/change"
	"heed/store/snapshots"
)

// A file counts as replaced when less than this percentage of its unique
// content is left. Rewriting a file is an edit tool's daily work, so it gets more leeway.
const (
	replacedBelow       = 50
	replacedByToolBelow = 20
)

// fateOf says what became of a file that is not intact, and names its content now.
func (o *observation) fateOf(entry snapshots.Entry) (fate change.Fate, after string) {
	info, err := os.Lstat(entry.Path)
	var now snapshots.Hash
	if err == nil && entry.Gap != snapshots.TooLarge && entry.Gap != snapshots.NoRoom {
		if now = hashFile(entry.Path); !now.IsZero() {
			after = now.String()
		}
	}
	repository := o.repositoryOf(entry.Path)
	switch {
	case entry.Gap == snapshots.Absent:
		return change.Created, after
	case o.snapshot.Kind == snapshots.BeforeRestore || !now.IsZero() && now == entry.Content:
		return change.Edited, after
	case repository != nil && entry.Saved() && repository.Keeps(entry.Path, contentOf(entry), entry.Stamp.Size):
		return change.Kept, after
	case err != nil || info.IsDir():
		return change.Deleted, ""
	case entry.Link != "" && info.Mode() == entry.Mode:
		return change.Edited, ""
	case entry.Link != "" || !info.Mode().IsRegular():
		return change.Replaced, after
	case entry.Gap == snapshots.NotWanted || entry.Gap != 0 && info.Size() < entry.Stamp.Size/2:
		return change.Replaced, after
	case entry.Gap != 0:
		return change.Edited, after
	}
	if fate = o.compareContent(entry, info.Size()); fate == change.Replaced && o.isOwnOutput(entry) {
		fate = change.Regenerated
	}
	return fate, after
}

// contentOf is the hash of what git would store for an entry.
func contentOf(entry snapshots.Entry) snapshots.Hash {
	if entry.Link == "" {
		return entry.Content
	}
	hash, _, _ := snapshots.HashOf(bytes.NewBufferString(entry.Link)) // a buffer cannot fail
	return hash
}

func (o *observation) compareContent(entry snapshots.Entry, size int64) change.Fate {
	var survival change.Survival
	var extended bool
	if max(size, entry.Stamp.Size) > change.MaxText {
		survival = o.survivesInPlace(entry)
		extended = !survival.Below(100) && survival.Unique > 0
	} else if saved, err := o.Store.Read(entry.Content); err != nil {
		return change.Replaced
	} else {
		now := snapshots.Text(entry.Path)
		var base []byte
		if repository := o.repositoryOf(entry.Path); repository != nil && !o.snapshot.FileTool {
			base = repository.Committed(entry.Path)
		}
		// Going back to the committed version takes work away even where it only adds lines.
		survival, extended = change.Survives(saved, base, now), bytes.HasPrefix(now, saved) && !bytes.Equal(now, base)
	}
	switch {
	case o.snapshot.FileTool && !survival.Below(replacedByToolBelow):
		return change.Edited
	case extended:
		return change.Extended
	case survival.Below(replacedBelow):
		return change.Replaced
	}
	return change.Edited
}

// survivesInPlace compares a large file with its copy, a piece at a time.
func (o *observation) survivesInPlace(entry snapshots.Entry) (survival change.Survival) {
	nothingLeft := change.Survival{Unique: 1}
	saved, err := o.Store.OpenObject(entry.Content)
	if err != nil {
		return nothingLeft
	}
	defer saved.Close()
	now, _, err := snapshots.OpenFile(entry.Path)
	if err != nil {
		return nothingLeft
	}
	defer now.Close()
	const piece = 256 << 10
	before, after := make([]byte, piece), make([]byte, piece)
	for {
		beforeSize, _ := io.ReadFull(saved, before) // a short read is the end
		afterSize, _ := io.ReadFull(now, after)
		if survival = survival.Add(change.SurvivesInPlace(before[:beforeSize], after[:afterSize])); beforeSize < piece {
			return survival
		}
	}
}

// isOwnOutput reports whether the file was last written by an earlier run of
// the same command, as a test report or a log is.
func (o *observation) isOwnOutput(entry snapshots.Entry) bool {
	if o.snapshot.FileTool {
		return false
	}
	for _, id := range o.allIDs() {
		if began, _ := snapshots.TimeOf(id); id < o.snapshot.ID && began.UnixNano() <= entry.Stamp.Changed {
			writer, err := o.Store.Load(string(o.snapshot.Project), id)
			return err == nil && writer.Summary == o.snapshot.Summary && writer.Result != nil && !writer.Result.Late &&
				entry.Stamp.Changed <= writer.Result.Time.UnixNano()
		}
	}
	return false
}
