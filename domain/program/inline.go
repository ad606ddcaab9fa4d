package program

import (
	"strings"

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
		first := effect.Args[0]
		if effect.Does < script.Shell && (first == "~" || strings.HasPrefix(first, "~/")) {
			first = c.Getenv("HOME") + first[1:]
		}
		switch {
		case first == "":
		case effect.Does == script.Delete || effect.Does == script.DeleteTree:
			c.Delete(first, effect.Does == script.DeleteTree)
		case effect.Does == script.Overwrite:
			c.Overwrite(first, Text(Unknown))
		case effect.Does == script.Append:
			c.Append(first, Text(Unknown))
		case effect.Does == script.Shell:
			c.Shell(first)
		default:
			c.Exec(effect.Args...)
		}
	}
	c.Out, c.Status = Text(Unknown), Undecided
}
