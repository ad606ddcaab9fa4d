package script

import (
	"cmp"
	"slices"
	"strings"

	"heed/domain/options"
)

// The functions and methods, by what they do to the path they are given or called on.
const (
	deleters     = "remove unlink unlinkSync rm rmSync rm_f delete"
	treeDeleters = "rmtree remove_tree rm_rf rm_r remove_dir rimraf rimrafSync removeSync emptyDir emptyDirSync rmdirSync"
	writers      = "writeFile writeFileSync write_text write_bytes truncate truncateSync createWriteStream file_put_contents"
	movers       = "rename renames replace move renameSync moveSync mv"
	copiers      = "copy copy2 copyfile copytree copyFile copyFileSync copySync cp cpSync cp_r"
	runners      = "system popen run call check_call check_output Popen exec execSync spawn spawnSync execFile execFileSync getoutput shell_exec"
	// pathWords join or convert paths, and homeWords name the home folder.
	pathWords = "join joinpath absolute resolve Path PosixPath expanduser expand_path abspath realpath normpath str"
	homeWords = "home homedir HOME"
	modules   = "os fs fse shutil promises File FileUtils Deno subprocess child_process cp rimraf Bun process Dir"
)

func (r *reader) call(at int) {
	name := r.tokens[at].value
	args, end := r.arguments(at + 1)
	mentions := func(value string) bool {
		return slices.ContainsFunc(r.tokens[at:end], func(t token) bool { return t.value == value })
	}
	if !r.is(at-1, ".") {
		r.noteCall(name, args)
	}
	if name == "open" {
		args = r.opened(at, args, end)
	}
	target := ""
	if receiver := r.receiver(at); receiver != "" && !options.In("remove delete", name) {
		target, args = receiver, append([]string{receiver}, args...)
	} else if len(args) > 0 && r.onModule(at) {
		target = args[0]
	}
	switch {
	case options.In(runners, name) && r.is(at+3, ".") && r.is(at+4, "split") && r.tokens[at+2].kind == text && r.onModule(at):
		r.effects = append(r.effects, Effect{Shell, []string{r.tokens[at+2].value}})
	case target == "":
	case options.In(treeDeleters, name) || options.In(deleters, name) && mentions("recursive"):
		r.effects = append(r.effects, Effect{DeleteTree, []string{target}})
	case options.In(deleters, name):
		r.effects = append(r.effects, Effect{Delete, []string{target}})
	case options.In(writers, name) || name == "open" && len(args) > 1 && (strings.Contains(args[1], "w") || strings.HasPrefix(args[1], "r") && strings.Contains(args[1], "+")) || name == "write" && r.is(at-2, "File"):
		r.effects = append(r.effects, Effect{Overwrite, []string{target}})
	case options.In("appendFile appendFileSync", name) || name == "open" && len(args) > 1 && strings.Contains(args[1], "a"):
		r.effects = append(r.effects, Effect{Append, []string{target}})
	case options.In(movers, name) && len(args) == 2 && args[1] != "": // a string's replace has a third
		r.effects = append(r.effects, Effect{Move, args})
	case options.In(copiers, name) && len(args) == 2 && args[1] != "":
		r.effects = append(r.effects, Effect{Copy, args})
	case name == "chdir":
		r.effects = append(r.effects, Effect{Chdir, []string{target}})
	case !options.In(runners, name) || name == "exec" && r.is(at+2, "compile"):
	case (mentions("[") || len(args) > 1 && name == "system") && !slices.Contains(args, ""):
		r.effects = append(r.effects, r.inFolder(Effect{Exec, args}, at, end))
	case !mentions("["):
		r.effects = append(r.effects, r.inFolder(Effect{Shell, args[:1]}, at, end))
	}
}

