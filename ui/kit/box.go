package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

type direction int

const (
	down direction = iota
	across
	flowing
	layered
)

type alignment int

const (
	stretched alignment = iota
	centred
	atStart
)

// Box holds other widgets in a column, a row or layers. Nil children are left out.
type Box struct {
	node
	direction                direction
	align                    alignment
	gap                      float32
	top, right, bottom, left float32
	fixed                    fyne.Size
	maxWidth, minHeight      float32
	grows                    bool
	children                 []fyne.CanvasObject
	back, ring               *canvas.Rectangle

	measuredIn, laidOutIn int
	measuredFor           float32
	measured              fyne.Size
}

func newBox(direction direction, align alignment, gap float32, children []fyne.CanvasObject) *Box {
	box := &Box{direction: direction, align: align, gap: gap}
	box.extend(box)
	box.hold(children)
	return box
}

// Column stacks its children, each as wide as the column.
func Column(gap float32, children ...fyne.CanvasObject) *Box {
	return newBox(down, stretched, gap, children)
}

// Row lines its children up, each at its own width and centred in height. When
// they do not fit, the widest gives way.
func Row(gap float32, children ...fyne.CanvasObject) *Box {
	return newBox(across, centred, gap, children)
}

// Flow is a Row that continues on the next line.
func Flow(gap float32, children ...fyne.CanvasObject) *Box {
	return newBox(flowing, centred, gap, children)
}

// Layers draws its children over each other, each at the full size.
func Layers(children ...fyne.CanvasObject) *Box { return newBox(layered, stretched, 0, children) }

// Grow gives a child an equal share of the room left in its Row or Column.
func Grow(child fyne.CanvasObject) *Box {
	box := Layers(child)
	box.grows = true
	return box
}

// Spacer takes the room left in its Row or Column.
func Spacer() *Box { return Grow(nil) }

// Middle centres a child in the room it is given.
func Middle(child fyne.CanvasObject) *Box { return Column(0, Spacer(), child, Spacer()).Center() }

// Divider is a hairline across a Column.
func Divider() *Box { return Layers().Height(1).Fill(Colors.Line, 0) }

// Pad leaves room inside the edges.
func (b *Box) Pad(vertical, horizontal float32) *Box {
	return b.Inset(vertical, horizontal, vertical, horizontal)
}

// Inset is Pad for each side.
func (b *Box) Inset(top, right, bottom, left float32) *Box {
	b.top, b.right, b.bottom, b.left = top, right, bottom, left
	return b
}

// Center centres a Column's children, each at its own width.
func (b *Box) Center() *Box { b.align = centred; return b }

// Start puts a Row's children at its top, or a Column's at its left.
func (b *Box) Start() *Box { b.align = atStart; return b }

// Stretch makes a Row's children as tall as the row.
func (b *Box) Stretch() *Box { b.align = stretched; return b }

// Width fixes the width.
func (b *Box) Width(width float32) *Box { b.fixed.Width = width; return b }

// Height fixes the height.
func (b *Box) Height(height float32) *Box { b.fixed.Height = height; return b }

// MinHeight sets the least height.
func (b *Box) MinHeight(height float32) *Box { b.minHeight = height; return b }

// MaxWidth keeps the content at most this wide, in the middle of the box.
func (b *Box) MaxWidth(width float32) *Box { b.maxWidth = width; return b }

// Fill paints the background.
func (b *Box) Fill(fill color.Color, radius float32) *Box {
	if b.back == nil {
		b.back = &canvas.Rectangle{}
		b.hold(b.children)
	}
	b.back.FillColor, b.back.CornerRadius = fill, radius
	return b
}

// Border outlines a filled box.
func (b *Box) Border(line color.Color) *Box {
	b.back.StrokeColor, b.back.StrokeWidth = line, 1
	return b
}

// Focused outlines a filled box as the keyboard's place.
func (b *Box) Focused() *Box {
	b.back.StrokeColor, b.back.StrokeWidth = Accent.Ink(), 2
	return b
}

