package history

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"heed/domain/change"
	"heed/platform/machine"
	"heed/store/snapshots"
)

const (
	// smallHistory is the size up to which pushed commits are kept too, so that
	// a repository comes back whole without the network.
	smallHistory = 32 << 20
	// maxPacks is how many packs may build on each other before one replaces them.
	maxPacks   = 64
	maxGitFile = 1 << 20
)

var errTooLarge = errors.New("the history is too large")

// Saver saves repositories into a snapshot that is being written.
type Saver struct {
	Store  *snapshots.Store
	Writer *snapshots.Writer
	// Earlier are repositories from recent snapshots, to build on.
	Earlier []snapshots.SavedRepository
	// Limit is the most that one repository's packs may hold.
	Limit int64
}

// Save saves each work tree, and the main one of each linked worktree. It goes
// on past one that fails. Main work trees come first in the result.
func (s Saver) Save(roots []string) (saved []snapshots.SavedRepository, err error) {
	var mains, linked []place
	for _, root := range roots {
		if at, found := locate(root); found && at.gitDir == at.commonDir {
			mains = append(mains, at)
		} else if found {
			linked = append(linked, at)
		}
	}
	for _, at := range linked {
		if !slices.ContainsFunc(mains, func(main place) bool { return main.gitDir == at.commonDir }) {
			if main, found := locate(strings.TrimSuffix(at.commonDir, string(filepath.Separator)+".git")); found {
				mains = append(mains, main)
			}
		}
	}
	for _, at := range append(mains, linked...) {
		one, oneErr := s.saveOne(at)
		if err = errors.Join(err, oneErr); oneErr == nil {
			saved = append(saved, one)
		}
	}
	return saved, err
}

func (s Saver) saveOne(at place) (saved snapshots.SavedRepository, err error) {
	saved.Root = change.Name(at.root)
	saved.RefsStamp, saved.IndexStamp = at.stamps()
	var before snapshots.Repository
	refsChanged, indexChanged := true, true
	for _, earlier := range s.Earlier {
		if earlier.Root == saved.Root && same(saved.RefsStamp, earlier.RefsStamp) && same(saved.IndexStamp, earlier.IndexStamp) &&
			(earlier.LargerThan == 0 || earlier.LargerThan >= s.Limit) {
			return earlier, nil
		}
	}
	if i := slices.IndexFunc(s.Earlier, func(earlier snapshots.SavedRepository) bool { return earlier.Root == saved.Root }); i >= 0 {
		if state, err := s.Store.Repository(s.Earlier[i]); err == nil { // else start afresh
			before, refsChanged, indexChanged = state, !same(saved.RefsStamp, s.Earlier[i].RefsStamp), !same(saved.IndexStamp, s.Earlier[i].IndexStamp)
		}
	}
	state, err := at.read(before, refsChanged, indexChanged)
	if err == nil && refsChanged && !state.Linked() {
		state.Files, err = s.saveGitFiles(at.gitDir)
	}
	if err == nil {
		err = s.savePacks(&state, before)
	}
	if err == nil {
		saved.LargerThan = state.LargerThan
		saved.State, err = s.Writer.PutJSON(state)
	}
	return saved, err
}

func (s Saver) saveGitFiles(gitDir string) (files []snapshots.GitFile, err error) {
	names := []string{"config", "info/exclude", "info/attributes", "shallow"}
	hooks, _ := os.ReadDir(filepath.Join(gitDir, "hooks")) // there need be none
	for _, hook := range hooks {
		if !strings.HasSuffix(hook.Name(), ".sample") {
			names = append(names, "hooks/"+hook.Name())
		}
	}
	for _, name := range names {
		file, info, openErr := snapshots.OpenFile(filepath.Join(gitDir, name))
		if openErr != nil {
			continue
		}
		if info.Size() <= maxGitFile {
			hash, _, putErr := s.Writer.PutFile(file, info.Size())
			files, err = append(files, snapshots.GitFile{Path: change.Name(name), Mode: info.Mode(), Content: hash}), errors.Join(err, putErr)
		}
		_ = file.Close() // it was only read
	}
	return files, err
}

