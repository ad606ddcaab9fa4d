package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Field is text the person types. It is Fyne's Entry, with OnChanged,
// OnSubmitted, Password and the rest. Give it a width with Grow or Sized.
type Field struct {
	widget.Entry
	// OnDone is called with changed text on Enter and when the keyboard leaves.
	OnDone func(text string)
	// place stands for the field in kit's tree.
	place     node
	committed string
	focused   bool
	searches  bool
}

// NewField makes a field of one line.
func NewField(placeholder string) *Field {
	f := &Field{}
	f.PlaceHolder, f.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(f)
	f.place.self = f
	return f
}

// NewSearch makes a page's search field. Ctrl+F goes to it and Esc empties it.
func NewSearch(placeholder string, changed func(text string)) *Field {
	f := NewField(placeholder)
	f.searches, f.OnChanged = true, changed
	f.ActionItem = Middle(Glyph(IconSearch, 15, Muted.Ink())).Width(30)
	return f
}

// Sized gives an object a fixed width.
func Sized(width float32, object fyne.CanvasObject) *Box { return Layers(object).Width(width) }

func (f *Field) treeNode() *node { return &f.place }

// CreateRenderer covers a field of one line with a layer that passes the mouse
// wheel on. Entry would swallow it, and stop the page around it from scrolling.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	if f.MultiLine {
		return f.Entry.CreateRenderer()
	}
	cover := &wheelCover{}
	cover.extend(cover)
	cover.parent = &f.place
	return coveredEntry{f.Entry.CreateRenderer(), cover}
}

type coveredEntry struct {
	fyne.WidgetRenderer
	cover *wheelCover
}

func (r coveredEntry) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.cover)
}

func (r coveredEntry) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.cover.Resize(size)
}

type wheelCover struct{ node }

func (c *wheelCover) Scrolled(event *fyne.ScrollEvent) {
	for at := c.parent; at != nil; at = at.parent {
		if area, is := at.self.(*Scroll); is {
			area.view.Scrolled(event)
			return
		}
	}
}

// Searches reports whether this is a search field.
func (f *Field) Searches() bool { return f.searches }

// Measure implements Measurer.
func (f *Field) Measure(width float32) fyne.Size {
	if f.MultiLine {
		return fyne.NewSize(min(width, 240), whole(f.MinSize().Height)+1)
	}
	return fyne.NewSize(min(width, 240), controlHeight+1)
}

// SetSaved shows a stored value, unless the person is typing over it.
func (f *Field) SetSaved(text string) {
	if !f.focused || f.Text == f.committed {
		if f.committed = text; f.Text != text {
			f.SetText(text)
		}
	}
}

// AcceptsTab is false so that Tab always moves on.
func (*Field) AcceptsTab() bool { return false }

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.focused = true
	f.Entry.FocusGained()
	reveal(&f.place, 0, f.Size().Height)
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.focused = false
	f.Entry.FocusLost()
	f.commit()
}

func (f *Field) commit() {
	if f.Text != f.committed && f.OnDone != nil {
		f.committed = f.Text
		f.OnDone(f.Text)
	}
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape && f.searches && f.Text != "":
		f.SetText("")
	case key.Name == fyne.KeyEscape:
		passKey(f.place.canvas(), key)
	default:
		if f.Entry.TypedKey(key); IsEnter(key.Name) && !f.MultiLine {
			f.commit()
		}
	}
}

// KeyDown implements desktop.Keyable.
func (f *Field) KeyDown(key *fyne.KeyEvent) {
	f.Entry.KeyDown(key)
	passPress(f.place.canvas(), key)
}

// TypedShortcut lets the window's own shortcuts work while the person types.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	f.Entry.TypedShortcut(shortcut)
	if _, custom := shortcut.(*desktop.CustomShortcut); custom {
		if window, takes := f.place.canvas().(fyne.Shortcutable); takes {
			window.TypedShortcut(shortcut)
		}
	}
}
