package kit

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// face is a font at one size. Sizes are whole, since Fyne's shaper rounds them up.
type face struct {
	font       fyne.Resource
	size, line float32
	advances   map[rune]float32
}

func newFace(font fyne.Resource, size, line float32) *face {
	return &face{font: font, size: size, line: line, advances: map[rune]float32{}}
}

var (
	titleFace       = newFace(boldFont, 22, 30)
	leadFace        = newFace(boldFont, 17, 25)
	headingFace     = newFace(boldFont, 15, 22)
	strongFace      = newFace(boldFont, 14, 20)
	bodyFace        = newFace(regularFont, 14, 20)
	noteFace        = newFace(regularFont, 13, 19)
	labelFace       = newFace(boldFont, 13, 19)
	captionFace     = newFace(regularFont, 12, 17)
	smallStrongFace = newFace(boldFont, 12, 17)
	monoFace        = newFace(monoFont, 13, 20)
)

// fontFor sets code that holds Chinese in the text font, which has it.
func (f *face) fontFor(text string) fyne.Resource {
	if f.font == monoFont && strings.ContainsFunc(text, isWide) {
		return regularFont
	}
	return f.font
}

func (f *face) shaped(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, f.size, fyne.TextStyle{}, f.fontFor(text))
	return size
}

// advance is one character's width. Shaping text is slow, so lines are broken
// on these, which kerning only tightens.
func (f *face) advance(r rune) float32 {
	width, known := f.advances[r]
	if !known {
		if width = f.size; !isWide(r) {
			width = f.shaped(string(r)).Width
		}
		f.advances[r] = width
	}
	return width
}

// width stops counting at unbounded.
func (f *face) width(text string) (width float32) {
	for _, r := range text {
		if width += f.advance(r); width >= unbounded {
			break
		}
	}
	return float32(math.Ceil(float64(width)))
}

func isWide(r rune) bool {
	return r >= 0x3000 && (r <= 0x303F || r >= 0xFF01 && r <= 0xFF60 || unicode.Is(unicode.Han, r))
}

// wrap breaks text into lines no wider than width, and stops after limit lines.
func (f *face) wrap(text string, width float32, limit int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			end := f.lineEnd(paragraph, width)
			if lines = append(lines, paragraph[:end]); len(lines) == limit {
				return lines
			}
			if paragraph = paragraph[end:]; paragraph == "" {
				break
			}
		}
	}
	return lines
}

// lineEnd is where the first line ends: after a space or beside a Chinese
// character, else after a slash, else wherever the room does.
func (f *face) lineEnd(text string, width float32) int {
	var used float32
	var previous rune
	word, slash := 0, 0
	for i, r := range text {
		switch {
		case i > 0 && canBreak(previous, r):
			word = i
		case previous == '/' && i > 1:
			slash = i
		}
		// In prose a space may hang over the edge; in code every character counts.
		if used += f.advance(r); used > width+0.01 && i > 0 && (r != ' ' || f == monoFace) {
			switch {
			case word > 0 && (word > i/2 || slash < word):
				return word
			case slash > 0:
				return slash
			}
			return i
		}
		previous = r
	}
	return len(text)
}

func canBreak(before, after rune) bool {
	if after == ' ' || strings.ContainsRune("，。、；：？！）》」』】”’,.;:?!)%", after) && before != ' ' || strings.ContainsRune("（《「『【“‘(", before) {
		return false
	}
	return before == ' ' || isWide(before) || isWide(after)
}

// shorten cuts text to fit, with an ellipsis that keeps the given share of the room for its end.
func (f *face) shorten(text string, width, endShare float32) string {
	room := width - f.advance('…')
	end, used := len(text), float32(0)
	for end > 0 {
		r, size := utf8.DecodeLastRuneInString(text[:end])
		if used+f.advance(r) > room*endShare {
			break
		}
		end, used = end-size, used+f.advance(r)
	}
	for start, r := range text[:end] {
		if used += f.advance(r); used > room {
			return strings.TrimRight(text[:start], " ") + "…" + text[end:]
		}
	}
	return text[:end] + "…" + text[end:]
}
