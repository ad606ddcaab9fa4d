package winshell

import (
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/program"
)

// PowerShell runs text in a PowerShell, as a child of a call.
func PowerShell(parent *program.Call, text string) { start(parent).script(text) }

// aliases are the names that PowerShell gives its own meaning.
var aliases = [][2]string{
	{"rm ri del erase rd rmdir", "remove-item"}, {"mv mi move", "move-item"}, {"cp cpi copy", "copy-item"}, {"ren rni", "rename-item"},
	{"ls dir gci", "get-childitem"}, {"gi", "get-item"}, {"cat gc type", "get-content"}, {"clc", "clear-content"}, {"ac", "add-content"},
	{"ni", "new-item"}, {"mkdir md", "cmd:mkdir"}, {"kill spps", "stop-process"}, {"ps gps", "get-process"}, {"iex", "invoke-expression"},
	{"iwr irm", "invoke-webrequest"}, {"cd chdir sl pushd push-location", "set-location"}, {"% foreach", "foreach-object"},
	{"? where select select-object sort sort-object", "where-object"}, {"write write-output write-host", "echo"}, {"tee", "tee-object"}, {"start saps", "start-process"},
}

// script runs statements and returns what they print, one item a line.
func (s *session) script(text string) string {
	s.Depth++
	defer func() { s.Depth-- }()
	if !s.Count() {
		return program.Unknown
	}
	tokens, problem := lex(text)
	if problem != "" {
		s.CannotInspect(problem)
	}
	var printed strings.Builder
	for _, statement := range split(tokens, ";") {
		if len(statement) > 0 && s.Count() {
			if output := s.statement(text, statement); printed.Len() < maxValue {
				printed.WriteString(output)
			}
		}
	}
	return printed.String()
}

func split(tokens []token, symbol string) (parts [][]token) {
	from := 0
	for i, each := range tokens {
		// A line that ends in a pipe or a comma goes on.
		if each.is(symbol) && (symbol != ";" || i == 0 || !tokens[i-1].is("|") && !tokens[i-1].is(",")) {
			parts, from = append(parts, tokens[from:i]), i+1
		}
	}
	return append(parts, tokens[from:])
}

func (s *session) statement(text string, tokens []token) string {
	first := tokens[0]
	switch {
	case len(tokens) > 2 && strings.HasPrefix(first.text, "$") && (tokens[1].is("=") || tokens[1].is("+=")):
		s.Depth++
		defer func() { s.Depth-- }()
		if !s.Count() {
			return ""
		}
		name, value := strings.ToLower(first.text[1:]), strings.TrimSuffix(s.statement(text, tokens[2:]), "\n")
		if tokens[1].is("+=") || len(value) > maxValue {
			value = program.Unknown
		}
		s.variables[name] = value
		if variable, isEnvironment := strings.CutPrefix(name, "env:"); isEnvironment {
			s.Setenv(strings.ToUpper(variable) + "=" + value)
		}
		return ""
	case first.kind == bare && strings.EqualFold(first.text, "foreach") && len(tokens) > 2 && tokens[1].kind == group:
		variable, items, _ := strings.Cut(strings.Replace(tokens[1].text, " IN ", " in ", 1), " in ")
		return s.forEach(strings.ToLower(strings.Trim(variable, "$ ")), s.script(items), tokens[2:])
	case first.kind == bare && options.Like("if elseif else while do for switch try catch finally function param begin process end", first.text):
		return s.runBrackets(tokens)
	}
	var output program.Stream
	for _, command := range split(tokens, "|") {
		command = slices.DeleteFunc(slices.Clone(command), func(t token) bool { return t.is(";") })
		if len(command) > 0 {
			output = s.command(text[command[0].start:command[len(command)-1].end], command, output)
		}
	}
	return output.String()
}

func (s *session) runBrackets(tokens []token) (printed string) {
	for _, each := range tokens {
		switch each.kind {
		case group:
			s.script(each.text)
		case block:
			printed += s.script(each.text)
		}
	}
	return printed
}

func (s *session) forEach(variable, items string, body []token) string {
	var printed strings.Builder
	for _, item := range program.Few(strings.FieldsFunc(items, func(r rune) bool { return r == '\n' })) {
		s.variables[variable] = item
		if !s.Count() {
			break
		}
		if output := s.runBrackets(body); printed.Len() < maxValue {
			printed.WriteString(output)
		}
	}
	return printed.String()
}

func (s *session) command(source string, tokens []token, input program.Stream) program.Stream {
	var redirections []token
	if at := slices.IndexFunc(tokens, func(t token) bool { return t.kind == operator && strings.Contains(t.text, ">") }); at > 0 {
		tokens, redirections = tokens[:at], tokens[at:]
	}
	output := s.invoke(source, tokens, input)
	for i, each := range redirections {
		if each.kind == operator && strings.HasSuffix(each.text, ">") && i+1 < len(redirections) {
			s.redirect(each.text, s.value(redirections[i+1]), output)
		}
	}
	return output
}

func (s *session) invoke(source string, tokens []token, input program.Stream) program.Stream {
	called := tokens[0].is("&") || tokens[0].kind == bare && tokens[0].text == "."
	switch {
	case called && len(tokens) == 1:
		return nil
	case called && tokens[1].kind == block:
		return program.Text(s.runBrackets(tokens))
	case called:
		tokens = tokens[1:]
	case tokens[0].kind != bare || strings.ContainsAny(tokens[0].text[:1], "$[-0123456789") && !strings.HasPrefix(tokens[0].text, "7z"):
		return program.Text(s.expression(source, tokens))
	}
	name := strings.ToLower(s.value(tokens[0]))
	if at := slices.IndexFunc(aliases, func(alias [2]string) bool { return options.In(alias[0], name) }); at >= 0 {
		name = aliases[at][1]
	}
	switch name {
	case "foreach-object":
		return program.Text(s.forEach("_", input.String(), tokens[1:]))
	case "where-object":
		s.variables["_"] = program.Vague(input.String())
		s.runBrackets(tokens[1:])
		return program.Text(program.Vague(input.String()) + "\n")
	}
	args := s.arguments(tokens[1:])
	switch {
	case name == "set-location":
		s.changeFolder(strings.Join(slices.DeleteFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") }), " "))
		return nil
	case name == "invoke-expression":
		if text := input.String() + strings.Join(args, " "); !program.WhollyUnknown(text) {
			return program.Text(s.script(text))
		}
		s.CannotInspect(program.UnknownText)
		return nil
	case strings.HasSuffix(name, ".ps1"):
		return s.run(source, []string{"pwsh", "-File", folder.FromWindows(s.value(tokens[0]))}, input)
	}
	return s.run(source, append([]string{name}, args...), input)
}

// arguments evaluates a command's tokens. A list or a listing is one argument for each item.
func (s *session) arguments(tokens []token) (args []string) {
	for i, each := range tokens {
		switch {
		case each.kind == operator:
		case each.kind == block:
			s.script(each.text) // Invoke-Command, Start-Job and their kin run it
		case each.kind == bare && each.glued && strings.HasPrefix(each.text, ".") && i > 0 && tokens[i-1].kind == group:
		case each.kind == group || each.kind == bare && strings.HasPrefix(each.text, "$"):
			args = append(args, strings.Split(strings.TrimSuffix(s.value(each), "\n"), "\n")...)
		default:
			args = append(args, s.value(each))
		}
	}
	return args
}
