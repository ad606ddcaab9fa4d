package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"heed/platform/sample"
	"heed/platform/socket"
	"heed/store/projects"
	"heed/ui/e2e/screen"
	"heed/ui/page"
)

// awaitPaint waits until the light theme's page colour is, or is not, on the screen's middle line.
func awaitPaint(b *testing.B, conn *xgb.Conn, painted bool) {
	b.Helper()
	root := xproto.Drawable(xproto.Setup(conn).DefaultScreen(conn).Root)
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(2 * time.Millisecond) {
		line, err := xproto.GetImage(conn, xproto.ImageFormatZPixmap, root, 640, 0, 1, 900, ^uint32(0)).Reply()
		if err == nil && bytes.Contains(line.Data, []byte{0xF5, 0xF7, 0xF7}) == painted {
			return
		}
	}
	b.Fatal("the screen did not change")
}

func medianMS(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds() * 1000
}

func stop(process *screen.Process) {
	_ = process.Process.Signal(syscall.SIGKILL)
	<-process.Done
}

func inBackground(s *screen.Screen) {
	s.Settings("theme: light")
	s.Heed = s.Spawn(s.Command("heed", "--background"))
	s.Until("Heed listens", func() bool { return socket.Ping(s.T.Context(), s.Socket()) == nil })
}

func BenchmarkHookToPreviewOnScreen(b *testing.B) {
	s := screen.New(b)
	shop, conn := sampleProject(s, "shop-api"), s.X()
	inBackground(s)
	time.Sleep(2 * time.Second)
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		hook := claudeCalls(s, shop, sample.Command)
		awaitPaint(b, conn, true)
		times = append(times, time.Since(start))
		stop(hook)
		awaitPaint(b, conn, false)
		time.Sleep(200 * time.Millisecond)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(medianMS(times), "ms")
	b.ReportMetric(medianMS(times[:1]), "ms-first")
}

func emptyApp(b *testing.B) string {
	program := filepath.Join(b.TempDir(), "empty")
	if output, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", program, "./testdata/empty").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return program
}

// crowd gives a home projects, and a journal and Reports that share the records between them.
func crowd(s *screen.Screen, projectCount, records int) {
	s.Settings("theme: light")
	for i := range projectCount {
		if err := projects.Open(s.Paths).Register(filepath.Dir(s.Write(fmt.Sprint("code/project-", i, "/a"), ""))); err != nil {
			s.T.Fatal(err)
		}
	}
	replyOf(s, claudeCalls(s, filepath.Join(s.Home, "code", "project-0"), "rm -rf /usr"))
	logs := 0
	_ = filepath.WalkDir(s.Paths.State, func(path string, _ os.DirEntry, _ error) error {
		if line, err := os.ReadFile(path); err == nil && strings.HasSuffix(path, ".jsonl") {
			s.Write(path, strings.Repeat(string(line), records/2))
			logs++
		}
		return nil
	})
	if logs != 2 {
		s.T.Fatalf("the hook wrote %d logs", logs)
	}
}

func BenchmarkLaunch(b *testing.B) {
	empty := emptyApp(b)
	for _, size := range [][2]int{{50, 100_000}, {500, 1_000_000}} {
		b.Run(fmt.Sprintf("%d projects %d records", size[0], size[1]), func(b *testing.B) {
			s := screen.New(b)
			crowd(s, size[0], size[1])
			conn, times := s.X(), map[string][]time.Duration{}
			for b.Loop() {
				for _, program := range []string{empty, "heed"} {
					start, process := time.Now(), s.Spawn(s.Command(program))
					if awaitPaint(b, conn, true); program == "heed" {
						s.Main().See(fmt.Sprint(size[0], " projects"))
					}
					times[program] = append(times[program], time.Since(start))
					stop(process)
					awaitPaint(b, conn, false)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(medianMS(times["heed"]), "ms")
			b.ReportMetric(medianMS(times["heed"])/medianMS(times[empty]), "x-empty")
		})
	}
}

func residentMB(process *screen.Process) float64 {
	var size, resident int
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", process.Process.Pid))
	_, _ = fmt.Sscan(string(text), &size, &resident)
	return float64(resident*os.Getpagesize()) / 1e6
}

func cpuTime(process *screen.Process) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", process.Process.Pid))
	for _, thread := range threads {
		var spent time.Duration
		text, _ := os.ReadFile(thread)
		_, _ = fmt.Sscan(string(text), &spent)
		total += spent
	}
	return total
}

func BenchmarkIdle(b *testing.B) {
	s := screen.New(b)
	crowd(s, 500, 1_000_000)
	empty := s.Spawn(s.Command(emptyApp(b)))
	s.Start()
	time.Sleep(15 * time.Second)
	start, heedBefore, emptyBefore := time.Now(), cpuTime(s.Heed), cpuTime(empty)
	for b.Loop() {
		time.Sleep(time.Minute) // long enough for the page to be refreshed once
	}
	spent := (cpuTime(s.Heed) - heedBefore).Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*spent/time.Since(start).Seconds(), "%cpu")
	b.ReportMetric(spent/(cpuTime(empty)-emptyBefore).Seconds(), "cpu-x-empty")
	b.ReportMetric(residentMB(s.Heed), "MB")
	b.ReportMetric(residentMB(s.Heed)/residentMB(empty), "MB-x-empty")
}

// BenchmarkTenThousandPreviews rejects each with a real Esc, and the next is always waiting.
func BenchmarkTenThousandPreviews(b *testing.B) {
	s := screen.New(b)
	inBackground(s)
	conn := s.X()
	if err := xtest.Init(conn); err != nil {
		b.Fatal(err)
	}
	shown := ask(b.Context(), s, card("first"))
	s.Preview().Focus()
	for b.Loop() {
		for i := 1; i <= 10_000; i++ {
			next := ask(b.Context(), s, card(fmt.Sprint("rm -r part-", i)))
			s.Preview().See(fmt.Sprintf(" of %s", page.Number(i+1)))
			const escape = 9
			xtest.FakeInput(conn, xproto.KeyPress, escape, 0, 0, 0, 0, 0)
			xtest.FakeInput(conn, xproto.KeyRelease, escape, 0, 0, 0, 0, 0)
			if got := <-shown; got.err != nil {
				b.Fatal(got.err)
			}
			if shown = next; i == 1000 || i == 2500 || i == 5000 || i == 10_000 {
				b.ReportMetric(residentMB(s.Heed), fmt.Sprint("MB-after-", i))
			}
		}
	}
}
