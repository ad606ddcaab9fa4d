package git

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

const heads = "refs/heads/"

// moveRef records a ref, or for "" the current branch, being moved to a revision or deleted.
func (r repository) moveRef(ref, revision string) {
	if ref == "" && r.Root != "" {
		ref = r.Branch()
	}
	refs := []string{ref}
	if !program.Known(ref) && r.Root != "" {
		// It could be any of its kind but the one checked out.
		prefix := ref[:strings.LastIndexByte(ref[:strings.IndexAny(ref, program.Unknown+program.Name+program.Listed+program.Secret)], '/')+1]
		refs = slices.DeleteFunc(slices.Sorted(maps.Keys(r.Refs())), func(other string) bool { return !strings.HasPrefix(other, prefix) || other == r.Branch() })
	}
	if !program.Known(revision) && r.Root != "" {
		r.call.Fill(r.place) // where it lands is not known, so the refs are saved
		return
	}
	for _, ref := range refs {
		r.act(action.DeleteRef, strings.TrimPrefix(ref, heads), true, func() state.Stake {
			if revision != "" && !r.Knows(revision) && !r.call.World.Uncertain {
				return state.Stake{} // git refuses
			}
			return r.MoveRef(ref, revision)
		})
	}
	r.call.Status = program.Succeeds
}

func branch(c *program.Call) {
	r := open(c)
	force, last := c.Has("-f --force -D -M -C"), c.Operand(len(c.Operands)-1)
	switch {
	case c.Has("-d -D --delete"):
		if c.Has("-r --remotes") || !force { // git refuses to lose commits, and a remote keeps its own
			r.change(nil)
			c.Status = program.Undecided
			return
		}
		for _, name := range c.Operands {
			r.moveRef(heads+name, "")
		}
	case c.Has("-m -M --move -c -C --copy"):
		from := "HEAD"
		if len(c.Operands) > 1 {
			from = c.Operand(0)
		}
		r.point(heads+last, from, force)
	case c.Has("-u --set-upstream-to --unset-upstream --edit-description"):
		r.change(nil)
	case len(c.Operands) == 0 || c.Has("-l --list -a -r --all --remotes -v "+listValues):
		listBranches(r)
	default:
		r.point(heads+c.Operand(0), cmp.Or(c.Operand(1), "HEAD"), force)
	}
}

// point makes a ref, or with force moves it.
func (r repository) point(ref, revision string, force bool) {
	if force {
		r.moveRef(ref, revision)
	}
	r.change(func() {
		if force || r.Refs()[ref] == "" {
			r.CreateRef(ref, revision)
		}
	})
}

func listBranches(r repository) {
	c := r.call
	c.Out = program.Lazy(func() string {
		bare := options.In("%(refname:short) %(refname:lstrip=2) %(refname:strip=2)", c.Value("--format"))
		if r.Root == "" || c.Has("--show-current -a -r --all --remotes --contains --no-contains --points-at --count") || c.Has("--format") && !bare || c.Skim() {
			return program.Name + "\n"
		}
		var lines []string
		for _, ref := range slices.Sorted(maps.Keys(r.Refs())) {
			name, local := strings.CutPrefix(ref, heads)
			if !local || len(c.Operands) > 0 && !options.Like(strings.Join(c.Operands, " "), name) {
				continue
			}
			if c.Has("--merged --no-merged") && r.Merged(ref, cmp.Or(c.Value("--merged --no-merged"), "HEAD")) != c.Has("--merged") {
				continue
			}
			if c.Has("-v") {
				return program.Name + "\n"
			}
			if !bare {
				name = map[bool]string{true: "* ", false: "  "}[ref == r.Branch()] + name
			}
			lines = append(lines, name)
		}
		return program.Lines(lines)
	})
}

// listRefs follows for-each-ref where it lists the branches.
func listRefs(c *program.Call) {
	if len(c.Operands) == 1 && strings.TrimSuffix(c.Operand(0), "/")+"/" == heads && c.Has("--format") {
		c.Operands = nil
		listBranches(open(c))
	}
}

func tag(c *program.Call) {
	r := open(c)
	switch {
	case c.Has("-d --delete"):
		for _, name := range c.Operands {
			r.moveRef("refs/tags/"+name, "")
		}
	case len(c.Operands) == 0 || c.Has("-l --list -n -v "+listValues):
		c.Out = program.Text(program.Name + "\n")
	default:
		r.point("refs/tags/"+c.Operand(0), cmp.Or(c.Operand(1), "HEAD"), c.Has("-f --force"))
	}
}

func updateRef(c *program.Call) {
	r, ref := open(c), c.Operand(0)
	switch {
	case c.Has("--stdin"):
		r.moveRef(heads+program.Name, "")
	case ref == "refs/stash":
		r.act(action.DropStash, "stash", true, func() state.Stake { return r.DropStash(-1) })
	case c.Has("-d"):
		r.moveRef(strings.TrimPrefix(ref, "HEAD"), "")
	default:
		r.moveRef(strings.TrimPrefix(ref, "HEAD"), c.Operand(1))
	}
}

