package shell

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/expand"

	"heed/domain/options"
	"heed/domain/program"
)

// builtin runs a command that changes the shell itself. It returns nil for any other.
func (r *runner) builtin(argv []string, context *program.Context, b *branch) []*branch {
	one, args := []*branch{b}, argv[1:]
	switch argv[0] {
	case "cd", "pushd", "popd", "chdir":
		return r.changeFolder(argv, context, b)
	case "eval":
		return r.script(strings.Join(args, " "), one)
	case "source", ".":
		return r.sourceFile(args, context, b)
	case "command", "builtin", "exec", "noglob", "nocorrect":
		return r.prefix(argv, context, b)
	case "exit", "logout", "return", "break", "continue":
		r.leave(argv, b)
	case "test", "[":
		b.status = r.testArguments(slices.DeleteFunc(args, func(arg string) bool { return arg == "]" }), context)
	case "read", "mapfile", "readarray":
		r.read(argv, b)
	case "set", "shopt", "setopt":
		r.setOptions(argv, context, b)
	case "shift":
		count, err := strconv.Atoi(strings.Join(args, ""))
		if err != nil {
			count = 1
		}
		b.status = program.StatusOf(count <= len(b.params))
		if b.params = b.params[min(max(count, 0), len(b.params)):]; r.Deferred {
			b.params = []string{program.Unknown}
		}
	case "unset":
		for _, name := range args {
			if array, key, item := strings.Cut(name, "["); item {
				b.unsetItem(array, strings.TrimSuffix(key, "]"))
			} else {
				b.set(name, variable{})
			}
		}
	case "trap":
		r.trap(args, b)
	case "getopts", "let":
		for _, name := range append(args, "OPTARG", "OPTIND") {
			b.setText(name, program.Unknown, program.Typed)
		}
		b.status = program.Undecided
	case "printf":
		return r.printToVariable(args, context, b)
	case "alias":
		r.alias(args, b)
	default:
		return nil
	}
	return one
}

// leave does nothing where there is no loop or function to leave, as in bash.
func (r *runner) leave(argv []string, b *branch) {
	code := strings.Join(argv[1:], "")
	switch argv[0] {
	case "break", "continue":
		levels, _ := strconv.Atoi(code) // without a number it is one
		if b.levels = min(max(levels, 1), r.loops); b.levels > 0 {
			b.flow = map[string]flow{"break": breaking, "continue": continuing}[argv[0]]
		}
		return
	case "return":
		if len(r.calling)+r.sourcing > 0 {
			b.flow = returning
		}
	default:
		b.flow = exited
	}
	switch {
	case code == "0":
	case code == "" || !program.Known(code):
		b.status = program.Undecided
	default:
		b.status = program.Fails
	}
}

func (r *runner) sourceFile(args []string, context *program.Context, b *branch) []*branch {
	one := []*branch{b}
	if len(args) == 0 {
		return one
	}
	r.Unproven = true
	text, found := context.Content(args[0])
	care := r.Care
	if !strings.HasPrefix(args[0], "/dev/") && !program.WhollyUnknown(text) {
		context.Opaque(args[0])
		r.Care = max(care, program.InScript)
	}
	// What lies outside the project is the person's own set-up, such as nvm, and can be huge.
	if zone := b.world.Places.Zone(context.Locate(args[0], true).Path); !found || !zone.Covered() && !zone.Scratch() {
		r.Care = care
		return one
	}
	name, source := r.name, r.Source
	r.name, r.Source = args[0], context.Source
	r.sourcing++
	after := r.script(text, one)
	r.sourcing--
	r.name, r.Source, r.Care = name, source, care
	for _, end := range after {
		if end.flow == returning {
			end.flow = running
		}
	}
	return after
}

// prefix handles the words that only say how the next one is looked up.
func (r *runner) prefix(argv []string, context *program.Context, b *branch) []*branch {
	parsed := options.Spec{Values: "-a", Stop: true}.Parse(argv[1:])
	switch {
	case parsed.Has("-v -V"):
		return r.run(append([]string{"which"}, parsed.Operands...), context, b)
	case len(parsed.Operands) == 0 || !context.Count():
		return []*branch{b}
	}
	functions := b.functions
	b.functions = nil
	context.Depth++
	after := r.run(parsed.Operands, context, b)
	for _, end := range after {
		end.functions = functions
	}
	return after
}