// inFolder has a command run where its call's cwd says.
func (r *reader) inFolder(command Effect, at, end int) Effect {
	for ; at < end; at++ {
		if r.is(at, "cwd") && (r.is(at+1, "=") || r.is(at+1, ":")) {
			if command.Does == Shell {
				command.Args = []string{"sh", "-c", command.Args[0]}
			}
			dir, _ := r.expression(at + 2)
			return Effect{Exec, append([]string{"env", "-C", cmp.Or(dir, Some)}, command.Args...)}
		}
	}
	return command
}

// opened puts open's arguments as a path and a mode, from Python's mode="w" and Perl's (F, ">", path) or (F, ">path").
func (r *reader) opened(at int, args []string, end int) []string {
	for i := at; i+2 < end; i++ {
		if r.is(i, "mode") && r.is(i+1, "=") {
			return append(args, r.tokens[i+2].value)
		}
	}
	if len(args) < 2 || !strings.HasPrefix(args[1], ">") {
		return args
	}
	mode, path := "w", strings.TrimLeft(args[1], "> ")
	if strings.HasPrefix(args[1], ">>") {
		mode = "a"
	}
	if len(args) > 2 {
		path = args[2]
	}
	return []string{path, mode}
}

// onModule tells os.remove(x) and remove(x) from items.remove(x).
func (r *reader) onModule(at int) bool {
	if !r.is(at-1, ".") {
		return !r.is(at-1, "def") && !r.is(at-1, "function")
	}
	return at >= 2 && (options.In(modules, r.tokens[at-2].value) || r.is(at-2, ")") && at >= 3 &&
		options.In(modules, strings.TrimPrefix(strings.TrimSuffix(r.tokens[at-3].value, "/promises"), "node:")))
}

// receiver returns the path that a method is called on, as in Path("x").unlink().
func (r *reader) receiver(at int) string {
	if !r.is(at-1, ".") || at < 2 {
		return ""
	}
	start := at
	for links := 0; start > 1 && links < 8 && r.is(start-1, "."); links++ {
		start = r.linkBefore(start - 1)
	}
	inner := reader{tokens: r.tokens[start : at-1], variables: r.variables, lists: r.lists}
	if value, end := inner.expression(0); end > 0 && end == len(inner.tokens) && inner.tokens[0].kind != text {
		return value
	}
	return ""
}

// linkBefore finds the start of the name, call or bracket that ends just before a dot.
func (r *reader) linkBefore(dot int) int {
	start := dot - 1
	for open := 0; start >= 0 && dot-start < 64 && (open > 0 || r.is(start, ")")); start-- {
		if r.is(start, ")") {
			open++
		} else if r.is(start, "(") {
			open--
		}
	}
	if start < 0 || r.tokens[start].kind != word {
		start++
	}
	return start
}

// arguments reads a call's positional arguments, with lists flattened and "" for what is not known.
func (r *reader) arguments(at int) (args []string, end int) {
	bracketed := r.is(at, "(")
	if bracketed {
		at++
	}
	for at < len(r.tokens) && !r.is(at, ")") && len(args) < 64 {
		if r.is(at, "[") || r.is(at, "]") || r.is(at, ",") || r.tokens[at].kind == newline && bracketed {
			at++
			continue
		}
		if r.tokens[at].kind == newline {
			break
		}
		value, next := r.expression(at)
		if named := r.is(at+1, "=") || r.is(at, "{"); !named {
			args = append(args, value)
		}
		at = r.skip(max(next, at))
	}
	return args, min(at+1, len(r.tokens))
}

// skip moves to the end of the current argument.
func (r *reader) skip(at int) int {
	for open, limit := 0, min(at+512, len(r.tokens)); at < limit; at++ {
		switch current := r.tokens[at]; {
		case current.kind == mark && strings.ContainsAny(current.value, "([{"):
			open++
		case open == 0 && (current.kind == newline || current.kind == mark && strings.ContainsAny(current.value, ",)]")):
			return at
		case current.kind == mark && strings.ContainsAny(current.value, ")]}"):
			open--
		}
	}
	return len(r.tokens)
}
