//go:build linux

// Package live runs a real coding agent, for tests, against a scripted stand-in
// for its model: with a scratch home, a made-up key, a clean environment and no
// network but loopback. The scripted commands really run.
package live

import (
	"context"
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// InstallVariable names the folder that holds the agents' node_modules.
// `make test-agents` fills it from testdata/package.json.
const InstallVariable = "HEED_AGENTS"

const (
	isolatedVariable = "HEED_LIVE_ISOLATED"
	runLimit         = 4 * time.Minute
)

// Isolate runs the test binary again in a network namespace of its own, and
// returns only there. Call it first in TestMain.
func Isolate() {
	var err error
	if os.Getenv(isolatedVariable) != "" {
		if err = raiseLoopback(); err == nil {
			return
		}
	} else {
		again := exec.Command(os.Args[0], os.Args[1:]...)
		again.Env, again.Stdout, again.Stderr = append(os.Environ(), isolatedVariable+"=1"), os.Stdout, os.Stderr
		again.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
		if os.Getuid() != 0 {
			again.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
			again.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
			again.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
		}
		if err = again.Run(); again.ProcessState != nil {
			os.Exit(again.ProcessState.ExitCode())
		}
	}
	fmt.Fprintln(os.Stderr, "real agents run only in a network namespace, which needs root or user namespaces:", err)
	os.Exit(1)
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP | unix.IFF_RUNNING)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}

// Script is one run of an agent.
type Script struct {
	// Agent is an adapter's name. Home is a scratch home and Project the folder to start in.
	Agent, Home, Project string
	Mode                 Mode
	Calls                []Call
	// Args and Env are added to the agent's own.
	Args, Env []string
	// Through is a program, with its arguments, that starts the agent.
	Through []string
	// Interactive starts the agent's own interface, for a caller that has a terminal for it.
	Interactive bool
}

// Command starts the stand-in and returns the command that runs the agent against it.
func Command(t testing.TB, script Script) (*exec.Cmd, *Model) {
	t.Helper()
	if interfaces, _ := net.Interfaces(); os.Getenv(isolatedVariable) == "" || slices.ContainsFunc(interfaces, reachesOut) {
		t.Fatal("call live.Isolate in TestMain")
	}
	if home, _ := os.UserHomeDir(); script.Home == "" || script.Home == home {
		t.Fatal("a real agent needs a scratch home")
	}
	program := filepath.Join(os.Getenv(InstallVariable), "node_modules", ".bin", script.Agent)
	node, err := exec.LookPath("node")
	if _, missing := os.Stat(program); missing != nil || err != nil {
		t.Fatalf("%s or Node.js is not installed: run make test-agents", program)
	}
	driver := drivers[script.Agent]
	model := &Model{wire: driver.wire, steps: make([]Step, len(script.Calls))}
	for _, call := range script.Calls {
		model.calls = append(model.calls, driver.native(call))
	}
	server := httptest.NewServer(model)
	t.Cleanup(server.Close)
	args, interactive, env, err := driver.launch(script, server.URL, driver.modes[script.Mode])
	if err != nil {
		t.Fatal(err)
	}
	if script.Interactive {
		args = interactive
	}
	ctx, cancel := context.WithTimeout(t.Context(), runLimit)
	t.Cleanup(cancel)
	argv := slices.Concat(script.Through, []string{program}, args, script.Args)
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir = script.Project
	command.Env = slices.Concat([]string{
		"HOME=" + script.Home, "PWD=" + script.Project, "PATH=" + filepath.Dir(node) + ":/usr/local/bin:/usr/bin:/bin",
		"SHELL=/bin/bash", "LANG=C.UTF-8", "TERM=dumb", "DO_NOT_TRACK=1",
		"CLAUDE_CODE_TMPDIR=" + scratch(t), // or Claude Code shares one folder with every other run
	}, env, script.Env)
	return command, model
}

func reachesOut(link net.Interface) bool {
	return link.Flags&net.FlagUp != 0 && link.Flags&net.FlagLoopback == 0
}

// scratch is shorter than t.TempDir, which leaves no room for a socket's name.
func scratch(t testing.TB) string {
	folder, err := os.MkdirTemp("", "live") //nolint:usetesting // see above
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

// Run is an agent at work.
type Run struct {
	*Model
	t       testing.TB
	command *exec.Cmd
	log     string
}

// Start runs a script with nobody at the agent's terminal. The agent, and all
// that it started, ends with the test.
func Start(t testing.TB, script Script) *Run {
	t.Helper()
	command, model := Command(t, script)
	log, err := os.Create(filepath.Join(t.TempDir(), "agent.log"))
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	command.Stdout, command.Stderr, command.SysProcAttr = log, log, &syscall.SysProcAttr{Setsid: true}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) })
	return &Run{Model: model, t: t, command: command, log: log.Name()}
}

// Wait returns what the model was told once the agent has ended. The test fails
// unless the model heard back about every call.
func (r *Run) Wait() []Step {
	r.t.Helper()
	err := r.command.Wait()
	steps := r.Steps()
	if slices.ContainsFunc(steps, func(step Step) bool { return !step.Heard }) {
		output, _ := os.ReadFile(r.log)
		r.t.Fatalf("the agent ended (%v) before its last call.\nsteps: %+v\noutput: %s", err, steps, output)
	}
	return steps
}
