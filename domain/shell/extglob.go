package shell

import (
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/pattern"
	"mvdan.cc/sh/v3/syntax"
)

// zshQualifiers are the letters of a zsh qualifier such as the (.) in *(.), which parses as one of bash's groups.
const zshQualifiers = "./@*NDomaLOY0123456789+-^[],"

// widened puts a * for each group such as !(a|b), which the library takes for plain
// text, and returns the test that narrows the matches again. In doubt all are kept.
func (e *expansion) widened(word *syntax.Word) (wide *syntax.Word, keeps func(field string) bool) {
	if !slices.ContainsFunc(word.Parts, func(part syntax.WordPart) bool { _, is := part.(*syntax.ExtGlob); return is }) {
		return word, nil
	}
	wide, positive := &syntax.Word{Parts: slices.Clone(word.Parts)}, &syntax.Word{Parts: slices.Clone(word.Parts)}
	groups, negated, exact := 0, false, true
	for i, part := range word.Parts {
		switch part := part.(type) {
		case *syntax.ExtGlob:
			groups++
			wide.Parts[i] = &syntax.Lit{Value: "*"}
			if part.Op == syntax.GlobExcept {
				negated, positive.Parts[i] = true, &syntax.ExtGlob{Op: syntax.GlobOne, Pattern: part.Pattern}
			}
			exact = exact && !strings.ContainsAny(part.Pattern.Value, "$`'\"") &&
				(part.Op != syntax.GlobZeroOrMore || strings.Trim(part.Pattern.Value, zshQualifiers) != "")
		case *syntax.Lit:
			exact = exact && !strings.Contains(part.Value, "{") && (!strings.Contains(part.Value, "*") || strings.HasSuffix(part.Value, "/"))
		}
	}
	if !exact || negated && groups > 1 {
		return wide, nil
	}
	text, _ := expand.Pattern(e.config(), positive) // a word that fails here fails as a field too
	source, err := pattern.Regexp(text, pattern.EntireString|pattern.ExtendedOperators)
	expression, bad := regexp.Compile(source)
	if err != nil || bad != nil {
		return wide, nil
	}
	return wide, func(field string) bool { return expression.MatchString(field) != negated }
}
