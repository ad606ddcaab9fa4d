//go:build probe

package shell

import (
	"encoding/json"
	"fmt"
	"net"
	"os"

	"fyne.io/fyne/v2"

	"heed/ui/e2e/sight"
	"heed/ui/kit"
)

// serveProbe tells end-to-end tests what is on screen and where, so that they
// can aim real clicks. It only reads, and is not in the released program.
func (s *Shell) serveProbe() {
	path := os.Getenv(sight.Variable)
	_ = os.Remove(path)
	listener, err := net.Listen("unix", path)
	if err != nil {
		return
	}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			var all []sight.Thing
			fyne.DoAndWait(func() {
				for _, window := range s.app.Driver().AllWindows() {
					all = append(all, things(window)...)
				}
			})
			_ = json.NewEncoder(conn).Encode(all)
			_ = conn.Close()
		}
	}()
}

func things(window fyne.Window) (all []sight.Thing) {
	canvas := window.Canvas()
	root := canvas.Overlays().Top()
	if root == nil {
		root = canvas.Content()
	}
	root.MinSize()
	focused, _ := canvas.Focused().(fyne.CanvasObject)
	inFocus := map[fyne.CanvasObject]bool{}
	kit.Walk(focused, func(placed kit.Placed) { inFocus[placed.Object] = true })
	off := map[fyne.CanvasObject]bool{}
	kit.Walk(root, func(placed kit.Placed) {
		target, isTarget := placed.Object.(*kit.Target)
		if control, can := placed.Object.(fyne.Disableable); can && control.Disabled() || isTarget && target.Waiting {
			kit.Walk(placed.Object, func(inner kit.Placed) { off[inner.Object] = true })
		}
		thing := sight.Thing{Window: window.Title(), Focused: inFocus[placed.Object], Disabled: off[placed.Object]}
		_, thing.Control = placed.Object.(fyne.Focusable)
		switch object := placed.Object.(type) {
		case *kit.Field:
			if thing.Text = object.Text; object.Text == "" || object.Password {
				thing.Text = object.PlaceHolder
			}
		case fmt.Stringer:
			thing.Text = object.String()
		}
		size := placed.Object.Size()
		middle := placed.At.AddXY(min(size.Width/2, 16), size.Height/2)
		thing.X, thing.Y = canvas.PixelCoordinateForPosition(middle)
		switch {
		case middle.Y < placed.Top:
			thing.Beyond = -1
		case middle.Y > placed.Bottom:
			thing.Beyond = 1
		}
		if thing.Text != "" || thing.Control {
			all = append(all, thing)
		}
	})
	return all
}
