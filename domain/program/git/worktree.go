package git

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

func add(c *program.Call) {
	r := open(c)
	selected := r.selecting(c.Operands)
	if len(c.Operands) == 0 && c.Has("-A --all -u --update") {
		selected = everything
	}
	r.restage(selected.paths)
	r.change(func() {
		if !c.Has("-N --intent-to-add -p --patch -i") && (len(c.Operands) > 0 || c.Has("-A --all -u --update")) {
			r.Add(selected.paths, c.Has("-u --update"), c.Has("-f --force"))
		}
	})
}

// restage records staged content being replaced where the file has changed since, so that only the index holds it.
func (r repository) restage(paths state.Paths) {
	if r.Root == "" {
		return
	}
	if stake := r.OnlyStaged(paths); len(stake.Files) > 0 {
		r.act(action.Record, "", false, func() state.Stake { return stake })
	}
}

func commit(c *program.Call) {
	r := open(c)
	if c.Has("-n --no-verify") {
		r.runHooks("prepare-commit-msg post-commit")
	} else {
		r.runHooks("pre-commit prepare-commit-msg commit-msg post-commit")
	}
	if c.Has("--amend") {
		r.act(action.Rewrite, "HEAD", false, func() state.Stake { return state.Stake{} })
	}
	r.change(func() {
		paths := state.Paths(state.Everything)
		if len(c.Operands) > 0 {
			paths = r.selecting(c.Operands).paths
		}
		if len(c.Operands) > 0 || c.Has("-a --all") {
			r.Add(paths, true, false)
		}
		r.Commit(paths, c.Has("--amend"))
	})
}

func move(c *program.Call) {
	record(c)
	keep := "-n"
	if c.Has("-f --force") {
		keep = "-f"
	}
	c.Exec(append([]string{"mv", keep, "--"}, c.Operands...)...)
}

// remove follows git rm, which without -f refuses to touch anything if one file has changes.
func remove(c *program.Call) {
	r := open(c)
	selected := r.selecting(c.Operands)
	if c.Has("--cached") {
		r.change(func() { r.Unstage(selected.paths, true) })
		return
	}
	record(c)
	if c.Has("-f --force") {
		r.discard(selected, state.Discard{From: "HEAD", Index: true})
	} else {
		c.Status = program.Undecided
	}
	if r.Root == "" {
		return
	}
	// What was ignored is merely untracked once its .gitignore has gone.
	for _, file := range r.Tracked() {
		if filepath.Base(file) == ".gitignore" && selected.paths(file) {
			c.World.Remove(file)
		}
	}
}

// revisionAndPaths sorts operands as git does: without "--", the first is a revision if it names one.
func (r repository) revisionAndPaths() (revision string, paths []string) {
	c := r.call
	switch first := c.Operand(0); {
	case c.Dashes == 0 || first == "":
		return "", c.Operands
	case c.Dashes > 0 || state.IsHead(first) || first == "-":
	case r.Root == "" && (first == "." || strings.Contains(first, "*")):
		return "", c.Operands
	case r.Root != "" && (c.World.Lstat(c.Locate(first, false).Text) != nil || strings.ContainsAny(first, "*:") || strings.Contains(first, program.Listed)) && !r.Knows(first):
		return "", c.Operands
	}
	return c.Operands[0], c.Operands[1:]
}

func reset(c *program.Call) {
	r := open(c)
	revision, paths := r.revisionAndPaths()
	revision = cmp.Or(revision, "HEAD")
	switch {
	case len(paths) > 0:
		r.restage(r.selecting(paths).paths)
		r.change(func() { r.Unstage(r.selecting(paths).paths, false) })
	case c.Has("--hard --merge --keep"):
		if c.Has("--hard") {
			r.discard(everything, state.Discard{From: revision, Index: true})
		} else {
			changeTree(c)
		}
		if !state.IsHead(revision) {
			r.moveRef("", revision)
		}
	default:
		if !state.IsHead(revision) {
			r.act(action.Rewrite, revision, false, func() state.Stake { return r.Rewind(revision) })
		}
		if !c.Has("--soft") {
			r.restage(state.Everything)
		}
		r.change(func() {
			if !c.Has("--soft") {
				r.Unstage(state.Everything, false)
			}
		})
	}
}

// checkout also reads git switch.
func checkout(c *program.Call) {
	r := open(c)
	revision, paths := r.revisionAndPaths()
	created := c.Value("-b -B -c -C --create --force-create --orphan")
	if c.Name == "switch" || created != "" {
		revision, paths = c.Operand(0), nil
	}
	if len(paths) > 0 || c.Has("--pathspec-from-file") {
		r.discard(r.selecting(paths), state.Discard{From: revision, Index: revision != "", Overlay: !c.Has("--no-overlay")})
		return
	}
	r.runHooks("post-checkout")
	start := cmp.Or(revision, "HEAD")
	if revision == "-" {
		start = "@{-1}"
	}
	if c.Has("-f --force --discard-changes") {
		r.discard(everything, state.Discard{From: start, Index: true})
	}
	if r.Root != "" && !state.IsHead(start) && r.Branch() == "HEAD" {
		r.moveRef("HEAD", start) // only HEAD may reach what was committed there
	}
	if c.Has("-B -C --force-create") {
		r.moveRef("refs/heads/"+created, start)
	}
	r.change(func() {
		switch {
		case created != "":
			r.CreateRef("refs/heads/"+created, start)
			r.Switch("refs/heads/"+created, start)
		case c.Has("--detach") || strings.ContainsAny(start, "~^@"):
			r.Switch("HEAD", start)
		case revision != "":
			r.Switch("refs/heads/"+revision, start)
		}
	})
	if !state.IsHead(start) {
		// Git silently overwrites an ignored file that the other branch tracks.
		changeTree(c)
		c.Fallible = !c.Has("-f --force --discard-changes")
	}
}

