package files

import (
	"path/filepath"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
	"heed/domain/state"
)

func remove(c *program.Call) {
	c.MaySweep()
	recursive := c.Has("-r -R --recursive")
	for _, file := range c.Operands {
		// rm refuses "." and "..", but the root and the home folder are too much to leave to that.
		if name := filepath.Base(file); name != "." && name != ".." || !c.World.Places.Zone(c.Locate(file, true).Text).Covered() {
			c.Delete(file, recursive)
		}
	}
	if c.Has("-f --force") {
		c.Status = program.Succeeds
	}
}

// removeMatching is for the deleters that expand wildcards themselves.
func removeMatching(c *program.Call) {
	for _, pattern := range c.Operands {
		for _, file := range c.Glob(pattern) {
			c.Delete(file, true)
		}
	}
}

// trash keeps what it takes, though not where the person left it.
func trash(c *program.Call) {
	for _, file := range c.Operands {
		c.Act(action.Move, c.Locate(file, false), true, c.World.Held)
	}
}

func removeEmpty(c *program.Call) {
	for _, dir := range c.Operands {
		c.Act(action.Write, c.Locate(dir, false), false, func(path string) state.Stake {
			if entries, err := c.World.List(path); err == nil && len(entries) == 0 {
				c.World.Remove(path)
			}
			return state.Stake{}
		})
	}
}

func shred(c *program.Call) {
	for _, file := range c.Operands {
		if c.Has("-r") {
			c.Delete(file, true)
		} else {
			c.Wipe(file, nil)
		}
	}
}

func truncate(c *program.Call) {
	size := c.Value("-s --size -l --length")
	for _, file := range c.Operands {
		if strings.HasPrefix(size, "+") || c.Name == "fallocate" {
			c.Edit(file)
		} else {
			c.Wipe(file, nil)
		}
		if c.Name == "fallocate" {
			fills(c, file, bytesIn(size))
		}
	}
}

func makeFile(c *program.Call) {
	for _, file := range c.From(1) {
		c.Wipe(file, nil)
		fills(c, file, bytesIn(c.Operand(0)))
	}
}

// fills records a write that would leave the disk all but full.
func fills(c *program.Call, file string, bytes float64) {
	const large = 1 << 30
	target := c.Locate(file, true)
	if bytes < large || target.Path == "" || folder.IsSink(target.Path) || folder.IsRawDisk(target.Path) {
		return
	}
	if free := c.World.Host.FreeBytes(filepath.Dir(target.Path)); free < 0 || bytes > 0.8*float64(free) {
		c.Emit(action.Action{Type: action.Exhaust, Target: target.Path, Detail: "disk"}, state.Stake{})
	}
}

// bytesIn reads a size such as 512, 4k or 10GiB.
func bytesIn(size string) float64 {
	digits := strings.TrimRight(size, "kKmMgGtTpPiBb")
	bytes, _ := strconv.ParseFloat(digits, 64) // a size that is not known counts as small
	if unit := strings.ToUpper(size[len(digits):]); unit != "" {
		for range strings.IndexByte("KMGTP", unit[0]) + 1 {
			bytes *= 1024
		}
	}
	return bytes
}

func dd(c *program.Call) {
	operands := map[string]string{"bs": "512"}
	for _, arg := range c.Args {
		name, value, _ := strings.Cut(arg, "=")
		if strings.HasPrefix(value, "~/") { // bash expands it, since the word looks like an assignment
			value = c.Getenv("HOME") + value[1:]
		}
		operands[name] = value
	}
	var inputs []string
	if operands["if"] != "" {
		inputs = []string{operands["if"]}
	}
	c.Filter(inputs)
	bytes := bytesIn(operands["bs"]) * bytesIn(operands["count"])
	if c.Endless = operands["count"] == "" && program.IsEndless(operands["if"]); c.Endless {
		bytes = 1e30
	}
	if output := operands["of"]; output != "" {
		if options.Like("*notrunc*", operands["conv"]) {
			c.Edit(output)
		} else {
			c.Overwrite(output, c.Out)
		}
		c.Endless = false
		fills(c, output, bytes)
	}
}
