package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
)

// Overlay is a dialog or a menu over a window. Esc closes it.
type Overlay struct {
	Frame
	// OnClosed may be nil.
	OnClosed func()
	window   fyne.Canvas
	backdrop *Target
}

func showOverlay(window fyne.Canvas, shade color.Color, content fyne.CanvasObject) *Overlay {
	o := &Overlay{window: window, backdrop: NewTarget(nil, func() {})}
	o.extend(o)
	o.direction = layered
	o.backdrop.Fill(shade, 0)
	o.hold([]fyne.CanvasObject{o.backdrop, content})
	o.Resize(window.Size())
	window.Overlays().Add(o)
	Changed()
	return o
}

// Close takes the overlay away.
func (o *Overlay) Close() {
	o.window.Overlays().Remove(o)
	if Changed(); o.OnClosed != nil {
		o.OnClosed()
	}
}

// OverlayKey gives a key to the dialog or menu on top, and reports whether there is one.
func OverlayKey(window fyne.Canvas, key *fyne.KeyEvent) bool {
	top, is := window.Overlays().Top().(*Overlay)
	if is && key.Name == fyne.KeyEscape {
		top.Close()
	} else if is {
		ScrollKey(top, key.Name)
	}
	return is
}

// ShowDialog shows a body of any height over a window, with buttons at its
// foot. The keyboard starts on the first control.
func ShowDialog(window fyne.Canvas, width float32, title string, body fyne.CanvasObject, buttons ...fyne.CanvasObject) *Overlay {
	foot := Row(8, Spacer()).Inset(12, 24, 20, 24)
	foot.Add(buttons...)
	panel := Column(0, Layers(Lead(title).Lines(3)).Inset(22, 24, 4, 24), Grow(NewScroll(Layers(body).Inset(6, 24, 10, 24))), foot)
	panel.Fill(Colors.Surface, 14).Border(Colors.Edge)
	shade := color.NRGBA{A: 0x60}
	if Colors.Dark {
		shade.A = 0xA0
	}
	dialog := showOverlay(window, shade, Row(0, Grow(panel)).Pad(24, 24).MaxWidth(width))
	if stops := Focusables(dialog); len(stops) > 0 {
		window.Focus(stops[0])
	}
	return dialog
}
