package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// List is any number of rows of one height, of which only those in view exist.
// It is one stop for Tab, and arrow keys move through it. It scrolls itself, so
// it needs Grow or a fixed height.
type List struct {
	Control
	// OnSelect is called when the person moves to a row, and OnOpen when they
	// click it or press Enter. With neither, rows cannot be selected.
	OnSelect, OnOpen func(index int)

	scroll   *Scroll
	rows     *rows
	selected int
}

// NewList makes an empty list. row makes the content of one row.
func NewList(rowHeight float32, row func(index int) fyne.CanvasObject) *List {
	l := &List{selected: -1}
	l.rows = &rows{list: l, height: rowHeight, make: row}
	l.rows.extend(l.rows)
	l.scroll = NewScroll(l.rows)
	l.scroll.view.OnScrolled = func(fyne.Position) { l.rows.fill() }
	l.start(l, controlRadius, 0, l.scroll)
	l.OnKey = l.key
	l.paint = func() {
		l.ring.Hidden = !l.focused || l.selected >= 0
		for index, row := range l.rows.live {
			l.paintRow(row, index, false)
		}
	}
	return l
}

// SetCount sets the number of rows and makes those in view again.
func (l *List) SetCount(count int) {
	if l.rows.count, l.rows.live = count, nil; l.selected >= count {
		l.selected = -1
	}
	Changed()
}

// Selected is the selected row, or -1.
func (l *List) Selected() int { return l.selected }

// Select marks a row, or none for -1, and scrolls to it. It calls nothing.
func (l *List) Select(index int) {
	if l.Mark(index); index >= 0 {
		if window := l.canvas(); window != nil {
			window.Content().MinSize()
		}
		l.scroll.show(float32(index)*l.rows.height, l.rows.height, 0)
	}
}

// Mark is Select without the scrolling, for when new rows have moved the selected one.
func (l *List) Mark(index int) { l.selected = index; l.restyle() }

// Top scrolls to the first row.
func (l *List) Top() { l.scroll.To(0) }

func (l *List) selectable() bool { return l.OnSelect != nil || l.OnOpen != nil }

func (l *List) choose(index int) {
	if index = min(max(index, 0), l.rows.count-1); index != l.selected {
		if l.Select(index); l.OnSelect != nil {
			l.OnSelect(index)
		}
	}
}

func (l *List) key(key fyne.KeyName) bool {
	if !l.selectable() {
		return l.scroll.Key(key)
	}
	page := max(int(l.Size().Height/l.rows.height)-1, 1)
	switch key {
	case fyne.KeyUp, fyne.KeyDown:
		l.choose(l.selected + Step(key))
	case fyne.KeyPageUp:
		l.choose(l.selected - page)
	case fyne.KeyPageDown:
		l.choose(l.selected + page)
	case fyne.KeyHome:
		l.choose(0)
	case fyne.KeyEnd:
		l.choose(l.rows.count - 1)
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		if l.choose(l.selected); l.OnOpen != nil && l.selected >= 0 {
			l.OnOpen(l.selected)
		}
	default:
		return false
	}
	return true
}

func (l *List) newRow(index int) *Target {
	row := NewTarget(l.rows.make(index), func() {
		if window := l.canvas(); window != nil && l.selectable() {
			l.choose(index)
			if window.Focus(l); l.OnOpen != nil {
				l.OnOpen(index)
			}
		}
	})
	row.OnHover = func(inside bool) { l.paintRow(row, index, inside) }
	l.paintRow(row, index, false)
	return row
}

func (l *List) paintRow(row *Target, index int, hovered bool) {
	var fill, edge color.NRGBA
	switch {
	case index == l.selected:
		if fill = Accent.Wash(); l.focused {
			edge = Accent.Ink()
		}
	case hovered && l.selectable():
		fill = faded(Plain.Ink(), 0x0A)
	}
	if row.Fill(fill, controlRadius).Border(edge); edge.A == 0 {
		row.back.StrokeWidth = 0
	}
}

// rows is a list's full height, with only the rows in view on it.
type rows struct {
	node
	list   *List
	height float32
	count  int
	make   func(int) fyne.CanvasObject
	live   map[int]*Target
}

func (r *rows) Measure(width float32) fyne.Size {
	return fyne.NewSize(width, r.height*float32(r.count))
}

func (r *rows) Resize(size fyne.Size) {
	r.BaseWidget.Resize(size)
	r.fill()
}

func (r *rows) fill() {
	offset := r.list.scroll.view.Offset.Y
	first, last := int(offset/r.height), int((offset+r.list.scroll.Size().Height)/r.height)
	kept := r.live
	r.live, r.drawn = map[int]*Target{}, nil
	for index := first; index <= last && index < r.count; index++ {
		row := kept[index]
		if row == nil {
			row = r.list.newRow(index)
			r.adopt(row)
			row.Move(fyne.NewPos(0, float32(index)*r.height))
		}
		row.Resize(fyne.NewSize(r.Size().Width, r.height))
		r.live[index], r.drawn = row, append(r.drawn, row)
	}
}
