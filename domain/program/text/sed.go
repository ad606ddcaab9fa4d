package text

import (
	"regexp"
	"slices"
	"strings"

	"heed/domain/program"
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
		if len(scripts) != 1 {
			return nil, false
		}
		if address, picks := strings.CutSuffix(scripts[0], map[bool]string{true: "p", false: "d"}[c.Has("-n")]); picks && strings.HasPrefix(address, "/") {
			if !c.Has("-E -r") {
				address = program.FromBasic(address, "(){}|+?")
			}
			return matchingLines(address, lines, c.Has("-n"))
		}
		if c.Has("-n") {
			return nil, false
		}
		return substitute(scripts[0], lines, c.Has("-E -r"))
	})
	if printed := c.Out; slices.ContainsFunc(scripts, writesPath) {
		c.Out = func() string {
			if text := printed.String(); program.Known(text) {
				return text
			}
			return program.Unknown
		}
	}
}

// writesPath reports a script that may put a path to elsewhere in its output.
func writesPath(script string) bool {
	return strings.Contains(script, "..") || strings.Contains(script, `/\/`) || strings.Contains(script, "#/") ||
		strings.Contains(script, "@/") || program.Vague(strings.TrimLeft(script, "/")) == program.Unknown
}

// matchingLines keeps the lines that match an address of the form /pattern/, or those that do not.
func matchingLines(address string, lines []string, keep bool) ([]string, bool) {
	if len(address) < 3 || address[0] != '/' || delimited(address[1:]+" ", '/', 1) != len(address)-1 || !program.Known(address+strings.Join(lines, "")) {
		return nil, false
	}
	expression, err := regexp.Compile(address[1 : len(address)-1])
	if err != nil {
		return nil, false
	}
	return slices.DeleteFunc(lines, func(line string) bool { return expression.MatchString(line) != keep }), true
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
