package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"heed/domain/change"
	"heed/domain/folder"
	"heed/domain/words"
	"heed/platform/vault"
	"heed/store/snapshots"
)

func (c *cli) snapshotsCommand() *cobra.Command {
	command, oneID := c.listSnapshotsCommand(), needs(1, 1, "a snapshot's ID")
	command.Use, command.Short = "snapshots", "List, compare and restore saved work"
	command.Example = "  heedctl snapshots list\n  heedctl snapshots show ID src/app.py    # the difference\n" +
		"  heedctl snapshots restore ID notes.txt\n  heedctl snapshots restore ID --to ~/rescued"
	command.AddCommand(c.listSnapshotsCommand(), c.showSnapshotCommand(), c.restoreCommand(), c.pruneCommand(),
		c.onSnapshot("pin ID", "Keep a snapshot whatever the limits say", oneID, func(store vault.Vault, snapshot snapshots.Snapshot, _ []string) error {
			return store.Store.SetPinned(snapshot, true)
		}),
		c.onSnapshot("unpin ID", "Let a snapshot expire again", oneID, func(store vault.Vault, snapshot snapshots.Snapshot, _ []string) error {
			return store.Store.SetPinned(snapshot, false)
		}),
		c.onSnapshot("delete ID", "Delete a snapshot and the content only it holds", oneID, func(store vault.Vault, snapshot snapshots.Snapshot, _ []string) error {
			return store.Delete(snapshot)
		}))
	return command
}

// onSnapshot makes a command whose first argument is a snapshot's ID.
func (c *cli) onSnapshot(use, short string, args cobra.PositionalArgs, run func(vault.Vault, snapshots.Snapshot, []string) error) *cobra.Command {
	return &cobra.Command{
		Use: use, Short: short, Args: args, ValidArgsFunction: c.completeSnapshot,
		RunE: func(_ *cobra.Command, args []string) error {
			store := c.vault()
			snapshot, err := store.Store.Find(args[0])
			if errors.Is(err, snapshots.ErrNotFound) {
				return errors.New(c.say("recovery.cli.notFound", "id", args[0]))
			} else if err != nil {
				return err
			}
			return run(store, snapshot, args[1:])
		},
	}
}

func (c *cli) completeSnapshot(_ *cobra.Command, args []string, _ string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	store := c.vault()
	project, _ := c.savedProject(store) // then nothing is offered
	_ = store.Store.Each(project, func(snapshot snapshots.Snapshot) bool {
		ids = append(ids, cobra.CompletionWithDesc(snapshot.ID, words.VisibleLine(firstLine(snapshot.Summary))))
		return len(ids) < 30
	})
	return ids, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveKeepOrder
}

type snapshotJSON struct {
	ID      string         `json:"id"`
	Time    time.Time      `json:"time"`
	Kind    snapshots.Kind `json:"kind"`
	Project change.Name    `json:"project"`
	Agent   string         `json:"agent,omitempty"`
	Command string         `json:"command"`
	Files   int            `json:"files"`
	Bytes   int64          `json:"bytes"`
	Gaps    int            `json:"notSaved"`
	Pinned  bool           `json:"pinned"`
	Undone  bool           `json:"undone"`
	// Took is nil while nobody has looked at what the call did.
	Took    *change.Tally `json:"took"`
	Changes []vault.Item  `json:"changes,omitempty"`
	outcome words.Phrase
}

func describeSnapshot(s snapshots.Snapshot) snapshotJSON {
	described := snapshotJSON{
		ID: s.ID, Time: s.Time, Kind: s.Kind, Project: s.Project, Agent: s.Agent, Command: s.Summary,
		Files: s.Files, Bytes: s.Bytes, Gaps: s.Gaps, Pinned: s.Pinned, Undone: s.Undone, outcome: vault.Outcome(s),
	}
	if s.Result != nil {
		described.Took = &s.Result.Tally
	}
	return described
}

func (c *cli) listSnapshotsCommand() *cobra.Command {
	var lostOnly bool
	var limit int
	command := &cobra.Command{
		Use: "list", Short: "List this project's snapshots, newest first", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			store := c.vault()
			project, err := c.savedProject(store)
			if err != nil {
				return err
			}
			all, err := store.Store.Timeline().Read(project)
			store.WithResults(all)
			var listed []snapshotJSON
			most := c.mostListed(command, limit)
			for _, snapshot := range all {
				if len(listed) < most && (!lostOnly || snapshot.Result != nil && snapshot.Result.Lost > 0) {
					listed = append(listed, describeSnapshot(snapshot))
				}
			}
			empty := c.say("recovery.cli.none", "project", c.heed().Layout.Short(project))
			return errors.Join(printList(c, listed, empty, c.header("recovery.cli.listHeader"), c.snapshotRow), err)
		},
	}
	command.Flags().BoolVar(&lostOnly, "lost", false, "only the calls that destroyed something")
	addLimit(command, &limit)
	return command
}

func (c *cli) snapshotRow(s snapshotJSON) []string {
	outcome, command := c.phrase(s.outcome), firstLine(s.Command)
	if s.Pinned {
		outcome += " · " + c.say("recovery.pinned")
	}
	if s.Kind == snapshots.BeforeRestore {
		command = c.say("recovery.restoreOf", "command", command)
	}
	return []string{s.ID, localTime(s.Time), s.Agent, words.Size(s.Bytes), outcome, command}
}

