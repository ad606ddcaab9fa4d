// Package screen runs the real programs on a private X server, with a scratch
// home, and drives them with real keys and clicks. It needs Xvfb, Openbox,
// xdotool and, for pictures, ImageMagick.
package screen

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"heed/store/disk"
	"heed/store/paths"
	"heed/store/settings"
	"heed/ui/e2e/sight"
)

// patience is how long anything may take on a busy machine.
const patience = 45 * time.Second

// Screen is one desktop and one person's home.
type Screen struct {
	T     testing.TB
	Home  string
	Paths paths.Paths
	// Bin holds heed and heedctl.
	Bin string
	// Env is the whole environment of every program started here.
	Env []string
	// Heed is the window's process, once Start has started it.
	Heed *Process

	scratch, display string
}

// Main is the TestMain of a package that uses screens.
func Main(m *testing.M) {
	status := m.Run()
	if programs != "" {
		_ = os.RemoveAll(programs)
	}
	os.Exit(status)
}

var programs string

var build = sync.OnceValue(func() (err error) {
	if programs, err = os.MkdirTemp("", "heed-programs-"); err != nil {
		return err
	}
	window := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-tags=probe", "-o", filepath.Join(programs, "heed"), "heed")
	hook := exec.Command("go", "build", "-buildvcs=false", "-o", filepath.Join(programs, "heedctl"), "heed/ui/heedctl")
	hook.Env = append(os.Environ(), "CGO_ENABLED=0")
	for _, command := range []*exec.Cmd{window, hook} {
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
	}
	return nil
})

// New starts a desktop, but not Heed. The first run counts as done; remove
// Welcomed to see it. Everything ends with the test, and a window that a hook
// started ends with its X server.
func New(t testing.TB) *Screen { return NewSized(t, 1280, 900) }

// NewSized is New for a screen of so many pixels.
func NewSized(t testing.TB, width, height int) *Screen {
	t.Helper()
	for _, tool := range []string{"Xvfb", "openbox", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed; `make test` installs it", tool)
		}
	}
	if err := build(); err != nil {
		t.Fatal(err)
	}
	scratch, err := os.MkdirTemp("", "heed-") //nolint:usetesting // a test's own folder is too long a path for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(scratch) })
	s := &Screen{T: t, Home: filepath.Join(scratch, "home", "sam"), Bin: programs, scratch: scratch}
	s.Paths = paths.Under(s.Home)
	s.Write(s.Welcomed(), "")
	s.Env = []string{
		"HOME=" + s.Home, "PATH=" + programs + ":/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "TZ=UTC",
		"XDG_RUNTIME_DIR=" + scratch, "DBUS_SESSION_BUS_ADDRESS=" + s.Bus(), "NO_AT_BRIDGE=1",
		"GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=Sam", "GIT_AUTHOR_EMAIL=sam@example.com", "GIT_COMMITTER_NAME=Sam", "GIT_COMMITTER_EMAIL=sam@example.com",
		sight.Variable + "=" + filepath.Join(scratch, "probe"),
	}
	s.startDesktop(width, height)
	return s
}

func (s *Screen) startDesktop(width, height int) {
	server := s.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height), "-dpi", "96", "-nolisten", "tcp", "-noreset")
	numbers, err := server.StdoutPipe()
	if err != nil {
		s.T.Fatal(err)
	}
	started := s.Spawn(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	if err != nil {
		s.T.Fatalf("Xvfb did not start: %s", started.Output())
	}
	s.display = ":" + strings.TrimSpace(number)
	s.Env = append(s.Env, "DISPLAY="+s.display)
	ready := filepath.Join(s.scratch, "ready")
	s.Spawn(s.Command("openbox", "--sm-disable", "--startup", "touch "+ready))
	s.Until("the window manager starts", func() bool { _, err := os.Stat(ready); return err == nil })
}

// Welcomed is the file that marks the first run as done.
func (s *Screen) Welcomed() string { return filepath.Join(s.Paths.State, "welcomed") }

// Bus is the address of the session bus, where nothing listens unless the test starts one.
func (s *Screen) Bus() string { return "unix:path=" + filepath.Join(s.scratch, "bus") }

// Socket is where the window listens.
func (s *Screen) Socket() string { return filepath.Join(s.Paths.State, "window.sock") }

// Write makes a file, and the folders above it. A relative path starts at the home folder.
func (s *Screen) Write(path, text string) string {
	s.T.Helper()
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.Home, path)
	}
	if err := disk.Write(path, []byte(text)); err != nil {
		s.T.Fatal(err)
	}
	return path
}

// Settings replaces settings.yaml, such as with "theme: dark\nlanguage: zh". A running window follows.
func (s *Screen) Settings(yaml string) { s.Write(settings.Open(s.Paths).Path, yaml) }

// Command prepares a program to run on this desktop, in the home folder.
func (s *Screen) Command(program string, args ...string) *exec.Cmd {
	if program == "heed" || program == "heedctl" {
		program = filepath.Join(s.Bin, program)
	}
	command := exec.Command(program, args...)
	command.Env, command.Dir = s.Env, s.Home
	return command
}

// Run runs a program to its end and returns what it printed. A failure fails the test.
func (s *Screen) Run(program string, args ...string) string {
	s.T.Helper()
	output, err := s.Command(program, args...).CombinedOutput()
	if err != nil {
		s.T.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return string(output)
}

// Start opens Heed's window and waits for it.
func (s *Screen) Start() {
	s.T.Helper()
	s.Heed = s.Spawn(s.Command("heed"))
	s.Main().Await()
}

// Until waits for a condition, and fails the test if it never holds.
func (s *Screen) Until(what string, holds func() bool) {
	s.T.Helper()
	for deadline, pause := time.Now().Add(patience), time.Millisecond; !holds(); pause = min(2*pause, 30*time.Millisecond) {
		time.Sleep(pause)
		if time.Now().After(deadline) {
			var shown strings.Builder
			for _, thing := range s.things() {
				fmt.Fprintf(&shown, "%s | ", thing.Text)
			}
			s.T.Fatalf("gave up waiting until %s\non screen: %s\nheed printed: %s", what, &shown, s.Heed.Output())
		}
	}
}
