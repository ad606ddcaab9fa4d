package words

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Visible spells out every character that could hide or reorder text: controls,
// bidirectional marks, zero-width and odd spaces, and bytes that are not UTF-8.
// Line breaks and tabs stay.
func Visible(text string) string { return reveal(text, "\n\t") }

// VisibleLine is Visible for text that must stay on one line, such as a path.
func VisibleLine(text string) string { return reveal(text, "") }

func reveal(text, kept string) string {
	var shown strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&shown, "<0x%02X>", text[0])
		case hidden(r) && !strings.ContainsRune(kept, r):
			fmt.Fprintf(&shown, "<U+%04X>", r)
		default:
			shown.WriteRune(r)
		}
		text = text[size:]
	}
	return shown.String()
}

func hidden(r rune) bool {
	return !unicode.IsPrint(r) || r > unicode.MaxASCII &&
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// Clip shortens text to about limit characters. It keeps both ends, since a path's last name matters most.
func Clip(text string, limit int) string {
	if len(text) <= limit || utf8.RuneCountInString(text) <= limit {
		return text
	}
	runes := []rune(text)
	return string(runes[:limit/2]) + "…" + string(runes[len(runes)-limit/2:])
}
