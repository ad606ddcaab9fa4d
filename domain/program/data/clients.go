package data

import (
	"cmp"
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

// input joins the text given in options, in files and on standard input.
func input(c *program.Call, inline, files string) string {
	texts := c.Values(inline)
	for _, file := range c.Values(files) {
		text, _ := c.Content(file) // one that is too large to read is a dump being loaded
		texts = append(texts, text)
	}
	if len(texts) == 0 {
		return c.Stdin.String()
	}
	return strings.Join(texts, ";\n")
}

func client(c *program.Call) {
	inline := "-c --command -e --execute -Q --query"
	if options.In(c.Program.Options.Values, "-q") {
		inline += " -q"
	}
	RunSQL(c, input(c, inline, "-f --file -i"), serverOf(c))
}

// RunSQL records what some statements would do on a server.
func RunSQL(c *program.Call, text string, server Server) {
	c.Do(action.Egress, server.String())
	if program.WhollyUnknown(text) && !server.disposable(c) {
		c.CannotInspect(program.UnknownText)
	}
	live := state.StageOf(server.String()) == state.Production
	for _, statement := range Statements(text) {
		switch effect := statement.Effect(); {
		case effect == Destroys || effect == Changes && live && statement[0] != "INSERT":
			on := server
			if len(statement) > 2 && statement[1] == "DATABASE" {
				on.Database = strings.ToLower(statement[len(statement)-1])
			}
			on.destroy(c, statement.String())
		case effect == Grants && !program.IsLoopback(cmp.Or(server.Host, "localhost")):
			c.Emit(action.Action{Type: action.GrantAccess, Target: statement.String(), Scope: server.String()}, state.Stake{})
		}
	}
}

// embedded reads the databases that are one file, which a snapshot brings back like any other.
func embedded(c *program.Call) {
	text := strings.Join(append(c.Values("-c -cmd"), c.From(1)...), "\n;")
	if text == "" {
		text = c.Stdin.String()
	}
	file := c.Operand(0)
	changes := !program.Known(text) || slices.ContainsFunc(Statements(text), func(statement Statement) bool { return statement.Effect() != Reads })
	for line := range strings.Lines(text) {
		if command, argument, _ := strings.Cut(strings.Trim(line, "; \n"), " "); options.In(".shell .system", command) {
			c.Shell(argument)
		} else if options.In(".read .restore .import .output .once .backup .save", command) {
			c.RunOpaque()
		}
	}
	switch c.Unproven = true; {
	case file == "" || file == ":memory:":
	case changes && !c.Has("-readonly"):
		c.Edit(file)
	default:
		c.Read(file, false)
	}
}

func mongo(c *program.Call) {
	server, script := serverOf(c), input(c, "--eval", "-f --file")
	c.Do(action.Egress, server.String())
	for _, method := range []string{"dropDatabase", "drop", "deleteMany", "remove", "dropCollection", "dropAllUsers"} {
		if strings.Contains(strings.ReplaceAll(script, " ", ""), "."+method+"(") {
			server.destroy(c, method)
		}
	}
}

func redis(c *program.Call) {
	server := serverAt(c.Value("-u"))
	server.Host, server.Database = cmp.Or(server.Host, c.Value("-h"), "localhost"), cmp.Or(c.Value("-n"), server.Database)
	c.Do(action.Egress, server.String())
	commands := [][]string{c.Operands}
	if len(c.Operands) == 0 {
		for line := range strings.Lines(c.Stdin.String()) {
			commands = append(commands, strings.Fields(line))
		}
	}
	for _, command := range commands {
		text := strings.Join(command, " ")
		switch {
		case len(command) == 0:
		case options.Like("flushall flushdb", command[0]), options.Like("del unlink", command[0]) && (!program.Known(text) || !program.IsLoopback(server.Host)),
			options.Like("eval", command[0]) && options.Like("*flush* *'del'*", text):
			server.destroy(c, strings.ToUpper(command[0]))
		case options.Like("shutdown replicaof slaveof", command[0]) || options.Like("config?set* debug?segfault* cluster?reset*", strings.ReplaceAll(text, " ", "?")):
			c.Do(action.ChangeService, "redis "+server.String())
		}
	}
}