func (r *runner) read(argv []string, b *branch) {
	parsed := options.Spec{Values: "-a -d -n -N -p -t -u -i"}.Parse(argv[1:])
	if argv[0] != "read" {
		parsed = options.Spec{Values: "-d -n -O -s -u"}.Parse(argv[1:])
	}
	delimiter := "\n"
	if parsed.Has("-d") {
		delimiter = cmp.Or(parsed.Value("-d"), "\x00")
	}
	rest := b.input.rest().String()
	if b.input.stream == nil || parsed.Has("-u") {
		rest = program.Unknown
	}
	if argv[0] != "read" || parsed.Has("-a") {
		items := strings.Split(strings.TrimSuffix(rest, delimiter), delimiter)
		if parsed.Has("-a") {
			items = expand.ReadFields((&expansion{runner: r, b: b}).config(), items[0], -1, parsed.Has("-r"))
		}
		b.set(cmp.Or(parsed.Value("-a"), parsed.Operand(0), "MAPFILE"), variable{expand.Variable{Set: true, Kind: expand.Indexed, List: items}, program.FromListing})
		return
	}
	line, _, ended := strings.Cut(rest, delimiter)
	if b.input.stream != nil && !parsed.Has("-u") {
		b.input.offset += min(len(line)+len(delimiter), len(rest))
	}
	if !program.Known(line) {
		b.status = program.Undecided
	} else if !ended {
		b.status = program.Fails
	}
	names := parsed.Operands
	if len(names) == 0 {
		names = []string{"REPLY"}
	}
	fields := expand.ReadFields((&expansion{runner: r, b: b}).config(), line, len(names), parsed.Has("-r"))
	for i, name := range names {
		value := ""
		if i < len(fields) {
			value = fields[i]
		} else if !program.Known(line) {
			value = program.Vague(line)
		}
		b.setText(name, value, program.FromListing)
	}
}

func (r *runner) setOptions(argv []string, context *program.Context, b *branch) {
	if len(argv) == 1 {
		context.Unproven = true
		b.print(program.Text(program.Secret))
	}
	on := true
	for i, arg := range argv[1:] {
		switch flag := strings.HasPrefix(arg, "-") || strings.HasPrefix(arg, "+"); {
		case argv[0] == "set" && (arg == "--" || !flag && !strings.HasSuffix(argv[i], "o") || !flag && i == 0):
			b.params = slices.DeleteFunc(slices.Clone(argv[i+1:]), func(arg string) bool { return arg == "--" })
			b.listedParams = len(context.Origins) > 0
			return
		case !flag:
			b.turn(strings.ReplaceAll(strings.Replace(arg, "globdots", "dotglob", 1), "_", ""), on)
		default:
			on = arg[0] == '-' && (argv[0] != "shopt" || arg != "-u")
			for letter, option := range map[string]string{"e": "errexit", "f": "noglob"} {
				if argv[0] == "set" && strings.Contains(arg, letter) {
					b.turn(option, on)
				}
			}
		}
	}
}

// trap keeps a handler for the end. One for a signal may run at any time, so it is glanced at now as well.
func (r *runner) trap(args []string, b *branch) {
	args = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return strings.HasPrefix(arg, "-") })
	switch {
	case len(args) < 2:
	case slices.Contains(args[1:], "EXIT") || slices.Contains(args[1:], "0"):
		b.onExit = args[0]
	default:
		soon := b.fork()
		soon.unlikely = r.lists
		r.script(args[0], []*branch{soon})
		b.onSignal = append(slices.Clip(b.onSignal), args[0])
	}
}

func (r *runner) printToVariable(args []string, context *program.Context, b *branch) []*branch {
	if len(args) < 2 || args[0] != "-v" {
		return nil
	}
	b.setText(args[1], program.Run(*context, append([]string{"printf"}, args[2:]...)).Out.String(), program.Typed)
	return []*branch{b}
}

// alias defines each alias as a function, which is near enough to see what it runs.
func (r *runner) alias(args []string, b *branch) {
	for _, arg := range args {
		if name, value, defines := strings.Cut(arg, "="); defines && !strings.HasPrefix(value, name+" ") {
			*b = *collapse(r.script(name+"() { "+value+` "$@"; }`, []*branch{b}))
		}
	}
}
