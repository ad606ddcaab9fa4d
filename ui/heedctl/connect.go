package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/configfile"
	"heed/platform/connect"
)

func (c *cli) connector() connect.Connector { return connect.New(c.heed().Paths, c.heed().Layout) }

func (c *cli) connectCommand() *cobra.Command {
	var all, dryRun, refresh bool
	command := &cobra.Command{
		Use:   "connect AGENT...",
		Short: "Put Heed between an agent and this machine",
		Long: "Adds Heed's hooks to an agent's configuration and shows what changed. All else in those files stays as it is.\n" +
			"The agents are " + strings.Join(agent.Names(), ", ") + ".",
		Example:   "  heedctl connect claude\n  heedctl connect --dry-run codex\n  heedctl connect --all",
		ValidArgs: agent.Names(),
		RunE: func(_ *cobra.Command, names []string) error {
			connector := c.connector()
			if refresh {
				return connector.Refresh()
			}
			if all {
				if names = connector.Found(); len(names) == 0 {
					return errors.New(c.say("cli.connect.noneFound"))
				}
			}
			if dryRun {
				return c.editAgents(names, connector.PlanConnect, "cli.connect.would", "cli.connect.already")
			}
			return c.editAgents(names, connector.Connect, "cli.connect.done", "cli.connect.already")
		},
	}
	command.Flags().BoolVar(&all, "all", false, "connect every agent found on this machine")
	command.Flags().BoolVarP(&dryRun, "dry-run", "n", false, "show the changes without making them")
	command.Flags().BoolVar(&refresh, "refresh", false, "only make connected agents use this build of Heed")
	command.MarkFlagsMutuallyExclusive("refresh", "dry-run")
	return command
}

func (c *cli) disconnectCommand() *cobra.Command {
	var all, dryRun bool
	command := &cobra.Command{
		Use:       "disconnect AGENT...",
		Short:     "Take back all that Heed put in an agent's configuration",
		Example:   "  heedctl disconnect gemini\n  heedctl disconnect --all",
		ValidArgs: agent.Names(),
		RunE: func(_ *cobra.Command, names []string) error {
			if all {
				names = agent.Names()
			}
			if dryRun {
				return c.editAgents(names, c.connector().PlanDisconnect, "cli.disconnect.would", "cli.disconnect.already")
			}
			return c.editAgents(names, c.connector().Disconnect, "cli.disconnect.done", "cli.disconnect.already")
		},
	}
	command.Flags().BoolVar(&all, "all", false, "disconnect every agent")
	command.Flags().BoolVarP(&dryRun, "dry-run", "n", false, "show the changes without making them")
	return command
}

// editedFile is one row of connect and disconnect under --json.
type editedFile struct {
	Agent string `json:"agent"`
	Path  string `json:"path"`
	Diff  string `json:"diff"`
}

// editAgents goes on after an agent whose files cannot be edited.
func (c *cli) editAgents(names []string, edit func(agent.Adapter) ([]configfile.Change, error), changed, unchanged string) (failures error) {
	adapters, err := adaptersNamed(names)
	if err != nil {
		return err
	}
	if len(adapters) == 0 {
		return errors.New(c.say("cli.connect.which", "agents", strings.Join(agent.Names(), ", ")))
	}
	edited := []editedFile{}
	for _, adapter := range adapters {
		traits := adapter.Traits()
		changes, err := edit(adapter)
		if err != nil {
			failures = errors.Join(failures, errors.New(c.say("cli.connect.failed", "agent", traits.Title, "cause", err.Error())))
			continue
		}
		for _, change := range changes {
			edited = append(edited, editedFile{traits.Name, change.Path, change.Diff()})
			c.showChange(change)
		}
		if len(changes) == 0 {
			c.tell(unchanged, "agent", traits.Title)
		} else {
			c.tell(changed, "agent", traits.Title)
		}
	}
	if c.json {
		failures = errors.Join(failures, c.printJSON(edited))
	}
	return failures
}

func adaptersNamed(names []string) (adapters []agent.Adapter, err error) {
	for _, name := range slices.Compact(names) {
		adapter, err := agent.Named(name)
		if err != nil {
			return nil, err
		}
		adapters = append(adapters, adapter)
	}
	return adapters, nil
}

func (c *cli) showChange(change configfile.Change) {
	if c.json {
		return
	}
	title, body := connect.Describe(change)
	fmt.Fprintln(c.out, words.VisibleLine(c.phrase(title)))
	if body != "" {
		fmt.Fprintln(c.out, words.Visible(body))
	}
}
