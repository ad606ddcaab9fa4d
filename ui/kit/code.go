package kit

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Code is a command, an output or a diff of any length. Long lines wrap, and
// past its most lines it scrolls, so all of it can be read.
type Code struct {
	Box
	// LineTone colours a line by its start, as for a diff. It may be nil.
	LineTone func(line string) Tone

	text     string
	most     int
	side     fyne.CanvasObject
	body     *Box
	lines    []codeLine
	brokenAt float32
}

type codeLine struct {
	text string
	tone Tone
}

// NewCode shows text, at most mostLines of it at a time. side, such as a copy
// button, stands at its top right and may be nil.
func NewCode(text string, mostLines int, side fyne.CanvasObject) *Code {
	c := &Code{text: readable(strings.TrimRight(text, "\n")), most: mostLines, side: side, body: Column(0).Pad(6, 0), brokenAt: -1}
	c.extend(c)
	c.direction, c.align, c.gap = across, atStart, 4
	c.children = []fyne.CanvasObject{Grow(c.body), side}
	c.Inset(4, 4, 4, 12).Fill(Colors.Sunken, 8).Border(Colors.Line)
	return c
}

// String is the whole text.
func (c *Code) String() string { return c.text }

// Overflow is how many lines are out of view at a width.
func (c *Code) Overflow(width float32) int {
	c.breakLines(width)
	return max(len(c.lines)-c.most, 0)
}

// Measure implements Measurer.
func (c *Code) Measure(width float32) fyne.Size {
	c.breakLines(width)
	return fyne.NewSize(width, c.Box.Measure(width).Height)
}

// Resize implements fyne.CanvasObject.
func (c *Code) Resize(size fyne.Size) {
	c.breakLines(size.Width)
	c.Box.Resize(size)
}

func (c *Code) breakLines(width float32) {
	if width == c.brokenAt {
		return
	}
	c.brokenAt, c.lines = width, nil
	room := width - c.left - c.right - 10 // for the scroll bar
	if c.side != nil {
		room -= Measure(c.side, width).Width + c.gap
	}
	for paragraph := range strings.SplitSeq(c.text, "\n") {
		tone := Plain
		if c.LineTone != nil {
			tone = c.LineTone(paragraph)
		}
		for _, line := range monoFace.wrap(paragraph, max(room, 80), -1) {
			c.lines = append(c.lines, codeLine{line, tone})
		}
	}
	line := func(i int) fyne.CanvasObject { return Mono(c.lines[i].text).Tone(c.lines[i].tone).Line() }
	var shown []fyne.CanvasObject
	if len(c.lines) > c.most {
		list := NewList(monoFace.line, line)
		list.rows.count = len(c.lines)
		// Half a line shows that there is more.
		list.Height(monoFace.line * (float32(c.most) + 0.5))
		shown = append(shown, list)
	} else {
		for i := range c.lines {
			shown = append(shown, line(i))
		}
	}
	c.body.hold(shown)
	for at := &c.body.node; at != c.parent; at = at.parent {
		stale := at.self.(interface{ forget() })
		stale.forget()
	}
}

func (b *Box) forget() { b.measuredIn, b.laidOutIn = 0, 0 }
