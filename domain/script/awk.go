package script

import "strings"

// Awk returns what an awk program does beyond printing. assignments are those of its -v options.
func Awk(source string, assignments ...string) []Effect {
	r := &reader{tokens: lexicon{lineComment: "#"}.tokens(source), variables: map[string]string{}}
	for _, assignment := range assignments {
		name, value, _ := strings.Cut(assignment, "=")
		r.variables[name] = value
	}
	var effects []Effect
	printing := false
	for at, current := range r.tokens {
		next, _ := r.expression(at + 1)
		switch {
		case r.is(at, "system"):
			if command, _ := r.expression(at + 2); command != "" {
				effects = append(effects, Effect{Shell, []string{command}})
			} else {
				effects = append(effects, Effect{Does: Hidden})
			}
		case r.is(at, "|") && (printing && !r.is(at-1, "|") && !r.is(at+1, "|") || r.is(at+1, "getline")):
			effects = append(effects, Effect{Shell, []string{next}})
		case r.is(at, ">") && printing && r.is(at-1, ">"):
			effects = append(effects, Effect{Append, []string{next}})
		case r.is(at, ">") && printing && !r.is(at+1, ">"):
			effects = append(effects, Effect{Overwrite, []string{next}})
		}
		printing = r.is(at, "print") || r.is(at, "printf") || printing && current.kind != newline && !r.is(at, "}")
	}
	return effects
}
