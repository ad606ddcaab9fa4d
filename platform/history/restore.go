package history

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"heed/domain/change"
	"heed/platform/machine"
	"heed/platform/nofollow"
	"heed/store/snapshots"
)

// FetchError means that commits which a remote has must be fetched first.
type FetchError struct{ Root string }

func (e *FetchError) Error() string {
	return fmt.Sprintf("the commits that were pushed are not in the snapshot: run git fetch in %s, then restore again", e.Root)
}

// Restorer brings parts of one saved repository back.
type Restorer struct {
	Store *snapshots.Store
	State snapshots.Repository
}

func (r Restorer) root() string { return string(r.State.Root) }

// ready makes sure that the repository is where it was and has some objects.
func (r Restorer) ready(ids ...string) error {
	if obstacle := nofollow.Obstacle(r.root()); obstacle != "" {
		return &nofollow.ObstacleError{Path: obstacle}
	}
	if at, found := locate(r.root()); !found || at.gitDir != string(r.State.GitDir) {
		return fmt.Errorf("%s is no longer the repository it was", r.root())
	}
	if r.complete(ids) {
		return nil
	}
	for _, pack := range r.State.Packs {
		if err := r.importPack(pack); err != nil {
			return err
		}
	}
	switch {
	case r.complete(ids):
		return nil
	case r.State.UnpushedOnly:
		return &FetchError{r.root()}
	}
	return fmt.Errorf("the history of %s was too large to save, and git no longer has it", r.root())
}

// complete reports whether the repository has everything that ids reach.
func (r Restorer) complete(ids []string) bool {
	_, err := git(r.root(), ids, "rev-list", "--objects", "--quiet", "--missing=allow-promisor", "--stdin", "--not", "--all")
	if err == nil { // rev-list takes a blob's word for it
		var found string
		found, err = git(r.root(), ids, "cat-file", "--batch-check")
		return err == nil && !strings.Contains(found, " missing")
	}
	return false
}

func (r Restorer) importPack(pack snapshots.Hash) error {
	file, err := r.Store.OpenObject(pack)
	if err != nil {
		return err
	}
	defer file.Close()
	command := machine.Git(r.root(), "index-pack", "--stdin") // which checks every object
	command.Stdin = file
	_, err = output(command)
	return err
}

// Ref brings a ref's commits back. A ref that has moved on since the call stays
// where it is, and they get a new branch, whose name is returned.
func (r Restorer) Ref(one change.Change) (branch string, err error) {
	if err := r.ready(one.Before); err != nil {
		return "", err
	}
	name := string(one.Name)
	now := r.resolve(name)
	switch {
	case now == one.Before:
		return "", nil
	case !isPersons(one.Name):
	case now == "" && r.updateRef(name, one.Before, "") == nil:
		return "", nil
	case now != "" && now == one.After && r.followInWorkTree(name, now, one.Before):
		return "", r.updateRef(name, one.Before, now)
	}
	stem := "restored/" + strings.ReplaceAll(strings.TrimPrefix(ShortRef(name), "refs/"), "/", "-")
	branch = stem
	for n := 2; ; n++ {
		switch r.resolve("refs/heads/" + branch) {
		case r.resolve(one.Before + "^{commit}"):
			return branch, nil
		case "":
			return branch, r.updateRef("refs/heads/"+branch, one.Before+"^{commit}", "")
		}
		branch = stem + "-" + strconv.Itoa(n)
	}
}

// ShortRef is a ref's name as people say it.
func ShortRef(name string) string {
	for _, prefix := range [...]string{"refs/heads/", "refs/tags/", "refs/remotes/"} {
		if short, found := strings.CutPrefix(name, prefix); found {
			return short
		}
	}
	return name
}

func (r Restorer) resolve(name string) string {
	id, _ := git(r.root(), nil, "rev-parse", "-q", "--verify", name) // it fails for a name that is free
	return strings.TrimSpace(id)
}

func (r Restorer) updateRef(name, id, expected string) error {
	_, err := git(r.root(), nil, "update-ref", "-m", "heed: restore", name, id, expected)
	return err
}

// followInWorkTree updates the files of the work tree that has a branch checked
// out, and reports false if that would write over anything uncommitted.
func (r Restorer) followInWorkTree(branch, from, to string) bool {
	tree, err := git(r.root(), nil, "for-each-ref", "--format=%(worktreepath)", branch)
	if tree = filepath.FromSlash(strings.TrimRight(tree, "\n")); err != nil || tree == "" {
		return err == nil
	}
	added, err := git(tree, nil, "diff-tree", "-r", "-z", "--name-only", "--diff-filter=A", from, to)
	// Git would write over an ignored file without a word.
	if err != nil || nofollow.Obstacle(tree) != "" || slices.ContainsFunc(splitAtNUL(added), func(path string) bool {
		return exists(filepath.Join(tree, path)) || nofollow.Obstacle(filepath.Dir(filepath.Join(tree, path))) != ""
	}) {
		return false
	}
	_, _ = git(tree, nil, "update-index", "-q", "--refresh") // it exits 1 when files are modified
	_, err = git(tree, nil, "read-tree", "-m", "-u", from, to)
	return err == nil
}

// Stash puts a stash back on top of the list, unless it is in it.
func (r Restorer) Stash(id, message string) error {
	if err := r.ready(id); err != nil {
		return err
	}
	if stashes, _ := readStashes(r.root()); slices.ContainsFunc(stashes, func(stash snapshots.Ref) bool { return stash.ID == id }) {
		return nil
	}
	if r.resolve(stashRef) == id { // its log has been expired, and git logs no update that changes nothing
		_, _ = git(r.root(), nil, "update-ref", "-d", stashRef, id) // at worst it stays unlisted
	}
	_, err := git(r.root(), nil, "update-ref", "--create-reflog", "-m", message, stashRef, id)
	return err
}

// Stage puts the saved index entries back, for the files that wanted accepts.
func (r Restorer) Stage(wanted func(path string) bool) error {
	var blobs []string
	var entries strings.Builder
	for _, file := range r.State.Staged {
		if wanted(filepath.Join(r.root(), filepath.FromSlash(string(file.Path)))) {
			fmt.Fprintf(&entries, "%s %s\t%s\x00", file.Mode, file.Blob, file.Path)
			if hasContent(file) {
				blobs = append(blobs, file.Blob)
			}
		}
	}
	if entries.Len() == 0 {
		return nil
	}
	if err := r.ready(blobs...); err != nil {
		return err
	}
	command := machine.Git(r.root(), "update-index", "-z", "--index-info")
	command.Stdin = strings.NewReader(entries.String())
	_, err := output(command)
	return err
}

// Describe lists the commits that a ref lost, or gives a stash's or a staged file's difference.
func (r Restorer) Describe(one change.Change) (string, error) {
	const limit = "--max-count=50"
	switch one.Subject {
	case change.Stash:
		return git(r.root(), nil, "diff", "--no-color", "--no-ext-diff", "--no-textconv", one.Before+"^1", one.Before)
	case change.Ref:
		return git(r.root(), nil, "log", "--no-color", limit, "--format=%h %s", "--stat", "--no-ext-diff", "--no-textconv", one.Before, "--not", "--branches", "--tags", "--")
	}
	return "", errors.ErrUnsupported
}

// Blob returns up to change.MaxText bytes of an object, or nil if git no longer has it.
func (r Restorer) Blob(id string) []byte {
	objects := Objects{root: r.root()}
	defer objects.Close()
	return objects.Text(id)
}
