package kit

import (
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
