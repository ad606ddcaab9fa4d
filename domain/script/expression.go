package script

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"heed/domain/options"
)

// expression works out strings joined by + or /. It returns "" unless all of it is known.
func (r *reader) expression(at int) (value string, end int) {
	if r.depth++; r.depth > maxNesting {
		return "", len(r.tokens)
	}
	defer func() { r.depth-- }()
	value, at = r.operand(at)
	if r.is(at, "%") && strings.Count(value, "%") == 1 && strings.Contains(value, "%s") {
		filling, end := r.operand(at + 1)
		value, at = fill(value, "%s", filling), end
	}
	for value != "" && (r.is(at, "+") || r.is(at, "/")) {
		joint := strings.Trim(r.tokens[at].value, "+")
		var more string
		if more, at = r.operand(at + 1); more == "" || len(value) > maxValue {
			return "", at
		}
		value += joint + more
	}
	if at < len(r.tokens) && r.tokens[at].kind != newline && (r.tokens[at].kind != mark || !strings.ContainsAny(r.tokens[at].value, ",)]}")) {
		return "", at
	}
	return value, at
}

func (r *reader) operand(at int) (value string, end int) {
	switch {
	case at >= len(r.tokens):
		return "", at
	case r.tokens[at].kind == text && r.is(at+1, ".") && r.is(at+2, "format"):
		args, end := r.arguments(at + 3)
		if len(args) != 1 || strings.Count(r.tokens[at].value, "{") != 1 {
			return "", end
		}
		return fill(r.tokens[at].value, "{}", args[0]), end
	case r.tokens[at].kind == text:
		return r.tokens[at].value, at + 1
	case r.tokens[at].kind == template:
		return r.interpolate(strings.Replace(r.tokens[at].value, "$ENV{HOME}", "${$ENV}", 1)), at + 1
	case r.is(at, "("):
		value, at = r.expression(at + 1)
		return value, at + 1
	case r.tokens[at].kind != word:
		return "", at
	case r.is(at, "$ENV") && at+3 < len(r.tokens) && r.tokens[at+2].value == "HOME":
		return "~", at + 4
	case !r.is(at+1, ".") && !r.is(at+1, "(") && !r.is(at+1, "["):
		return r.variables[r.tokens[at].value], at + 1
	}
	return r.pathCall(at)
}

// pathCall works out chains such as os.path.join(a, b), require("os").homedir() and Path("~").expanduser().
func (r *reader) pathCall(at int) (value string, end int) {
	for value = r.variables[r.tokens[at].value]; at < len(r.tokens); at++ {
		name, args := r.tokens[at].value, []string(nil)
		called := r.is(at+1, "(") || r.is(at+1, "[")
		if at++; r.is(at, "[") && at+2 < len(r.tokens) {
			args, at = []string{r.tokens[at+1].value}, at+3
		} else if called {
			args, at = r.arguments(at)
		}
		switch {
		case options.In(homeWords, name) || slices.Equal(args, []string{"HOME"}):
			value = "~"
		case options.In("argv ARGV $ARGV", name) && called && len(args) == 1:
			if index, err := strconv.Atoi(args[0]); err == nil && index < len(r.lists[name]) && r.is(at-1, "]") {
				value = r.lists[name][index]
			}
		case options.In("cwd getcwd", name) && called:
			value = "."
		case name == "parent" && value != "":
			value = parentOf(value)
		case name == "parents" && value != "" && len(args) == 1 && len(args[0]) == 1 && args[0] >= "0" && args[0] <= "9":
			for range args[0][0] - '0' + 1 {
				value = parentOf(value)
			}
		case name == "dirname" && len(args) == 1 && args[0] != "":
			value = parentOf(args[0])
		case options.In(pathWords, name) && !slices.Contains(args, ""):
			value = strings.Join(slices.DeleteFunc(append([]string{value}, args...), func(part string) bool { return part == "" }), "/")
		case called && name != "require" && name != "__import__" || !called && name != "path" && value != "" && r.is(at-2, "."):
			return "", at
		}
		if !r.is(at, ".") {
			break
		}
	}
	return value, at
}

// interpolate fills {name}, ${name} and #{name}. It returns "" unless each is a known variable.
func (r *reader) interpolate(template string) string {
	var filled strings.Builder
	for {
		before, rest, opens := strings.Cut(template, "{")
		if !opens {
			if filled.Len() == 0 || strings.Contains(before, "$") {
				return ""
			}
			return filled.String() + before
		}
		name, after, _ := strings.Cut(rest, "}")
		value := r.variables[name]
		if name == "$ENV" {
			value = "~"
		}
		if value == "" || filled.Len() > maxValue {
			return ""
		}
		filled.WriteString(strings.TrimRight(before, "$#") + value)
		template = after
	}
}

// fill is "" unless the text has the placeholder and its filling is known.
func fill(text, placeholder, filling string) string {
	if filling == "" || len(filling) > maxValue || !strings.Contains(text, placeholder) {
		return ""
	}
	return strings.Replace(text, placeholder, filling, 1)
}

func parentOf(name string) string {
	if options.In(". .. ~", path.Base(name)) {
		return name + "/.."
	}
	return path.Dir(name)
}
