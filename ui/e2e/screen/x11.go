package screen

import (
	"io"
	"log"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// X connects to the screen's X server until the test ends.
func (s *Screen) X() *xgb.Conn {
	s.T.Helper()
	xgb.Logger = log.New(io.Discard, "", 0)
	conn, err := xgb.NewConnDisplay(s.display)
	if err != nil {
		s.T.Fatal(err)
	}
	s.T.Cleanup(conn.Close)
	return conn
}

func (s *Screen) atom(conn *xgb.Conn, name string) xproto.Atom {
	reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		s.T.Fatal(err)
	}
	return reply.Atom
}

func (w Window) number() xproto.Window {
	id, _ := strconv.Atoi(w.Await()) // xdotool prints only numbers
	return xproto.Window(id)
}

// Above reports whether the window manager keeps the window over the others.
func (w Window) Above() bool {
	conn := w.screen.X()
	states, err := xproto.GetProperty(conn, false, w.number(), w.screen.atom(conn, "_NET_WM_STATE"), xproto.AtomAtom, 0, 32).Reply()
	for i := 0; err == nil && i < len(states.Value); i += 4 {
		if xproto.Atom(xgb.Get32(states.Value[i:])) == w.screen.atom(conn, "_NET_WM_STATE_ABOVE") {
			return true
		}
	}
	return false
}

func (w Window) send(conn *xgb.Conn, message string, data ...uint32) {
	target := w.number()
	event := xproto.ClientMessageEvent{
		Format: 32, Window: target, Type: w.screen.atom(conn, message), Data: xproto.ClientMessageDataUnionData32New(append(data, 0, 0, 0, 0)[:5]),
	}
	if err := xproto.SendEventChecked(conn, false, target, 0, string(event.Bytes())).Check(); err != nil {
		w.screen.T.Fatal(err)
	}
}

// Close presses the window's close button.
func (w Window) Close() {
	conn := w.screen.X()
	w.send(conn, "WM_PROTOCOLS", uint32(w.screen.atom(conn, "WM_DELETE_WINDOW")))
}

// Drop drops a file's address on the window as a file manager does, by the XDND protocol.
func (w Window) Drop(address string) {
	s, conn := w.screen, w.screen.X()
	source, err := xproto.NewWindowId(conn)
	if err != nil {
		s.T.Fatal(err)
	}
	xproto.CreateWindow(conn, 0, source, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(conn, source, s.atom(conn, "XdndSelection"), xproto.TimeCurrentTime)
	const version = 5
	w.send(conn, "XdndEnter", uint32(source), version<<24, uint32(s.atom(conn, "text/uri-list")))
	w.send(conn, "XdndDrop", uint32(source))
	s.Until("the window asks what was dropped", func() bool {
		event, _ := conn.PollForEvent()
		request, asked := event.(xproto.SelectionRequestEvent)
		if asked {
			list := []byte(address + "\r\n")
			xproto.ChangeProperty(conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(list)), list)
			reply := xproto.SelectionNotifyEvent{Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property}
			_ = xproto.SendEventChecked(conn, false, request.Requestor, 0, string(reply.Bytes())).Check() // the test then misses the folder
		}
		return asked
	})
}