// integrate reads merge, rebase and their kin. They refuse to overwrite changes,
// except when told to give up, which takes the conflicts resolved so far.
func integrate(c *program.Call) {
	r := open(c)
	if c.Name == "pull" {
		c.Do(action.Egress, cmp.Or(c.Operand(0), "origin"))
	}
	for _, command := range c.Values("-x --exec") {
		if c.Name == "rebase" {
			c.Shell(command)
		}
	}
	if c.Name == "rebase" || c.Has("--rebase") {
		r.act(action.Rewrite, cmp.Or(c.Operand(0), "HEAD"), false, func() state.Stake { return state.Stake{} })
	}
	if onto := c.Value("--onto"); c.Name == "rebase" && onto != "" && len(c.Operands) > 0 && program.Known(onto+c.Operand(0)) {
		r.act(action.DeleteRef, cmp.Or(c.Operand(1), "HEAD"), true, func() state.Stake { return r.LeftBehind(c.Operand(1), c.Operand(0), onto) })
	}
	r.change(func() {
		if c.Name != "revert" && c.Name != "pull" && !c.Has("--abort --skip") {
			for _, revision := range c.Operands {
				r.Keep(revision)
			}
		}
	})
	changeTree(c)
	c.Fallible = true
}

func fetch(c *program.Call) {
	if c.Has("-P --prune-tags") { // which tags the remote lacks is not known
		c.Opaque("git fetch --prune-tags")
	}
	r := open(c)
	c.Do(action.Egress, cmp.Or(c.Operand(0), "origin"))
	r.change(nil)
	c.Status = program.Undecided
	for _, spec := range c.From(1) {
		from, to, _ := strings.Cut(strings.TrimPrefix(spec, "+"), ":")
		if to != "" && !strings.HasPrefix(to, "refs/remotes/") && (spec[0] == '+' || c.Has("-f --force")) {
			r.moveRef(heads+strings.TrimPrefix(to, heads), c.Operand(0)+"/"+strings.TrimPrefix(from, heads))
		}
	}
}

func push(c *program.Call) {
	r := open(c)
	if !c.Has("--no-verify") {
		r.runHooks("pre-push")
	}
	remote, specs := cmp.Or(c.Operand(0), c.Value("--repo"), "origin"), c.From(1)
	forced := c.Has("-f --force --force-with-lease")
	if c.Has("--mirror --prune") || forced && c.Has("--all --tags") {
		c.Emit(action.Action{Type: action.ForcePush, Target: remote, Scope: r.place.Text, Sweep: true}, state.Stake{Exists: true, Unknown: state.RemoteHistory})
		return
	}
	if len(specs) == 0 {
		specs = []string{"HEAD"}
	}
	for _, spec := range specs {
		from, to, mapped := strings.Cut(strings.TrimPrefix(spec, "+"), ":")
		if !mapped {
			to = from
		}
		if c.Has("-d --delete") {
			from = ""
		}
		if from != "" && !forced && !strings.HasPrefix(spec, "+") {
			r.act(action.Push, remote+"/"+to, false, func() state.Stake { r.Keep(from); return state.Stake{} })
			continue
		}
		r.forcePush(state.Push{Remote: remote, Branch: to, Revision: from, Leased: !c.Has("-f --force") && c.Has("--force-with-lease")})
	}
	c.Fallible = true
}

func (r repository) forcePush(push state.Push) {
	if r.Root != "" && (state.IsHead(push.Branch) || !program.Known(push.Branch) && push.Revision != "") {
		if push.Branch = r.Branch(); !program.Known(push.Revision) {
			push.Revision = "HEAD" // a name that is worked out is the current branch's
		}
	}
	push.Branch = strings.TrimPrefix(push.Branch, heads)
	done := action.Action{Type: action.ForcePush, Target: push.Remote + "/" + push.Branch, Scope: r.place.Text, Sweep: true}
	stake := state.Stake{Exists: true, Unknown: state.RemoteHistory}
	if push.Revision == "" {
		done.Detail = "delete"
	}
	if r.Root != "" && (push.Revision != "" || !options.In("main master trunk develop", push.Branch)) {
		stake = r.ForcePush(push)
	}
	r.call.Emit(done, stake)
}

// expireReflog loses no commit that a ref reaches, but stashes are entries of a reflog.
func expireReflog(c *program.Call) {
	r := open(c)
	stashes := c.Has("--all") || slices.ContainsFunc(c.Operands, func(ref string) bool { return strings.Contains(ref, "stash") })
	r.act(action.Prune, "reflog", true, func() state.Stake {
		if stashes && (c.Has("--expire") || !slices.Contains(c.Args, "expire")) {
			return r.DropStash(-1)
		}
		return state.Stake{}
	})
}

func collect(c *program.Call) {
	r := open(c)
	r.act(action.Prune, "objects", true, func() state.Stake { return state.Stake{} })
}

// filterHistory replaces every commit, so those that are not pushed exist afterwards only as it left them.
func filterHistory(c *program.Call) {
	r := open(c)
	r.act(action.DeleteRef, "HEAD", true, r.Unpushed)
	r.discard(everything, state.Discard{From: "HEAD", Index: true})
	c.Opaque(c.Name)
}
