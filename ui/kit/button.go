package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

type weight int

const (
	outlined weight = iota
	filled
	quiet
)

// Button is an outlined button. A page has at most one Primary.
type Button struct {
	Control
	label   *Text
	icon    Icon
	picture *Picture
	weight  weight
	tone    Tone
}

// NewButton makes a button. In a Column, put it in a Row to keep its own width.
func NewButton(label string, tapped func()) *Button {
	b := &Button{label: newText(labelFace, Plain, label).Line()}
	b.OnTap, b.paint = tapped, b.paintButton
	b.start(b, controlRadius, 3, nil)
	b.Height(controlHeight)
	return b.Icon(0)
}

// Icon puts an icon before the label.
func (b *Button) Icon(icon Icon) *Button {
	b.icon, b.picture = icon, Glyph(icon, 15, color.Transparent)
	labelled := b.label.text != ""
	b.hold([]fyne.CanvasObject{Middle(Row(6, If(icon != 0, b.picture), If(labelled, b.label)))})
	if b.Pad(0, 12); !labelled {
		b.Pad(0, 8)
	}
	return b.styled(b.weight, b.tone)
}

// Primary fills the button with the accent.
func (b *Button) Primary() *Button { return b.styled(filled, max(b.tone, Accent)) }

// Danger marks a button that destroys something.
func (b *Button) Danger() *Button { return b.styled(b.weight, Danger) }

// Quiet drops the outline, for a button that repeats in every row.
func (b *Button) Quiet() *Button { return b.styled(quiet, b.tone) }

// SetLabel replaces the label.
func (b *Button) SetLabel(label string) { b.label.SetText(label) }

func (b *Button) styled(weight weight, tone Tone) *Button {
	b.weight, b.tone = weight, tone
	b.paintButton()
	return b
}

func (b *Button) paintButton() {
	fill, edge, ink := Colors.Surface, Colors.Edge, b.tone.Ink()
	switch b.weight {
	case filled:
		fill, edge, ink = ink, ink, Colors.OnAccent
	case quiet:
		if fill, edge = (color.NRGBA{}), (color.NRGBA{}); b.tone == Plain && !b.hovered {
			ink = Muted.Ink()
		}
	}
	if b.disabled {
		if ink = Mix(Muted.Ink(), Colors.Surface, 0.4); b.weight != quiet {
			fill, edge = Colors.Sunken, Colors.Line
		}
	}
	if b.Fill(b.tinted(fill), controlRadius); edge.A != 0 {
		b.Border(edge)
	} else {
		b.back.StrokeWidth = 0
	}
	b.label.Ink(ink)
	b.picture.Set(b.icon, ink)
}

// Toggle is a switch.
type Toggle struct {
	Control
	on bool
}

// NewToggle makes a switch. changed is called only for the person's own changes.
func NewToggle(on bool, changed func(on bool)) *Toggle {
	t := &Toggle{on: on}
	knob := Layers().Width(16).Height(16)
	track := Row(0, knob)
	t.start(t, 11, 3, track)
	t.Width(38).Height(22)
	t.OnTap = func() { t.SetOn(!t.on); changed(t.on) }
	t.paint = func() {
		fill, knobFill, left := Mix(Colors.Edge, Muted.Ink(), 0.3), light.Surface, float32(3)
		if t.on {
			fill, knobFill, left = Accent.Ink(), Colors.OnAccent, 19
		}
		if t.disabled {
			fill = Mix(fill, Colors.Surface, 0.6)
		}
		t.Fill(t.tinted(fill), 11)
		knob.Fill(knobFill, 8)
		track.Inset(0, 0, 0, left)
	}
	t.paint()
	return t
}

// On reports the switch's state.
func (t *Toggle) On() bool { return t.on }

// SetOn moves the switch without calling changed.
func (t *Toggle) SetOn(on bool) {
	if t.on != on {
		t.on = on
		t.paint()
		Changed()
	}
}
