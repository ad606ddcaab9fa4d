package makefile

import "strings"

// The limits of expansion, past which text is unknown.
const (
	maxDepth = 16
	maxSpent = 4 << 20
)

type variable struct {
	value string
	// fixed is set for one from the command line, which the file does not change.
	fixed bool
}

// assign takes the name with what stands of the operator before its "=".
func (r *reader) assign(head, value string, certain bool) {
	name := strings.TrimRight(head, " \t:?+!")
	operator := strings.TrimSpace(head[len(name):])
	old, defined := r.lookUp(name)
	switch {
	case r.variables[name].fixed || operator == "?" && defined:
		return
	case !certain || operator == "!":
		value = r.Unknown
	case operator == "+" && defined:
		if value = old + " " + value; !r.spend(value) {
			value = r.Unknown
		}
	case strings.HasPrefix(operator, ":"):
		value = strings.ReplaceAll(r.expand(value, "", 0), "$", "$$")
	}
	r.variables[name] = variable{value: value}
}

func (r *reader) lookUp(name string) (value string, defined bool) {
	if own, assigned := r.variables[name]; assigned {
		return own.value, true
	}
	if inherited, set := r.Env(name); set {
		return inherited, true
	}
	switch name {
	case "MAKE":
		return "make", true
	case "RM":
		return "rm -f", true
	case "CURDIR", "PWD":
		return r.Dir, true
	}
	if r.open || strings.HasPrefix(name, "MAKE") {
		return r.Unknown, true
	}
	return "", false
}

func (r *reader) spend(text string) bool {
	r.spent += len(text) + 1
	return r.spent <= maxSpent
}

func (r *reader) expand(text, target string, depth int) string {
	if !r.spend(text) || depth > maxDepth {
		return r.Unknown
	}
	var result strings.Builder
	for {
		before, rest, found := strings.Cut(text, "$")
		if result.WriteString(before); !found || rest == "" {
			return result.String()
		}
		name, size := rest[:1], 1
		if name == "(" || name == "{" {
			if size = outsideReferences(rest[1:], ")}") + 2; size < 2 {
				return result.String() + r.Unknown
			}
			name = rest[1 : size-1]
		}
		switch text = rest[size:]; {
		case name == "$":
			result.WriteString("$")
		case name == "@":
			result.WriteString(target)
		case strings.ContainsAny(name, " \t:$@<^*?+|%"):
			result.WriteString(r.Unknown)
		default:
			value, _ := r.lookUp(name)
			result.WriteString(r.expand(value, target, depth+1))
		}
	}
}

// outsideReferences finds the first of some characters that is in no brackets, or -1.
func outsideReferences(text, characters string) int {
	depth := 0
	for i := range len(text) {
		switch {
		case depth == 0 && strings.IndexByte(characters, text[i]) >= 0:
			return i
		case text[i] == '(' || text[i] == '{':
			depth++
		case text[i] == ')' || text[i] == '}':
			depth--
		}
	}
	return -1
}
