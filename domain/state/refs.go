package state

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// refState is how a command's earlier steps have moved a repository's refs.
// Its revisions are spelled so that the real repository can resolve them.
type refState struct {
	// head is the branch checked out by an earlier step: a full name, or "HEAD" when detached.
	head string
	// moved maps a ref's full name to its revision, or to "" once it is deleted.
	moved map[string]string
	// kept are revisions that a merge or a push has made safe.
	kept []string
	// commits counts the commits made on the current branch.
	commits int
	// applied is set when the newest real stash has just been applied.
	applied bool
}

// originalBranch stands for the branch that was checked out before the command.
const originalBranch = "@"

func (s refState) branch() string { return cmp.Or(s.head, originalBranch) }

func (s refState) clone() refState {
	moved := map[string]string{}
	maps.Copy(moved, s.moved)
	s.moved, s.kept = moved, slices.Clip(s.kept)
	return s
}

// IsHead reports whether a revision is the current commit by another name.
func IsHead(revision string) bool {
	return revision == "HEAD" || revision == "@" || revision == "HEAD~0" || revision == "HEAD^0"
}

// Branch returns the full name of the branch checked out, or "HEAD".
func (r Repository) Branch() string {
	if head := r.history().refState.head; head != "" {
		return head
	}
	return r.world.Git.Branch(r.Root)
}

// real spells a revision, as it would be after the earlier steps, for the repository as it is.
func (r Repository) real(revision string) string {
	refs := r.history().refState
	base, suffix := revision, ""
	if at := strings.IndexAny(revision, "~^"); at >= 0 {
		base, suffix = revision[:at], revision[at:]
	}
	if IsHead(base) {
		base, suffix = cmp.Or(refs.head, "HEAD"), stepsBack(suffix, refs.commits)
		if refs.head == "" && len(refs.moved) > 0 {
			base = r.Branch()
		}
	}
	for _, prefix := range []string{"", "refs/heads/", "refs/tags/", "refs/remotes/"} {
		if target := refs.moved[prefix+base]; target != "" {
			return target + suffix
		}
	}
	return base + suffix
}

// stepsBack takes the commits that do not exist yet off a suffix such as ~2 or ^^.
func stepsBack(suffix string, made int) string {
	back, err := strconv.Atoi(strings.TrimPrefix(suffix, "~"))
	if strings.Trim(suffix, "~^") == "" {
		back, err = len(suffix), nil
	}
	switch {
	case made == 0 || err != nil:
		return suffix
	case back <= made:
		return ""
	}
	return "~" + strconv.Itoa(back-made)
}

// Knows reports whether a revision names a commit.
func (r Repository) Knows(revision string) bool {
	return IsHead(revision) || r.world.Git.Resolve(r.Root, r.real(revision)) != ""
}

func (r Repository) tree(revision string) map[string]string {
	key := [2]string{r.Root, r.real(revision)}
	tree, known := r.world.trees[key]
	if !known {
		tree, _ = r.world.Git.Tree(key[0], key[1]) // nil for a revision that does not exist
		r.world.trees[key] = tree
	}
	return tree
}

// Refs maps each ref's full name to a revision, after the earlier steps.
func (r Repository) Refs() map[string]string {
	actual, known := r.world.refs[r.Root]
	if !known {
		r.world.Looked[GitHistory] = true
		actual, _ = r.world.Git.Refs(r.Root) // with no refs known, nothing counts as kept
		r.world.refs[r.Root] = actual
	}
	refs := map[string]string{}
	maps.Copy(refs, actual)
	maps.Copy(refs, r.history().refState.moved)
	maps.DeleteFunc(refs, func(_, revision string) bool { return revision == "" })
	return refs
}

// CreateRef makes a new branch or tag at a revision.
func (r Repository) CreateRef(ref, revision string) {
	target := r.real(revision)
	r.update(func(past *history) { past.refState.moved[ref] = target })
	if IsHead(revision) {
		r.secure(r.history().refState.branch())
	}
}

// Keep notes that a revision's commits have been merged or sent elsewhere.
func (r Repository) Keep(revision string) {
	target := r.real(revision)
	r.update(func(past *history) { past.refState.kept = append(past.refState.kept, target) })
	r.secure("refs/heads/" + revision)
	if IsHead(revision) {
		r.secure(r.history().refState.branch())
	}
}

// secure marks what earlier steps committed on a branch as reachable without it.
func (r Repository) secure(branch string) {
	r.step(Everything, func(e *entry) {
		if e.commit == branch {
			e.commit = ""
		}
	})
}

// Switch checks out a branch, or with ref "HEAD" a detached revision.
func (r Repository) Switch(ref, revision string) {
	target := r.real(revision)
	r.update(func(past *history) {
		past.refState.head, past.refState.commits = ref, 0
		if ref == "HEAD" {
			past.refState.moved[ref] = target
		}
	})
}

