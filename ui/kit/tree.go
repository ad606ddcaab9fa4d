package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Measurer is a widget whose height depends on its width. Any other object is
// given its minimum size.
type Measurer interface {
	// Measure returns the size the widget wants when it may be at most width wide.
	Measure(width float32) fyne.Size
}

const unbounded = 1 << 20

// Measure is Measurer.Measure for any object.
func Measure(object fyne.CanvasObject, width float32) fyne.Size {
	if measurer, measures := object.(Measurer); measures {
		return measurer.Measure(max(width, 0))
	}
	return object.MinSize()
}

// generation counts changes. A box measured or laid out in an earlier one is stale.
var generation = 1

// Changed has every window laid out again before it is next drawn. Kit's
// widgets call it themselves; call it after showing or hiding any other object.
func Changed() {
	generation++
	repaint()
}

// token is refreshed in place of what changed. Fyne frees discarded widgets
// only after a frame in which some object was refreshed.
var token = &canvas.Line{}

func repaint() {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.Canvas().Refresh(token)
	}
}

// node is what every kit widget is built on.
type node struct {
	widget.BaseWidget
	// self is the outermost widget that embeds this node.
	self   fyne.Widget
	parent *node
	// drawn is what the renderer draws.
	drawn []fyne.CanvasObject
}

func (n *node) extend(self fyne.Widget) {
	n.self = self
	n.ExtendBaseWidget(self)
}

func (n *node) treeNode() *node { return n }

func (n *node) adopt(child fyne.CanvasObject) {
	if own, isKit := child.(interface{ treeNode() *node }); isKit {
		own.treeNode().parent = n
	}
}

// Show makes the widget take part in the layout again.
func (n *node) Show() { n.SetVisible(true) }

// Hide takes the widget out of the layout.
func (n *node) Hide() { n.SetVisible(false) }

// SetVisible shows or hides the widget.
func (n *node) SetVisible(visible bool) {
	if n.Hidden == visible {
		n.Hidden = !visible
		Changed()
	}
}

// CreateRenderer implements fyne.Widget.
func (n *node) CreateRenderer() fyne.WidgetRenderer { return renderer{n} }

// canvas is the window the widget is in, if it is in one.
func (n *node) canvas() fyne.Canvas {
	top := n
	for top.parent != nil {
		top = top.parent
	}
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		canvas := window.Canvas()
		for _, root := range append([]fyne.CanvasObject{canvas.Content()}, canvas.Overlays().List()...) {
			if root == fyne.CanvasObject(top.self) {
				return canvas
			}
		}
	}
	return fyne.CurrentApp().Driver().CanvasForObject(n.self)
}

// renderer only hands over the objects: kit's widgets lay themselves out in Resize.
type renderer struct{ *node }

// Objects is also how Fyne looks for what is under the pointer. A click can
// come before the next frame, so what is stale is laid out first.
func (r renderer) Objects() []fyne.CanvasObject {
	if box, isBox := r.self.(interface{ freshen() }); isBox {
		box.freshen()
	}
	return r.drawn
}

func (r renderer) MinSize() fyne.Size { return fyne.Size{} }
func (renderer) Layout(fyne.Size)     {}
func (renderer) Refresh()             {}
func (renderer) Destroy()             {}

// Placed is an object and where it is in the window.
type Placed struct {
	Object fyne.CanvasObject
	At     fyne.Position
	// Top and Bottom bound what the scrolling areas around it leave in view.
	Top, Bottom float32
}

// Walk visits every object that is not hidden, in reading order.
func Walk(root fyne.CanvasObject, visit func(Placed)) {
	walk(Placed{Object: root, Bottom: unbounded}, visit)
}

func walk(placed Placed, visit func(Placed)) {
	if placed.Object == nil || !placed.Object.Visible() {
		return
	}
	placed.At = placed.At.Add(placed.Object.Position())
	visit(placed)
	var children []fyne.CanvasObject
	switch object := placed.Object.(type) {
	case interface{ scrolled() fyne.CanvasObject }:
		placed.Top, placed.Bottom = max(placed.Top, placed.At.Y), min(placed.Bottom, placed.At.Y+placed.Object.Size().Height)
		children = []fyne.CanvasObject{object.scrolled()}
	case interface{ treeNode() *node }:
		children = object.treeNode().drawn
	case *fyne.Container:
		children = object.Objects
	}
	for _, placed.Object = range children {
		walk(placed, visit)
	}
}

// Focusables lists what Tab stops at, in order.
func Focusables(root fyne.CanvasObject) (all []fyne.Focusable) {
	Walk(root, func(placed Placed) {
		focusable, can := placed.Object.(fyne.Focusable)
		if off, has := placed.Object.(fyne.Disableable); can && (!has || !off.Disabled()) {
			all = append(all, focusable)
		}
	})
	return all
}

// If is the object when the condition holds, and otherwise nil, which boxes leave out.
func If(condition bool, object fyne.CanvasObject) fyne.CanvasObject {
	if condition {
		return object
	}
	return nil
}
