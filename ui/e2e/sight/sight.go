// Package sight is what a window built with the "probe" tag tells a test about its content.
package sight

// Variable names the socket at which the window answers.
const Variable = "HEED_PROBE"

// Thing is one text or control.
type Thing struct {
	// Window is its window's title.
	Window string
	Text   string
	// X and Y are a point on it, in pixels from the window's corner.
	X, Y int
	// Beyond is -1 or 1 when it is scrolled out of view above or below.
	Beyond  int
	Control bool
	Focused bool
	// Disabled is set on a control that ignores clicks for now, and on its texts.
	Disabled bool
}
