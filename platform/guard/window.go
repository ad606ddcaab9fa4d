package guard

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"heed/domain/preview"
	"heed/platform/connect"
	"heed/platform/sandbox"
	"heed/platform/socket"
)

const (
	windowStartLimit = 30 * time.Second
	windowStartPoll  = 15 * time.Millisecond
)

// show puts a card to the person, starting the window if there is a desktop for
// it. The error is socket.ErrNoWindow when nobody can be asked that way.
func (s *step) show(card preview.Card) (preview.Answer, error) {
	if s.Ask != nil {
		return s.Ask(s.ctx, card)
	}
	// Dying of a signal would count as no objection, so it ends in a refusal.
	ctx, restore := signal.NotifyContext(s.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer restore()
	ctx, stop := whileAgentWaits(ctx)
	defer stop()
	path := socket.Path(s.Heed.Paths)
	answer, err := socket.Ask(ctx, path, card)
	if !errors.Is(err, socket.ErrNoWindow) || !canStartWindow() {
		return answer, err
	}
	if err := startWindow(ctx, path, s.Heed.Paths.Home); err != nil {
		return answer, startError{err}
	}
	return socket.Ask(ctx, path, card)
}

// startError is a window that could not be started although there is a desktop.
type startError struct{ cause error }

func (e startError) Error() string { return e.cause.Error() }
func (e startError) Unwrap() error { return socket.ErrNoWindow }

func canStartWindow() bool {
	overSSH := os.Getenv("SSH_CONNECTION") != ""
	switch {
	case os.Getenv(sandbox.Variable) != "": // the window would be confined too
		return false
	case overSSH && os.Getenv("HEED_SOCKET") != "": // that socket is the desk's, and its window is not this machine's to start
		return false
	case runtime.GOOS == "darwin" || runtime.GOOS == "windows":
		return !overSSH
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

// wakeWindow starts the window to announce a loss, and does not wait for it.
func (s *step) wakeWindow() {
	if canStartWindow() && socket.Ping(s.ctx, socket.Path(s.Heed.Paths)) != nil {
		_, _ = spawnWindow(s.Heed.Paths.Home) // the Report is there when the person next looks
	}
}

func spawnWindow(home string) (*exec.Cmd, error) {
	program, err := connect.Beside("heed")
	if err != nil {
		return nil, err
	}
	window := exec.Command(program, "--background")
	window.Dir, window.SysProcAttr = home, detached()
	return window, window.Start()
}

// startWindow returns once a window listens. Several hooks may start one at
// once; all but one of those end without an error.
func startWindow(ctx context.Context, path, home string) error {
	window, err := spawnWindow(home)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer time.AfterFunc(windowStartLimit, func() { cancel(errors.New("heed did not come up")) }).Stop()
	go func() {
		if err := window.Wait(); err != nil {
			cancel(fmt.Errorf("heed could not start: %w", err))
		}
	}()
	for socket.Ping(ctx, path) != nil {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-time.After(windowStartPoll):
		}
	}
	return nil
}
