package history

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/change"
	"heed/store/snapshots"
)

// The most that is looked into to tell a loss from a rewrite. Beyond it, it is a loss.
const (
	maxRefsExamined  = 50
	maxPathsExamined = 200
	maxPlaces        = 8
)

// Comparison sets a saved work tree beside what is there now. Close it when done.
type Comparison struct {
	Root    string
	objects Objects
	load    func() (snapshots.Repository, error)
	// gone is set when the repository is, and changed when its files are not as they were.
	gone, changed bool
	before, now   snapshots.Repository
	// places is what newCommits has worked out.
	places []string
}

// Compare looks at a repository again.
func Compare(store *snapshots.Store, saved snapshots.SavedRepository) (*Comparison, error) {
	c := &Comparison{Root: string(saved.Root), objects: Objects{root: string(saved.Root)}}
	c.load = func() (snapshots.Repository, error) { return store.Repository(saved) }
	at, found := locate(c.Root)
	refs, index := at.stamps()
	refsChanged, indexChanged := !same(refs, saved.RefsStamp), !same(index, saved.IndexStamp)
	if c.changed = !found || refsChanged || indexChanged; !c.changed {
		return c, nil
	}
	var err error
	if c.before, err = c.load(); err != nil {
		return nil, err
	}
	if found {
		c.now, err = at.read(c.before, refsChanged, indexChanged)
	}
	c.gone = !found || err != nil // git cannot read what is left
	return c, nil
}

// Close ends the git process, if one was started.
func (c *Comparison) Close() { c.objects.Close() }

func (c *Comparison) inTree(path string) string {
	return strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(path, c.Root)), "/")
}

// Committed returns a file as it was last committed before the call, or nil.
func (c *Comparison) Committed(path string) []byte {
	if c.before.Root == "" {
		c.before, _ = c.load() // without it, all of the file counts as unique
	}
	if c.gone || c.before.Head == "" {
		return nil
	}
	return c.objects.Text(c.before.Head + ":" + c.inTree(path))
}

// Keeps reports whether the call put a file's content into a commit or a stash.
func (c *Comparison) Keeps(path string, content snapshots.Hash, size int64) (kept bool) {
	for _, commit := range c.newCommits() {
		c.objects.Read(commit+":"+c.inTree(path), func(found int64, blob io.Reader) {
			if found == size {
				hash, _, _ := snapshots.HashOf(blob) // a short read gives another hash
				kept = hash == content
			} else if found < size && size <= change.MaxText { // git may have stored it without carriage returns
				text, _ := io.ReadAll(blob)
				hash, _, _ := snapshots.HashOf(strings.NewReader(strings.ReplaceAll(string(text), "\n", "\r\n")))
				kept = hash == content
			}
		})
		if kept {
			return true
		}
	}
	return false
}

// newCommits lists where the call may have put work: each new stash with its
// index and its untracked files, and each tip that has moved.
func (c *Comparison) newCommits() []string {
	if c.places != nil || !c.changed || c.gone {
		return c.places
	}
	c.places = []string{}
	for _, stash := range c.now.Stashes {
		if !slices.Contains(c.before.Stashes, stash) {
			c.places = append(c.places, stash.ID, stash.ID+"^3", stash.ID+"^2")
		}
	}
	if c.now.Head != c.before.Head && c.now.Head != "" {
		c.places = append(c.places, c.now.Head)
	}
	before := byName(c.before.Refs)
	for _, ref := range c.now.Refs {
		if before[ref.Name] != ref.ID && ref.ID != c.now.Head && !isRemote(ref.Name) {
			c.places = append(c.places, ref.ID)
		}
	}
	c.places = c.places[:min(len(c.places), maxPlaces)]
	return c.places
}

func byName(refs []snapshots.Ref) map[change.Name]string {
	ids := make(map[change.Name]string, len(refs))
	for _, ref := range refs {
		ids[ref.Name] = ref.ID
	}
	return ids
}

// Changes lists what became of the repository, its staged content, refs and
// stashes. Remote branches count only if the call pushes.
func (c *Comparison) Changes(pushes bool) []change.Change {
	if c.gone {
		return []change.Change{{
			Subject: change.Repository, Fate: change.Deleted, Name: c.before.Root, Repository: c.before.Root,
			Size: c.before.PackBytes, Unsaved: c.before.LargerThan > 0,
		}}
	}
	if !c.changed {
		return nil
	}
	changes := append(c.stagedChanges(), c.judge(c.movedRefs(pushes))...)
	for i := range changes {
		changes[i].Repository = c.before.Root
	}
	return changes
}

func (c *Comparison) stagedChanges() (changes []change.Change) {
	still := map[string]bool{} // by content, since a file may have been renamed
	for _, file := range c.now.Staged {
		still[file.Blob] = true
	}
	if len(c.before.Staged) > 0 {
		for _, file := range c.committed() {
			still[file.Blob] = true
		}
	}
	for _, file := range c.before.Staged {
		if still[file.Blob] || !hasContent(file) || c.committedAt(file) {
			continue
		}
		path := filepath.Join(c.Root, filepath.FromSlash(string(file.Path)))
		one := change.Change{Subject: change.Staged, Fate: change.Deleted, Name: change.Name(path), Before: file.Blob}
		if staged := c.objects.Text(file.Blob); staged != nil {
			one.Size = int64(len(staged))
			if !c.survival(staged, c.Committed(path), string(file.Path), append(c.newCommits(), ":0")).Below(50) {
				one.Fate = change.Kept
			}
		}
		changes = append(changes, one)
	}
	return changes
}

func (c *Comparison) committedAt(file snapshots.StagedFile) bool {
	return slices.ContainsFunc(c.newCommits(), func(commit string) bool {
		id, _ := c.objects.Read(commit+":"+string(file.Path), nil)
		return id == file.Blob
	})
}

// survival is the best that the work tree or any of some commits does for a file's work.
func (c *Comparison) survival(work, base []byte, path string, commits []string) change.Survival {
	best := change.Survives(work, base, snapshots.Text(filepath.Join(c.Root, filepath.FromSlash(path))))
	for _, commit := range commits {
		if !best.Below(100) {
			break
		}
		if other := change.Survives(work, base, c.objects.Text(commit+":"+path)); other.Left > best.Left {
			best = other
		}
	}
	return best
}

// committed lists the files that the call added to or changed in the commit checked out.
func (c *Comparison) committed() []snapshots.StagedFile {
	if c.gone || c.before.Head == "" || c.now.Head == "" || c.now.Head == c.before.Head {
		return nil
	}
	listed, _ := git(c.Root, nil, "diff-tree", "-r", "-z", "--diff-filter=d", c.before.Head, c.now.Head) // then a move looks like a loss
	return parseRaw(listed)
}

// NewlyCommitted lists those files' full paths.
func (c *Comparison) NewlyCommitted() (paths []string) {
	for _, file := range c.committed() {
		paths = append(paths, filepath.Join(c.Root, filepath.FromSlash(string(file.Path))))
	}
	return paths
}
