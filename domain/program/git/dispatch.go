package git

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// settingPrefix carries "git -c" settings to the subcommand, as git itself does through its environment.
const settingPrefix = "git -c "

func dispatch(c *program.Call) {
	if tree := cmp.Or(c.Value("--work-tree"), c.Getenv("GIT_WORK_TREE")); tree != "" {
		c.Chdir(tree)
	} else if dir := cmp.Or(c.Value("--git-dir"), c.Getenv("GIT_DIR")); filepath.Base(dir) == ".git" {
		c.Unproven = true
	}
	for _, setting := range c.Values("-c") {
		key, value, _ := strings.Cut(setting, "=")
		c.Setenv(settingPrefix + strings.ToLower(key) + "=" + value)
		c.Unproven = c.Unproven || !options.Like("color.* core.quotepath", key)
	}
	c.Unproven = c.Unproven || c.Has("--exec-path --config-env")
	if len(c.Operands) == 0 {
		return
	}
	name := c.Operands[0]
	c.Name, c.Args = name, c.Operands[1:]
	if at := slices.IndexFunc(commands, func(entry program.Program) bool { return options.In(entry.Names, name) }); at >= 0 {
		c.Dispatch(&commands[at])
		return
	}
	switch alias := setting(c, "alias."+strings.ToLower(name)); {
	case !program.Known(name):
		c.CannotInspect(program.UnknownCommand)
	case alias == "":
		c.Opaque("git " + name)
	case alias[0] == '!':
		c.Dir = cmp.Or(open(c).Root, c.Dir)
		c.Shell(alias[1:]+` "$@"`, append([]string{name}, c.Args...)...)
	default:
		c.Shell("git "+alias+` "$@"`, append([]string{name}, c.Args...)...)
	}
}

func setting(c *program.Call, key string) string {
	if value, set := c.Env(settingPrefix + key); set {
		return value
	}
	if here := c.Locate(".", true); here.Path != "" && c.World.Stat(here.Path) != nil {
		return c.World.Git.Config(here.Path)[key]
	}
	return ""
}

// repository is the work tree that a command acts on.
type repository struct {
	state.Repository
	call *program.Call
	// place is where it is, as far as that is known. Root is "" when its state cannot be read.
	place program.Target
}

func open(c *program.Call) repository {
	found := repository{call: c, place: c.Locate(".", true)}
	if found.place.Path == "" {
		return found
	}
	for dir := found.place.Path; ; dir = filepath.Dir(dir) {
		if dotGit := filepath.Join(dir, ".git"); c.World.Lstat(dotGit) != nil {
			found.place = program.Target{Path: dir, Text: dir}
			// One that an earlier step clones or makes has nothing of the person's in it.
			if c.World.Origin(dotGit) == dotGit {
				found.Repository = c.World.Repository(dir)
			}
			return found
		}
		if folder.IsRoot(dir) {
			return found
		}
	}
}

// change records a step that destroys nothing, and applies it where the state is known.
func (r repository) change(apply func()) {
	r.act(action.Record, "", false, func() state.Stake {
		if apply != nil {
			apply()
		}
		return state.Stake{}
	})
	r.call.Status = program.Succeeds
}

// act records an action on a path in the repository, or on one of its refs.
func (r repository) act(does action.Type, target string, sweep bool, apply func() state.Stake) {
	done := r.call.Action(does, r.place)
	done.Sweep, done.Target = sweep, cmp.Or(target, done.Target)
	if !done.Unresolved {
		done.Scope = r.place.Text
	}
	var stake state.Stake
	switch {
	case r.Root != "":
		stake = r.call.Weigh(does, apply)
	case r.place.Foreign && r.call.Remote != nil && r.call.Remote.Throwaway:
		return
	case r.place.Foreign && does != action.Record:
		stake = state.Stake{Exists: true, Unknown: state.OtherMachine}
	}
	r.call.Emit(done, stake)
}

// selection is a set of pathspecs.
type selection struct {
	paths state.Paths
	// target is the one path named, or "" for several.
	target string
	sweep  bool
	// vague is set when some names are not known.
	vague bool
}

var everything = selection{paths: state.Everything, sweep: true}

