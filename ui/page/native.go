package page

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"heed/platform/desktop"
)

// X11 finds a window on the X server. It reports false on other systems, and
// before the window exists.
func X11(window fyne.Window) (id desktop.X11Window, found bool) {
	if native, is := window.(driver.NativeWindow); is {
		native.RunNative(func(context any) {
			if x11, is := context.(driver.X11WindowContext); is {
				id = desktop.X11Window(x11.WindowHandle)
			}
		})
	}
	return id, id != 0
}

// Activate brings a window forward with the keyboard, because the person asked for it.
func Activate(window fyne.Window) {
	window.RequestFocus()
	if id, found := X11(window); found {
		id.Activate()
	}
}
