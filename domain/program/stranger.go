package program

import (
	"slices"
	"strings"

	"heed/domain/options"
)

// maxWrapperWords is how far into a stranger's arguments the command it runs is looked for.
const maxWrapperWords = 8

// runStranger records a program that is in no table. Many take an output file,
// or run the command that follows, so it is glanced at as one of those.
func (c *Call) runStranger() {
	c.RunOpaque()
	outputs := options.Spec{Style: options.Words, Values: outputOptions}.Parse(c.Args).Values(outputOptions)
	head := c.Args[:min(len(c.Args), maxWrapperWords)]
	at := slices.Index(head, "--") + 1
	if at == 0 {
		at = slices.IndexFunc(head, func(arg string) bool { return !strings.ContainsAny(arg, "/.=") && c.Find(arg) != nil })
	}
	if at == len(c.Args)-1 { // a lone word is more likely a name, as of a test to run
		at = -1
	}
	if len(outputs) == 0 && at < 0 {
		return
	}
	c.Glance(func(c *Call) {
		for _, file := range outputs {
			if target := c.Locate(file, true).Path; target != "" && !c.World.IsDir(target) {
				c.Overwrite(file, Text(Built))
			}
		}
		if at >= 0 {
			c.Exec(c.Args[at:]...)
		}
	})
}

const outputOptions = "-o -out -output --out --output --outfile --output-file"
