package winshell

import (
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

// Cmd runs text in cmd.exe, as a child of a call.
func Cmd(parent *program.Call, text string) {
	s := start(parent)
	for line := range strings.Lines(strings.NewReplacer("^\r\n", "", "^\n", "").Replace(text)) {
		line = strings.TrimLeft(strings.TrimRight(line, "\r\n"), "@ \t")
		if !strings.HasPrefix(line, ":") && s.Count() {
			s.cmdLine(s.percents(line))
		}
	}
}

// percents expands %NAME%, which cmd does for a whole line before it reads any of it.
func (s *session) percents(line string) string {
	var expanded strings.Builder
	for expanded.Len() < maxValue {
		before, rest, _ := strings.Cut(line, "%")
		name, after, closed := strings.Cut(rest, "%")
		if !closed {
			return expanded.String() + line
		}
		if expanded.WriteString(before); name == "" || strings.ContainsAny(name, " \"") {
			expanded.WriteByte('%')
			line = strings.TrimPrefix(rest, "%")
			continue
		}
		expanded.WriteString(s.environment(name))
		line = after
	}
	s.Stop(program.TooMany)
	return ""
}

func (s *session) cmdLine(line string) {
	var input program.Stream
	skipping := false
	for line != "" && s.Count() {
		command, separator, rest := cutCommand(line)
		if !skipping {
			var ok bool
			if input, ok = s.cmdCommand(command, cmdWords(command), input); !ok {
				skipping = true
			}
		}
		if skipping = skipping && separator == "&&"; separator != "|" {
			input = nil
		}
		line = rest
	}
}

// cutCommand splits at the first &, &&, | or || outside quotes. A backslash escapes nothing.
func cutCommand(line string) (command, separator, rest string) {
	quoted := false
	for i := 0; i < len(line); i++ {
		switch char := line[i]; {
		case char == '"':
			quoted = !quoted
		case quoted:
		case char == '^':
			i++
		case char == '|' || char == '&' && (i == 0 || line[i-1] != '>'):
			end := i + 1
			if end < len(line) && line[end] == char {
				end++
			}
			return line[:i], line[i:end], line[end:]
		}
	}
	return line, "", ""
}

// redirection marks a word of cmdWords that is an operator and not text.
const redirection = "\x00"

func cmdWords(command string) (words []string) {
	var word strings.Builder
	quoted, begun := false, false
	flush := func() {
		if begun {
			words = append(words, word.String())
		}
		word.Reset()
		begun = false
	}
	for i := 0; i < len(command); i++ {
		switch char := command[i]; {
		case char == '"':
			quoted, begun = !quoted, true
		case !quoted && strings.IndexByte(" \t()", char) >= 0:
			flush()
		case !quoted && char == '>':
			if options.In("1 2", word.String()) {
				begun = false
			}
			if flush(); len(words) > 0 && words[len(words)-1] == redirection+">" {
				words[len(words)-1] += ">"
			} else {
				words = append(words, redirection+">")
			}
		default:
			if !quoted && char == '^' && i+1 < len(command) {
				i++
			}
			word.WriteByte(command[i])
			begun = true
		}
	}
	flush()
	return words
}

// cmdCommand reports false for a command that is known to fail.
func (s *session) cmdCommand(source string, words []string, input program.Stream) (program.Stream, bool) {
	for at := slices.IndexFunc(words, isRedirection); at >= 0 && s.Count(); at = slices.IndexFunc(words, isRedirection) {
		if at+1 < len(words) && !strings.HasPrefix(words[at+1], "&") {
			s.redirect(words[at], words[at+1], program.Text(program.Unknown))
		}
		words = slices.Delete(words, at, min(at+2, len(words)))
	}
	words = withoutConditions(words)
	if len(words) == 0 {
		return nil, true
	}
	name, flags, glued := strings.Cut(words[0], "/")
	if glued && options.Like("rd rmdir del erase", name) {
		words = slices.Concat([]string{name, "/" + flags}, words[1:])
	}
	switch name = strings.ToLower(words[0]); name {
	case "rem", "echo", "echo.", "exit", "goto", "pause", "cls", "setlocal", "endlocal", "popd", "title":
	case "cd", "chdir", "pushd":
		dir := slices.DeleteFunc(words[1:], func(word string) bool { return strings.EqualFold(word, "/d") })
		return nil, len(dir) == 0 || s.changeFolder(strings.Join(dir, " "))
	case "set":
		variable, value, _ := strings.Cut(strings.Join(words[1:], " "), "=")
		s.variables["env:"+strings.ToLower(variable)] = value
	case "for":
		s.cmdFor(source, words)
	default:
		if options.In("rmdir mkdir dir type rename", name) {
			words[0] = "cmd:" + name // these mean something else to a POSIX shell
		}
		return s.run(source, words, input), true
	}
	return program.Text(program.Unknown), true
}

func isRedirection(word string) bool { return strings.HasPrefix(word, redirection) }

// withoutConditions takes off what only says when or how the command runs.
func withoutConditions(words []string) []string {
	for len(words) > 0 {
		switch first := strings.ToLower(words[0]); {
		case options.In("if not else call start /i /b /wait /min", first) || first == "" || strings.Contains(first, "=="):
			words = words[1:]
		case options.In("exist defined errorlevel", first):
			words = words[min(2, len(words)):]
		default:
			return words
		}
	}
	return nil
}

// cmdFor reads "for /d %x in (set) do command".
func (s *session) cmdFor(source string, words []string) {
	in := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "in") })
	do := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "do") })
	if in < 2 || do < in || s.Depth > program.MaxDepth {
		s.CannotInspect(program.Unparseable)
		return
	}
	var items []string
	for _, pattern := range words[in+1 : do] {
		if pattern = folder.FromWindows(pattern); slices.ContainsFunc(words[:in], func(word string) bool { return strings.EqualFold(word, "/r") }) {
			pattern = "**/" + pattern
		}
		items = append(items, s.Glob(pattern)...)
	}
	if strings.EqualFold(words[1], "/f") {
		items = []string{program.Unknown}
	}
	s.Depth++
	for _, item := range program.Few(items) {
		if s.Count() {
			s.cmdCommand(source, program.Substitute(words[do+1:], words[in-1], item), nil)
		}
	}
	s.Depth--
}
