package history

import (
	"os"
	"path/filepath"
	"strings"

	"heed/domain/change"
	"heed/store/snapshots"
)

const stashRef = "refs/stash"

// read brings an earlier state up to date, asking git only about what may have changed.
func (p place) read(state snapshots.Repository, refsChanged, indexChanged bool) (snapshots.Repository, error) {
	head := state.Head
	state.Root, state.GitDir, state.CommonDir = change.Name(p.root), change.Name(p.gitDir), change.Name(p.commonDir)
	if refsChanged {
		if err := p.readRefs(&state); err != nil {
			return state, err
		}
	}
	if p.gitDir == p.root || !indexChanged && head == state.Head {
		return state, nil
	}
	var err error
	state.Staged, err = readStaged(p.root)
	return state, err
}

func (p place) readRefs(state *snapshots.Repository) error {
	listed, err := git(p.root, nil, "for-each-ref", "--format=%(HEAD)%(objectname) %(refname) %(symref)")
	if err != nil {
		return err
	}
	state.Branch, state.Head, state.Refs, state.Stashes = "", "", nil, nil
	for line := range strings.Lines(listed) {
		id, rest, _ := strings.Cut(strings.TrimSuffix(line[1:], "\n"), " ")
		name, target, _ := strings.Cut(rest, " ")
		if line[0] == '*' {
			state.Branch, state.Head = change.Name(name), id
		}
		if name != stashRef {
			state.Refs = append(state.Refs, snapshots.Ref{Name: change.Name(name), ID: id, Target: change.Name(target)})
		} else if state.Stashes, err = readStashes(p.root); err != nil {
			return err
		}
	}
	if state.Head == "" {
		state.Branch, state.Head = p.headOffBranches()
	}
	return nil
}

// headOffBranches reads a HEAD that is detached, or on a branch with no commit yet.
func (p place) headOffBranches() (branch change.Name, id string) {
	content, _ := os.ReadFile(filepath.Join(p.gitDir, "HEAD")) // locate has seen it
	name, symbolic := strings.CutPrefix(strings.TrimSpace(string(content)), "ref: ")
	if !symbolic {
		return "", name
	}
	if name == "refs/heads/.invalid" { // the refs are in a reftable; each command fails for the other case
		name, _ = git(p.root, nil, "symbolic-ref", "-q", "HEAD")
		id, _ = git(p.root, nil, "rev-parse", "-q", "--verify", "HEAD")
	}
	return change.Name(strings.TrimSpace(name)), strings.TrimSpace(id)
}

func readStashes(root string) (stashes []snapshots.Ref, err error) {
	listed, err := git(root, nil, "log", "--walk-reflogs", "-z", "--format=%H %gs", stashRef, "--")
	for _, line := range splitAtNUL(listed) {
		id, message, _ := strings.Cut(line, " ")
		stashes = append(stashes, snapshots.Ref{Name: change.Name(message), ID: id})
	}
	return stashes, err
}

func readStaged(root string) ([]snapshots.StagedFile, error) {
	listed, err := git(root, nil, "diff", "--cached", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", "--no-color", "--diff-filter=u")
	return parseRaw(listed), err
}

// parseRaw reads git's raw diff format, without renames, as the files after the change.
func parseRaw(listed string) (staged []snapshots.StagedFile) {
	records := splitAtNUL(listed)
	for i := 0; i+1 < len(records); i += 2 {
		if fields := strings.Fields(records[i]); len(fields) == 5 { // both modes, both blobs and the status
			staged = append(staged, snapshots.StagedFile{Path: change.Name(records[i+1]), Mode: fields[1], Blob: fields[3]})
		}
	}
	return staged
}

// hasContent is false for a staged deletion and for a submodule's commit.
func hasContent(file snapshots.StagedFile) bool {
	return file.Mode != "000000" && file.Mode != "160000"
}

func isRemote(name change.Name) bool { return strings.HasPrefix(string(name), "refs/remotes/") }

// tips lists the objects that a state's names point at, and those of remote branches apart.
func tips(state snapshots.Repository) (local, remote []string) {
	for _, ref := range state.Refs {
		if isRemote(ref.Name) {
			remote = append(remote, ref.ID)
		} else {
			local = append(local, ref.ID)
		}
	}
	for _, stash := range state.Stashes {
		local = append(local, stash.ID)
	}
	if state.Head != "" {
		local = append(local, state.Head)
	}
	return local, remote
}

// reachedFrom is revision input for what wanted reaches and known does not.
func reachedFrom(wanted, known []string) []string {
	input := append([]string{}, wanted...)
	for _, id := range known {
		input = append(input, "^"+id)
	}
	return input
}