// MoveRef points a ref at a revision, or deletes it for "", and returns what no ref reaches afterwards.
func (r Repository) MoveRef(ref, revision string) Stake {
	old, exists := r.Refs()[ref]
	if ref == "HEAD" {
		old, exists = r.real(ref), true
	}
	target := ""
	if revision != "" {
		target = r.real(revision)
	}
	refs := r.history().refState
	current := r.Branch() == ref
	r.update(func(past *history) {
		past.refState.moved[ref] = target
		if current {
			past.refState.commits = 0
		}
	})
	if !exists {
		return Stake{}
	}
	stake := r.unreached([]string{old}, append(slices.Collect(maps.Values(r.Refs())), refs.kept...))
	if len(stake.Commits) > 0 && r.contentKept(old, cmp.Or(target, r.real("HEAD"))) {
		stake.Commits = nil
	}
	if len(r.history().steps) > 0 {
		stake.Add(r.files(true, func(e entry) bool { return e.commit == ref || current && e.commit == refs.branch() }))
	}
	return stake
}

// removeRefFiles deletes the refs whose files lie at or below a path in the git folder.
func (r Repository) removeRefFiles(inside string) (stake Stake) {
	for _, ref := range slices.Sorted(maps.Keys(r.Refs())) {
		switch {
		case !inScope(inside, ref) || !r.world.has(r.Root, ".git/"+ref) || strings.HasPrefix(ref, "refs/remotes/"):
		case ref == "refs/stash":
			stake.Add(r.DropStash(-1))
		default:
			stake.Add(r.MoveRef(ref, ""))
		}
	}
	return stake
}

// LeftBehind returns the commits up to upstream that nothing reaches once the rest
// of a branch is rebased onto another revision. An empty branch is the current one.
func (r Repository) LeftBehind(branch, upstream, onto string) Stake {
	refs, upstream, onto := r.Refs(), r.real(upstream), r.real(onto)
	if branch == "" || IsHead(branch) {
		delete(refs, r.Branch())
	}
	delete(refs, "refs/heads/"+branch)
	stake := r.unreached([]string{upstream}, append(slices.Collect(maps.Values(refs)), onto))
	stake.Commits = r.notCarriedOver(stake.Commits, upstream, onto)
	return stake
}

// notCarriedOver drops the commits of old that live on in its successor: squashed, or rebased or amended under another id.
func (r Repository) notCarriedOver(commits []Commit, old, successor string) []Commit {
	if len(commits) == 0 || r.contentKept(old, successor) {
		return nil
	}
	newer := r.unreached([]string{successor}, []string{old}).Commits
	return slices.DeleteFunc(commits, func(commit Commit) bool {
		return slices.ContainsFunc(newer, func(again Commit) bool { return again.Authored == commit.Authored })
	})
}

// Rewind moves the current branch and leaves the content of its commits in the work tree.
func (r Repository) Rewind(revision string) Stake {
	branch := r.history().refState.branch()
	stake := r.MoveRef(r.Branch(), revision)
	r.step(Everything, func(e *entry) {
		if e.commit == branch {
			e.Change, e.commit = e.shelved, ""
		}
	})
	r.update(func(past *history) { past.loose = append(slices.Clip(past.loose), stake.Commits...) })
	return stake
}

// contentKept reports whether all that tip changed is in other too, as after a squash merge.
func (r Repository) contentKept(tip, other string) bool {
	base := r.world.Git.MergeBase(r.Root, tip, other)
	if base == "" || base == r.world.Git.Resolve(r.Root, other) {
		return false
	}
	theirs, _ := r.world.Git.Tree(r.Root, tip) // on failure nothing is found kept
	before, _ := r.world.Git.Tree(r.Root, base)
	ours, _ := r.world.Git.Tree(r.Root, other)
	for name, blob := range theirs {
		if before[name] != blob && ours[name] != blob {
			return false
		}
	}
	return len(theirs) > 0 && !maps.Equal(theirs, before)
}

func (r Repository) unreached(tips, others []string) Stake {
	stake := Stake{Exists: true}
	var err error
	if stake.Commits, err = r.world.Git.Unreached(r.Root, tips, others); err != nil {
		stake.Unknown = GitFailed
	}
	return stake
}

// Unpushed is the history that would go with the git folder. A linked
// worktree's or a submodule's history is kept elsewhere.
func (r Repository) Unpushed() Stake {
	if info := r.world.Stat(filepath.Join(r.Root, ".git")); info == nil || !info.IsDir() {
		return Stake{}
	}
	local, remote := []string{"HEAD"}, r.history().refState.kept
	for ref, revision := range r.Refs() {
		if strings.HasPrefix(ref, "refs/remotes/") {
			remote = append(slices.Clip(remote), revision)
		} else if ref != "refs/stash" {
			local = append(local, revision)
		}
	}
	stake := r.unreached(local, remote)
	stashes, _ := r.world.Git.Stashes(r.Root) // unreached has reported a git that fails
	stake.Commits = append(stake.Commits, stashes...)
	if len(r.history().steps) > 0 {
		stake.Add(r.files(true, func(e entry) bool { return e.commit != "" || e.stash != 0 }))
	}
	return stake
}

// Config returns one of the repository's settings.
func (r Repository) Config(key string) string { return r.world.Git.Config(r.Root)[key] }

// Merged reports whether into reaches all of a ref's commits.
func (r Repository) Merged(ref, into string) bool {
	return r.unreached([]string{r.real(ref)}, []string{r.real(into)}).Empty()
}
