// Package sentinel decides when text at an agent's prompt is stuck, and whether
// it is safe to submit. Every doubt ends in pressing nothing. Begin at Watch.Tick.
package sentinel

import (
	"strconv"
	"strings"

	"github.com/clipperhouse/uax29/v2/graphemes"
)

// style is the attributes that tell a suggestion from typed text. Colour is not one.
type style uint8

const (
	dim style = 1 << iota
	inverse
)

// row is one line of a screen, with the style of each of its bytes.
type row struct {
	text   string
	styles []style
}

func (r row) slice(from, to int) row { return row{r.text[from:to], r.styles[from:to]} }

// first cuts a row after so many characters.
func (r row) first(count int) row {
	for at := range r.text {
		if count--; count < 0 {
			return r.slice(0, at)
		}
	}
	return r
}

// trim drops the spaces around a row, the no-break ones too.
func (r row) trim() row {
	text := strings.TrimSpace(r.text)
	from := strings.Index(r.text, text)
	return r.slice(from, from+len(text))
}

// after returns what follows the first of some prefixes that the row has.
func (r row) after(prefixes ...string) (rest row, found bool) {
	for _, prefix := range prefixes {
		if strings.HasPrefix(r.text, prefix) {
			return r.slice(len(prefix), len(r.text)), true
		}
	}
	return r, false
}

// readFrame splits a capture into rows. A style lasts until it is ended, across
// rows too. It reports false for an escape that a capture should not hold.
func readFrame(capture string) (rows []row, parsed bool) {
	var (
		text    = make([]byte, 0, len(capture))
		styles  = make([]style, 0, len(capture))
		current style
	)
	tokens := graphemes.FromString(capture)
	tokens.AnsiEscapeSequences = true
	for tokens.Next() {
		switch token := tokens.Value(); {
		case strings.HasPrefix(token, "\x1b[") && strings.HasSuffix(token, "m"):
			if current, parsed = current.apply(token[2 : len(token)-1]); !parsed {
				return nil, false
			}
		case strings.HasPrefix(token, "\x1b]8;"), token == "\x0e", token == "\x0f": // a link, or a change of character set
		case token[0] == '\x1b':
			return nil, false
		default:
			text = append(text, token...)
			for range len(token) {
				styles = append(styles, current)
			}
		}
	}
	for line := range strings.Lines(string(text)) {
		rows = append(rows, row{line, styles[:len(line)]}.slice(0, len(strings.TrimRight(line, " \r\n"))))
		styles = styles[len(line):]
	}
	return rows, true
}

// apply returns the style after one SGR sequence.
func (s style) apply(parameters string) (next style, parsed bool) {
	if strings.Trim(parameters, "0123456789;:") != "" {
		return s, false
	}
	list := strings.Split(parameters, ";")
	for i := 0; i < len(list); i++ {
		if strings.Contains(list[i], ":") {
			continue // a colour or an underline, complete with its own numbers
		}
		switch number(list[i]) {
		case -1:
			return s, false
		case 0:
			s = 0
		case 2:
			s |= dim
		case 22:
			s &^= dim
		case 7:
			s |= inverse
		case 27:
			s &^= inverse
		case 38, 48, 58:
			switch rest := list[i+1:]; {
			case len(rest) >= 2 && number(rest[0]) == 5:
				i += 2
			case len(rest) >= 4 && number(rest[0]) == 2:
				i += 4
			default:
				return s, false
			}
		}
	}
	return s, true
}

// number reads a parameter, of which an empty one is 0 and a malformed one -1.
func number(parameter string) int {
	value, err := strconv.Atoi("0" + parameter)
	if err != nil {
		return -1
	}
	return value
}
