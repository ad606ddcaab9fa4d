// Package script reads short Python, JavaScript, Perl, Ruby and awk programs for
// their plain destructive calls: those whose target is spelled out. It is no
// interpreter. Whatever it misses is still saved for, since the program is opaque.
package script

import (
	"slices"
	"strings"

	"heed/domain/options"
)

// Does is what a call does.
type Does uint8

// The effects.
const (
	Delete Does = iota + 1
	DeleteTree
	Overwrite
	Append
	// Shell runs Args[0] in a shell, and Exec runs Args as a command.
	Shell
	Exec
	// Hidden runs text that the program builds.
	Hidden
)

// Effect is one plain call. A path starts with "~" when it is in the home folder.
type Effect struct {
	Does Does
	Args []string
}

// Language is a scripting language.
type Language uint8

// The languages.
const (
	Python Language = iota
	JavaScript
	Perl
	Ruby
)

// MaxLength is the longest program that is read.
const MaxLength = 64 << 10

// maxNesting bounds the brackets of one expression.
const maxNesting = 32

// The functions and methods, by what they do to the path they are given or called on.
const (
	deleters     = "remove unlink unlinkSync rm rmSync rm_f delete"
	treeDeleters = "rmtree remove_tree rm_rf rm_r remove_dir rimraf rimrafSync removeSync emptyDir emptyDirSync rmdirSync"
	writers      = "writeFile writeFileSync write_text write_bytes truncate truncateSync createWriteStream file_put_contents"
	runners      = "system popen run call check_call check_output Popen exec execSync spawn spawnSync execFile execFileSync getoutput shell_exec"
	// pathWords join or convert paths, and homeWords name the home folder.
	pathWords = "join resolve Path PosixPath expanduser expand_path abspath realpath normpath str"
	homeWords = "home homedir HOME"
	modules   = "os fs fse shutil promises File FileUtils Deno subprocess child_process cp rimraf Bun"
)

type reader struct {
	tokens    []token
	variables map[string]string
	effects   []Effect
	depth     int
}

// Read returns the plain destructive calls of a program, in order.
func Read(language Language, source string) []Effect {
	if len(source) > MaxLength {
		return nil
	}
	lexicon := [...]lexicon{
		Python: {lineComment: "#"}, JavaScript: {lineComment: "//", blockComment: true},
		Perl: {lineComment: "#", interpolation: "$"}, Ruby: {lineComment: "#", interpolation: "#{"},
	}[language]
	r := &reader{tokens: lexicon.tokens(source), variables: map[string]string{}}
	for at, current := range r.tokens {
		switch {
		case current.kind != word:
		case r.is(at+1, "=") && !r.is(at+2, "=") && !r.is(at-1, "(") && !r.is(at-1, ",") && !r.is(at-1, "."):
			r.variables[current.value], _ = r.expression(at + 2)
		case r.is(at+1, "in") || r.is(at+1, "of"):
			delete(r.variables, current.value)
		case r.is(at+1, "(") || language >= Perl && at+1 < len(r.tokens) && r.tokens[at+1].kind == text:
			r.call(at)
		}
	}
	return r.effects
}

func (r *reader) is(at int, value string) bool {
	return at >= 0 && at < len(r.tokens) && r.tokens[at].value == value && (r.tokens[at].kind == mark || r.tokens[at].kind == word)
}

func (r *reader) call(at int) {
	name := r.tokens[at].value
	args, end := r.arguments(at + 1)
	mentions := func(value string) bool {
		return slices.ContainsFunc(r.tokens[at:end], func(t token) bool { return t.value == value })
	}
	target := ""
	if receiver := r.receiver(at); receiver != "" && !options.In("remove delete", name) {
		target, args = receiver, append([]string{receiver}, args...)
	} else if len(args) > 0 && r.onModule(at) {
		target = args[0]
	}
	switch {
	case target == "":
	case options.In(treeDeleters, name) || options.In(deleters, name) && mentions("recursive"):
		r.effects = append(r.effects, Effect{DeleteTree, []string{target}})
	case options.In(deleters, name):
		r.effects = append(r.effects, Effect{Delete, []string{target}})
	case options.In(writers, name) || name == "open" && len(args) > 1 && strings.Contains(args[1], "w") || name == "write" && r.is(at-2, "File"):
		r.effects = append(r.effects, Effect{Overwrite, []string{target}})
	case options.In("appendFile appendFileSync", name) || name == "open" && len(args) > 1 && strings.Contains(args[1], "a"):
		r.effects = append(r.effects, Effect{Append, []string{target}})
	case !options.In(runners, name) || name == "exec" && r.is(at+2, "compile"):
	case (mentions("[") || len(args) > 1 && name == "system") && !slices.Contains(args, ""):
		r.effects = append(r.effects, Effect{Exec, args})
	case !mentions("["):
		r.effects = append(r.effects, Effect{Shell, args[:1]})
	}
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
	start := at - 2
	for open := 0; start >= 0 && at-start < 64 && (open > 0 || r.is(start, ")")); start-- {
		if r.is(start, ")") {
			open++
		} else if r.is(start, "(") {
			open--
		}
	}
	if start < 0 || r.tokens[start].kind != word {
		start++
	} else if start < at-2 && !options.In(pathWords, r.tokens[start].value) {
		return "" // require("fs") is no path
	}
	inner := reader{tokens: r.tokens[start : at-1], variables: r.variables}
	if value, end := inner.expression(0); end > 0 && end == len(inner.tokens) && inner.tokens[0].kind != text {
		return value
	}
	return ""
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
		case current.kind == mark && strings.Contains("([{", current.value):
			open++
		case open == 0 && (current.kind == newline || current.kind == mark && strings.Contains(",)]", current.value)):
			return at
		case current.kind == mark && strings.Contains(")]}", current.value):
			open--
		}
	}
	return len(r.tokens)
}

