package main

import "github.com/spf13/cobra"

func (c *cli) unattendedCommands() []*cobra.Command {
	return []*cobra.Command{c.advisoriesCommand(), c.watchCommand()}
}