func (r repository) selecting(specs []string) selection {
	if r.call.Has("--pathspec-from-file") {
		return everything
	}
	var selected selection
	var included, excluded []state.Paths
	for _, spec := range specs {
		magic, name := splitMagic(spec)
		target := r.call.Locate(name, false)
		if strings.Contains(magic, "/") || strings.Contains(magic, "top") {
			target = r.call.Locate(r.place.Text+"/"+name, false)
		}
		if target.Path == "" && !target.Foreign {
			selected.vague = true
			continue
		}
		matches := matcher(target.Text)
		if strings.Contains(magic, "icase") {
			folded := matcher(strings.ToLower(target.Text))
			matches, selected.sweep = func(path string) bool { return folded(strings.ToLower(path)) }, true
		}
		if strings.ContainsAny(magic, "!^") || strings.Contains(magic, "exclude") {
			excluded = append(excluded, matches)
			continue
		}
		included, selected.target = append(included, matches), target.Text
		selected.sweep = selected.sweep || target.Path == "" || r.call.World.IsDir(target.Path) || strings.ContainsAny(name, "*?[") || r.call.Origins[spec] != program.Typed
	}
	if len(included) == 0 && !selected.vague {
		included, selected.sweep = append(included, matcher(r.call.Locate(".", true).Text)), true
	}
	if len(included) > 1 {
		selected.target = ""
	}
	selected.paths = func(path string) bool {
		matches := func(test state.Paths) bool { return test(path) }
		return slices.ContainsFunc(included, matches) && !slices.ContainsFunc(excluded, matches)
	}
	return selected
}

// splitMagic takes ":!", ":/" or ":(exclude)" off a pathspec.
func splitMagic(spec string) (magic, name string) {
	rest, isMagic := strings.CutPrefix(spec, ":")
	if !isMagic {
		return "", spec
	}
	if magic, name, long := strings.Cut(rest, ")"); long && rest[0] == '(' {
		return magic, cmp.Or(name, ".")
	}
	name = strings.TrimLeft(rest, "!^/")
	return rest[:len(rest)-len(name)], cmp.Or(name, ".")
}

// matcher matches as git does: a folder takes all below it, and * crosses slashes.
func matcher(spec string) state.Paths {
	var wildcard *regexp.Regexp
	if strings.ContainsAny(spec, "*?[") {
		wildcard, _ = regexp.Compile(program.Wildcard(filepath.ToSlash(spec))) // a malformed pattern matches only itself
	}
	return func(path string) bool {
		for dir := path; wildcard != nil && !folder.IsRoot(dir); dir = filepath.Dir(dir) {
			if wildcard.MatchString(filepath.ToSlash(dir)) {
				return true
			}
		}
		return folder.Within(spec, path)
	}
}

// discard records changes being thrown away. Names that are not known are saved for.
func (r repository) discard(selected selection, discard state.Discard) {
	discard.Paths = selected.paths
	// Git replaces whatever stands in the way of what comes in, and a fetch may have changed what that is.
	r.call.Computed = r.call.Computed || selected.sweep || discard.From != "" && !state.IsHead(discard.From)
	r.act(action.Discard, selected.target, selected.sweep, func() state.Stake { return r.Discard(discard) })
	if selected.vague {
		r.call.Fill(r.place)
	}
	for _, module := range r.recursedInto() {
		if selected.paths(module) {
			openIn(r.call, module).discard(everything, state.Discard{From: "HEAD", Index: true})
		}
	}
	r.call.Status = program.Succeeds
}

// recursedInto lists the submodules that a checkout or reset goes on into.
func (r repository) recursedInto() []string {
	c := r.call
	if r.Root == "" || c.World.Lstat(filepath.Join(r.Root, ".gitmodules")) == nil || c.Has("--no-recurse-submodules") ||
		!c.Has("--recurse-submodules") && !options.In("true yes on 1", setting(c, "submodule.recurse")) {
		return nil
	}
	return r.Submodules()
}

// openIn is open for a copy of the call that runs in another folder.
func openIn(c *program.Call, dir string) repository {
	call := *c
	call.Dir = dir
	return open(&call)
}

// runHooks records the repository's hooks, which may do anything and may stop the command.
func (r repository) runHooks(names string) {
	if r.Root == "" {
		return
	}
	dir := filepath.Join(r.call.World.Places.GitFolder(r.Root), "hooks")
	if moved := setting(r.call, "core.hookspath"); moved != "" {
		dir = r.call.World.Places.Expand(moved, r.Root)
	}
	for name := range strings.FieldsSeq(names) {
		if r.call.World.Lstat(filepath.Join(dir, name)) != nil {
			r.call.Opaque(name + " hook")
			r.call.Fallible = true
			return
		}
	}
}

func record(c *program.Call) { open(c).change(nil) }

func runRest(c *program.Call) {
	record(c)
	c.Exec(c.Operands...)
}

// changeTree is for commands that rewrite files whose names are not on the command line.
func changeTree(c *program.Call) { c.Fill(open(c).place) }
