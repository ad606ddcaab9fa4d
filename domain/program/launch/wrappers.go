package launch

import (
	"cmp"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/program"
)

func wrap(c *program.Call) { c.Exec(c.Operands...) }

// wrapUnproven is for wrappers that do something of their own as well.
func wrapUnproven(c *program.Call) {
	c.Unproven = true
	wrap(c)
}

func wrapAfterOne(c *program.Call) {
	c.Exec(c.From(1)...)
	c.Status, c.Endless = program.Undecided, false
}

func wrapAfterDashes(c *program.Call) {
	if c.Opaque(c.Name); c.Dashes >= 0 {
		c.Exec(c.From(c.Dashes)...)
	}
}

func chroot(c *program.Call) {
	c.Remote, c.Dir = &program.Remote{Name: c.Operand(0), Mounts: map[string]string{"": c.Locate(c.Operand(0), true).Text}}, "/"
	c.Unproven = true
	c.Exec(c.From(1)...)
}

func elevate(c *program.Call) {
	c.Elevated, c.Elevates = true, c.Elevates || !c.Unlikely
	if c.Has("-e --edit") {
		c.Exec(append([]string{"vi"}, c.Operands...)...)
		return
	}
	if c.Has("-s -i --shell --login") {
		c.Shell(strings.Join(c.Operands, " "))
		if len(c.Operands) == 0 {
			c.Exec("sh")
		}
		return
	}
	env(c)
}

func switchUser(c *program.Call) {
	c.Elevated, c.Elevates = true, c.Elevates || !c.Unlikely
	switch {
	case c.Has("-c --command"):
		runOption(c)
	case c.Has("-u"):
		wrap(c)
	default:
		c.Exec("sh")
	}
}

func env(c *program.Call) {
	argv := append(strings.Fields(c.Value("-S --split-string")), c.Operands...)
	assigns := 0
	for assigns < len(argv) && (strings.Contains(argv[assigns], "=") || argv[assigns] == "-" || argv[assigns] == program.Secret) {
		assigns++
	}
	if c.Setenv(argv[:assigns]...); assigns == len(argv) {
		c.Exec("printenv")
		return
	}
	c.Exec(argv[assigns:]...)
}

func flock(c *program.Call) {
	c.Create(c.Operand(0))
	if c.Operand(1) == "-c" {
		c.Shell(c.Operand(2))
		return
	}
	c.Exec(c.From(1)...)
}

func joinAndRun(c *program.Call) {
	c.Unproven = true
	c.Shell(strings.Join(c.Operands, " "))
}

func runOption(c *program.Call) {
	c.Unproven = true
	c.Shell(c.Value("-c --command --run"))
}

func recordSession(c *program.Call) {
	if runOption(c); !c.Has("-a --append") {
		c.Overwrite(c.Operand(0), c.Out)
	}
}

func runEach(c *program.Call) {
	c.Opaque(c.Name)
	c.Care = max(c.Care, program.InScript)
	for _, command := range c.Operands {
		c.Shell(command)
	}
}

// typeKeys reads keys sent to a pane as a command, since a shell is what usually gets them.
func typeKeys(c *program.Call) {
	c.Operands = slices.DeleteFunc(c.Operands, func(key string) bool { return key == "Enter" || strings.HasPrefix(key, "C-") })
	runEach(c)
}

func xargs(c *program.Call) {
	input := c.Stdin
	if file := c.Value("-a --arg-file"); file != "" {
		input = c.Input([]string{file})
	}
	argv := c.OperandsOr("echo")
	placeholder := c.Value("-I -J -i --replace")
	if c.Has("-i --replace") {
		placeholder = cmp.Or(placeholder, "{}")
	}
	items := splitInput(c, input.String(), placeholder != "")
	c.Stdin = nil
	switch {
	case placeholder != "":
		c.ExecEach(argv, placeholder, items)
	case c.Value("-n --max-args") == "1" || c.Value("-L") == "1":
		c.ExecEach(append(slices.Clone(argv), "\x00"), "\x00", items)
	case len(items) > 0 || !c.Has("-r --no-run-if-empty"):
		c.Mark(program.FromListing, items...)
		c.Exec(slices.Concat(argv, items)...)
	}
	c.Status = program.Undecided
}

func splitInput(c *program.Call, text string, byLine bool) []string {
	separators := " \t\n"
	switch {
	case c.Has("-0 --null"):
		if separators = "\x00"; !program.Known(text) {
			separators += "\n"
		}
	case c.Has("-d --delimiter"):
		separators = strings.ReplaceAll(c.Value("-d --delimiter"), `\n`, "\n")
	case byLine:
		separators = "\n"
	}
	var quote rune
	items := strings.FieldsFunc(text, func(r rune) bool {
		if (r == '"' || r == '\'') && len(separators) == 3 && (quote == 0 || quote == r) {
			quote ^= r
			return true
		}
		return quote == 0 && strings.ContainsRune(separators, r)
	})
	return items
}

// parallel hands its command to a shell, once for each item.
func parallel(c *program.Call) {
	command, items := c.Operands, splitInput(c, c.Stdin.String(), true)
	if at := slices.Index(command, ":::"); at >= 0 {
		command, items = command[:at], command[at+1:]
	}
	text, placeholder := strings.Join(command, " "), cmp.Or(c.Value("-I"), "{}")
	c.Unproven, c.Stdin = true, nil
	c.Mark(program.FromListing, items...)
	for _, item := range program.Few(items) {
		switch {
		case text == "":
			c.Shell(item)
		case strings.Contains(text, placeholder):
			c.Shell(strings.ReplaceAll(text, placeholder, `"$1"`), "sh", item)
		default:
			c.Shell(text+` "$1"`, "sh", item)
		}
	}
}

func shell(c *program.Call) {
	switch script := c.Operand(0); {
	case c.Has("-c"):
		c.Unproven = c.Unproven || c.Has("-l -i")
		c.Shell(script, c.From(1)...)
	case script == "" || script == "-" || c.Has("-s"):
		text := c.Stdin.String()
		c.Stdin = nil
		c.Shell(text, append([]string{c.Name}, c.Operands...)...)
	default:
		c.RunScript(action.Bash, script, c.From(1))
	}
}

func ssh(c *program.Call) {
	host := program.HostOf(c.Operand(0))
	command := c.Program.Options.Parse(c.From(1)).Operands // options may follow the host too
	c.Do(action.Egress, host)
	input := c.Stdin.String()
	if len(command) > 0 {
		c.Send(input+strings.Join(command, " "), host)
		input = strings.Join(command, " ")
	}
	if strings.Contains(strings.Join(c.Values("-o"), " "), "Command") {
		c.Opaque(c.Name)
	}
	c.OnRemote(&program.Remote{Name: host}, "~")
	c.Shell(input)
	c.Out, c.Status = program.Text(program.Unknown), program.Undecided
}
