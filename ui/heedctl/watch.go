package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"heed/domain/secret"
	"heed/domain/sentinel"
	"heed/domain/words"
	"heed/platform/tmux"
	"heed/store/panes"
	"heed/store/settings"
)

// sighting is one line of watch --json: a change of state, or an event.
type sighting struct {
	Time     time.Time        `json:"time"`
	Pane     string           `json:"pane"`
	State    sentinel.State   `json:"state"`
	Event    sentinel.Kind    `json:"event,omitempty"`
	Outcome  sentinel.Outcome `json:"outcome,omitempty"`
	Attempts int              `json:"attempts,omitempty"`
	Text     string           `json:"text,omitempty"`
}

func (c *cli) watchCommand() *cobra.Command {
	var submit bool
	var socket string
	var tick time.Duration
	command := &cobra.Command{
		Use:   "watch PANE",
		Short: "Watch a tmux pane for a message that was typed and never submitted",
		Long: "Reports text that stays at an agent's prompt for two ticks with no sign of work. With --submit it presses Enter,\n" +
			"at most four times for one text, and never on the agent's own dim suggestion. PANE is anything tmux's -t takes.\n" +
			"It runs until the pane closes. With --json it prints one object a line.",
		Example: "  heedctl watch work:0.1\n  heedctl watch --submit --tick 30s %3",
		Args:    needs(1, 1, "a tmux pane"),
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("tick") {
				chosen, err := settings.Open(c.heed().Paths).Load()
				if err != nil {
					return err
				}
				tick = max(chosen.Sentinel.Tick, sentinel.MinTick)
			}
			if tick < sentinel.MinTick {
				return errors.New(c.say("sessions.shortTick", "least", sentinel.MinTick.String()))
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			pane, err := tmux.Find(ctx, socket, args[0])
			if err != nil {
				return errors.New(c.say("sessions.noPane", "pane", args[0], "cause", err.Error()))
			}
			pane = panes.Open(c.heed().Paths).Identify(pane)
			pane.Submit = submit
			return c.watch(ctx, pane, args[0], tick)
		},
	}
	command.Flags().BoolVar(&submit, "submit", false, "press Enter on stuck text that was typed")
	command.Flags().DurationVar(&tick, "tick", 0, "the time between looks, such as 30s (default: sentinel.tick in the settings, 10s)")
	command.Flags().StringVar(&socket, "socket", "", "the tmux server's `PATH`, as for tmux -S")
	return command
}

func (c *cli) watch(ctx context.Context, pane panes.Pane, name string, tick time.Duration) error {
	release, err := panes.Open(c.heed().Paths).AwaitClaim(ctx, pane)
	if err != nil {
		return err
	} else if release == nil {
		return errors.New(c.say("sessions.taken", "pane", name))
	}
	defer release()
	if pane.Submit {
		c.tell("sessions.submitting", "pane", name, "tick", tick.String())
	} else {
		c.tell("sessions.watching", "pane", name, "tick", tick.String())
	}
	watcher := tmux.NewWatcher(c.heed().Paths, c.heed().ProjectAround)
	var before tmux.Status
	for complaint := ""; ; {
		status, err := watcher.TickOne(ctx, pane)
		if ctx.Err() != nil {
			return nil
		}
		if err != nil && err.Error() != complaint {
			complaint = err.Error()
			fmt.Fprintln(c.errOut, "heedctl:", words.Visible(complaint))
		}
		if pane.Program == "" {
			pane.Program = status.Running
		} else if pane.Submit && status.Running != before.Running && status.Running != pane.Program && status.Running != "" {
			c.tell("sessions.otherProgram", "now", status.Running, "before", pane.Program)
		}
		if status.State != before.State || status.News.Kind != "" {
			if err := c.printSighting(status); err != nil || status.State == tmux.Closed {
				return err
			}
		}
		before = status
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(tick):
		}
	}
}

func (c *cli) printSighting(status tmux.Status) error {
	news := status.News
	seen := sighting{time.Now(), status.Name, status.State, news.Kind, news.Outcome, news.Attempts, secret.Summary(news.Text)}
	if c.json {
		return json.NewEncoder(c.out).Encode(seen)
	}
	line := seen.Time.Format(time.TimeOnly) + "  " + c.say("sessions.state."+string(seen.State))
	if news.Kind != "" {
		line += fmt.Sprintf("  %s: %s  “%s”", news.Kind, c.phrase(news.Phrase()), seen.Text)
	}
	_, err := fmt.Fprintln(c.out, words.VisibleLine(line))
	return err
}
