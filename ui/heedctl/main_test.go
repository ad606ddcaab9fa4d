package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"heed/platform/connect"
)

// programs holds the real heedctl, built as it is shipped.
var programs string

func TestMain(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "heedctl-"); err == nil {
		err = build(filepath.Join(programs, connect.Program("heedctl")), ".")
	}
	status := 1
	if err == nil {
		status = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err)
	}
	_ = os.RemoveAll(programs)
	os.Exit(status)
}

func build(program string, args ...string) error {
	command := exec.Command("go", append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", program}, args...)...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	if filepath.Base(program) == "heedctl" {
		command.Env = append(command.Env, "GOEXPERIMENT="+os.Getenv("HOOK_EXPERIMENT")) // as the Makefile builds it
	}
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

// environment is all that a program under test gets.
func environment(home string) []string {
	return []string{
		"HOME=" + home, "PATH=" + programs + ":/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "TZ=UTC", "SHELL=/bin/bash", "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=Sam", "GIT_AUTHOR_EMAIL=sam@example.com", "GIT_COMMITTER_NAME=Sam", "GIT_COMMITTER_EMAIL=sam@example.com",
	}
}

// TestScripts runs testdata/script. Each script's files are unpacked in its home folder.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, append(environment(env.WorkDir), "TMPDIR=")...)
			return nil
		},
	})
}