func (c *cli) showSnapshotCommand() *cobra.Command {
	var everything bool
	command := c.onSnapshot("show ID [PATH...]", "Show what a call took, or how files differ from their saved copies", needs(1, -1, "a snapshot's ID"),
		func(store vault.Vault, snapshot snapshots.Snapshot, names []string) error {
			if len(names) == 0 {
				return c.showSnapshot(store, snapshot, everything)
			}
			return c.showDifferences(store, snapshot, c.namesIn(store, snapshot, names))
		})
	command.Flags().BoolVar(&everything, "all", false, "list every saved file, not only what the call changed")
	return command
}

func (c *cli) showSnapshot(store vault.Vault, snapshot snapshots.Snapshot, everything bool) (err error) {
	one := []snapshots.Snapshot{snapshot}
	store.WithResults(one)
	shown, list := describeSnapshot(one[0]), store.Taken
	if everything {
		list = store.Contents
	}
	if shown.Changes, err = list(one[0]); err != nil {
		return err
	}
	if c.json {
		return c.printJSON(shown)
	}
	fmt.Fprintf(c.out, "%s\n\n  %s\n\n", words.VisibleLine(c.say("recovery.cli.heading", "id", snapshot.ID, "time", localTime(snapshot.Time),
		"project", c.heed().Layout.Short(string(snapshot.Project)), "count", strconv.Itoa(snapshot.Files), "size", words.Size(snapshot.Bytes))),
		words.Visible(snapshot.Summary))
	return printList(c, shown.Changes, c.say("recovery.tookNothing"), c.header("recovery.cli.showHeader"), func(item vault.Item) []string {
		standing := c.say("recovery.restorable")
		if item.Unsaved {
			standing = c.say("recovery.noCopy")
		} else if item.InPlace {
			standing = c.say("recovery.inPlace")
		}
		return []string{c.phrase(vault.FateOf(item.Change)), standing, words.Size(item.Size), c.nameOf(snapshot.Project, item.Change)}
	})
}

type differenceJSON struct {
	Name change.Name `json:"name"`
	vault.Difference
}

func (c *cli) showDifferences(store vault.Vault, snapshot snapshots.Snapshot, names []string) error {
	named, err := store.Named(snapshot, names)
	if err != nil {
		return err
	}
	differences := make([]differenceJSON, len(named))
	for i, one := range named {
		differences[i].Name = one.Name
		if differences[i].Difference, err = store.Difference(snapshot, one); err != nil {
			return err
		}
		if text := differences[i].Text; !c.json {
			if text == "" {
				text = c.say("recovery.form." + string(differences[i].Form))
			}
			name := words.VisibleLine(c.nameOf(snapshot.Project, one))
			fmt.Fprintf(c.out, "--- %s\n+++ %s\n%s\n", c.say("recovery.cli.saved", "name", name), c.say("recovery.cli.now", "name", name), words.Visible(strings.TrimRight(text, "\n")))
		}
	}
	if c.json {
		return c.printJSON(differences)
	}
	return nil
}

// namesIn reads arguments as refs and stashes, or else as paths: from the
// current folder if that is in the project, and otherwise from the project's.
func (c *cli) namesIn(store vault.Vault, snapshot snapshots.Snapshot, args []string) (names []string) {
	changes, _ := store.Changes(snapshot) // using the names reports it
	layout := c.heed().Layout
	base := layout.Expand(".", standing())
	if !folder.Within(string(snapshot.Project), base) {
		base = string(snapshot.Project)
	}
	for _, arg := range args {
		if !slices.ContainsFunc(changes, func(one change.Change) bool {
			return (one.Subject == change.Ref || one.Subject == change.Stash) && vault.Label(snapshot.Project, one) == arg
		}) {
			arg = filepath.Clean(arg)
			arg = filepath.Join(layout.Expand(filepath.Dir(arg), base), filepath.Base(arg)) // a link is itself what is meant
		}
		names = append(names, arg)
	}
	return names
}

func (c *cli) restoreCommand() *cobra.Command {
	var wish vault.Wish
	command := c.onSnapshot("restore ID [PATH|BRANCH...]", "Bring back what a call took, or some of it; what that replaces is saved first", needs(1, -1, "a snapshot's ID"),
		func(store vault.Vault, snapshot snapshots.Snapshot, names []string) error {
			if wish.Everything && len(names) > 0 {
				return errors.New(c.say("recovery.cli.allOrSome"))
			}
			if wish.Only, wish.Progress = c.namesIn(store, snapshot, names), c.progress(); wish.To != "" {
				wish.To = c.heed().Layout.Expand(wish.To, standing())
			}
			return c.printRestored(store.Restore(snapshot, wish))
		})
	command.Flags().StringVar(&wish.To, "to", "", "restore into `DIR` and leave the project alone")
	command.Flags().BoolVar(&wish.Everything, "all", false, "restore every saved file, whoever has changed it since")
	_ = command.MarkFlagDirname("to") // fails only for an unknown flag
	return command
}

func (c *cli) pruneCommand() *cobra.Command {
	return &cobra.Command{
		Use: "prune", Short: "Apply the size and age limits now, and say how much room snapshots take", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := vault.PruneAsSet(c.heed().Paths, time.Now()); err != nil {
				return err
			}
			store := c.vault()
			used := store.Store.Usage().Bytes
			if c.json {
				return c.printJSON(map[string]int64{"bytes": used, "limit": store.Limits.Total})
			}
			_, err := fmt.Fprintln(c.out, c.say("recovery.usage", "used", words.Size(used), "limit", words.Size(store.Limits.Total)))
			return err
		},
	}
}
