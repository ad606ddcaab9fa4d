package desktop

import (
	"context"
	"time"

	"github.com/godbus/dbus/v5"
)

// offerWait is how long a notification that lingers in the desktop's list can still be clicked.
const offerWait = 12 * time.Hour

// Offer is Notify with a button, and waits for what becomes of it. taken is set
// when the person clicks the button or the notification.
func Offer(ctx context.Context, title, text, button string) (taken, offered bool) {
	const name, desktopsTimeout = "org.freedesktop.Notifications", int32(-1)
	ctx, cancel := context.WithTimeout(ctx, offerWait)
	defer cancel()
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return false, true
	}
	defer bus.Close()
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	var id uint32
	if bus.Auth(nil) != nil || bus.Hello() != nil || bus.AddMatchSignal(dbus.WithMatchInterface(name)) != nil ||
		bus.Object(name, "/org/freedesktop/Notifications").CallWithContext(ctx, name+".Notify", 0, "Heed", uint32(0), "heed",
			title, text, []string{"default", button, "open", button}, map[string]dbus.Variant{}, desktopsTimeout).Store(&id) != nil {
		return false, true
	}
	for signal := range signals { // which closes with the connection
		if len(signal.Body) > 0 && signal.Body[0] == id && signal.Name != name+".ActivationToken" {
			return signal.Name == name+".ActionInvoked", true
		}
	}
	return false, true
}
