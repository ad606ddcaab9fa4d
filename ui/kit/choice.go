package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// Segments is a choice among a few short options, all on show. Arrow keys change it.
type Segments struct {
	Control
	selected int
}

// NewSegments makes the choice. changed is called only for the person's own changes.
func NewSegments(options []string, selected int, changed func(index int)) *Segments {
	s := &Segments{selected: selected}
	choose := func(index int) {
		if !s.disabled && index != s.selected && index >= 0 && index < len(options) {
			s.SetSelected(index)
			changed(index)
		}
	}
	labels, parts, row := make([]*Text, len(options)), make([]*Target, len(options)), Row(2).Stretch().Pad(2, 2)
	for i, option := range options {
		labels[i] = newText(labelFace, Muted, option).Line()
		parts[i] = NewTarget(Middle(labels[i]).Pad(0, 11), func() { choose(i) })
		row.Add(parts[i])
	}
	s.start(s, controlRadius+1, 3, row)
	if s.Height(controlHeight).Fill(Mix(Colors.Sunken, Colors.Line, 0.5), controlRadius+1); Colors.Dark {
		s.Fill(Colors.Sunken, controlRadius+1).Border(Colors.Line)
	}
	s.OnKey = func(key fyne.KeyName) bool {
		choose(s.selected + Step(key))
		return Step(key) != 0
	}
	s.paint = func() {
		for i, part := range parts {
			fill, edge, ink := color.NRGBA{}, color.NRGBA{}, Muted
			if i == s.selected {
				if fill, edge, ink = Colors.Surface, Colors.Edge, Plain; Colors.Dark {
					fill = Mix(Colors.Line, Colors.Edge, 0.5)
				}
			}
			part.Fill(fill, controlRadius-1).Border(edge)
			labels[i].Tone(ink)
		}
	}
	s.paint()
	return s
}

// Selected is the index of the chosen option.
func (s *Segments) Selected() int { return s.selected }

// SetSelected changes the choice without calling changed.
func (s *Segments) SetSelected(index int) { s.selected = index; s.restyle() }

// Select is a choice among many options, in a menu.
type Select struct {
	Control
	options  []string
	selected int
	label    *Text
	changed  func(int)
}

// NewSelect makes the choice. changed is called only for the person's own changes.
func NewSelect(options []string, selected int, changed func(index int)) *Select {
	s := &Select{label: Note("").Tone(Plain).Path(), changed: changed}
	s.start(s, controlRadius, 3, Row(8, Grow(s.label), Glyph(IconChevronDown, 15, Muted.Ink())).Inset(0, 9, 0, 11))
	s.Height(controlHeight)
	s.OnTap = s.open
	s.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyDown {
			s.open()
		}
		return key == fyne.KeyDown
	}
	s.paint = func() { s.Fill(s.tinted(Colors.Surface), controlRadius).Border(Colors.Edge) }
	s.paint()
	s.SetOptions(options, selected)
	return s
}

// Measure keeps a long option from crowding out the rest of a row.
func (s *Select) Measure(width float32) fyne.Size { return s.Box.Measure(min(width, 240)) }

// Selected is the index of the chosen option.
func (s *Select) Selected() int { return s.selected }

// SetOptions replaces the options and the choice without calling changed.
func (s *Select) SetOptions(options []string, selected int) {
	if s.options, s.selected = options, selected; selected >= 0 && selected < len(options) {
		s.label.SetText(options[selected])
	} else {
		s.label.SetText("")
	}
}

func (s *Select) open() {
	window, options := s.canvas(), s.options
	if window == nil || len(options) == 0 {
		return
	}
	const rowHeight, pad, margin = 32, 4, 8
	var menu *Overlay
	width := s.Size().Width
	for _, option := range options {
		width = max(width, min(noteFace.width(option)+64, 440))
	}
	list := NewList(rowHeight, func(i int) fyne.CanvasObject {
		return Row(8, Grow(Note(options[i]).Tone(Plain).Path()), If(i == s.selected, Glyph(IconCheck, 15, Accent.Ink()))).Pad(0, 8)
	})
	list.OnOpen = func(i int) {
		if menu.Close(); i != s.selected {
			s.SetOptions(options, i)
			s.changed(i)
		}
	}
	list.SetCount(len(options))
	room, at := window.Size(), fyne.CurrentApp().Driver().AbsolutePositionForObject(s)
	height := float32(min(len(options), 9)*rowHeight + 2*pad)
	top := at.Y + controlHeight + pad
	if top+height > room.Height-margin {
		top = max(at.Y-height-pad, margin)
	}
	panel := Layers(list).Pad(pad, pad).Width(width).Height(height).Fill(Colors.Surface, cardRadius).Border(Colors.Edge)
	menu = showOverlay(window, color.Transparent, Column(0, panel).Start().Inset(top, 0, 0, min(at.X, room.Width-width-margin)))
	menu.backdrop.tapped = menu.Close
	list.Select(s.selected)
	window.Focus(list)
}

// Stepper is a number with buttons to raise and lower it. Arrow keys do the same.
type Stepper struct {
	Control
	value int
	label *Text
	write func(int) string
}

// NewStepper steps through ascending stops, writing each with write. A value
// between stops is shown as it is.
func NewStepper(stops []int, value int, write func(int) string, changed func(value int)) *Stepper {
	s := &Stepper{value: value, write: write, label: Note(write(value)).Tone(Plain).Line().Center()}
	step := func(by int) {
		next := s.value
		for _, stop := range stops {
			if by < 0 && stop < s.value || by > 0 && stop > s.value && next == s.value {
				next = stop
			}
		}
		if next != s.value && !s.disabled {
			s.SetValue(next)
			changed(next)
		}
	}
	button := func(icon Icon, by int) *Target {
		picture := Glyph(icon, 15, Muted.Ink())
		target := NewTarget(Middle(picture), func() { step(by) })
		target.OnHover = func(inside bool) {
			if picture.Set(icon, Muted.Ink()); inside {
				picture.Set(icon, Accent.Ink())
			}
		}
		target.Width(30).Height(controlHeight)
		return target
	}
	s.start(s, controlRadius, 3, Row(0, button(IconMinus, -1), Grow(s.label), button(IconPlus, 1)))
	s.Width(140).Height(controlHeight).Fill(Colors.Surface, controlRadius).Border(Colors.Edge)
	s.OnKey = func(key fyne.KeyName) bool {
		by := Step(key)
		if key == fyne.KeyUp || key == fyne.KeyDown {
			by = -by
		}
		step(by)
		return by != 0
	}
	return s
}

// Stops lists evenly spaced stops for a Stepper.
func Stops(from, to, step int) (stops []int) {
	for ; from <= to; from += step {
		stops = append(stops, from)
	}
	return stops
}

// SetValue changes the number without calling changed.
func (s *Stepper) SetValue(value int) {
	s.value = value
	s.label.SetText(s.write(value))
}
