package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"heed/domain/program"
	"heed/domain/state"
)

// overLines prints what change makes of the lines of the files or of standard input.
// change returns false when it cannot tell.
func overLines(c *program.Call, files []string, change func(lines []string) ([]string, bool)) {
	input := c.Input(files)
	c.Out = program.Lazy(func() string {
		text := input.String()
		if text == "" {
			return ""
		}
		if lines, exact := change(strings.Split(strings.TrimSuffix(text, "\n"), "\n")); exact {
			return program.Lines(lines)
		}
		return program.Vague(text)
	})
}

func cat(c *program.Call) {
	c.Out, c.Endless = c.Input(c.Operands), slices.ContainsFunc(c.Operands, program.IsEndless)
	if c.Cargo = c.CargoIn(c.Operand(0)); len(c.Operands) == 0 {
		return
	}
	c.Cargo.Store = func(world *state.World, file string) {
		if !slices.ContainsFunc(c.Operands, func(source string) bool { return world.IsDir(c.Locate(source, true).Text) }) {
			c.Copies(c.Operands).Store(world, file)
		}
	}
}

func reverseLines(c *program.Call) {
	overLines(c, c.Operands, func(lines []string) ([]string, bool) {
		for i, line := range lines {
			letters := []rune(line)
			slices.Reverse(letters)
			lines[i] = string(letters)
		}
		return lines, true
	})
}

func headOrTail(c *program.Call) {
	count := cmp.Or(c.Value("-n --lines"), "10")
	for _, arg := range c.Args {
		if _, err := strconv.Atoi(arg); err == nil && arg[0] == '-' && !c.Has("-n") {
			count = arg[1:]
		}
	}
	overLines(c, c.Operands, func(lines []string) ([]string, bool) {
		n, err := strconv.Atoi(count)
		switch {
		case err != nil || n < 0 || c.Has("-c --bytes") || !program.Known(strings.Join(lines, "")):
			return nil, false
		case c.Name == "head":
			return lines[:min(n, len(lines))], true
		case count[0] == '+':
			return lines[min(max(n-1, 0), len(lines)):], true
		}
		return lines[max(len(lines)-n, 0):], true
	})
}

func sortLines(c *program.Call) {
	if c.Has("--compress-program") {
		c.Opaque(c.Name)
	}
	overLines(c, c.Operands, func(lines []string) ([]string, bool) {
		if slices.Sort(lines); c.Has("-r --reverse") {
			slices.Reverse(lines)
		}
		return lines, true
	})
}

// uniq also serves xxd and json.tool: all read their first operand and write their second.
func uniq(c *program.Call) {
	overLines(c, c.Operands[:min(len(c.Operands), 1)], func(lines []string) ([]string, bool) {
		return slices.Compact(lines), c.Name == "uniq" && len(c.Options) == 0
	})
	if c.Name != "uniq" {
		c.Filter(nil)
	}
	c.Overwrite(c.Operand(1), c.Out)
}

func cut(c *program.Call) {
	overLines(c, c.Operands, func(lines []string) ([]string, bool) {
		list, open := strings.CutSuffix(c.Value("-f -c -b"), "-")
		n, err := strconv.Atoi(list)
		if err != nil || n < 1 {
			return nil, false
		}
		separator := ""
		if c.Has("-f") {
			separator = cmp.Or(c.Value("-d"), "\t")
		}
		for i, line := range lines {
			if parts := strings.Split(line, separator); !program.Known(line) && (open || !namesFile(line, separator, n)) {
				return nil, false
			} else if open {
				lines[i] = strings.Join(parts[min(n-1, len(parts)):], separator)
			} else if len(parts) > 1 {
				lines[i] = strings.Join(parts[min(n-1, len(parts)):min(n, len(parts))], "")
			}
		}
		return lines, true
	})
}

// namesFile reports that a field is the file's name in a line that grep found.
func namesFile(line, separator string, field int) bool {
	return separator == ":" && field == 1 && strings.HasSuffix(line, foundLine)
}

func translate(c *program.Call) {
	input, plain := c.Stdin, strings.NewReplacer(`\n`, "\n", `\0`, "\x00", `\t`, "\t", `\r`, "\r")
	c.Out = program.Lazy(func() string {
		from, to := plain.Replace(c.Operand(0)), plain.Replace(c.Operand(1))
		if len(from) == 1 && (len(to) == 1 && len(c.Options) == 0 || c.Has("-d") && len(c.Options) == 1) {
			return strings.ReplaceAll(input.String(), from, to)
		}
		return program.Vague(input.String())
	})
}

// query is jq and yq, whose first operand is a program.
func query(c *program.Call) {
	files := c.From(1)
	if c.Name == "yq" && len(c.Operands) > 0 && slices.Contains([]string{"e", "eval", "ea", "eval-all"}, c.Operand(0)) {
		files = c.From(2)
	}
	if c.Has("--arg --argjson --slurpfile --rawfile") || strings.Contains(strings.ToLower(c.Operand(0)), "env") {
		c.Unproven = true
	}
	if c.Filter(files); c.Has("-i --inplace --in-place") {
		edit(c, files)
	}
}

func replaceInPlace(c *program.Call) { edit(c, c.From(2)) }

func edit(c *program.Call, files []string) {
	for _, file := range files {
		c.Edit(file)
	}
	c.Status = program.Succeeds
}
