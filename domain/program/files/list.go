package files

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/options"
	"heed/domain/program"
)

// listed is a name that ls prints. A stand-in has no path.
type listed struct {
	name, path string
}

// list prints the names that ls would, when it is asked for names only.
func list(c *program.Call) {
	world := c.World.Fork()
	c.Out = program.Lazy(func() string {
		c.World = world
		var entries []listed
		for _, arg := range c.OperandsOr(".") {
			entries = append(entries, listOperand(c, arg)...)
		}
		exact := order(c, entries) && !c.Has("-l -R -s -i -g -o -n -F -p -m -x -C -u -c -X -v -U -f --sort")
		names := make([]string, len(entries))
		for i, entry := range entries {
			names[i] = entry.name
		}
		if !exact {
			return program.Vague(program.Lines(names))
		}
		return program.Lines(names)
	})
}

func listOperand(c *program.Call, arg string) (found []listed) {
	world, target := c.World, c.Locate(arg, true)
	switch {
	case target.Path == "" || c.Skim() || world.Uncertain && world.Lstat(target.Path) == nil:
		return []listed{{name: filepath.Join(filepath.Dir(arg), program.Listed)}}
	case world.IsDir(target.Path) && !c.Has("-d --directory"):
		entries, _ := world.List(target.Path) // ls prints nothing for it either
		for _, entry := range entries {
			if hidden := entry.Name()[0] == '.' && !c.Has("-a -A --all --almost-all"); !hidden && !options.Like(strings.Join(c.Values("-I --ignore"), " "), entry.Name()) {
				found = append(found, listed{entry.Name(), filepath.Join(target.Path, entry.Name())})
			}
		}
	case world.Lstat(target.Path) != nil:
		return []listed{{arg, target.Path}}
	}
	return found
}

// order applies -t, -S and -r, and reports whether it could.
func order(c *program.Call, entries []listed) bool {
	if c.Has("-t -S") {
		if slices.ContainsFunc(entries, func(entry listed) bool { return entry.path == "" || c.World.Lstat(entry.path).ModTime().IsZero() }) {
			return false
		}
		bySize := c.Has("-S")
		slices.SortStableFunc(entries, func(a, b listed) int {
			first, second := c.World.Lstat(a.path), c.World.Lstat(b.path)
			if bySize {
				return cmp.Compare(second.Size(), first.Size())
			}
			return second.ModTime().Compare(first.ModTime())
		})
	}
	if c.Has("-r --reverse") {
		slices.Reverse(entries)
	}
	return true
}
