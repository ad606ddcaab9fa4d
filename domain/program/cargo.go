package program

import (
	"heed/domain/folder"
	"heed/domain/state"
)

// Cargo says what an archive or a patch on its way through a pipe is made of. Each part may be nil.
type Cargo struct {
	// Store notes that a file now holds a copy of the work in it.
	Store func(world *state.World, file string)
	// Apply records what a call destroys by applying it as a patch.
	Apply func(c *Call, reversed bool)
	// Unpack records what a call destroys by unpacking it in a folder.
	Unpack func(c *Call, dir string)
}

// Copies is the cargo of output that holds some files or folders whole.
func (c *Context) Copies(sources []string) Cargo {
	then := *c
	return Cargo{Store: func(world *state.World, file string) {
		for _, source := range sources {
			if from := then.Locate(source, false).Path; from != "" {
				world.Archive(from, file)
			}
		}
	}}
}

// Store records that a cargo has been written to a file.
func (c *Context) Store(cargo Cargo, arg string) {
	if cargo.Store == nil {
		return
	}
	if file := c.Locate(arg, true).Path; file != "" && !folder.IsSink(file) {
		cargo.Store(c.World, file)
	}
}

// CargoIn is the cargo of an input, which is standard input for "" and "-".
func (c *Context) CargoIn(arg string) Cargo {
	if arg == "" || arg == "-" || arg == "/dev/stdin" {
		return c.Fed
	}
	return c.Substituted[arg]
}
