package history

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/domain/change"
	"heed/platform/nofollow"
)

// rebuilding is in the git folder until the repository is whole again, so that
// a rebuild that was cut short is told from a repository made since.
const rebuilding = "heed-rebuilding"

// At moves a repository that is to be rebuilt somewhere else.
func (r Restorer) At(root string) Restorer {
	gitDir := change.Name(filepath.Join(root, ".git"))
	if r.State.GitDir == r.State.Root {
		gitDir = change.Name(root)
	}
	r.State.Root, r.State.GitDir, r.State.CommonDir = change.Name(root), gitDir, gitDir
	return r
}

// Rebuild makes a repository that is gone again: its configuration, commits,
// refs, stashes and index. If another stands there now, that one gains the
// commits, and the new branches they are on are returned.
func (r Restorer) Rebuild() (branches []string, err error) {
	_, found := locate(r.root())
	fresh := !found || exists(filepath.Join(string(r.State.GitDir), rebuilding))
	if fresh {
		if err := r.layOut(); err != nil {
			return nil, err
		}
	}
	local, remote := tips(r.State)
	if r.State.UnpushedOnly {
		remote = nil
	}
	if err := r.importAll(fresh, append(local, remote...)); err != nil {
		return nil, err
	}
	if !r.State.Linked() {
		if branches, err = r.rebuildRefs(); err != nil {
			return branches, err
		}
	}
	if !fresh || r.State.GitDir == r.State.Root {
		return branches, nil
	}
	if r.State.Head != "" && !exists(filepath.Join(string(r.State.GitDir), "index")) {
		if _, err := git(r.root(), nil, "read-tree", r.State.Head); err != nil {
			return branches, err
		}
	}
	return branches, r.Stage(func(string) bool { return true })
}

// importAll does not trust the refs of a damaged repository to vouch for their objects.
func (r Restorer) importAll(fresh bool, ids []string) error {
	for _, pack := range r.State.Packs {
		if err := r.importPack(pack); err != nil && fresh {
			return err
		}
	}
	return r.ready(ids...)
}

// layOut writes the least that git takes for a repository, and replaces nothing.
func (r Restorer) layOut() error {
	gitDir, head := string(r.State.GitDir), "ref: "+string(r.State.Branch)
	if r.State.Branch == "" {
		head = r.State.Head
	}
	err := errors.Join(writeText(filepath.Join(gitDir, rebuilding), ""), writeText(filepath.Join(gitDir, "HEAD"), head))
	if pointer := filepath.Join(r.root(), ".git"); gitDir != pointer && gitDir != r.root() {
		target := gitDir
		if relative, relErr := filepath.Rel(r.root(), gitDir); relErr == nil && !r.State.Linked() && strings.Contains(filepath.ToSlash(gitDir), "/modules/") { // as git writes a submodule's
			target = relative
		}
		err = errors.Join(err, writeText(pointer, "gitdir: "+filepath.ToSlash(target)))
	}
	if r.State.Linked() {
		return errors.Join(err, writeText(filepath.Join(gitDir, "commondir"), "../.."),
			writeText(filepath.Join(gitDir, "gitdir"), filepath.ToSlash(filepath.Join(r.root(), ".git"))))
	}
	for _, file := range r.State.Files {
		err = errors.Join(err, writeMissing(filepath.Join(gitDir, filepath.FromSlash(string(file.Path))), file.Mode,
			func(to io.Writer) error { return r.Store.Copy(to, file.Content) }))
	}
	for _, name := range []string{"objects/pack", "refs/heads"} {
		folder, openErr := nofollow.Open(filepath.Join(gitDir, filepath.FromSlash(name)), true)
		if err = errors.Join(err, openErr); openErr == nil {
			folder.Close()
		}
	}
	if err == nil && !exists(filepath.Join(gitDir, "reftable")) {
		r.unset("extensions.refStorage") // the refs come back as files
	}
	if err == nil && gitDir == filepath.Join(r.root(), ".git") {
		r.unset("core.worktree") // or a copy made elsewhere would work on the original
	}
	return err
}

func (r Restorer) unset(key string) {
	config := filepath.Join(string(r.State.GitDir), "config")
	_, _ = git(filepath.Dir(r.root()), nil, "config", "--file", config, "--unset-all", key) // it exits 5 when the key is not set
}

func writeText(path, line string) error {
	return writeMissing(path, 0o644, func(to io.Writer) error {
		_, err := fmt.Fprintln(to, line)
		return err
	})
}

func writeMissing(path string, mode fs.FileMode, content func(io.Writer) error) error {
	folder, err := nofollow.Open(filepath.Dir(path), true)
	if err != nil {
		return err
	}
	defer folder.Close()
	if exists(path) {
		return nil
	}
	return folder.WriteFile(filepath.Base(path), mode, time.Time{}, content)
}

func (r Restorer) rebuildRefs() (branches []string, err error) {
	now := r.State
	if at, found := locate(r.root()); found {
		if err := at.readRefs(&now); err != nil {
			return nil, err
		}
	}
	there := byName(now.Refs)
	var create []string
	for _, ref := range r.State.Refs {
		switch id := there[ref.Name]; {
		case id == ref.ID || r.State.UnpushedOnly && isRemote(ref.Name):
		case id == "" && ref.Target != "":
			_, refErr := git(r.root(), nil, "symbolic-ref", string(ref.Name), string(ref.Target))
			err = errors.Join(err, refErr)
		case id == "":
			create = append(create, "create "+string(ref.Name)+" "+ref.ID)
		case isPersons(ref.Name) && reachesMore(r.root(), []string{ref.ID}, []string{id}):
			branch, refErr := r.Ref(change.Change{Name: ref.Name, Before: ref.ID})
			branches, err = append(branches, branch), errors.Join(err, refErr)
		}
	}
	_, createErr := git(r.root(), create, "update-ref", "-m", "heed: restore", "--stdin")
	for _, stash := range slices.Backward(r.State.Stashes) {
		err = errors.Join(err, r.Stash(stash.ID, string(stash.Name)))
	}
	return branches, errors.Join(err, createErr)
}

// Finish ends a rebuild, once the saved files are back, by checking out the
// committed files that are missing. It writes over nothing.
func (r Restorer) Finish() error {
	gitDir := string(r.State.GitDir)
	if !exists(filepath.Join(gitDir, rebuilding)) {
		return nil
	}
	if gitDir != r.root() {
		root, missing, err := Deleted(r.root())
		if err != nil {
			return err
		}
		if err := CheckOut(root, missing); err != nil {
			return err
		}
		_, _ = git(r.root(), nil, "update-index", "-q", "--refresh") // it exits 1 when files are modified
	}
	folder, err := nofollow.Open(gitDir, false)
	if err != nil {
		return err
	}
	defer folder.Close()
	return folder.Remove(rebuilding)
}
