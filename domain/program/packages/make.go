package packages

import (
	"slices"
	"strings"

	"heed/domain/makefile"
	"heed/domain/options"
	"heed/domain/program"
)

func runMake(c *program.Call) {
	c.RunOpaque()
	var goals, arguments []string
	for _, operand := range c.Operands {
		name, dir, assigns := strings.Cut(operand, "=")
		if assigns {
			arguments = append(arguments, operand)
		} else if strings.Trim(operand, "0123456789"+program.Name) != "" { // else it is the count after -j
			goals = append(goals, operand)
		}
		if options.Like("prefix destdir", name) && slices.Contains(c.Operands, "install") {
			c.Fill(c.Locate(dir, true))
		}
	}
	c.Glance(func(c *program.Call) { runRecipes(c, goals, arguments) })
}

func runRecipes(c *program.Call, goals, arguments []string) {
	exists := func(file string) bool { return c.World.Lstat(c.Locate(file, true).Text) != nil }
	files := append(c.Values("-f --file --makefile"), "GNUmakefile", "makefile", "Makefile")
	at := slices.IndexFunc(files, exists)
	if at < 0 {
		return
	}
	text, _ := c.Content(files[at]) // one too large to read runs nothing that is known
	setting := makefile.Setting{Arguments: arguments, Dir: c.Dir, Env: c.Env, Exists: exists, Read: c.Content, Unknown: program.Unknown}
	lines := makefile.Commands(text, goals, setting)
	c.Setenv(arguments...)
	for _, line := range lines {
		if c.Shell(line.Text); c.Stopped || c.Status == program.Fails && !line.MayFail && !c.Has("-i -k --ignore-errors --keep-going") {
			return
		}
	}
}
