package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"heed/platform/agent"
	"heed/platform/assembly"
	"heed/platform/guard"
	"heed/store/paths"
)

// A hook's exit statuses, as every agent reads them.
const (
	hookFailed = 1
	hookBlocks = 2
)

func (c *cli) hookCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "hook AGENT",
		Short:     "Answer one of an agent's hook events (agents call this)",
		Long:      "Reads one event on standard input and prints the answer. `heedctl connect` sets it up.",
		Example:   "  heedctl hook claude < event.json",
		ValidArgs: agent.Names(),
		RunE: func(_ *cobra.Command, args []string) error {
			adapter, err := agent.Named(strings.Join(args, " "))
			if err != nil {
				fmt.Fprintln(c.errOut, "heedctl:", err)
				return exitStatus(hookBlocks)
			}
			return exitStatus(runHook(adapter))
		},
	}
}

func runHook(adapter agent.Adapter) int {
	event, err := agent.Read(adapter, os.Stdin)
	if err != nil {
		fmt.Fprintf(os.Stderr, "Heed cannot read this event from %s: %v\n", adapter.Traits().Title, err)
		// At any other moment, blocking would swallow the person's message or keep the agent from stopping.
		if event.Moment == agent.Before || event.Name == "" {
			return hookBlocks
		}
		return hookFailed
	}
	reply := guard.Guard{Heed: assembly.New(paths.Default())}.Handle(context.Background(), adapter, event)
	if answer := adapter.Answer(event, reply); len(answer) > 0 {
		if _, err := os.Stdout.Write(append(answer, '\n')); err != nil {
			fmt.Fprintln(os.Stderr, "Heed cannot answer:", err)
			return hookBlocks
		}
	}
	return 0
}