// Set replaces the children. If that takes the keyboard's place away, the
// keyboard moves to the control that now stands there.
func (b *Box) Set(children ...fyne.CanvasObject) {
	window, place := b.canvas(), -1
	if window != nil && window.Focused() != nil {
		place = slices.Index(Focusables(b.self), window.Focused())
	}
	b.hold(children)
	Changed()
	if place < 0 {
		return
	}
	b.MinSize()
	if stops := Focusables(b.self); len(stops) == 0 {
		window.Unfocus()
	} else if !slices.Contains(stops, window.Focused()) {
		window.Focus(stops[min(place, len(stops)-1)])
	}
}

// Add appends children.
func (b *Box) Add(children ...fyne.CanvasObject) {
	b.hold(slices.Concat(b.children, children))
	Changed()
}

func (b *Box) hold(children []fyne.CanvasObject) {
	b.children = slices.DeleteFunc(slices.Clone(children), func(child fyne.CanvasObject) bool { return child == nil })
	b.drawn = make([]fyne.CanvasObject, 0, len(b.children)+2)
	if b.back != nil {
		b.drawn = append(b.drawn, b.back)
	}
	for _, child := range b.children {
		b.adopt(child)
		b.drawn = append(b.drawn, child)
	}
	if b.ring != nil {
		b.drawn = append(b.drawn, b.ring)
	}
}

// Measure implements Measurer.
func (b *Box) Measure(width float32) fyne.Size {
	if b.fixed.Width > 0 {
		width = b.fixed.Width
	}
	if b.measuredIn == generation && b.measuredFor == width {
		return b.measured
	}
	size := b.fixed
	if size.Width == 0 || size.Height == 0 {
		_, content := b.arrange(b.innerWidth(width), -1)
		if size.Width == 0 {
			size.Width = content.Width + b.left + b.right
		}
		if size.Height == 0 {
			size.Height = max(content.Height+b.top+b.bottom, b.minHeight)
		}
	}
	b.measuredIn, b.measuredFor, b.measured = generation, width, size
	return size
}

func (b *Box) innerWidth(width float32) float32 {
	width = max(width-b.left-b.right, 0)
	if b.maxWidth > 0 {
		return min(width, b.maxWidth)
	}
	return width
}

// MinSize is called by Fyne before each frame, outermost widget first, which
// makes it the moment to lay out what is stale.
func (b *Box) MinSize() fyne.Size {
	b.freshen()
	return b.fixed
}

func (b *Box) freshen() {
	if b.laidOutIn != generation && !b.Size().IsZero() {
		b.layOut()
	}
}

// Resize implements fyne.CanvasObject.
func (b *Box) Resize(size fyne.Size) {
	if size != b.Size() || b.laidOutIn != generation {
		b.BaseWidget.Resize(size)
		b.layOut()
	}
}

func (b *Box) layOut() {
	b.laidOutIn = generation
	size := b.Size()
	if b.back != nil {
		b.back.Resize(size)
	}
	if b.ring != nil {
		b.ring.Resize(size.AddWidthHeight(-2*b.ring.Position().X, -2*b.ring.Position().Y))
	}
	width := b.innerWidth(size.Width)
	origin := fyne.NewPos(b.left+max(whole((size.Width-b.left-b.right-width)/2), 0), b.top)
	slots, _ := b.arrange(width, max(size.Height-b.top-b.bottom, 0))
	for _, slot := range slots {
		if at := origin.Add(slot.at); at != slot.object.Position() {
			slot.object.Move(at)
		}
		slot.object.Resize(slot.size)
	}
}

// Frame is the content of a window: it fills it, and sets its smallest size.
type Frame struct {
	Box
	// OnMeasure, which may be nil, is called each time Fyne measures the window.
	OnMeasure func()
	smallest  fyne.Size
}

// NewFrame makes an empty frame.
func NewFrame(smallest fyne.Size) *Frame {
	frame := &Frame{Box: Box{direction: layered}, smallest: smallest}
	frame.extend(frame)
	return frame
}

// MinSize implements fyne.CanvasObject.
func (f *Frame) MinSize() fyne.Size {
	if f.OnMeasure != nil {
		f.OnMeasure()
	}
	return f.Box.MinSize().Max(f.smallest)
}