func restore(c *program.Call) {
	r := open(c)
	selected, source, staged := r.selecting(c.Operands), c.Value("-s --source"), c.Has("-S --staged")
	if staged && !c.Has("-W --worktree") {
		r.restage(selected.paths)
		r.change(func() { r.Unstage(selected.paths, false) })
		return
	}
	if staged {
		source = cmp.Or(source, "HEAD")
	}
	r.discard(selected, state.Discard{From: source, Index: staged})
}

func plumbingCheckout(c *program.Call) {
	r := open(c)
	switch {
	case c.Name == "read-tree" && c.Has("--reset") && c.Has("-u"):
		r.discard(everything, state.Discard{From: cmp.Or(c.Operand(0), "HEAD"), Index: true})
	case c.Name == "checkout-index" && c.Has("-f --force") && !c.Has("--prefix"):
		r.discard(r.selecting(c.Operands), state.Discard{})
	default:
		changeTree(c)
	}
}

func stashAll(c *program.Call) {
	c.Operands = nil // they are the message
	stash(c)
}

func stash(c *program.Call) {
	r := open(c)
	selected := everything
	if len(c.Operands) > 0 {
		selected = r.selecting(c.Operands)
	}
	r.change(func() {
		if !c.Has("-p --patch -S --staged") {
			r.Stash(selected.paths, c.Has("-u --include-untracked -a --all"), c.Has("-a --all"))
		}
	})
}

func applyStash(c *program.Call) {
	r := open(c)
	r.change(func() {
		if stashNumber(c.Operand(0)) == 0 {
			r.ApplyStash(!slices.Contains(c.Args, "apply"))
		}
	})
	c.Status = program.Undecided
}

// stashNumber reads "stash@{2}" or "2". One that is not known stands for all of them.
func stashNumber(name string) int {
	n, err := strconv.Atoi(cmp.Or(strings.Trim(name, "refs/tah@{}"), "0"))
	if err != nil {
		return -1
	}
	return n
}

func dropStash(c *program.Call) {
	r := open(c)
	n, name := stashNumber(c.Operand(0)), cmp.Or(c.Operand(0), "stash@{0}")
	if slices.Contains(c.Args, "clear") {
		n, name = -1, "stash"
	}
	r.act(action.DropStash, name, true, func() state.Stake { return r.DropStash(n) })
}

func addWorktree(c *program.Call) {
	r := open(c)
	r.runHooks("post-checkout")
	if c.Has("-B") {
		r.moveRef("refs/heads/"+c.Value("-B"), cmp.Or(c.Operand(1), "HEAD"))
	}
	r.change(nil)
	done := c.Action(action.Write, c.Locate(c.Operand(0), true))
	if done.Detail = action.NewWorktree; !done.Unresolved && done.Remote == "" {
		c.World.MakeDir(done.Target)
		c.World.MakeDir(filepath.Join(done.Target, ".git"))
		c.World.Uncertain = true
	}
	c.Emit(done, state.Stake{})
}

// removeWorktree follows git, which without --force refuses over changes and untracked files, but not over ignored ones.
func removeWorktree(c *program.Call) {
	r := open(c)
	target := c.Locate(c.Operand(0), true)
	if r.Root != "" && c.World.Lstat(target.Text) == nil {
		_, linked := c.World.Places.Worktrees(r.Root)
		if at := slices.IndexFunc(linked, func(tree string) bool { return filepath.Base(tree) == c.Operand(0) }); at >= 0 {
			target = c.Locate(linked[at], true)
		}
	}
	c.Act(action.RemoveWorktree, target, true, func(path string) state.Stake {
		held := c.World.Held(path)
		if !c.Has("-f --force") && slices.ContainsFunc(held.Files, func(file state.File) bool { return file.Status != state.Ignored }) {
			return state.Stake{}
		}
		stake := c.World.Remove(path)
		if stake.Exists && c.World.Stat(path) != nil && c.World.Git.Branch(path) == "HEAD" {
			stake.Add(c.World.Repository(path).MoveRef("HEAD", ""))
		}
		return stake
	})
}

func submodule(c *program.Call) {
	r := open(c)
	verb := options.Spec{Stop: c.Operand(0) == "foreach"}.Parse(c.From(1))
	changeTree(c)
	if r.Root == "" {
		return
	}
	for _, module := range r.Submodules() {
		named := len(verb.Operands) == 0 || r.selecting(verb.Operands).paths(module)
		switch force := verb.Has("-f --force"); {
		case c.Operand(0) == "foreach":
			openIn(c, module).call.Shell(strings.Join(verb.Operands, " "))
		case c.Operand(0) == "deinit" && force && named:
			c.Delete(module, true)
		case c.Operand(0) == "update" && force && named:
			openIn(c, module).discard(everything, state.Discard{From: "HEAD", Index: true})
		}
	}
}
