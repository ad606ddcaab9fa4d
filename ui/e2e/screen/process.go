package screen

import (
	"bytes"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// Process is a program that runs beside the test.
type Process struct {
	*exec.Cmd
	// Done is closed when it has ended.
	Done   chan struct{}
	mutex  sync.Mutex
	output bytes.Buffer
}

// Spawn starts a program, and ends it with the test.
func (s *Screen) Spawn(command *exec.Cmd) *Process {
	s.T.Helper()
	p := &Process{Cmd: command, Done: make(chan struct{})}
	if command.Stderr, command.WaitDelay = p, time.Second; command.Stdout == nil {
		command.Stdout = p
	}
	if err := command.Start(); err != nil {
		s.T.Fatal(err)
	}
	go func() { _ = command.Wait(); close(p.Done) }()
	s.T.Cleanup(func() {
		_ = command.Process.Signal(syscall.SIGTERM)
		select {
		case <-p.Done:
		case <-time.After(10 * time.Second):
			_ = command.Process.Kill()
		}
	})
	return p
}

func (p *Process) Write(data []byte) (int, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.Write(data)
}

// Output is what the program has printed so far.
func (p *Process) Output() string {
	if p == nil {
		return ""
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.output.String()
}

// Ended reports whether the program has ended.
func (p *Process) Ended() bool {
	select {
	case <-p.Done:
		return true
	default:
		return false
	}
}
