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
		if effect.Does == script.Hidden {
			strict := c.Context
			strict.Care = Strict
			strict.CannotInspect(UnknownText)
			continue
		}
		path := func(arg string) string {
			if effect.Does < script.Shell && (arg == "~" || strings.HasPrefix(arg, "~/")) {
				return c.Getenv("HOME") + arg[1:]
			}
			return arg
		}
		first := path(effect.Args[0])
		switch {
		case first == "":
		case effect.Does == script.Delete || effect.Does == script.DeleteTree:
			c.Delete(first, effect.Does == script.DeleteTree)
		case effect.Does == script.Overwrite:
			c.Overwrite(first, Text(Unknown))
		case effect.Does == script.Append:
			c.Append(first, Text(Unknown))
		case effect.Does == script.Move || effect.Does == script.Copy:
			c.Transfer(first, c.Into(first, path(effect.Args[1])), Transfer{Move: effect.Does == script.Move, Recursive: true})
		case effect.Does == script.DeleteCloud:
			c.Do(action.DeleteCloud, first)
		case effect.Does == script.Chdir:
			c.Chdir(first)
		case effect.Does == script.Shell:
			c.Shell(first)
		default:
			c.Exec(effect.Args...)
		}
	}
	c.Out, c.Status = Text(Unknown), Undecided
}
