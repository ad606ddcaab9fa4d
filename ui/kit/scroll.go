package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Scroll lets tall content scroll, and follows the keyboard. It wants its
// content's height, so it needs Grow or a fixed height.
type Scroll struct {
	node
	view  *container.Scroll
	sheet *Frame
}

// NewScroll makes content scroll up and down.
func NewScroll(content fyne.CanvasObject) *Scroll {
	s := &Scroll{sheet: NewFrame(fyne.Size{})}
	s.extend(s)
	s.sheet.hold([]fyne.CanvasObject{content})
	s.adopt(s.sheet)
	s.view = container.NewVScroll(s.sheet)
	s.drawn = []fyne.CanvasObject{s.view}
	return s
}

func (s *Scroll) scrolled() fyne.CanvasObject { return s.sheet }

// Measure implements Measurer.
func (s *Scroll) Measure(width float32) fyne.Size { return s.sheet.Measure(width) }

// Resize implements fyne.CanvasObject.
func (s *Scroll) Resize(size fyne.Size) {
	s.BaseWidget.Resize(size)
	height := s.sheet.Measure(size.Width).Height
	changed := height != s.sheet.smallest.Height
	s.sheet.smallest.Height = height
	s.sheet.Resize(fyne.NewSize(size.Width, max(height, size.Height)))
	if s.view.Resize(size); changed {
		s.To(s.view.Offset.Y)
	}
}

// To scrolls so that the given depth of the content is at the top.
func (s *Scroll) To(depth float32) {
	s.view.Offset.Y = max(min(depth, s.sheet.smallest.Height-s.Size().Height), 0)
	s.view.Base.Refresh()
	if s.view.OnScrolled != nil {
		s.view.OnScrolled(s.view.Offset)
	}
}

// Key scrolls for an arrow or paging key, and reports whether it moved.
func (s *Scroll) Key(key fyne.KeyName) bool {
	before, page := s.view.Offset.Y, s.Size().Height*0.85
	switch key {
	case fyne.KeyUp, fyne.KeyDown:
		s.To(before + float32(Step(key))*40)
	case fyne.KeyPageUp:
		s.To(before - page)
	case fyne.KeyPageDown:
		s.To(before + page)
	case fyne.KeyHome:
		s.To(0)
	case fyne.KeyEnd:
		s.To(s.sheet.smallest.Height)
	}
	return s.view.Offset.Y != before
}

// ScrollKey gives a key to the scrolling areas under root, last first, until one moves.
func ScrollKey(root fyne.CanvasObject, key fyne.KeyName) {
	var areas []*Scroll
	Walk(root, func(placed Placed) {
		if area, is := placed.Object.(*Scroll); is {
			if _, ownsKeys := area.parent.self.(*List); !ownsKeys {
				areas = append(areas, area)
			}
		}
	})
	for i := len(areas) - 1; i >= 0 && !areas[i].Key(key); i-- {
		continue
	}
}

// show scrolls as little as brings a stretch of the content into view.
func (s *Scroll) show(top, height, margin float32) {
	offset, room := s.view.Offset.Y, s.Size().Height
	if wanted := min(max(offset, top+height+margin-room), top-margin); wanted != offset && room > 0 {
		s.To(wanted)
	}
}

// reveal scrolls every area around a widget until a stretch of it is in view.
func reveal(from *node, top, height float32) {
	for at := from; at.parent != nil; at = at.parent {
		if area, is := at.parent.self.(*Scroll); is {
			area.show(top, height, 28)
		}
		top += at.self.Position().Y
	}
}

// Reveal scrolls a widget into view.
func Reveal(object fyne.CanvasObject) {
	if own, isKit := object.(interface{ treeNode() *node }); isKit {
		if window := own.treeNode().canvas(); window != nil {
			window.Content().MinSize()
		}
		reveal(own.treeNode(), 0, object.Size().Height)
	}
}
