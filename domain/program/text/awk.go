package text

import (
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/program"
	"heed/domain/script"
)

func awk(c *program.Call) {
	text, files := c.Operand(0), c.From(1)
	if c.Has("-f -e") {
		text, files = c.Value("-e"), c.Operands
		c.Opaque(c.Name)
	}
	files = slices.DeleteFunc(slices.Clone(files), func(file string) bool { return strings.Contains(file, "=") })
	if c.Value("-i --include") == "inplace" {
		edit(c, files)
	}
	c.Unproven = c.Unproven || strings.Contains(text, "ENVIRON") || strings.Contains(text, "getline")
	effects := script.Awk(text)
	if len(effects) > 0 {
		c.Do(action.Opaque, c.Name)
		c.Perform(effects)
	}
	overLines(c, files, func(lines []string) ([]string, bool) { return printField(text, c.Value("-F"), lines) })
	if strings.Contains(text, `"/`) || strings.Contains(text, `"~`) {
		c.Out = program.Text(program.Unknown) // it may print paths of its own making
	}
}

// printField follows a program that is one "{print $n}", with at most a pattern or "NR>n" before it.
func printField(text, separator string, lines []string) ([]string, bool) {
	condition, body, _ := strings.Cut(strings.TrimSpace(text), "{")
	body = strings.Join(strings.Fields(strings.Trim(body, "}; ")), "")
	if body == "print" || !strings.Contains(text, "{") {
		body = "print$0"
	}
	field, exact := strings.CutPrefix(body, "print$")
	n, err := strconv.Atoi(strings.Replace(field, "NF", "-1", 1))
	switch condition = strings.TrimSpace(condition); {
	case strings.ReplaceAll(condition, " ", "") == "NR>1":
		lines = lines[1:]
	case condition != "" && exact:
		address, negated := strings.CutPrefix(condition, "!")
		lines, exact = matchingLines(address, lines, !negated)
	}
	if !exact || err != nil || len(separator) > 1 {
		return nil, false
	}
	var printed []string
	for _, line := range lines {
		fields := strings.Fields(line)
		if separator != "" {
			fields = strings.Split(line, separator)
		}
		switch {
		case !program.Known(line):
			return nil, false
		case n > len(fields) || len(fields) == 0:
		case n == 0:
			printed = append(printed, line)
		case n < 0:
			printed = append(printed, fields[len(fields)-1])
		default:
			printed = append(printed, fields[n-1])
		}
	}
	return printed, true
}
