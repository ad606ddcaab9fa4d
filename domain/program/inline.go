package program

import (
	"strings"

	"heed/domain/action"
	"heed/domain/script"
)

// Perform records the plain calls found in an inline program.
func (c *Call) Perform(effects []script.Effect) {
	c.Care = max(c.Care, InScript)
	for _, effect := range effects {
		switch {
		case effect.Does == script.Hidden:
			strict := c.Context
			strict.Care = Strict
			strict.CannotInspect(UnknownText)
		case effect.Args[0] == "":
		case effect.Does == script.DeleteCloud:
			c.Do(action.DeleteCloud, effect.Args[0])
		case effect.Does == script.Shell:
			c.Shell(strings.ReplaceAll(effect.Args[0], script.Some, Listed))
		case effect.Does == script.Exec:
			argv := make([]string, len(effect.Args))
			for i, arg := range effect.Args {
				argv[i] = c.spell(arg)
			}
			c.Exec(argv...)
		default:
			c.performOnFiles(effect)
		}
	}
	c.Out, c.Status = Text(Unknown), Undecided
}

// spell writes a script's path as a command's argument.
func (c *Call) spell(path string) string {
	if path == "~" || strings.HasPrefix(path, "~/") {
		path = c.Getenv("HOME") + path[1:]
	}
	return strings.ReplaceAll(path, script.Some, Listed)
}

func (c *Call) performOnFiles(effect script.Effect) {
	paths := []string{c.spell(effect.Args[0])}
	if strings.Contains(paths[0], "*") {
		paths = Few(c.Glob(paths[0]))
	}
	if care := c.Care; care == InScript && strings.Contains(effect.Args[0], script.Some) {
		c.Care = Strict // the names are not known, but their folder is
		defer func() { c.Care = care }()
	}
	for _, path := range paths {
		switch effect.Does {
		case script.Delete, script.DeleteTree:
			c.Delete(path, effect.Does == script.DeleteTree)
		case script.Overwrite:
			c.Overwrite(path, Text(Unknown))
		case script.Append:
			c.Append(path, Text(Unknown))
		case script.Move, script.Copy:
			c.Transfer(path, c.Into(path, c.spell(effect.Args[1])), Transfer{Move: effect.Does == script.Move, Recursive: true})
		case script.Chdir:
			c.Chdir(path)
		}
	}
}
