package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"heed/domain/words"
)

// maxLines keeps a runaway text from stalling the window. Code has no such limit.
const maxLines = 200

// Text is words that wrap. It is never markup, and it spells out characters
// that could hide or reorder text, so anyone's text is safe in it.
type Text struct {
	node
	face *face
	text string
	ink  color.Color
	// limit is the most lines; endShare is how much of a cut line goes to its end.
	limit    int
	endShare float32
	align    fyne.TextAlign

	lines    []string
	wanted   fyne.Size
	brokenAt float32
	stale    bool
}

func newText(face *face, tone Tone, text string) *Text {
	t := &Text{face: face, ink: tone.Ink(), limit: maxLines, text: readable(text), brokenAt: -1, stale: true}
	t.extend(t)
	return t
}

func readable(text string) string { return strings.ReplaceAll(words.Visible(text), "\t", "    ") }

// Title names a page, or is a large figure.
func Title(text string) *Text { return newText(titleFace, Plain, text) }

// Lead is the one sentence that matters most.
func Lead(text string) *Text { return newText(leadFace, Plain, text) }

// Heading names a section.
func Heading(text string) *Text { return newText(headingFace, Plain, text) }

// Strong names a row.
func Strong(text string) *Text { return newText(strongFace, Plain, text) }

// Body is ordinary text.
func Body(text string) *Text { return newText(bodyFace, Plain, text) }

// Note explains, in a quieter colour.
func Note(text string) *Text { return newText(noteFace, Muted, text) }

// Caption is the smallest text: times, counts, axis labels.
func Caption(text string) *Text { return newText(captionFace, Muted, text) }

// Label heads a column or a group.
func Label(text string) *Text { return newText(smallStrongFace, Muted, text) }

// Mono is a short command or name. Long ones belong in Code.
func Mono(text string) *Text { return newText(monoFace, Plain, text) }

// Tone colours the text.
func (t *Text) Tone(tone Tone) *Text { return t.Ink(tone.Ink()) }

// Ink is Tone for any colour.
func (t *Text) Ink(ink color.Color) *Text {
	if t.ink != ink {
		t.ink, t.stale = ink, true
		if !t.Size().IsZero() {
			t.Resize(t.Size())
			repaint()
		}
	}
	return t
}

// Lines cuts the text after so many lines, with an ellipsis.
func (t *Text) Lines(limit int) *Text { t.limit = limit; return t }

// Line keeps the text on one line, cut at its end.
func (t *Text) Line() *Text { return t.Lines(1) }

// Path keeps the text on one line, cut in the middle so that both ends stay readable.
func (t *Text) Path() *Text { t.endShare = 0.65; return t.Lines(1) }

// Center centres each line.
func (t *Text) Center() *Text { t.align = fyne.TextAlignCenter; return t }

// Right aligns each line on the right.
func (t *Text) Right() *Text { t.align = fyne.TextAlignTrailing; return t }

// String is the whole text, however it is cut.
func (t *Text) String() string { return t.text }

// SetText replaces the text.
func (t *Text) SetText(text string) {
	if text = readable(text); text != t.text {
		t.text, t.brokenAt = text, -1
		Changed()
	}
}

// Measure implements Measurer.
func (t *Text) Measure(width float32) fyne.Size {
	if t.brokenAt >= 0 && (width == t.brokenAt || width >= t.wanted.Width && width < t.brokenAt) {
		return t.wanted
	}
	t.brokenAt, t.stale = width, true
	if t.limit == 1 {
		t.lines = []string{strings.ReplaceAll(t.text, "\n", " ↵ ")}
		if t.face.width(t.lines[0]) > width {
			t.lines[0] = t.face.shorten(t.lines[0], width, t.endShare)
		}
	} else if t.lines = t.face.wrap(t.text, width, t.limit+1); len(t.lines) > t.limit {
		t.lines = t.lines[:t.limit]
		t.lines[t.limit-1] = t.face.shorten(strings.TrimRight(t.lines[t.limit-1], " "), width, 0)
	}
	t.wanted = fyne.NewSize(0, t.face.line*float32(len(t.lines)))
	for _, line := range t.lines {
		t.wanted.Width = min(max(t.wanted.Width, t.face.width(line)), width)
	}
	return t.wanted
}

// MinSize implements fyne.CanvasObject.
func (t *Text) MinSize() fyne.Size { return fyne.NewSize(0, t.face.line) }

// Resize implements fyne.CanvasObject.
func (t *Text) Resize(size fyne.Size) {
	if t.Measure(size.Width); !t.stale && size == t.Size() {
		return
	}
	t.BaseWidget.Resize(size)
	t.stale = false
	for len(t.drawn) < len(t.lines) {
		t.drawn = append(t.drawn, &canvas.Text{TextSize: t.face.size})
	}
	t.drawn = t.drawn[:len(t.lines)]
	for i, line := range t.lines {
		drawn := t.drawn[i].(*canvas.Text)
		drawn.Text, drawn.Color, drawn.FontSource = strings.TrimRight(line, " "), t.ink, t.face.fontFor(line)
		at, height := fyne.NewPos(0, t.face.line*float32(i)), t.face.shaped(" ").Height
		switch t.align {
		case fyne.TextAlignCenter:
			at.X = whole((size.Width - t.face.width(drawn.Text)) / 2)
		case fyne.TextAlignTrailing:
			at.X = size.Width - t.face.width(drawn.Text)
		}
		at.Y += whole((t.face.line - height) / 2)
		drawn.Move(at)
	}
}

// Glyph draws an icon.
func Glyph(icon Icon, size float32, ink color.Color) *Picture {
	p := &Picture{glyph: &canvas.Text{Text: string(rune(icon)), TextSize: size, Color: ink, FontSource: iconFont}}
	p.extend(p)
	p.drawn = []fyne.CanvasObject{p.glyph}
	return p
}

// Picture is an icon on show.
type Picture struct {
	node
	glyph *canvas.Text
}

// MinSize implements fyne.CanvasObject.
func (p *Picture) MinSize() fyne.Size { return fyne.NewSquareSize(p.glyph.TextSize) }

// Set changes the icon and its colour.
func (p *Picture) Set(icon Icon, ink color.Color) {
	p.glyph.Text, p.glyph.Color = string(rune(icon)), ink
	repaint()
}
