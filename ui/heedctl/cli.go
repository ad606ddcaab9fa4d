package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"heed/domain/words"
	"heed/platform/assembly"
	"heed/platform/release"
)

// cli is what every command shares. Its flags are set by the time a command runs.
type cli struct {
	out, errOut io.Writer
	json        bool
	projectDir  string

	assembled *assembly.Heed
	spoken    words.Language
}

// exitStatus ends a command that has already said what is wrong.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func execute(args []string) int {
	c := &cli{out: os.Stdout, errOut: os.Stderr}
	root := c.root()
	root.SetArgs(args)
	err := root.Execute()
	if status, said := errors.AsType[exitStatus](err); said {
		return int(status)
	}
	if err != nil {
		fmt.Fprintln(c.errOut, "heedctl:", words.Visible(err.Error()))
		return 1
	}
	return 0
}

func (c *cli) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "heedctl",
		Short: "Heed stands between coding agents and your machine",
		Example: "  heedctl connect claude                 guard Claude Code\n" +
			"  heedctl check -- 'git reset --hard'    see what a command would cost here\n" +
			"  heedctl undo                           bring back what the last destructive call took",
		Version:       release.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	root.PersistentFlags().BoolVar(&c.json, "json", false, "print JSON")
	root.PersistentFlags().StringVar(&c.projectDir, "project", "", "act on the project around `DIR`, not around the current folder")
	_ = root.MarkPersistentFlagDirname("project") // fails only for an unknown flag
	addGroup(root, "Agents:", []*cobra.Command{c.connectCommand(), c.disconnectCommand(), c.doctorCommand(), c.hookCommand()})
	addGroup(root, "What may run:", []*cobra.Command{c.checkCommand(), c.foldersCommand(), c.runCommand(), c.approveCommand()})
	addGroup(root, "Getting work back:", c.recoveryCommands())
	addGroup(root, "Unattended sessions:", c.unattendedCommands())
	return root
}

func addGroup(root *cobra.Command, title string, commands []*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, command := range commands {
		command.GroupID = title
		root.AddCommand(command)
	}
}

// needs checks the number of arguments. A negative most is no limit.
func needs(least, most int, what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < least || most >= 0 && len(args) > most {
			return fmt.Errorf("%s takes %s; see %s --help", command.Name(), what, command.CommandPath())
		}
		return nil
	}
}

func (c *cli) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// printList prints one JSON array under --json, and otherwise a table, or the
// sentence for an empty list. Cells are made safe for a terminal.
func printList[T any](c *cli, items []T, empty string, header []string, row func(T) []string) error {
	if c.json {
		return c.printJSON(append([]T{}, items...))
	}
	if len(items) == 0 {
		_, err := fmt.Fprintln(c.out, empty)
		return err
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.Join(header, "\t"))
	for _, item := range items {
		cells := row(item)
		for i, cell := range cells {
			cells[i] = words.VisibleLine(cell)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}
