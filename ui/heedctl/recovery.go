package main

import "github.com/spf13/cobra"

func (c *cli) recoveryCommands() []*cobra.Command { return nil }
