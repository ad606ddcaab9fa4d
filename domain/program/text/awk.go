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
	effects := script.Awk(text, c.Values("-v")...)
	if len(effects) > 0 {
		c.Do(action.Opaque, c.Name)
		c.Perform(effects)
	}
	overLines(c, files, func(lines []string) ([]string, bool) { return printField(text, c.Value("-F"), lines) })
	if strings.Contains(text, `"/`) || strings.Contains(text, `"~`) || strings.Contains(text, "../") || strings.Contains(text, "ENVIRON") || program.Vague(strings.Join(c.Values("-v"), "\n")) == program.Unknown {
		c.Out = program.Text(program.Unknown) // it may print paths of its own making
	}
}

// printField follows a program that is one "{print $n}", with at most a pattern, a field's comparison or "NR>1" before it.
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
	case strings.HasPrefix(condition, "$") && exact:
		lines, exact = comparingField(condition, separator, lines)
	case condition != "" && exact:
		address, negated := strings.CutPrefix(condition, "!")
		lines, exact = matchingLines(address, lines, !negated)
	}
	if !exact || err != nil || len(separator) > 1 {
		return nil, false
	}
	var printed []string
	for _, line := range lines {
		switch fields := split(line, separator); {
		case !program.Known(line) && !namesFile(line, separator, n):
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

func split(line, separator string) []string {
	if separator == "" {
		return strings.Fields(line)
	}
	return strings.Split(line, separator)
}

// comparingField follows a condition of the form $n == "text" or $n != "text".
func comparingField(condition, separator string, lines []string) ([]string, bool) {
	field, wanted, equal := strings.Cut(condition, "==")
	if !equal {
		field, wanted, _ = strings.Cut(condition, "!=")
	}
	n, err := strconv.Atoi(strings.TrimSpace(field[1:]))
	wanted, bad := strconv.Unquote(strings.TrimSpace(wanted))
	if err != nil || bad != nil || n < 1 || !program.Known(strings.Join(lines, "")) {
		return nil, false
	}
	return slices.DeleteFunc(lines, func(line string) bool {
		fields := split(line, separator)
		return (n <= len(fields) && fields[n-1] == wanted) != equal
	}), true
}
