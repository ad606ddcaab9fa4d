package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
)

// Control is a box that takes clicks and the keyboard. Enter and Space tap it,
// and keys it has no use for go to its window.
type Control struct {
	Box
	pressable
	// OnTap may be nil.
	OnTap func()
	// OnKey sees a key first, and reports whether it used it.
	OnKey func(fyne.KeyName) bool
	// paint shows the state below.
	paint                      func()
	hovered, focused, disabled bool
}

// NewControl makes content tappable, with a tint under the pointer.
func NewControl(content fyne.CanvasObject, radius float32, tapped func()) *Control {
	c := &Control{OnTap: tapped}
	c.start(c, radius, 0, content)
	c.paint = func() { c.Fill(c.tinted(color.NRGBA{}), radius) }
	return c
}

// NewGroup makes several targets one stop for Tab. It draws no focus ring:
// focusChanged marks the target that the keys act on.
func NewGroup(content fyne.CanvasObject, focusChanged func()) *Control {
	c := &Control{}
	c.start(c, 0, 0, content)
	marked := false
	c.paint = func() {
		if c.ring.Hidden = true; marked != c.focused {
			marked = c.focused
			focusChanged()
		}
	}
	return c
}

// start sets a control up. Its focus ring stands outset beyond its edge.
func (c *Control) start(self fyne.Widget, radius, outset float32, content fyne.CanvasObject) {
	c.extend(self)
	c.direction = layered
	c.ring = &canvas.Rectangle{StrokeColor: Accent.Ink(), StrokeWidth: 2, CornerRadius: radius + outset}
	c.ring.Hidden = true
	c.ring.Move(fyne.NewSquareOffsetPos(-outset))
	c.children = []fyne.CanvasObject{content}
	c.Fill(color.Transparent, radius)
}

func (c *Control) tinted(fill color.NRGBA) color.NRGBA {
	switch {
	case !c.hovered || c.disabled:
		return fill
	case fill.A == 0:
		return faded(Plain.Ink(), 0x0C)
	}
	return Mix(fill, Plain.Ink(), 0.07)
}

func (c *Control) restyle() {
	c.ring.Hidden = !c.focused
	if c.paint != nil {
		c.paint()
	}
	repaint()
}

// Tapped implements fyne.Tappable.
func (c *Control) Tapped(*fyne.PointEvent) {
	if window := c.canvas(); window != nil {
		window.Unfocus() // so that a field being edited is saved first
	}
	c.activate()
}

func (c *Control) activate() {
	if !c.disabled && c.OnTap != nil {
		c.OnTap()
	}
}

// MouseIn implements desktop.Hoverable.
func (c *Control) MouseIn(*desktop.MouseEvent) { c.hovered = true; c.restyle() }

// MouseMoved implements desktop.Hoverable.
func (*Control) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (c *Control) MouseOut() { c.hovered = false; c.restyle() }

// FocusGained implements fyne.Focusable.
func (c *Control) FocusGained() {
	c.focused = true
	reveal(&c.node, 0, c.Size().Height)
	c.restyle()
}

// FocusLost implements fyne.Focusable.
func (c *Control) FocusLost() { c.focused = false; c.restyle() }

// HasFocus reports whether the keyboard is here.
func (c *Control) HasFocus() bool { return c.focused }

// TypedRune implements fyne.Focusable.
func (*Control) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (c *Control) TypedKey(key *fyne.KeyEvent) {
	switch {
	case !c.disabled && c.OnKey != nil && c.OnKey(key.Name):
	case IsEnter(key.Name) || key.Name == fyne.KeySpace:
		c.activate()
	default:
		passKey(c.canvas(), key)
	}
}

// KeyDown implements desktop.Keyable.
func (c *Control) KeyDown(key *fyne.KeyEvent) { passPress(c.canvas(), key) }

// KeyUp implements desktop.Keyable.
func (*Control) KeyUp(*fyne.KeyEvent) {}

// IsEnter covers both Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// passKey hands a key to what lies on top: a dialog, or else the window.
func passKey(window fyne.Canvas, key *fyne.KeyEvent) {
	if window != nil && !OverlayKey(window, key) && window.OnTypedKey() != nil {
		window.OnTypedKey()(key)
	}
}

func passPress(window fyne.Canvas, key *fyne.KeyEvent) {
	if keyed, is := window.(desktop.Canvas); is && keyed.OnKeyDown() != nil {
		keyed.OnKeyDown()(key)
	}
}

// SetEnabled turns the control on or off.
func (c *Control) SetEnabled(enabled bool) {
	if c.disabled == enabled {
		c.disabled = !enabled
		c.restyle()
	}
}

// Enable implements fyne.Disableable.
func (c *Control) Enable() { c.SetEnabled(true) }

// Disable implements fyne.Disableable.
func (c *Control) Disable() { c.SetEnabled(false) }

// Disabled implements fyne.Disableable.
func (c *Control) Disabled() bool { return c.disabled }

// Target is a box that takes clicks and never the keyboard: one part of a
// control, or something that has its own shortcut.
type Target struct {
	Box
	pressable
	// OnHover may be nil.
	OnHover func(inside bool)
	// Waiting is set by an owner that ignores clicks for now.
	Waiting bool
	tapped  func()
}

// NewTarget makes content clickable.
func NewTarget(content fyne.CanvasObject, tapped func()) *Target {
	t := &Target{Box: Box{direction: layered}, tapped: tapped}
	t.extend(t)
	t.hold([]fyne.CanvasObject{content})
	return t
}

// Tapped implements fyne.Tappable.
func (t *Target) Tapped(*fyne.PointEvent) { t.tapped() }

// MouseIn implements desktop.Hoverable.
func (t *Target) MouseIn(*desktop.MouseEvent) { t.hover(true) }

// MouseMoved implements desktop.Hoverable.
func (*Target) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *Target) MouseOut() { t.hover(false) }

func (t *Target) hover(inside bool) {
	if t.OnHover != nil {
		t.OnHover(inside)
		repaint()
	}
}

// Step reads an arrow key as -1 or 1, and any other as 0.
func Step(key fyne.KeyName) int {
	switch key {
	case fyne.KeyLeft, fyne.KeyUp:
		return -1
	case fyne.KeyRight, fyne.KeyDown:
		return 1
	}
	return 0
}
