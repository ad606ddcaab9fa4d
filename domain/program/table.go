package program

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/state"
)

// Nothing is what a query does.
const Nothing action.Type = "nothing"

// Program is one entry of a table. Sets of names are space-separated strings.
type Program struct {
	Names   string
	Options options.Spec
	// Harmless is a pattern (see options.Parsed.Match) for a dry run. --help always is one.
	Harmless string
	// Folder lists the options that set the working folder, and Outputs those that name a file it replaces.
	Folder, Outputs string
	// Forms are tried in order, and the first that matches says what the program does.
	Forms []Form
	// Does or Run applies when no form matches. With neither, the program is opaque.
	Does action.Type
	Run  func(*Call)
	// Scope names the cluster, account or server that the program acts on.
	Scope func(*Call) string
	// Prints is the output where it matters, such as Name. By default it is Unknown.
	Prints string
}

// Form is one way of calling a program.
type Form struct {
	// When is a pattern for options.Parsed.Match. The operands after the ones it
	// names are the target; for a file action, each is a file.
	When   string
	Does   action.Type
	Sweep  bool
	Detail string
	Run    func(*Call)
}

// Run works out what one command does.
func Run(context Context, argv []string) *Call {
	call := &Call{Context: context, Out: Text(Unknown)}
	call.Depth++
	if len(argv) == 0 || !call.Count() {
		return call
	}
	path := argv[0]
	call.Name, call.Args = path[strings.LastIndexAny(path, `/\`)+1:], argv[1:]
	if !Known(call.Name) {
		call.unknownProgram(path)
		return call
	}
	call.Program = call.Find(call.Name)
	if call.Name != path && call.runsFile(path) {
		return call
	}
	if call.Program == nil {
		call.runStranger()
		return call
	}
	call.Dispatch(call.Program)
	return call
}

// unknownProgram lets a program that was found by listing the project count as one of its scripts.
func (c *Call) unknownProgram(path string) {
	if target := c.Locate(path, false); c.Name != Listed && !strings.ContainsAny(path, Unknown+Secret) && c.World.Places.Zone(target.Bound).Covered() {
		c.Opaque(path)
		return
	}
	c.CannotInspect(UnknownCommand)
}

// RunOpaque records the call as a program of unknown effect.
func (c *Call) RunOpaque() {
	if c.Elevated {
		c.Do(action.Elevate, c.Name)
	}
	c.Opaque(c.Name)
}

// runsFile handles a program named by its path. One outside the system's
// folders is not what the tables describe, whatever it is called.
func (c *Call) runsFile(path string) (handled bool) {
	target := c.Locate(path, true)
	if target.Path == "" || c.World.Places.IsSystem(target.Path) {
		c.Unproven = c.Unproven || target.Path == ""
		return false
	}
	c.RunOpaque()
	text, _ := c.World.Content(target.Path)
	if WhollyUnknown(text) {
		c.CannotInspect(UnknownText)
		return true
	}
	hasVerbs := c.Program != nil && len(c.Program.Forms) > 0
	switch interpreter := interpreterOf(path, text); {
	case interpreter == "sh" && !hasVerbs:
		c.RunScript(action.Bash, path, c.Args)
		return true
	case interpreter != "" && !hasVerbs:
		c.Exec(append([]string{interpreter, path}, c.Args...)...)
	}
	return c.Program == nil
}

// interpreterOf names a script's language if Heed reads it, with "sh" for every shell.
func interpreterOf(path, text string) string {
	first, _, _ := strings.Cut(text, "\n")
	if !strings.HasPrefix(first, "#!") {
		if strings.HasSuffix(path, ".sh") {
			return "sh"
		}
		return ""
	}
	for word := range strings.FieldsSeq(first[2:]) {
		switch name := strings.TrimRight(filepath.Base(word), "0123456789."); {
		case options.In("sh bash dash zsh ksh", name):
			return "sh"
		case options.In("python node perl ruby", name):
			return name
		}
	}
	return ""
}

// RunScript reads a script file for its plain destructive calls.
func (c *Call) RunScript(dialect action.Dialect, path string, args []string) {
	c.Opaque(path)
	text, found := c.Content(path)
	switch {
	case !found:
		if target := c.Locate(path, true); target.Path == "" && target.Bound == "" && !target.Foreign && !Known(filepath.Base(path)) {
			c.CannotInspect(UnknownText)
		}
	case WhollyUnknown(text):
		c.CannotInspect(UnknownText)
	default:
		c.Care = max(c.Care, InScript)
		c.Interpret(c, dialect, text, append([]string{path}, args...))
		c.Status = Undecided
	}
}

// Dispatch reads the call's arguments as a table entry describes them.
func (c *Call) Dispatch(entry *Program) {
	c.Program, c.Parsed = entry, entry.Options.Parse(c.Args)
	if entry.Prints != "" {
		c.Out = Text(entry.Prints)
	}
	// BSD's rm and its kin take a --help after an operand for a file, and go ahead.
	helps := c.Has("--help -help /?") && (len(c.Operands) == 0 || len(entry.Forms) > 0 || entry.Scope != nil)
	if helps && entry.Does != Nothing || len(c.Args) == 1 && c.Args[0] == "--version" {
		c.Unproven = c.Unproven || len(c.Args) > 1
		return
	}
	if entry.Harmless != "" {
		if _, dryRun := c.Match(entry.Harmless); dryRun {
			c.Unproven = true
			return
		}
	}
	for _, dir := range c.Values(entry.Folder) {
		c.Chdir(dir)
	}
	form, rest := Form{Does: entry.Does, Run: entry.Run}, c.Operands
	for _, candidate := range entry.Forms {
		if after, matched := c.Match(candidate.When); matched {
			form, rest = candidate, after
			break
		}
	}
	// That no listed form matches does not prove that a program with many is only being asked something.
	c.Unproven = c.Unproven || len(entry.Forms) > 1 && form.When == "" && form.Does == Nothing && len(c.Args) > 0
	c.apply(form, rest)
	for _, file := range c.Values(entry.Outputs) {
		c.Overwrite(file, c.Out)
		c.Store(c.Cargo, file)
		c.Cargo = Cargo{}
	}
}

func (c *Call) apply(form Form, rest []string) {
	switch {
	case form.Run != nil:
		c.Operands = rest
		form.Run(c)
	case form.Does == Nothing:
	case form.Does == "" || form.Does == action.Opaque:
		c.RunOpaque()
	case form.Does.TargetKind() == action.PathTarget:
		c.applyToFiles(form, rest)
	default:
		c.Effect(form, rest)
	}
}

func (c *Call) applyToFiles(form Form, files []string) {
	if form.Does == action.Read {
		c.Filter(files)
		return
	}
	c.Status = Succeeds
	for _, file := range files {
		switch form.Does {
		case action.Delete:
			c.Delete(file, form.Sweep)
		case action.Overwrite:
			c.Overwrite(file, Text(Unknown))
		case action.Write:
			c.Create(file)
		default:
			c.Edit(file)
		}
	}
}

// Effect records a form's action on whatever the operands name.
func (c *Call) Effect(form Form, named []string) {
	done := action.Action{Type: form.Does, Sweep: form.Sweep, Detail: form.Detail, Target: strings.Join(named, " ")}
	if done.Target == "" || form.Does.TargetKind() == action.ResourceTarget || form.Does.TargetKind() == action.SystemTarget {
		// Options name resources as often as operands do, and an answer is remembered for the target.
		done.Target = strings.Join(append([]string{c.Name}, c.Args...), " ")
	}
	done.Sweep = done.Sweep || !Known(done.Target)
	if c.Program.Scope != nil && form.Does != action.Egress {
		c.World.Looked[state.Targets] = true
		done.Scope = c.Program.Scope(c)
	}
	done.Target = cmp.Or(done.Target, c.Name)
	c.Emit(done, state.Stake{})
}

// Subcommand hands the call to the entry that its first operand names, in a program's own table.
func (c *Call) Subcommand(table []Program) {
	at := slices.IndexFunc(table, func(entry Program) bool { return options.In(entry.Names, c.Operand(0)) })
	switch {
	case at >= 0:
		c.Name, c.Args = c.Name+" "+c.Operands[0], c.Operands[1:]
		c.Dispatch(&table[at])
	case !Known(c.Operand(0)):
		c.CannotInspect(UnknownCommand)
	default:
		c.RunOpaque()
	}
}

// Unproven is the Run of a program that changes nothing, but that Heed does not vouch for.
func Unproven(c *Call) { c.Unproven = true }
