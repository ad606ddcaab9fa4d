package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"heed/platform/recovery/scene"
	"heed/store/reports/sample"
	"heed/ui/e2e/screen"
	"heed/ui/page"
)

const notifications = "org.freedesktop.Notifications"

// notifier stands in for the desktop's notification service, on a real bus.
type notifier struct{ shown chan string }

func (n notifier) Notify(_ string, _ uint32, _, title, text string, actions []string, _ map[string]dbus.Variant, _ int32) (uint32, *dbus.Error) {
	n.shown <- fmt.Sprint(title, text, actions)
	return 7, nil
}

func serveNotifications(t *testing.T, s *screen.Screen) (*dbus.Conn, notifier) {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip("dbus-daemon is not installed")
	}
	const variable = "DBUS_SESSION_BUS_ADDRESS="
	address := s.Env[slices.IndexFunc(s.Env, func(entry string) bool { return strings.HasPrefix(entry, variable) })][len(variable):]
	config := s.Write("bus.conf", `<busconfig><listen>`+address+`</listen><policy context="default">
		<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`)
	s.Spawn(s.Command("dbus-daemon", "--nofork", "--config-file", config))
	var bus *dbus.Conn
	s.Until("the bus is up", func() bool {
		bus, _ = dbus.Connect(address)
		return bus != nil
	})
	t.Cleanup(func() { _ = bus.Close() })
	service := notifier{make(chan string, 8)}
	if _, err := bus.RequestName(notifications, 0); err != nil || bus.Export(service, "/org/freedesktop/Notifications", notifications) != nil {
		t.Fatal(err)
	}
	return bus, service
}

func TestALossStartsHeedAndItsNotificationLeadsToRestore(t *testing.T) {
	s := screen.New(t)
	bus, service := serveNotifications(t, s)
	shop := scene.In(t, s.Home, "shop-api", scene.Dirty)
	for _, event := range []string{"PreToolUse", "PostToolUse"} {
		hook := s.Command("heedctl", "hook", "claude")
		hook.Stdin = strings.NewReader(fmt.Sprintf(`{"session_id":"s","cwd":%q,"hook_event_name":%q,"tool_name":"Bash",
			"tool_input":{"command":"make '<b>distclean</b>'"},"tool_use_id":"1","tool_response":{}}`, shop.Project, event))
		if output, err := hook.Output(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		shop.Sh("rm -f notes.txt")
	}
	s.Until("the loss is announced", func() bool { return len(service.shown) > 0 })
	if shown := <-service.shown; !strings.Contains(shown, "destroyed uncommitted work") || strings.Contains(shown, "distclean") || strings.Contains(shown, "notes") || s.Main().Shown() {
		t.Errorf("announced %q", shown)
	}
	s.Until("a click on it opens the window", func() bool {
		return bus.Emit("/org/freedesktop/Notifications", notifications+".ActionInvoked", uint32(7), "default") == nil && s.Main().Shown()
	})
	s.Main().See("This call took something", "notes.txt")
	s.Main().Click("Restore")
	s.Main().See("What this call took is back.")
	if _, err := os.Stat(filepath.Join(shop.Project, "notes.txt")); err != nil || len(service.shown) > 0 {
		t.Errorf("%v, and %d more notifications", err, len(service.shown))
	}
}

// BenchmarkReportsPage times the real window from a click to the charts, the first
// time and once the log is indexed, and reads its peak memory.
func BenchmarkReportsPage(b *testing.B) {
	for _, count := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprint(count, "-records"), func(b *testing.B) {
			s := screen.New(b)
			sample.Write(b, s.Paths, count, 300_000, 365)
			total := "All " + page.Number(count) + " records"
			window, peak := s.Main(), 0.0
			open := func(shows string) float64 {
				window.Click("Reports")
				start := time.Now()
				for !window.Shows(shows) {
					time.Sleep(5 * time.Millisecond)
				}
				return time.Since(start).Seconds() * 1000
			}
			stop := func() {
				status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Heed.Process.Pid))
				if found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status); found != nil {
					kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
					peak = max(peak, kilobytes*1024/1e6)
				}
				_ = s.Heed.Process.Kill() // it may have ended
				<-s.Heed.Done
			}
			s.Start()
			unindexed := open("Outcomes over time")
			window.See(total)
			stop()
			var opening []float64
			for b.Loop() {
				s.Start()
				opening = append(opening, open(total))
				for _, choice := range [][2]string{{"All agents", "Codex"}, {"All outcomes", "False alarm"}} {
					window.Click(choice[0])
					window.Click(choice[1])
				}
				window.Click("Clear filters")
				window.Click("Match")
				window.See("Older")
				stop()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(unindexed, "unindexed-ms")
			b.ReportMetric(slices.Sorted(slices.Values(opening))[len(opening)/2], "open-ms")
			b.ReportMetric(peak, "peak-MB")
		})
	}
}
