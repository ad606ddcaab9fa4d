package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/connect"
	"heed/platform/release"
	"heed/platform/socket"
)

// diagnosis is one row of doctor under --json.
type diagnosis struct {
	Agent      string         `json:"agent"`
	Title      string         `json:"title"`
	Found      bool           `json:"found"`
	Connected  bool           `json:"connected"`
	Trusted    bool           `json:"trusted"`
	Guarded    bool           `json:"guarded"`
	LastCall   time.Time      `json:"lastCall,omitzero"`
	EnforcedBy agent.Enforcer `json:"enforcedBy"`
	CannotSee  string         `json:"cannotSee"`
	Problems   []problem      `json:"problems"`
}

type problem struct {
	Kind agent.ProblemKind `json:"kind"`
	What string            `json:"what"`
	Fix  string            `json:"fix"`
}

func (c *cli) doctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor [AGENT...]",
		Short: "Say which agents are really guarded, and how to fix those that are not",
		Long: "Looks at each agent's files and starts the hook. In a repository it looks at that project, and elsewhere\n" +
			"at those each agent has lately worked in. The exit status is 1 if a connected agent is not guarded.",
		Example:   "  heedctl doctor\n  heedctl doctor --json codex",
		ValidArgs: agent.Names(),
		RunE: func(command *cobra.Command, names []string) error {
			chosen, err := adaptersNamed(names)
			if err != nil {
				return err
			}
			var roots []string
			if root, err := c.project(); err != nil && c.projectDir != "" {
				return err
			} else if err == nil && (c.projectDir != "" || c.heed().Layout.GitFolder(root) != "") {
				roots = append(roots, root)
			}
			statuses := slices.DeleteFunc(c.connector().Statuses(roots...), func(status connect.Status) bool {
				return len(chosen) > 0 && !slices.Contains(chosen, status.Adapter)
			})
			if c.json {
				err = c.printJSON(c.diagnoses(statuses))
			} else {
				path := socket.Path(c.heed().Paths)
				window := "cli.doctor.window"
				if socket.Ping(command.Context(), path) != nil {
					window = "cli.doctor.noWindow"
				}
				c.tell(window, "version", release.Version(), "path", path)
				for _, status := range statuses {
					c.printStatus(status)
				}
			}
			if err == nil && slices.ContainsFunc(statuses, connect.Status.Failing) {
				return exitStatus(1)
			}
			return err
		},
	}
}

func (c *cli) diagnoses(statuses []connect.Status) []diagnosis {
	rows := []diagnosis{}
	for _, status := range statuses {
		row := diagnosis{
			Agent: status.Name, Title: status.Title, Found: status.Found, Connected: status.Connected, Trusted: status.Trusted,
			Guarded: status.Guarded(), LastCall: status.LastCall, EnforcedBy: status.Enforcing, CannotSee: c.phrase(status.Blind()),
			Problems: []problem{},
		}
		for _, found := range status.Problems {
			row.Problems = append(row.Problems, problem{found.Kind, c.phrase(found.What), c.phrase(found.Fix)})
		}
		rows = append(rows, row)
	}
	return rows
}

func (c *cli) printStatus(status connect.Status) {
	fmt.Fprintf(c.out, "\n%s: %s\n", status.Title, c.phrase(status.State()))
	line := func(label, text string) {
		fmt.Fprintf(c.out, "  %s%s\n", c.say("cli.doctor."+label), words.VisibleLine(text))
	}
	if status.Connected {
		trusted, lastCall := c.say("cli.yes"), c.say("status.never")
		if !status.Trusted {
			trusted = c.say("cli.no")
		}
		if !status.LastCall.IsZero() {
			lastCall = status.LastCall.Local().Format(time.DateTime)
		}
		line("trusted", trusted)
		line("lastCall", lastCall)
		line("folders", c.phrase(status.Enforcement()))
		line("blind", c.phrase(status.Blind()))
	} else if status.Found && len(status.Problems) == 0 {
		line("fix", "heedctl connect "+status.Name)
	}
	for _, found := range status.Problems {
		line("problem", c.phrase(found.What))
		line("fix", c.phrase(found.Fix))
	}
}
