//go:build unix

package guard

import (
	"context"
	"syscall"

	"golang.org/x/sys/unix"
)

// detached keeps the window alive when the agent ends its hooks' process group.
func detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// whileAgentWaits ends when nothing reads the hook's answer any more, so that a
// card goes away with an agent that was killed outright.
func whileAgentWaits(ctx context.Context) (context.Context, context.CancelFunc) {
	const pollMilliseconds = 250
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		for ctx.Err() == nil {
			stdout := []unix.PollFd{{Fd: int32(unix.Stdout)}}
			_, _ = unix.Poll(stdout, pollMilliseconds) // an interrupted wait is simply repeated
			if stdout[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0 {
				cancel()
			} else if stdout[0].Revents != 0 {
				return // this kind of file cannot be watched
			}
		}
	}()
	return ctx, cancel
}
