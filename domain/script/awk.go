package script

// Awk returns what an awk program does beyond printing.
func Awk(source string) []Effect {
	r := &reader{tokens: lexicon{lineComment: "#"}.tokens(source)}
	var effects []Effect
	printing := false
	for at, current := range r.tokens {
		next, end := r.expression(at + 1)
		if at+1 < len(r.tokens) && r.tokens[at+1].kind == text && r.is(end, "}") {
			next = r.tokens[at+1].value
		}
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
