package kit

import (
	"math"

	"fyne.io/fyne/v2"
)

// slot is the room a box gives one child.
type slot struct {
	object fyne.CanvasObject
	grows  bool
	at     fyne.Position
	size   fyne.Size
}

// whole keeps edges and text on pixels, where they are sharp.
func whole(length float32) float32 { return float32(math.Floor(float64(length))) }

// arrange places the children in the given room and returns the size they
// want. A negative height is as much as they want.
func (b *Box) arrange(width, height float32) ([]slot, fyne.Size) {
	slots := make([]slot, 0, len(b.children))
	for _, child := range b.children {
		box, isBox := child.(*Box)
		if child.Visible() && (!isBox || !box.vacant()) {
			slots = append(slots, slot{object: child, grows: isBox && box.grows, size: Measure(child, width)})
		}
	}
	if len(slots) == 0 {
		return nil, fyne.Size{}
	}
	switch b.direction {
	case down:
		return slots, b.arrangeDown(slots, width, height)
	case across:
		return slots, b.arrangeAcross(slots, width, height)
	case flowing:
		return slots, b.arrangeFlow(slots, width)
	}
	var wanted fyne.Size
	for i := range slots {
		wanted, slots[i].size = wanted.Max(slots[i].size), fyne.NewSize(width, height)
	}
	return slots, wanted
}

// vacant reports a box that waits to be filled. It takes no gap beside it.
func (b *Box) vacant() bool {
	return len(b.children) == 0 && !b.grows && b.fixed.IsZero() && b.back == nil
}

func (b *Box) arrangeDown(slots []slot, width, height float32) fyne.Size {
	wanted := fyne.NewSize(0, b.gap*float32(len(slots)-1))
	left, growers := height-wanted.Height, float32(0)
	for _, slot := range slots {
		wanted = fyne.NewSize(max(wanted.Width, slot.size.Width), wanted.Height+slot.size.Height)
		if slot.grows {
			growers++
		} else {
			left -= slot.size.Height
		}
	}
	var y float32
	for i := range slots {
		slot := &slots[i]
		if slot.grows && height >= 0 {
			slot.size.Height = max(whole(left/growers), 0)
		}
		slot.at.Y, y = y, y+slot.size.Height+b.gap
		slot.at.X, slot.size.Width = b.aligned(slot.size.Width, width)
	}
	return wanted
}

func (b *Box) arrangeAcross(slots []slot, width, height float32) fyne.Size {
	wanted := fyne.NewSize(b.gap*float32(len(slots)-1), 0)
	left, growers := width-wanted.Width, float32(0)
	var widest *slot
	var widestGrower float32
	for i := range slots {
		slot := &slots[i]
		if slot.grows {
			growers, widestGrower = growers+1, max(widestGrower, slot.size.Width)
			continue
		}
		wanted.Width += slot.size.Width
		if left -= slot.size.Width; widest == nil || slot.size.Width > widest.size.Width {
			widest = slot
		}
	}
	if left < 0 && widest != nil {
		narrower := max(widest.size.Width+left, 0)
		widest.size = fyne.NewSize(narrower, Measure(widest.object, narrower).Height)
	}
	var x float32
	for i := range slots {
		slot := &slots[i]
		if slot.grows {
			share := max(whole(left/growers), 0)
			left, growers = left-share, growers-1
			slot.size = fyne.NewSize(share, Measure(slot.object, share).Height)
			wanted.Width += widestGrower
		}
		slot.at.X, x = x, x+slot.size.Width+b.gap
		wanted.Height = max(wanted.Height, slot.size.Height)
	}
	for i := range slots {
		slots[i].at.Y, slots[i].size.Height = b.aligned(slots[i].size.Height, max(height, 0))
	}
	wanted.Width = min(wanted.Width, width)
	return wanted
}

func (b *Box) arrangeFlow(slots []slot, width float32) (wanted fyne.Size) {
	var top float32
	for len(slots) > 0 {
		var x, height float32
		count := 0
		for ; count < len(slots) && (count == 0 || x+slots[count].size.Width <= width); count++ {
			slots[count].at.X, x = x, x+slots[count].size.Width+b.gap
			height = max(height, slots[count].size.Height)
		}
		for i := range count {
			slots[i].at.Y = top + whole((height-slots[i].size.Height)/2)
		}
		wanted = fyne.NewSize(max(wanted.Width, x-b.gap), top+height)
		slots, top = slots[count:], top+height+min(b.gap, 8)
	}
	return wanted
}

// aligned places a child across the box's direction.
func (b *Box) aligned(length, room float32) (offset, given float32) {
	switch {
	case b.align == stretched || length > room:
		return 0, room
	case b.align == centred:
		return whole((room - length) / 2), length
	}
	return 0, length
}
