package desktop

import (
	"io"
	"log"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

var display = sync.OnceValues(func() (*xgb.Conn, error) {
	xgb.Logger = log.New(io.Discard, "", 0) // it reports a missing authority file, which is usual
	return xgb.NewConn()
})

// X11Window is a window as the X server knows it. Its methods are requests
// that a window manager may ignore, so they report nothing.
type X11Window uint32

func atom(conn *xgb.Conn, name string) xproto.Atom {
	reply, err := xproto.InternAtom(conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		return xproto.AtomNone
	}
	return reply.Atom
}

// DeclineFocus asks that the window, which must still be hidden, does not get
// the keyboard when it appears. A click still gives it the keyboard.
func (w X11Window) DeclineFocus() {
	if conn, err := display(); err == nil {
		never := make([]byte, 4)
		_ = xproto.ChangePropertyChecked(conn, xproto.PropModeReplace, xproto.Window(w),
			atom(conn, "_NET_WM_USER_TIME"), xproto.AtomCardinal, 32, 1, never).Check()
	}
}

// KeepAbove keeps a shown window over the others. Window managers forget it when a window is hidden.
func (w X11Window) KeepAbove() {
	if conn, err := display(); err == nil {
		const add, fromApplication = 1, 1
		w.request(conn, "_NET_WM_STATE", add, uint32(atom(conn, "_NET_WM_STATE_ABOVE")), 0, fromApplication, 0)
	}
}

// Activate brings the window forward with the keyboard, as the person's own request.
func (w X11Window) Activate() {
	if conn, err := display(); err == nil {
		const fromPerson = 2
		w.request(conn, "_NET_ACTIVE_WINDOW", fromPerson, 0, 0, 0, 0)
	}
}

func (w X11Window) request(conn *xgb.Conn, name string, data ...uint32) {
	message := xproto.ClientMessageEvent{
		Format: 32, Window: xproto.Window(w), Type: atom(conn, name), Data: xproto.ClientMessageDataUnionData32New(data),
	}
	_ = xproto.SendEventChecked(conn, false, xproto.Setup(conn).DefaultScreen(conn).Root,
		xproto.EventMaskSubstructureNotify|xproto.EventMaskSubstructureRedirect, string(message.Bytes())).Check()
}
