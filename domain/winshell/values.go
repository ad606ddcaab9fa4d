package winshell

import (
	"slices"
	"strings"
	"unicode"

	"heed/domain/options"
	"heed/domain/program"
)

// maxValue is the longest text that is kept exactly.
const maxValue = 1 << 20

func (s *session) value(t token) string {
	switch t.kind {
	case literal, operator:
		return t.text
	case group:
		return s.script(t.text)
	case block:
		return program.Unknown
	}
	text := t.text
	if t.kind == bare && (text == "~" || strings.HasPrefix(text, `~\`) || strings.HasPrefix(text, "~/")) {
		text = "${home}" + text[1:]
	}
	var value strings.Builder
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case value.Len() > maxValue:
			return program.Unknown
		case char == '`' && i+1 < len(text):
			i++
			value.WriteByte(text[i])
		case t.kind == bare && (char == '"' || char == '\''):
		case char == '$':
			expanded, length := s.variable(text[i:], t.kind == bare && i == 0)
			value.WriteString(expanded)
			i += length - 1
		default:
			value.WriteByte(char)
		}
	}
	return value.String()
}

// variable expands the $name, ${name} or $(...) that text starts with, and returns its length.
func (s *session) variable(text string, withProperty bool) (value string, length int) {
	name := text[1:]
	if strings.HasPrefix(name, "(") || strings.HasPrefix(name, "{") {
		if length = closing(name) + 1; length == 1 {
			return "$", 1
		}
		if name = text[2 : length-1]; text[1] == '(' {
			return strings.TrimSuffix(s.script(name), "\n"), length
		}
	} else {
		name = name[:strings.IndexFunc(name[:min(len(name), 200)]+" ", func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != ':' })]
		length = len(name) + 1
	}
	name = strings.ToLower(name)
	value, assigned := s.variables[strings.Replace(name, "psitem", "_", 1)]
	switch variable, isEnvironment := strings.CutPrefix(name, "env:"); {
	case isEnvironment:
		value = s.environment(variable)
	case assigned:
	case name == "" || name == "true" || name == "false":
		value = "$" + name
	case name == "null":
	case name == "home":
		value = s.Getenv("HOME")
	case name == "pwd" || name == "psscriptroot":
		value = s.Dir
	default:
		value = program.Unknown
	}
	if property, has := strings.CutPrefix(text[length:], "."); has && withProperty {
		if !options.Like("fullname path pspath id", property) {
			value = program.Vague(value)
		}
		length = len(text)
	}
	return value, length
}

// expression evaluates what is not a command: a value, a list, a sum of strings, or a call of a method.
func (s *session) expression(source string, tokens []token) string {
	var values []string
	for i := 0; i < len(tokens); i++ {
		each := tokens[i]
		switch {
		case each.kind == bare && i+1 < len(tokens) && tokens[i+1].kind == group && tokens[i+1].glued:
			i++
			values = []string{s.method(source, each, values, strings.Split(strings.TrimSuffix(s.script(tokens[i].text), "\n"), "\n"))}
		case each.kind == bare && each.text == "+" && len(values) > 0 && i+1 < len(tokens):
			i++
			if values[len(values)-1] += strings.TrimSuffix(s.value(tokens[i]), "\n"); len(values[len(values)-1]) > maxValue {
				return program.Unknown + "\n"
			}
		case each.kind == operator || each.kind == bare && each.glued && options.Like(".fullname .path", each.text):
		case each.kind == bare && !strings.HasPrefix(each.text, "$") && strings.Trim(each.text, "0123456789") != "":
			s.runBrackets(tokens[i:])
			return program.Unknown + "\n"
		default:
			values = append(values, strings.TrimSuffix(s.value(each), "\n"))
		}
	}
	return program.Lines(values)
}

// method follows the .NET calls that delete or replace files.
func (s *session) method(source string, name token, receivers, args []string) string {
	switch owner, _, _ := strings.Cut(name.text, "."); {
	case options.Like("*IO.Directory]::Delete *IO.File]::Delete *]::DeleteDirectory", name.text):
		s.run(source, []string{"remove-item", "-recurse", "-literalpath", args[0]}, nil)
	case options.Like("*IO.File]::WriteAll* *IO.File]::Create*", name.text):
		s.redirect(">", args[0], program.Text(program.Unknown))
	case options.Like("*.Delete", name.text):
		if owner != "" {
			receivers = []string{s.value(token{kind: bare, text: owner})}
		}
		s.run(source, slices.Concat([]string{"remove-item", "-recurse"}, strings.Split(strings.Join(receivers, "\n"), "\n")), nil)
	default:
		s.Opaque(name.text)
	}
	return program.Unknown
}
