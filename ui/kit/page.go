package kit

import "fyne.io/fyne/v2"

const (
	pageMargin = 28
	// readingWidth keeps lines of text short in a wide window.
	readingWidth = 820
)

// Header is a page's title, one sentence on what it is for, and its actions.
func Header(title, note string, actions ...fyne.CanvasObject) *Box {
	return headed(Title(title).Line(), note, actions)
}

// Page is a header and sections that scroll together.
func Page(header fyne.CanvasObject, sections ...fyne.CanvasObject) *Scroll {
	return NewScroll(Column(24, append([]fyne.CanvasObject{header}, sections...)...).Inset(24, pageMargin, 32, pageMargin).MaxWidth(readingWidth))
}

// FullPage fills the window and does not scroll. Put Grow around the part that
// takes the height: a List or a Split.
func FullPage(header fyne.CanvasObject, parts ...fyne.CanvasObject) *Box {
	return Column(16, append([]fyne.CanvasObject{header}, parts...)...).Inset(24, pageMargin, 24, pageMargin)
}

// Split is one panel with a list on the left and the selected row's detail on
// the right. The detail is usually NewScroll(column.Pad(20, 20)).
func Split(list, detail fyne.CanvasObject) *Box {
	halves := &split{list: Layers(list).Pad(6, 6)}
	halves.extend(halves)
	halves.direction = across
	halves.hold([]fyne.CanvasObject{halves.list, Layers().Width(1).Fill(Colors.Line, 0), Grow(detail)})
	return Panel(halves)
}

type split struct {
	Box
	list *Box
}

// Measure spares measuring both sides: a split takes the room it is given.
func (s *split) Measure(width float32) fyne.Size { return fyne.NewSize(width, 320) }

func (s *split) Resize(size fyne.Size) {
	s.list.Width(min(max(whole(size.Width*0.42), 220), 440))
	s.Box.Resize(size)
}
