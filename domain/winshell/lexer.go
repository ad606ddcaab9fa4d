package winshell

import (
	"strings"

	"heed/domain/program"
)

// kind is the sort of a PowerShell token.
type kind uint8

const (
	// bare and expanding text may hold variables; literal text does not.
	bare kind = iota
	expanding
	literal
	group    // ( ), $( ) or @( )
	block    // { }
	operator // ; | , = > >> &
)

type token struct {
	kind kind
	text string
	// glued is set when no space comes before it.
	glued bool
	// start and end are its place in the source.
	start, end int
}

func (t token) is(symbol string) bool { return t.kind == operator && t.text == symbol }

// lex splits PowerShell text. The text inside brackets is kept whole and read when it is run.
func lex(text string) (tokens []token, problem string) {
	for at := 0; at < len(text); {
		rest := text[at:]
		next := token{start: at, glued: len(tokens) > 0 && tokens[len(tokens)-1].end == at}
		length := skippable(rest)
		if length > 0 {
			at += length
			continue
		}
		if length = next.read(rest); length <= 0 {
			return nil, program.Unparseable
		}
		at += length
		next.end = at
		tokens = append(tokens, next)
	}
	return tokens, ""
}

// skippable measures the space, comment or line continuation that text starts with.
func skippable(text string) int {
	switch {
	case text[0] == ' ' || text[0] == '\t' || text[0] == '\r':
		return 1
	case strings.HasPrefix(text, "`\n") || strings.HasPrefix(text, "`\r\n"):
		return strings.IndexByte(text, '\n') + 1
	case strings.HasPrefix(text, "<#"):
		return upTo(text, "#>") + 2
	case text[0] == '#':
		return upTo(text, "\n")
	}
	return 0
}

// upTo measures text as far as a mark, or to its end.
func upTo(text, mark string) int {
	before, _, _ := strings.Cut(text, mark)
	return len(before)
}

// read fills the token in from the start of text, and returns its length, or 0 if it is not closed.
func (t *token) read(text string) int {
	for _, symbol := range []string{"&&", "||", "2>&1", "*>&1", "2>>", "*>>", ">>", "2>", "*>", ">", "\n", ";", "|", ",", "&", "+=", "="} {
		if strings.HasPrefix(text, symbol) {
			if t.kind, t.text = operator, symbol; strings.ContainsAny(symbol, "\n;") || symbol == "&&" || symbol == "||" {
				t.text = ";"
			}
			return len(symbol)
		}
	}
	switch opener := strings.TrimLeft(text[:min(2, len(text))], "$@"); {
	case strings.HasPrefix(text, `@"`) || strings.HasPrefix(text, "@'"):
		end := strings.Index(text, "\n"+text[1:2]+"@")
		if end < 2 {
			return 0
		}
		t.kind, t.text = kindOfQuote(text[1]), strings.TrimLeft(text[2:end], "\r\n")
		return end + 3
	case text[0] == '"' || text[0] == '\'':
		end := closing(text)
		if end > 0 {
			t.kind, t.text = kindOfQuote(text[0]), strings.ReplaceAll(text[1:end-1], text[:1]+text[:1], text[:1])
		}
		return end
	case strings.HasPrefix(opener, "(") || text[0] == '{' || strings.HasPrefix(text, "@{"):
		skip := strings.IndexAny(text, "({")
		end := closing(text[skip:])
		if end == 0 {
			return 0
		}
		if t.kind, t.text = group, text[skip+1:skip+end-1]; text[skip] == '{' {
			t.kind = block
		}
		return skip + end
	}
	end := wordEnd(text)
	t.text = text[:end]
	return end
}

func kindOfQuote(quote byte) kind {
	if quote == '"' {
		return expanding
	}
	return literal
}

// wordEnd measures a bare word. Quotes inside it do not end it, though one that starts with a quote ends there.
func wordEnd(text string) int {
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char == '`':
			i++
		case char == '"' || char == '\'' || i > 0 && text[i-1] == '$' && (char == '{' || char == '('):
			end := closing(text[i:])
			if end == 0 {
				return 0
			}
			i += end - 1
		case strings.IndexByte(" \t\r\n;|,&(){}", char) >= 0, char == '=' && text[0] == '$', char == '>' && text[0] == '$':
			return i
		}
	}
	return len(text)
}

// closing returns the length of the quoted or bracketed text that text starts with, or 0 if it never ends.
func closing(text string) int {
	var open []byte
	for i := 0; i < len(text); i++ {
		char, inside := text[i], byte(0)
		if len(open) > 0 {
			inside = open[len(open)-1]
		}
		switch {
		case char == '`' && inside != '\'':
			i++
		case char == inside && (char == '"' || char == '\'') && i+1 < len(text) && text[i+1] == char:
			i++
		case char == inside:
			if open = open[:len(open)-1]; len(open) == 0 {
				return i + 1
			}
		case inside == '\'' || inside == '"' && (char != '(' || text[i-1] != '$'):
		case char == '#' && i > 0 && strings.IndexByte(" \t\n", text[i-1]) >= 0:
			i += upTo(text[i:], "\n")
		case char == '"' || char == '\'':
			open = append(open, char)
		case char == '(':
			open = append(open, ')')
		case char == '{':
			open = append(open, '}')
		}
	}
	return 0
}
