package script

import "strings"

type kind uint8

const (
	word kind = iota
	// text is a string whose value is known, and template one that holds an expression.
	text
	template
	mark
	newline
)

type token struct {
	kind  kind
	value string
}

// lexicon is how a language writes what is not code.
type lexicon struct {
	lineComment  string
	blockComment bool
	// interpolation starts an expression inside a double-quoted string.
	interpolation string
}

func isWordByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
}

// tokens splits source into words, strings and marks, so that nothing in a
// string or a comment is taken for a call.
func (l lexicon) tokens(source string) []token {
	var tokens []token
	for source != "" {
		size := 1
		switch first := source[0]; {
		case first == '\n' || first == ';':
			tokens = append(tokens, token{kind: newline})
		case first == ' ' || first == '\t' || first == '\r':
		case strings.HasPrefix(source, l.lineComment):
			comment, _, _ := strings.Cut(source, "\n")
			size = len(comment)
		case l.blockComment && strings.HasPrefix(source, "/*"):
			comment, _, _ := strings.Cut(source[2:], "*/")
			size = len(comment) + 4
		case first == '"' || first == '\'' || first == '`':
			var read token
			read, size = l.readString(source, prefixOf(&tokens))
			tokens = append(tokens, read)
		case isWordByte(first):
			for size < len(source) && isWordByte(source[size]) {
				size++
			}
			tokens = append(tokens, token{word, source[:size]})
		default:
			tokens = append(tokens, token{mark, source[:1]})
		}
		source = source[min(size, len(source)):]
	}
	return tokens
}

// prefixOf takes a Python string prefix, such as r or f, off the tokens.
func prefixOf(tokens *[]token) string {
	last := len(*tokens) - 1
	if last < 0 || (*tokens)[last].kind != word || len((*tokens)[last].value) > 2 || strings.Trim((*tokens)[last].value, "rbfRBF") != "" {
		return ""
	}
	prefix := strings.ToLower((*tokens)[last].value)
	*tokens = (*tokens)[:last]
	return prefix
}

func (l lexicon) readString(source, prefix string) (token, int) {
	quote := source[:1]
	if strings.HasPrefix(source, strings.Repeat(quote, 3)) {
		quote = source[:3]
	}
	var value strings.Builder
	at := len(quote)
	for ; at < len(source) && !strings.HasPrefix(source[at:], quote); at++ {
		if source[at] == '\\' && at+1 < len(source) {
			if at++; strings.Contains(prefix, "r") || strings.IndexByte("\\'\"`n", source[at]) < 0 {
				value.WriteByte('\\')
			} else if source[at] == 'n' {
				value.WriteByte('\n')
				continue
			}
		}
		value.WriteByte(source[at])
	}
	read := token{text, value.String()}
	if strings.Contains(prefix, "f") && strings.Contains(read.value, "{") || quote == "`" && strings.Contains(read.value, "${") ||
		quote == `"` && l.interpolation != "" && strings.Contains(read.value, l.interpolation) {
		read.kind = template
	}
	return read, at + len(quote)
}