// savePacks adds a pack of what is new since before, or starts again with one pack.
func (s Saver) savePacks(state *snapshots.Repository, before snapshots.Repository) error {
	root := string(state.Root)
	_, remote := tips(*state)
	_, remoteBefore := tips(before)
	remoteMoved := !slices.Equal(remote, remoteBefore)
	if before.LargerThan >= s.Limit && !remoteMoved {
		return nil
	}
	outgrown := len(before.Packs) >= maxPacks || !before.UnpushedOnly && len(remote) > 0 && before.PackBytes > 2*smallHistory
	// What was left out because a remote had it must be added once none does.
	unpushedAgain := before.UnpushedOnly && remoteMoved && reachesMore(root, remoteBefore, remote)
	if before.Root != "" && before.LargerThan == 0 && !outgrown && !unpushedAgain && s.addPack(state, before) == nil {
		return nil
	}
	state.Packs, state.PackBytes, state.LargerThan = nil, 0, 0
	size := objectBytes(root)
	state.UnpushedOnly = len(remote) > 0 && (size > min(smallHistory, s.Limit/2) || isPartialClone(string(state.CommonDir)))
	err := errTooLarge
	if len(remote) > 0 || state.Linked() || size <= s.Limit {
		err = s.addPack(state, snapshots.Repository{})
	}
	if errors.Is(err, errTooLarge) {
		state.LargerThan, err = s.Limit, nil
	}
	return err
}

func (s Saver) addPack(state *snapshots.Repository, before snapshots.Repository) error {
	wanted, remote := tips(*state)
	known, remoteBefore := tips(before)
	switch {
	case state.Linked(): // the main work tree's packs hold what refs reach
		for _, ref := range state.Refs {
			known = append(known, ref.ID)
		}
		wanted = slices.DeleteFunc([]string{state.Head}, func(id string) bool { return id == "" })
	case state.UnpushedOnly:
		known = append(known, remote...)
	default:
		wanted, known = append(wanted, remote...), append(known, remoteBefore...)
	}
	covered := map[string]bool{}
	for _, id := range known {
		covered[id] = true
	}
	for _, file := range before.Staged {
		covered[file.Blob] = true
	}
	for _, file := range state.Staged {
		if hasContent(file) {
			wanted = append(wanted, file.Blob)
		}
	}
	if wanted = slices.DeleteFunc(wanted, func(id string) bool { return covered[id] }); len(wanted) == 0 {
		return nil
	}
	hash, size, err := s.pack(string(state.Root), reachedFrom(wanted, known), s.Limit-state.PackBytes)
	if err == nil {
		state.Packs, state.PackBytes = append(slices.Clip(state.Packs), hash), state.PackBytes+size
	}
	return err
}

func (s Saver) pack(root string, revisions []string, limit int64) (hash snapshots.Hash, size int64, err error) {
	// No search for deltas: those that the repository has are reused, and the rest is not worth the wait.
	command := machine.Git(root, "pack-objects", "--revs", "--stdout", "--quiet", "--window=0", "--compression=1",
		"--delta-base-offset", "--missing=allow-promisor")
	var complaint bytes.Buffer
	command.Stdin, command.Stderr = strings.NewReader(strings.Join(revisions, "\n")+"\n"), &complaint
	packed, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return hash, 0, err
	}
	hash, size, err = s.Writer.PutStream(&bounded{packed, limit})
	if err != nil {
		_, _ = command.Process.Kill(), command.Wait() // its failure is ours
		return hash, 0, err
	}
	err = command.Wait()
	return hash, size, explain(command, err, complaint.String())
}

// bounded fails once more than left bytes have come.
type bounded struct {
	from io.Reader
	left int64
}

func (b *bounded) Read(into []byte) (int, error) {
	read, err := b.from.Read(into)
	if b.left -= int64(read); b.left < 0 {
		return read, errTooLarge
	}
	return read, err
}

// reachesMore reports whether wanted reach a commit that known do not, or may.
func reachesMore(root string, wanted, known []string) bool {
	first, err := git(root, reachedFrom(wanted, known), "rev-list", "--stdin", "--max-count=1")
	return err != nil || first != ""
}

func objectBytes(root string) (size int64) {
	counts, _ := git(root, nil, "count-objects", "-v") // packing will report a broken repository
	for line := range strings.Lines(counts) {
		if name, value, _ := strings.Cut(strings.TrimSpace(line), ": "); name == "size" || name == "size-pack" {
			kilobytes, _ := strconv.ParseInt(value, 10, 64)
			size += kilobytes << 10
		}
	}
	return size
}

func isPartialClone(gitDir string) bool {
	packs, _ := os.ReadDir(filepath.Join(gitDir, "objects", "pack")) // there need be none
	return slices.ContainsFunc(packs, func(pack os.DirEntry) bool { return strings.HasSuffix(pack.Name(), ".promisor") })
}
