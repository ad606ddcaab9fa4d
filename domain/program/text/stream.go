package text

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heed/domain/action"
	"heed/domain/program"
	"heed/domain/script"
)

func sed(c *program.Call) {
	scripts, files := c.Values("-e --expression"), c.Operands
	if c.Has("-i -I") && len(files) > 1 && (files[0] == "" || files[0] == ".bak") { // the BSD form of -i
		files = files[1:]
	}
	if len(scripts) == 0 && !c.Has("-f --file") && len(files) > 0 {
		scripts, files = files[:1], files[1:]
	}
	if c.Has("-f --file") {
		c.Opaque(c.Name)
	}
	for _, text := range scripts {
		written, runs := sedEffects(text)
		for _, file := range written {
			c.Overwrite(file, program.Text(program.Unknown))
		}
		if runs {
			c.CannotInspect(program.UnknownText)
		}
	}
	if c.Has("-i -I --in-place") {
		edit(c, files)
		return
	}
	overLines(c, files, func(lines []string) ([]string, bool) {
		if len(scripts) != 1 || c.Has("-n") {
			return nil, false
		}
		return substitute(scripts[0], lines, c.Has("-E -r"))
	})
}

// sedEffects finds the files a sed script writes, and whether it runs commands.
func sedEffects(text string) (written []string, runs bool) {
	for text != "" {
		command, size := text[0], 1
		switch {
		case command == '/':
			size += delimited(text[1:], '/', 1)
		case (command == 's' || command == 'y') && len(text) > 2:
			size += 1 + delimited(text[2:], text[1], 2)
			size += len(text[size:]) - len(strings.TrimLeft(text[size:], "gpiImM0123456789"))
		case strings.IndexByte("wWeaicr#", command) >= 0:
			line, _, _ := strings.Cut(text[1:], "\n")
			if size += len(line); command == 'w' || command == 'W' {
				written = append(written, strings.TrimSpace(line))
			}
			runs = runs || command == 'e'
			for strings.IndexByte("aic", command) >= 0 && text[size-1] == '\\' && size < len(text) { // text that goes on
				line, _, _ = strings.Cut(text[size+1:], "\n")
				size += 1 + len(line)
			}
		case strings.IndexByte(":btT", command) >= 0:
			size += max(strings.IndexAny(text[1:]+";", ";\n"), 0)
		}
		text = text[min(size, len(text)):]
	}
	return written, runs
}

// delimited returns the length of text up to and with its count'th unescaped delimiter.
func delimited(text string, delimiter byte, count int) int {
	inBrackets := false
	for i := 0; i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '[' && strings.Contains(text[i:], "]") || text[i] == ']':
			inBrackets = text[i] == '['
		case text[i] == delimiter && !inBrackets:
			if count--; count == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// substitute follows a script that is one plain s command.
func substitute(text string, lines []string, extended bool) ([]string, bool) {
	if len(text) < 4 || text[0] != 's' || !program.Known(text+strings.Join(lines, "")) {
		return nil, false
	}
	parts := strings.Split(text[2:], text[1:2])
	if len(parts) != 3 || parts[2] != "" && parts[2] != "g" || strings.Contains(parts[1], `\`) || len(parts[1]) > 256 {
		return nil, false
	}
	if !extended {
		parts[0] = program.FromBasic(parts[0], "(){}|+?")
	}
	expression, err := regexp.Compile(parts[0])
	if err != nil || parts[2] == "g" && len(parts[1]) > 4 {
		return nil, false
	}
	for i, line := range lines {
		first := true
		lines[i] = expression.ReplaceAllStringFunc(line, func(match string) string {
			if !first && parts[2] == "" {
				return match
			}
			first = false
			return strings.Replace(parts[1], "&", match, 2)
		})
	}
	return lines, true
}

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
	field, prints := strings.CutPrefix(strings.Join(strings.Fields(strings.Trim(body, "}; ")), ""), "print$")
	n, err := strconv.Atoi(strings.Replace(field, "NF", "-1", 1))
	condition = strings.TrimSpace(condition)
	if skip, counts := strings.CutPrefix(strings.ReplaceAll(condition, " ", ""), "NR>"); counts && skip == "1" {
		condition, lines = "", lines[1:]
	}
	expression, bad := regexp.Compile(strings.Trim(condition, "/"))
	if !prints || err != nil || bad != nil || len(separator) > 1 || condition != "" && (condition[0] != '/' || strings.Count(condition, "/") != 2) {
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
		case !expression.MatchString(line) || n > len(fields) || len(fields) == 0:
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
