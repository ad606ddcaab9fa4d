package options

import "strings"

// Match tests a command line against a pattern of space-separated terms, and
// returns the operands that follow the matched ones.
//
//	rm|remove     the next operand is one of these; * in a name matches any text
//	...           skips operands until the next term matches
//	-f|--force    one of these options is given
//	--mode=a*     the option is given with a value that matches
//	!-n           none of these options is given
//	$             no operand follows
//
// An operand that directly follows an option the spec does not list may be
// that option's value, so it is skipped when it does not match.
func (p Parsed) Match(pattern string) (rest []string, matched bool) {
	next, skipping := 0, false
	for term := range strings.FieldsSeq(pattern) {
		switch {
		case term == "...":
			skipping = true
		case term == "$":
			if next < len(p.Operands) {
				return nil, false
			}
		case term[0] == '!' || term[0] == '-' || term[0] == '/':
			if names, negated := strings.CutPrefix(term, "!"); p.hasOption(names) == negated {
				return nil, false
			}
		default:
			for next < len(p.Operands) && !Like(term, p.Operands[next]) && (skipping || p.doubtful[next]) {
				next++
			}
			if next == len(p.Operands) || !Like(term, p.Operands[next]) {
				return nil, false
			}
			next, skipping = next+1, false
		}
	}
	return p.Operands[next:], true
}

func (p Parsed) hasOption(alternatives string) bool {
	for wanted := range strings.SplitSeq(alternatives, "|") {
		name, value, valued := strings.Cut(wanted, "=")
		for _, option := range p.Options {
			if wildcard(name, option.Name) && (valued && Like(value, option.Value) || !valued && !Like("false $false", option.Value)) {
				return true
			}
		}
	}
	return false
}

// Like reports whether text matches one of a set of patterns in which * stands
// for any text. Letter case is ignored.
func Like(patterns, text string) bool {
	text = strings.ToLower(text)
	for pattern := range strings.FieldsFuncSeq(patterns, isSeparator) {
		if wildcard(strings.ToLower(pattern), text) {
			return true
		}
	}
	return false
}

func wildcard(pattern, text string) bool {
	head, pattern, starred := strings.Cut(pattern, "*")
	text, found := strings.CutPrefix(text, head)
	if !starred || !found {
		return found && text == ""
	}
	for {
		part, more, another := strings.Cut(pattern, "*")
		if !another {
			return strings.HasSuffix(text, part)
		}
		if _, text, found = strings.Cut(text, part); !found {
			return false
		}
		pattern = more
	}
}
