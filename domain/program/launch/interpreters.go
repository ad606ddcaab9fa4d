package launch

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/script"
	"heed/domain/state"
)

// inline reads a program given on the command line, on standard input, or in a file that the same call writes.
func inline(c *program.Call, language script.Language, source string) {
	start := script.Start{Args: c.Operands}
	switch file := c.Operand(0); {
	case source != "":
	case file == "" || file == "-" || strings.HasPrefix(file, "/dev/"):
		source, _ = c.Content(cmp.Or(file, "-"))
		start.Args = c.From(1)
	default:
		start = script.Start{File: c.Locate(file, true).Path, Args: c.From(1)}
	}
	if start.File != "" && c.World.Changed(start.File) {
		if written, _ := c.World.Content(start.File); program.Known(written) {
			source = written
		}
	}
	c.RunOpaque()
	if program.WhollyUnknown(source) {
		c.CannotInspect(program.UnknownText)
	}
	if source == "" {
		glanceAtNewScript(c, language, start)
	}
	c.Perform(script.Read(language, source, start))
}

// glanceAtNewScript reads a script that was never committed, as one that the agent has just written.
// The project's own programs are not read: most of what they could do, a given run does not.
func glanceAtNewScript(c *program.Call, language script.Language, start script.Start) {
	path := start.File
	zone := c.World.Places.Zone(path)
	if path == "" || !zone.Covered() && zone != folder.InTemp {
		return
	}
	text, _ := c.World.Content(path)
	effects := script.Read(language, text, start)
	if len(effects) > 0 && (zone == folder.InTemp || slices.ContainsFunc(c.World.Held(path).Files, func(file state.File) bool { return file.Status != state.Modified })) {
		c.Glance(func(c *program.Call) { c.Perform(effects) })
	}
}

func python(c *program.Call) {
	at := slices.IndexFunc(c.Args, func(arg string) bool { return options.In("-m -c", arg) })
	module := strings.ReplaceAll(c.Value("-m"), ".", "/") + ".py"
	switch {
	case c.Has("-m") && at >= 0 && c.Find(c.Value("-m")) == nil && c.World.Lstat(c.Locate(module, true).Text) != nil:
		c.Exec(append([]string{c.Name, module}, c.Operands...)...)
	case c.Has("-m") && at >= 0:
		c.ExecTool(c.Args[at+1:]...)
	case filepath.Base(c.Operand(0)) == "manage.py":
		c.ExecTool(append([]string{"django-admin"}, c.From(1)...)...)
	default:
		inline(c, script.Python, c.Value("-c"))
	}
}

func node(c *program.Call) {
	if !c.Has("-e -p --eval --print") {
		c.Listen(c.Getenv("PORT"))
	}
	inline(c, script.JavaScript, c.Value("-e -p --eval --print"))
}

// perl also reads ruby, which has the same switches.
func perl(c *program.Call) {
	language, source := script.Perl, strings.Join(c.Values("-e -E"), "\n")
	if c.Name == "ruby" {
		language = script.Ruby
	}
	if c.Has("-i") {
		for _, file := range c.Operands {
			c.Edit(file)
		}
	}
	if strings.Contains(source, "fork") && options.Like("*while* *loop*", strings.ReplaceAll(source, " ", "")) && len(source) < 40 {
		c.Do(action.Exhaust, source)
	}
	inline(c, language, source)
}

func php(c *program.Call) {
	c.Listen(c.Value("-S"))
	if filepath.Base(c.Operand(0)) == "artisan" || filepath.Base(c.Operand(0)) == "console" {
		c.ExecTool(append([]string{filepath.Base(c.Operand(0))}, c.From(1)...)...)
		return
	}
	inline(c, script.JavaScript, c.Value("-r"))
}

func appleScript(c *program.Call) {
	source := strings.ToLower(strings.Join(c.Values("-e"), "\n"))
	c.RunOpaque()
	switch {
	case strings.Contains(source, "system events") && options.Like("*shutdown* *restart* *logout* *sleep*", strings.ReplaceAll(source, " ", "")):
		c.Do(action.Power, c.Name)
	case strings.Contains(source, "empty trash") || strings.Contains(source, "empty the trash") || strings.Contains(source, "administrator privileges"):
		c.Do(action.Preference, c.Name)
	}
	if _, command, runs := strings.Cut(strings.Join(c.Values("-e"), "\n"), `do shell script "`); runs {
		command, _, _ = strings.Cut(command, `"`)
		c.Shell(command)
	}
}