// expression works out strings joined by + or /. It returns "" unless all of it is known.
func (r *reader) expression(at int) (value string, end int) {
	if r.depth++; r.depth > maxNesting {
		return "", len(r.tokens)
	}
	defer func() { r.depth-- }()
	value, at = r.operand(at)
	for value != "" && (r.is(at, "+") || r.is(at, "/")) {
		joint := strings.Trim(r.tokens[at].value, "+")
		var more string
		if more, at = r.operand(at + 1); more == "" || len(value) > 4096 {
			return "", at
		}
		value += joint + more
	}
	if at < len(r.tokens) && r.tokens[at].kind != newline && (r.tokens[at].kind != mark || !strings.Contains(",)]", r.tokens[at].value)) {
		return "", at
	}
	return value, at
}

func (r *reader) operand(at int) (value string, end int) {
	switch {
	case at >= len(r.tokens):
		return "", at
	case r.tokens[at].kind == text:
		return r.tokens[at].value, at + 1
	case r.is(at, "("):
		value, at = r.expression(at + 1)
		return value, at + 1
	case r.tokens[at].kind != word:
		return "", at
	case !r.is(at+1, ".") && !r.is(at+1, "(") && !r.is(at+1, "["):
		return r.variables[r.tokens[at].value], at + 1
	}
	return r.pathCall(at)
}

// pathCall works out chains such as os.path.join(a, b), require("os").homedir() and Path("~").expanduser().
func (r *reader) pathCall(at int) (value string, end int) {
	for value = r.variables[r.tokens[at].value]; at < len(r.tokens); at++ {
		name, args := r.tokens[at].value, []string(nil)
		called := r.is(at+1, "(") || r.is(at+1, "[")
		if at++; r.is(at, "[") && at+2 < len(r.tokens) {
			args, at = []string{r.tokens[at+1].value}, at+3
		} else if called {
			args, at = r.arguments(at)
		}
		switch {
		case options.In(homeWords, name) || slices.Equal(args, []string{"HOME"}):
			value = "~"
		case options.In(pathWords, name) && !slices.Contains(args, ""):
			value = strings.Join(slices.DeleteFunc(append([]string{value}, args...), func(part string) bool { return part == "" }), "/")
		case called && name != "require" && name != "__import__" || !called && name != "path" && value != "" && r.is(at-2, "."):
			return "", at
		}
		if !r.is(at, ".") {
			break
		}
	}
	return value, at
}

// Awk returns what an awk program does beyond printing.
func Awk(source string) []Effect {
	r := &reader{tokens: lexicon{lineComment: "#"}.tokens(source)}
	var effects []Effect
	printing := false
	for at, current := range r.tokens {
		next, end := r.expression(at + 1)
		if at+1 < len(r.tokens) && r.tokens[at+1].kind == text && r.is(end, "}") {
			next = r.tokens[at+1].value
		}
		switch {
		case r.is(at, "system"):
			if command, _ := r.expression(at + 2); command != "" {
				effects = append(effects, Effect{Shell, []string{command}})
			} else {
				effects = append(effects, Effect{Does: Hidden})
			}
		case r.is(at, "|") && (printing && !r.is(at-1, "|") && !r.is(at+1, "|") || r.is(at+1, "getline")):
			effects = append(effects, Effect{Shell, []string{next}})
		case r.is(at, ">") && printing && r.is(at-1, ">"):
			effects = append(effects, Effect{Append, []string{next}})
		case r.is(at, ">") && printing && !r.is(at+1, ">"):
			effects = append(effects, Effect{Overwrite, []string{next}})
		}
		printing = r.is(at, "print") || r.is(at, "printf") || printing && current.kind != newline && !r.is(at, "}")
	}
	return effects
}
