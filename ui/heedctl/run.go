package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/spf13/cobra"

	"heed/domain/action"
	"heed/domain/policy"
	"heed/platform/agent"
	"heed/platform/assembly"
	"heed/platform/connect"
	"heed/platform/guard"
	"heed/platform/sandbox"
	"heed/store/paths"
)

// The statuses with which a shell reports a command it could not start.
const (
	cannotRun = 126
	notFound  = 127
)

func (c *cli) runCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "run -- PROGRAM [ARGUMENT...]",
		Short: "Run a program that can write only to the project and its work folders",
		Long: "Runs a program in the kernel's sandbox. It can write to the project, its git folder, work folders,\n" +
			"temp folders and package caches. Reading and the network stay open. The exit status is the program's.\n" +
			"A connected Gemini CLI is started so that each of its commands is confined.",
		Example: "  heedctl run -- ./install.sh\n  heedctl run -- sh -c 'npm ci && npm test'\n  heedctl run -- gemini",
		Args:    needs(1, -1, "a program to run"),
		RunE:    func(_ *cobra.Command, args []string) error { return c.runConfined(args) },
	}
	command.Flags().SetInterspersed(false)
	return command
}

func (c *cli) runConfined(argv []string) error {
	dir, err := c.folder()
	if err != nil {
		return err
	}
	eng, err := c.heed().Engine(action.Call{Cwd: dir}, policy.Grants{})
	if err != nil {
		return err
	}
	program, err := exec.LookPath(argv[0])
	if err != nil {
		fmt.Fprintln(c.errOut, "heedctl:", err)
		if errors.Is(err, os.ErrPermission) {
			return exitStatus(cannotRun)
		}
		return exitStatus(notFound)
	}
	if adapter, unknown := agent.Named(filepath.Base(program)); unknown == nil && sandbox.Mechanism() != "" {
		if connected, _ := c.connector().Connected(adapter); connected { // one that cannot be read is confined whole
			return c.runAgent(adapter.Traits(), program, argv)
		}
	}
	sandbox.PrepareCaches(c.heed().Layout)
	return sandbox.Exec(sandbox.For(eng.Places), program, argv)
}

// runAgent confines a connected agent's commands and not the agent itself, whose hook could then save nothing.
func (c *cli) runAgent(traits agent.Traits, program string, argv []string) error {
	if !traits.Wrappable {
		return errors.New(c.say("cli.run.agent", "agent", traits.Title))
	}
	if err := agent.Wrap(filepath.Join(connect.Folder(c.heed().Paths), agent.ShellsFolder), rand.Text()); err != nil {
		return err
	}
	return sandbox.ExecUnconfined(program, argv)
}

// runLauncher becomes the shell that an agent asked for. It returns only if it cannot.
func runLauncher(launch agent.Launch) int {
	var err error
	if rules, confine := guard.PolicyFor(assembly.New(paths.Default()), launch); confine {
		err = sandbox.Exec(rules, launch.Argv[0], launch.Argv)
	} else {
		err = sandbox.ExecUnconfined(launch.Argv[0], launch.Argv)
	}
	fmt.Fprintf(os.Stderr, "Heed could not start %s: %v\n", launch.Argv[0], err)
	return cannotRun
}
