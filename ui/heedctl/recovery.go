package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"heed/domain/change"
	"heed/domain/policy"
	"heed/domain/words"
	"heed/platform/vault"
	"heed/store/settings"
)

func (c *cli) recoveryCommands() []*cobra.Command {
	return []*cobra.Command{c.undoCommand(), c.snapshotsCommand(), c.reportsCommand(), c.logCommand()}
}

// keptSettings are the defaults while the file is broken, since that must not keep anyone from their work.
func (c *cli) keptSettings() policy.Settings {
	current, err := settings.Open(c.heed().Paths).Load()
	if err != nil {
		fmt.Fprintln(c.errOut, "heedctl:", words.Visible(err.Error()))
		return policy.Defaults()
	}
	return current
}

func (c *cli) vault() vault.Vault { return vault.Open(c.heed().Paths, c.keptSettings().Snapshots) }

// standing is the current folder, even one that has been deleted.
func standing() string {
	dir, _ := os.Getwd() // then the shell still knows
	return cmp.Or(dir, os.Getenv("PWD"))
}

// meantFolder is --project or the current folder, and the project around it. Neither need exist.
func (c *cli) meantFolder() (dir, project string) {
	dir = c.heed().Layout.Expand(cmp.Or(c.projectDir, "."), standing())
	return dir, cmp.Or(c.heed().ProjectAround(dir), dir)
}

// savedProject is the project whose snapshots a command is about.
func (c *cli) savedProject(store vault.Vault) (string, error) {
	dir, project := c.meantFolder()
	for _, start := range slices.Compact([]string{dir, project}) {
		projects, err := store.ProjectsFor(start)
		switch {
		case len(projects) == 1:
			return projects[0], nil
		case len(projects) > 1:
			return "", errors.New(c.say("recovery.cli.severalGone", "projects", strings.Join(projects, "\n  ")))
		case err != nil:
			return "", err
		}
	}
	return project, nil
}

func (c *cli) undoCommand() *cobra.Command {
	var dryRun bool
	command := &cobra.Command{
		Use:   "undo",
		Short: "Bring back what the latest destructive call here took",
		Long: "Bring back what the latest destructive call in this project took, and touch nothing else.\n" +
			"Run it again for the call before. What it replaces is saved first.",
		Example: "  heedctl undo\n  heedctl undo --dry-run\n  heedctl undo --project ~/shop-api    # also when that folder is gone",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			store := c.vault()
			project, err := c.savedProject(store)
			if err != nil {
				return err
			}
			snapshot, err := store.LatestDestructive(project)
			switch {
			case errors.Is(err, vault.ErrNothingToUndo):
				return errors.New(c.say("recovery.cli.nothingToUndo", "project", c.heed().Layout.Short(project)))
			case err != nil:
				return err
			case dryRun:
				return c.showSnapshot(store, snapshot, false)
			}
			return c.printRestored(store.Restore(snapshot, vault.Wish{Progress: c.progress()}))
		},
	}
	command.Flags().BoolVarP(&dryRun, "dry-run", "n", false, "show what would come back")
	return command
}

// progress draws a percentage on a terminal, for a restore that takes a while.
func (c *cli) progress() vault.Progress {
	if info, err := os.Stderr.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return nil
	}
	const pause = 200 * time.Millisecond
	next, drawn := time.Now().Add(pause), false
	return func(done, total int64) {
		switch {
		case done == total && drawn:
			fmt.Fprintf(c.errOut, "\r%30s\r", "")
		case done < total && time.Now().After(next):
			next, drawn = time.Now().Add(pause), true
			fmt.Fprintf(c.errOut, "\r%3d%% / %s", 100*done/total, words.Size(total))
		}
	}
}

type restoredJSON struct {
	Snapshot string          `json:"snapshot"`
	Restored []change.Change `json:"restored"`
	Spared   []change.Change `json:"spared,omitempty"`
	Failed   []failureJSON   `json:"failed,omitempty"`
	Branches []string        `json:"branches,omitempty"`
	Backup   string          `json:"backup,omitempty"`
}

type failureJSON struct {
	change.Change
	Error string `json:"error"`
}

// mostNamed is how many restored things are named before the rest are counted.
const mostNamed = 30

func (c *cli) printRestored(restored vault.Restored, err error) error {
	if err != nil {
		return err
	}
	if len(restored.Failures) > 0 {
		err = exitStatus(1)
	}
	back, project := change.Distinct(restored.Back), restored.Snapshot.Project
	if c.json {
		result := restoredJSON{Snapshot: restored.Snapshot.ID, Restored: back, Spared: restored.Spared, Branches: restored.Branches, Backup: restored.Backup}
		for _, failure := range restored.Failures {
			result.Failed = append(result.Failed, failureJSON{failure.Change, failure.Err.Error()})
		}
		return cmp.Or(c.printJSON(result), err)
	}
	line := func(text string) { fmt.Fprintln(c.out, words.VisibleLine(text)) }
	if len(back) > 0 {
		line(c.say("recovery.cli.restored", "count", strconv.Itoa(len(back)), "command", firstLine(restored.Snapshot.Summary)))
	} else if err == nil {
		line(c.say("recovery.allInPlace"))
	}
	for _, one := range back[:min(len(back), mostNamed)] {
		line("  " + c.nameOf(project, one))
	}
	if len(back) > mostNamed {
		line("  " + c.say("recovery.more", "count", strconv.Itoa(len(back)-mostNamed)))
	}
	for _, note := range restored.Notes() {
		line(c.phrase(note))
	}
	if len(back) > 0 && restored.Backup != "" {
		line(c.say("recovery.cli.takeBack", "id", restored.Backup))
	}
	for _, failure := range restored.Failures {
		fmt.Fprintln(c.errOut, "heedctl:", words.VisibleLine(c.say("recovery.cli.failed", "name", c.nameOf(project, failure.Change), "why", c.phrase(failure.Why()))))
	}
	return err
}

func (c *cli) nameOf(project change.Name, one change.Change) string {
	name := vault.Label(project, one)
	if filepath.IsAbs(name) {
		name = c.heed().Layout.Short(name)
	}
	if one.Subject == change.File {
		return name
	}
	return name + " (" + c.say("recovery.subject."+string(one.Subject)) + ")"
}

// firstLine is a command cut down to fit a table.
func firstLine(command string) string {
	const most = 80
	line, _, more := strings.Cut(strings.TrimSpace(command), "\n")
	if runes := []rune(line); more || len(runes) > most {
		return string(runes[:min(len(runes), most)]) + "…"
	}
	return line
}

func localTime(when time.Time) string { return when.Local().Format(time.DateTime) }
