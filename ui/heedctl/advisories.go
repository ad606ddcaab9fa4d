package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"heed/domain/advisory"
	"heed/domain/words"
	"heed/platform/advice"
	"heed/store/advisories"
)

// explained is one advisory as --json prints it.
type explained struct {
	advisory.Record
	State     string             `json:"state"`
	Diagnosis advisory.Diagnosis `json:"diagnosis"`
}

func (c *cli) advisoriesCommand() *cobra.Command {
	var filter advisory.Filter
	var everywhere bool
	command := &cobra.Command{
		Use:     "advisories",
		Short:   "List the sandbox failures that Heed has explained, and stuck input",
		Example: "  heedctl advisories\n  heedctl advisories --all --agent codex --json\n  heedctl advisories show 3fa2",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return c.listAdvisories(filter, everywhere) },
	}
	command.Flags().BoolVar(&everywhere, "all", false, "list every project's")
	command.Flags().StringVar(&filter.Agent, "agent", "", "list only those of `AGENT`, such as codex")
	command.Flags().StringVar(&filter.Family, "family", "", "list only those of `FAMILY`, such as not-a-work-folder")
	command.AddCommand(&cobra.Command{
		Use: "show ID", Short: "Print one advisory's diagnosis and remedy", Example: "  heedctl advisories show 3fa2",
		Args: needs(1, 1, "an advisory's ID"),
		RunE: func(_ *cobra.Command, args []string) error { return c.showAdvisory(args[0]) },
	})
	return command
}

func (c *cli) listAdvisories(filter advisory.Filter, everywhere bool) error {
	library := advice.Library()
	if filter.Family != "" {
		if _, err := library.Family(filter.Family); err != nil {
			return err
		}
	}
	dir, err := c.folder()
	if err != nil {
		return err
	}
	// Outside any project there is nothing to narrow the list to.
	root, none := c.heed().ProjectAround(dir), "advisory.none"
	records, err := advisories.Open(c.heed().Paths).List()
	if err != nil {
		return err
	}
	var rows []explained
	for _, record := range filter.Apply(records) {
		if everywhere || root == "" || record.Concerns(root) {
			rows = append(rows, explained{record, record.State(), library.Explain(record)})
		} else {
			none = "advisories.noneHere"
		}
	}
	err = printList(c, rows, c.say(none), strings.Split(c.say("advisories.header"), "|"), func(row explained) []string {
		cause := row.Diagnosis.Title.In(c.language())
		if about := cmp.Or(c.heed().Layout.Short(row.Folder), row.Pane); about != "" {
			cause += ": " + about
		}
		return []string{
			row.ID[:min(8, len(row.ID))], row.Last.Local().Format("2006-01-02 15:04"), c.say("advisory.state." + row.State), strconv.Itoa(row.Count), row.Agent, cause,
		}
	})
	if len(rows) > 0 && !c.json {
		fmt.Fprintf(c.out, "\n%s\n", c.say("advisories.showHint"))
	}
	return err
}

func (c *cli) showAdvisory(id string) error {
	records, err := advisories.Open(c.heed().Paths).List()
	records = slices.DeleteFunc(records, func(record advisory.Record) bool { return id == "" || !strings.HasPrefix(record.ID, id) })
	switch {
	case err != nil:
		return err
	case len(records) == 0:
		return errors.New(c.say("advisories.unknown", "id", id))
	case len(records) > 1:
		return errors.New(c.say("advisories.ambiguous", "id", id))
	}
	record := records[0]
	diagnosis := advice.Library().Explain(record)
	if c.json {
		return c.printJSON(explained{record, record.State(), diagnosis})
	}
	body := diagnosis.Text(c.heed().Words, c.language())
	if record.Withheld != "" {
		body = c.say("advisory.withheld."+string(record.Withheld)) + "\n"
	}
	facts := slices.DeleteFunc([]string{
		c.say("advisory.state." + record.State()), c.say("advisories.times", "count", strconv.Itoa(record.Count)),
		record.Last.Local().Format(time.DateTime), cmp.Or(record.AgentName, record.Agent), record.Project, record.Pane,
	}, func(fact string) bool { return fact == "" })
	_, err = fmt.Fprint(c.out, words.Visible(fmt.Sprintf("%s\n%s\n\n> %s\n\n%s", diagnosis.Title.In(c.language()), strings.Join(facts, " · "), record.Line, body)))
	return err
}
