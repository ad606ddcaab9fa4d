package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"heed/ui/e2e/screen"
)

// panel stands in for a desktop's tray and notification service, on the screen's own bus.
type panel struct {
	bus           *dbus.Conn
	items, notice chan string
}

func (p panel) RegisterStatusNotifierItem(sender dbus.Sender, _ string) *dbus.Error {
	p.items <- string(sender)
	return nil
}

func (p panel) Notify(_ string, _ uint32, _, title, text string, _ []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
	p.notice <- title + " " + text
	return 1, nil
}

func startPanel(s *screen.Screen) panel {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		s.T.Skip("dbus-daemon is not installed")
	}
	config := s.Write("bus.conf", `<busconfig><listen>`+s.Bus()+`</listen><policy context="default">`+
		`<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`)
	s.Spawn(s.Command("dbus-daemon", "--nofork", "--config-file", config))
	p := panel{items: make(chan string, 8), notice: make(chan string, 8)}
	s.Until("the bus answers", func() bool { p.bus, _ = dbus.Connect(s.Bus()); return p.bus != nil })
	s.T.Cleanup(func() { _ = p.bus.Close() })
	for name, path := range map[string]dbus.ObjectPath{"org.kde.StatusNotifierWatcher": "/StatusNotifierWatcher", "org.freedesktop.Notifications": "/org/freedesktop/Notifications"} {
		if err := p.bus.Export(p, path, name); err != nil {
			s.T.Fatal(err)
		}
		if _, err := p.bus.RequestName(name, 0); err != nil {
			s.T.Fatal(err)
		}
	}
	return p
}

func TestTheTrayCountsWaitingPreviewsAndKeepsHeedRunning(t *testing.T) {
	s := screen.New(t)
	p := startPanel(s)
	s.Start()
	s.Until("the icon is registered", func() bool { return len(p.items) > 0 })
	item := <-p.items
	menuSays := func(words string) {
		s.Until("the menu says "+words, func() bool {
			return strings.Contains(fmt.Sprint(p.bus.Object(item, "/StatusNotifierMenu").Call("com.canonical.dbusmenu.GetLayout", 0, 0, -1, []string{}).Body), words)
		})
	}
	icon := func() []byte {
		var images []struct {
			Width, Height int32
			Pixels        []byte
		}
		if p.bus.Object(item, "/StatusNotifierItem").StoreProperty("org.kde.StatusNotifierItem.IconPixmap", &images) != nil || len(images) == 0 {
			return nil
		}
		return images[0].Pixels
	}
	menuSays("Nothing is waiting")
	s.Until("there is an icon", func() bool { return len(icon()) > 0 })
	quiet := icon()
	s.Main().Close()

	ctx, leave := context.WithCancel(t.Context())
	ask(ctx, s, card("$(secret) one"))
	ask(ctx, s, card("two"))
	menuSays("2 Previews waiting")
	s.Until("the icon shows a count", func() bool { return !bytes.Equal(icon(), quiet) })
	s.Until("a notification arrives", func() bool { return len(p.notice) > 0 })
	if said := <-p.notice; said != "An agent is waiting for you Heed has a Preview to show you." {
		t.Errorf("the notification says %q", said)
	}
	leave()
	menuSays("Nothing is waiting")
	s.Until("the count goes", func() bool { return bytes.Equal(icon(), quiet) })
	if s.Main().Shown() || s.Heed.Ended() {
		t.Error("closing should leave Heed in the tray")
	}
}
