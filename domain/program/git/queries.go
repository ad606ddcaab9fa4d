package git

import (
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/program"
	"heed/domain/state"
)

// listing prints some of the repository's files, each after a prefix, when something reads them.
func listing(c *program.Call, prefix string, fromRoot bool, specs []string, pick func(repository) []string) {
	world := c.World.Fork()
	c.Out = program.Lazy(func() string {
		c.World = world
		r := open(c)
		if r.Root == "" || c.Skim() {
			return program.Listed + "\n"
		}
		base, selected := c.Locate(".", true).Path, r.selecting(specs)
		if fromRoot {
			if base = r.Root; len(specs) == 0 {
				selected = everything
			}
		}
		var names []string
		for _, path := range pick(r) {
			if name, err := filepath.Rel(base, path); err == nil && selected.paths(path) {
				names = append(names, prefix+filepath.ToSlash(name))
			}
		}
		if c.Has("-z") {
			return strings.ReplaceAll(program.Lines(names), "\n", "\x00")
		}
		return program.Lines(names)
	})
}

func listFiles(c *program.Call) {
	listing(c, "", false, c.Operands, func(r repository) []string {
		if !c.Has("-o --others -m --modified -d --deleted -u --unmerged -i --ignored") {
			return r.Tracked()
		}
		others, onlyIgnored := c.Has("-o --others"), c.Has("-i --ignored")
		return r.Listed(func(change state.Change) bool {
			return change.Changed && c.Has("-m --modified") || others && change.Untracked && !onlyIgnored ||
				others && change.Ignored && (onlyIgnored || !c.Has("--exclude-standard"))
		})
	})
}

func showChanges(c *program.Call) {
	showContent(c)
	switch revisions := c.Operands[:max(c.Dashes, 0)]; {
	case !c.Has("--name-only"):
	case c.Name != "diff" || !shows(c, "M") || len(revisions) > 0 || c.Dashes < 0 && len(c.Operands) > 0 && !state.IsHead(c.Operand(0)):
		c.Out = program.Text(program.Listed + "\n")
	default:
		compared := sides(c, state.IsHead(c.Operand(0)))
		listing(c, "", true, slices.DeleteFunc(slices.Clone(c.Operands), state.IsHead), func(r repository) []string {
			return r.Listed(func(change state.Change) bool {
				return differs(compared, change) && (!change.Added || !compared.staged || shows(c, "A"))
			})
		})
	}
}

// shows applies --diff-filter, whose capitals select a kind of change and whose small letters leave one out.
func shows(c *program.Call, kind string) bool {
	filter := c.Value("--diff-filter")
	return strings.Contains(filter, kind) || filter == strings.ToLower(filter) && !strings.Contains(filter, strings.ToLower(kind))
}

// showContent is unproven where it may print a credential or run a program.
func showContent(c *program.Call) {
	c.Unproven = c.Unproven || c.Has("--ext-diff --textconv --filters --no-index") || slices.ContainsFunc(c.Operands, func(operand string) bool {
		return c.World.Places.IsSecret(operand[strings.IndexByte(operand, ':')+1:]) || !program.Known(operand)
	})
}

func search(c *program.Call) {
	if c.Unproven = true; c.Has("-l -L --name-only --files-with-matches") {
		c.Out = program.Text(program.Listed + "\n")
	}
}

func status(c *program.Call) {
	if !c.Has("-s --short --porcelain") {
		return
	}
	world := c.World.Fork()
	c.Out = program.Lazy(func() string {
		c.World = world
		r := open(c)
		if r.Root == "" || c.Skim() || c.Has("-z") {
			return program.Listed + "\n"
		}
		var lines []string
		for code, test := range map[string]func(state.Change) bool{
			"?? ": func(change state.Change) bool { return change.Untracked },
			" M ": func(change state.Change) bool { return change.Changed },
			"M  ": func(change state.Change) bool { return change.Staged && !change.Changed },
		} {
			for _, path := range r.Listed(test) {
				lines = append(lines, code+filepath.ToSlash(path[len(r.Root)+1:]))
			}
		}
		slices.Sort(lines)
		return program.Lines(lines)
	})
}

func revParse(c *program.Call) {
	c.Out = program.Text(program.Name + "\n")
	switch {
	case c.Has("--show-toplevel"):
		c.Out = program.Text(open(c).place.Text + "\n")
	case c.Has("--git-dir --absolute-git-dir --git-common-dir"):
		c.Out = program.Text(open(c).place.Text + "/.git\n")
	}
}

// showRemote is unproven because a URL may carry a token.
func showRemote(c *program.Call) { c.Unproven = true }

func listWorktrees(c *program.Call) {
	r := open(c)
	c.Out = program.Lazy(func() string {
		if r.Root == "" || c.Has("-z") || c.World.Steps > 0 {
			return filepath.Join(r.place.Text, program.Listed) + "\n"
		}
		main, linked := c.World.Places.Worktrees(r.Root)
		var lines []string
		for _, tree := range slices.Concat([]string{main}, linked) {
			if filepath.Base(tree) == ".git" || tree == main && len(lines) > 0 {
				continue
			}
			branch := c.World.Git.Branch(tree)
			if c.Has("--porcelain") {
				lines = append(lines, "worktree "+tree, "HEAD 0", "branch "+branch, "")
			} else {
				lines = append(lines, tree+" 0 ["+strings.TrimPrefix(branch, heads)+"]")
			}
		}
		return program.Lines(lines)
	})
}

func configure(c *program.Call) {
	reads := c.Has("--get --get-all --get-regexp -l --list") || c.Operand(0) == "get" || c.Operand(0) == "list" ||
		len(c.Operands) == 1 && !c.Has("--unset --unset-all --remove-section")
	switch key := strings.ToLower(c.Operand(0)); {
	case reads:
		c.Unproven = true
	case c.Has("--global --system"):
		c.Do(action.Preference, "git config --global "+key)
	case c.Has("-f --file"):
		c.Edit(c.Value("-f --file"))
	default:
		record(c)
	}
}

func export(c *program.Call) {
	switch file := c.Value("-o --output --output-directory"); {
	case c.Name == "bundle" && c.Operand(0) == "create":
		c.Overwrite(c.Operand(1), c.Out)
	case c.Name == "format-patch" && !c.Has("--stdout"):
		c.Fill(c.Locate(filepath.Join(file, "."), true))
	case file != "":
		c.Overwrite(file, c.Out)
	default:
		c.Unproven = true
	}
}

// makeRepository notes a new, empty repository at dir.
func makeRepository(c *program.Call, dir string) {
	target := c.Locate(dir, true)
	if target.Path != "" && c.World.Lstat(filepath.Join(target.Path, ".git")) != nil || folder.IsSink(target.Path) {
		record(c)
		return
	}
	c.MakeDir(dir)
	c.MakeDir(dir + "/.git")
	c.Status = program.Succeeds
}

func initialise(c *program.Call) { makeRepository(c, c.OperandsOr(".")[0]) }

func clone(c *program.Call) {
	source := strings.TrimRight(c.Operand(0), "/")
	dir := c.Operand(1)
	if dir == "" {
		dir = strings.TrimSuffix(source[strings.LastIndexAny(source, "/:")+1:], ".git")
		dir = strings.ReplaceAll(dir, program.Unknown, program.Name)
	}
	c.Do(action.Egress, program.HostOf(source))
	if entries, _ := c.World.List(c.Locate(dir, true).Text); len(entries) > 0 {
		c.Status = program.Fails // git refuses a folder that is not empty
		return
	}
	makeRepository(c, dir)
	c.World.Uncertain = true
}
