// Package script reads short Python, JavaScript, Perl, Ruby and awk programs for
// their plain destructive calls: those whose target is spelled out. It is no
// interpreter. Whatever it misses is still saved for, since the program is opaque.
package script

import (
	"cmp"
	"fmt"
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
	// Move and Copy put Args[0] at Args[1].
	Move
	Copy
	Chdir
	// Shell runs Args[0] in a shell, and Exec runs Args as a command.
	Shell
	Exec
	// DeleteCloud calls the method Args[0] of a cloud provider's library.
	DeleteCloud
	// Hidden runs text that the program builds.
	Hidden
)

// Effect is one plain call. A path starts with "~" when it is in the home folder, and may hold wildcards.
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

// Some stands in a path for the names of a listing that the program picks from.
const Some = "\x00"

// maxValue is the longest string that is worked out.
const maxValue = 4096

// maxLoop is the longest list that a loop is followed through.
const maxLoop = 24

// maxNesting bounds the brackets of one expression.
const maxNesting = 32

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

type reader struct {
	tokens    []token
	variables map[string]string
	lists     map[string][]string
	effects   []Effect
	// picks is set when the program has a condition, and so may act on only some of a listing.
	picks bool
	// turn is the item that loops are at.
	turn, longestLoop, depth int
}

// Start is what a program is started with.
type Start struct {
	// File is its absolute path, or "" for one that is given as text.
	File string
	Args []string
}

// reader knows where the program is and what its arguments are, by each language's names.
func (s Start) reader(language Language) *reader {
	r := &reader{variables: map[string]string{}, lists: map[string][]string{"ARGV": s.Args, "$ARGV": s.Args}}
	r.lists["argv"] = append([]string{s.File}, s.Args...)
	if s.File != "" {
		r.variables["__file__"], r.variables["__filename"], r.variables["__dirname"] = s.File, s.File, parentOf(s.File)
		if language == JavaScript {
			r.lists["argv"] = append([]string{""}, r.lists["argv"]...)
		}
	}
	return r
}

// Read returns the plain destructive calls of a program, in order.
func Read(language Language, source string, start Start) []Effect {
	if len(source) > MaxLength {
		return nil
	}
	lexicon := [...]lexicon{
		Python: {lineComment: "#"}, JavaScript: {lineComment: "//", blockComment: true},
		Perl: {lineComment: "#", interpolation: "$"}, Ruby: {lineComment: "#", interpolation: "#{"},
	}[language]
	tokens := withoutAliases(lexicon.tokens(source))
	picks := slices.Contains(tokens, token{word, "if"})
	var effects []Effect
	seen := map[string]bool{}
	// Each pass gives the loops over literal lists their next item.
	for turn, turns := 0, 1; turn < turns; turn++ {
		r := start.reader(language)
		r.tokens, r.picks, r.turn = tokens, picks, turn
		r.statements(language)
		turns = max(turns, r.longestLoop)
		for _, effect := range r.effects {
			if key := fmt.Sprint(effect); turn == 0 || !seen[key] {
				seen[key], effects = true, append(effects, effect)
			}
		}
	}
	return append(effects, cloudDeletions(tokens)...)
}

// withoutAliases undoes Python's "import x as y".
func withoutAliases(tokens []token) []token {
	aliases := map[string]string{}
	for at, current := range tokens {
		switch {
		case current.kind != word:
		case at >= 2 && tokens[at-1].value == "as" && tokens[at-2].kind == word:
			aliases[current.value] = tokens[at-2].value
		case aliases[current.value] != "":
			tokens[at].value = aliases[current.value]
		}
	}
	return tokens
}

func (r *reader) statements(language Language) {
	var latest []string // the list that a .forEach would walk
	for at, current := range r.tokens {
		switch {
		case r.is(at, "[") && r.is(at-1, "["):
		case r.is(at, "["):
			latest = r.list(at)
			for ahead := at + 1; ahead < min(at+32, len(r.tokens)) && r.tokens[ahead].kind != newline; ahead++ {
				if r.is(ahead-1, "for") && r.is(ahead+1, "in") { // a comprehension uses its variable first
					r.loop(r.tokens[ahead].value, r.walked(ahead+2))
				}
			}
		case current.kind != word:
		case current.value == "forEach" && r.is(at+1, "(") && at >= 2 && at+3 < len(r.tokens):
			if !r.is(at-2, "]") {
				latest = r.list(at - 2)
			}
			parameter := at + 2
			if r.is(parameter, "(") {
				parameter++
			}
			r.loop(r.tokens[parameter].value, latest)
		case r.is(at+1, "=") && !r.is(at+2, "=") && !r.is(at+2, ">") && !r.is(at-1, "(") && !r.is(at-1, ",") && !r.is(at-1, "."):
			r.variables[current.value], _ = r.expression(at + 2)
			r.lists[current.value] = r.list(at + 2)
		case r.is(at+1, "in") || r.is(at+1, "of"):
			r.loop(current.value, r.walked(at+2))
		case current.value == "unlink" && r.is(at+1, "@") && r.is(at+2, "ARGV"):
			for _, file := range r.lists["ARGV"] {
				r.effects = append(r.effects, Effect{Delete, []string{file}})
			}
		case r.is(at+1, "(") || language >= Perl && at+1 < len(r.tokens) && (r.tokens[at+1].kind == text || current.value == "open"):
			r.call(at)
		}
	}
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
	case options.In(writers, name) || name == "open" && len(args) > 1 && strings.Contains(args[1], "w") || name == "write" && r.is(at-2, "File"):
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
