package desktop

import (
	"context"
	"time"

	"github.com/godbus/dbus/v5"
)

const busWait = 2 * time.Second

// withBus never starts a session bus where there is none.
func withBus(use func(context.Context, *dbus.Conn) bool) bool {
	ctx, cancel := context.WithTimeout(context.Background(), busWait)
	defer cancel()
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return false
	}
	defer bus.Close()
	return bus.Auth(nil) == nil && bus.Hello() == nil && use(ctx, bus)
}

// TrayPossible reports whether a tray icon can be offered. Without a session
// bus, Fyne's tray panics on quitting.
func TrayPossible() bool { return withBus(func(context.Context, *dbus.Conn) bool { return true }) }

// TrayShown reports whether the desktop displays tray icons.
func TrayShown() bool {
	return withBus(func(ctx context.Context, bus *dbus.Conn) (owned bool) {
		call := bus.BusObject().CallWithContext(ctx, "org.freedesktop.DBus.NameHasOwner", 0, "org.kde.StatusNotifierWatcher")
		return call.Store(&owned) == nil && owned
	})
}

// Notify shows a notification that, unlike Fyne's, goes away by itself. It
// reports false where Fyne's is the one to use. Give it only Heed's own words:
// desktops read markup in them.
func Notify(title, text string) bool {
	withBus(func(ctx context.Context, bus *dbus.Conn) bool {
		const name, desktopsTimeout = "org.freedesktop.Notifications", int32(-1)
		return bus.Object(name, "/org/freedesktop/Notifications").CallWithContext(ctx, name+".Notify", 0,
			"Heed", uint32(0), "heed", title, text, []string{}, map[string]dbus.Variant{}, desktopsTimeout).Err == nil
	})
	return true
}
