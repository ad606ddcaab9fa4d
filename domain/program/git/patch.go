package git

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// wholeDiff lists the options with which git diff still covers every change.
const wholeDiff = "--cached --staged --binary -p -u --patch -U --unified -R --no-color --no-ext-diff --full-index --no-prefix --quiet --exit-code"

// diff follows a git diff of uncommitted work, which can be kept as a patch, undone as one, or tested for.
func diff(c *program.Call) {
	if showChanges(c); slices.ContainsFunc(c.Options, func(option options.Option) bool { return !options.In(wholeDiff, option.Name) }) {
		return
	}
	then := *c
	then.World = c.World.Fork()
	uncommitted := sync.OnceValue(func() comparison { return compare(&then) })
	if c.Has("--quiet --exit-code") && !c.World.Uncertain && !c.Skim() && len(uncommitted().files(differs)) > 0 {
		c.Status, c.Computed = program.Fails, true
	}
	if c.Has("--quiet") {
		return
	}
	held := sync.OnceValue(func() []string { return slices.Sorted(slices.Values(uncommitted().files(holdsAll))) })
	c.Cargo.Store = func(world *state.World, file string) {
		world.Patch(file, func(path string) bool {
			if _, covered := slices.BinarySearch(held(), path); !covered {
				return false
			}
			text, known := then.World.Content(path)
			return then.Has("--binary") || known && !strings.Contains(text, "\x00")
		})
	}
	c.Cargo.Apply = func(applier *program.Call, reversed bool) {
		if r, compared := open(applier), uncommitted(); reversed != then.Has("-R") && r.Root != "" && r.Root == compared.Root && compared.unstaged {
			r.discard(compared.selected, state.Discard{})
		}
	}
}

// comparison is what a git diff covers. One between commits covers nothing.
type comparison struct {
	state.Repository
	selected         selection
	staged, unstaged bool
}

// sides says whether a diff shows what is staged, what is not, or both.
func sides(c *program.Call, sinceHead bool) comparison {
	cached := c.Has("--cached --staged")
	return comparison{selected: everything, staged: cached || sinceHead, unstaged: !cached}
}

func compare(c *program.Call) comparison {
	r := open(c)
	revision, paths := r.revisionAndPaths()
	if r.Root == "" || revision != "" && !state.IsHead(revision) || c.Dashes > 1 {
		return comparison{}
	}
	compared := sides(c, revision != "")
	if compared.Repository = r.Repository; len(paths) > 0 {
		compared.selected = r.selecting(paths)
	}
	return compared
}

func differs(compared comparison, change state.Change) bool {
	return change.Staged && compared.staged || change.Changed && compared.unstaged
}

// holdsAll reports a file of which the patch leaves no change out.
func holdsAll(compared comparison, change state.Change) bool {
	return differs(compared, change) && (!change.Staged || compared.staged) && (!change.Changed || compared.unstaged)
}

func (compared comparison) files(test func(comparison, state.Change) bool) []string {
	if compared.Root == "" {
		return nil
	}
	listed := compared.Listed(func(change state.Change) bool { return test(compared, change) })
	return slices.DeleteFunc(listed, func(path string) bool { return !compared.selected.paths(path) })
}

func apply(c *program.Call) {
	if cargo := c.CargoIn(c.Operand(0)); cargo.Apply != nil && !c.Has("--cached") {
		cargo.Apply(c, c.Has("-R --reverse"))
	}
	changeTree(c)
}

// archive follows a commit's files, which are a checkout when unpacked where they came from.
func archive(c *program.Call) {
	export(c)
	r, from := open(c), c.Locate(".", true).Path
	if r.Root == "" || c.Has("--remote") {
		return
	}
	selected, revision, prefix := r.selecting(c.From(1)), cmp.Or(c.Operand(0), "HEAD"), c.Value("--prefix")
	c.Cargo.Unpack = func(unpacker *program.Call, dir string) {
		if filepath.Join(dir, prefix) == from {
			openIn(unpacker, from).discard(selected, state.Discard{From: revision, Overlay: true})
		}
	}
}
