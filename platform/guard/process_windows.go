package guard

import (
	"context"
	"syscall"

	"golang.org/x/sys/windows"
)

// detached keeps the window alive when the agent's console closes.
func detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS | windows.CREATE_NEW_PROCESS_GROUP}
}

// whileAgentWaits relies on the agent ending its hook, as each does on Windows when it stops waiting.
func whileAgentWaits(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithCancel(ctx)
}
