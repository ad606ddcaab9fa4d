package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"heed/domain/secret"
	"heed/domain/words"
	"heed/platform/guard"
	"heed/store/sessions"
)

// refusedCall is one row of approve's list.
type refusedCall struct {
	ID       string    `json:"id"`
	Time     time.Time `json:"time"`
	Agent    string    `json:"agent"`
	Project  string    `json:"project"`
	Summary  string    `json:"summary"`
	Approved bool      `json:"approved"`
}

func (c *cli) approveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "approve [ID]",
		Short: "Let one refused call through once, where there is no window to ask in",
		Long: "Shows the refused call's Preview and asks. The agent's next identical call then runs, with a backup first.\n" +
			"It works only from your own terminal, never from an agent's command. Without an ID it lists the refused calls.",
		Example: "  heedctl approve\n  heedctl approve 3fa85f64",
		Args:    needs(0, 1, "one id"),
		ValidArgsFunction: func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
			for _, call := range c.refusedCalls() {
				ids = append(ids, cobra.CompletionWithDesc(call.ID, words.VisibleLine(call.Summary)))
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				return c.approve(args[0])
			}
			return printList(c, c.refusedCalls(), c.say("cli.approve.none"), strings.Split(c.say("cli.approve.header"), "|"), func(call refusedCall) []string {
				if call.Approved {
					call.ID += " ✓"
				}
				return []string{call.ID, call.Time.Local().Format(time.DateTime), call.Agent, c.heed().Layout.Short(call.Project), call.Summary}
			})
		},
	}
}

func (c *cli) refusedCalls() (calls []refusedCall) {
	for _, refusal := range sessions.Open(c.heed().Paths).Refusals(time.Now()) {
		calls = append(calls, refusedCall{refusal.ID(), refusal.Time, refusal.Agent, refusal.Project, secret.Summary(refusal.Summary), refusal.Approved})
	}
	return calls
}

func (c *cli) approve(id string) error {
	if sign := guard.AgentAbove(); sign != "" {
		return errors.New(c.say("cli.approve.fromAgent", "sign", sign))
	}
	if !term.IsTerminal(int(os.Stdin.Fd())) {
		return errors.New(c.say("cli.approve.noTerminal"))
	}
	store := sessions.Open(c.heed().Paths)
	refusal, err := store.Refusal(id, time.Now())
	if err != nil {
		return err
	}
	fmt.Fprintf(c.errOut, "%s · %s\n\n    %s\n\n%s\n\n%s ", words.VisibleLine(c.heed().Layout.Short(refusal.Project)), refusal.Agent,
		strings.ReplaceAll(words.Visible(refusal.Summary), "\n", "\n    "), words.Visible(strings.TrimSpace(refusal.Preview)), c.say("cli.approve.question"))
	typed, _ := bufio.NewReader(os.Stdin).ReadString('\n') // the end of input is a no
	if !slices.Contains([]string{"y", "yes", "是"}, strings.ToLower(strings.TrimSpace(typed))) {
		return errors.New(c.say("cli.approve.declined"))
	}
	if err := store.Approve(refusal, time.Now()); err != nil {
		return err
	}
	c.tell("cli.approve.done", "agent", refusal.Agent)
	return nil
}
