package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"heed/domain/calibration"
	"heed/domain/gate"
	"heed/store/journal"
	"heed/store/reports"
)

// usualRows is how many rows a table has unless more are asked for.
const usualRows = 50

func addLimit(command *cobra.Command, limit *int) {
	command.Flags().IntVarP(limit, "limit", "n", usualRows, "list at most `N`; 0 for all, which is the default with --json")
}

func (c *cli) mostListed(command *cobra.Command, limit int) int {
	if limit <= 0 || c.json && !command.Flags().Changed("limit") {
		return math.MaxInt
	}
	return limit
}

func (c *cli) header(key string) []string { return strings.Split(c.say(key), "|") }

// recordFlags are the filters that the reports and the log share.
type recordFlags struct {
	everywhere   bool
	agent, since string
	limit        int
}

func (f *recordFlags) add(command *cobra.Command) {
	command.Flags().BoolVar(&f.everywhere, "all", false, "every project, not only this one")
	command.Flags().StringVar(&f.agent, "agent", "", "only this `AGENT`'s calls")
	command.Flags().StringVar(&f.since, "since", "", "only from `WHEN` on: 90m, 12h, 7d or 2026-03-01")
	addLimit(command, &f.limit)
}

func (c *cli) filterOf(flags recordFlags) (filter calibration.Filter, err error) {
	if filter.Agent = flags.agent; !flags.everywhere {
		_, filter.Project = c.meantFolder()
	}
	if flags.since == "" {
		return filter, nil
	}
	days, inDays := strings.CutSuffix(flags.since, "d")
	if count, err := strconv.ParseUint(days, 10, 16); inDays && err == nil {
		filter.From = time.Now().AddDate(0, 0, -int(count))
	} else if span, err := time.ParseDuration(flags.since); err == nil && span > 0 {
		filter.From = time.Now().Add(-span)
	} else if filter.From, err = time.ParseInLocation(time.DateOnly, flags.since, time.Local); err != nil {
		return filter, errors.New(c.say("recovery.cli.badSince", "value", flags.since))
	}
	return filter, nil
}

func (c *cli) noteSkipped(skipped int) {
	if skipped > 0 {
		fmt.Fprintln(c.errOut, "heedctl:", c.say("reports.skipped", "count", strconv.Itoa(skipped)))
	}
}

func (c *cli) reportsCommand() *cobra.Command {
	var flags recordFlags
	var rule, outcome string
	var asCSV, byRule bool
	command := &cobra.Command{
		Use: "reports", Short: "List what Heed predicted beside what happened", Args: cobra.NoArgs,
		Example: "  heedctl reports\n  heedctl reports --outcome unpredicted_change --since 7d\n  heedctl reports --all --rules\n  heedctl reports --all --csv > reports.csv",
		RunE: func(command *cobra.Command, _ []string) error {
			filter, err := c.filterOf(flags)
			if err != nil {
				return err
			}
			if filter.Rule, filter.Outcome = rule, calibration.Outcome(outcome); outcome != "" && filter.Outcome.Index() < 0 {
				return errors.New(c.say("recovery.cli.badOutcome", "value", outcome))
			}
			view, _, err := reports.Open(c.heed().Paths, c.keptSettings().ReportDir).Index(c.heed().Paths).Refresh(nil)
			if err != nil {
				return err
			}
			_, skipped := view.Table.Size()
			defer c.noteSkipped(skipped)
			most := c.mostListed(command, flags.limit)
			if asCSV && !command.Flags().Changed("limit") {
				most = math.MaxInt
			}
			places := calibration.Stretch(view.Table.Places(filter), 0, most)
			switch {
			case byRule:
				return c.printRules(view.Table.Summarize(filter, time.Now()).Rules)
			case asCSV:
				return view.WriteCSV(c.out, places)
			case c.json:
				return view.WriteJSON(c.out, places)
			}
			return c.printReports(view.Newest(filter, 0, most))
		},
	}
	flags.add(command)
	command.Flags().StringVar(&rule, "rule", "", "only the calls that `RULE` made a prediction about")
	command.Flags().StringVar(&outcome, "outcome", "", "only this `OUTCOME`: match, false_alarm, unpredicted_change, rejected or unobserved")
	command.Flags().BoolVar(&asCSV, "csv", false, "print CSV, with a row for each prediction")
	command.Flags().BoolVar(&byRule, "rules", false, "sum up by rule: stated confidence against how often it came true")
	command.MarkFlagsMutuallyExclusive("csv", "rules")
	return command
}

func (c *cli) printReports(listed []calibration.Record, err error) error {
	return errors.Join(err, printList(c, listed, c.say("recovery.cli.noReports"), c.header("recovery.cli.reportsHeader"), func(record calibration.Record) []string {
		var rules []string
		for _, prediction := range record.Predictions {
			rules = append(rules, prediction.Rule)
		}
		return []string{
			localTime(record.Time), record.Agent, c.say("report.outcome." + string(record.Outcome)), strconv.Itoa(record.Lost),
			cmp.Or(record.Snapshot, "-"), cmp.Or(strings.Join(slices.Compact(rules), ","), "-"), firstLine(record.Summary),
		}
	}))
}

type ruleJSON struct {
	Rule           string  `json:"rule"`
	Predictions    int     `json:"predictions"`
	Tested         int     `json:"tested"`
	CameTrue       int     `json:"cameTrue"`
	Stated         float64 `json:"statedConfidence"`
	Asked          int     `json:"asked"`
	Approved       int     `json:"approved"`
	OverConfident  bool    `json:"overConfident"`
	AlwaysApproved bool    `json:"alwaysApproved"`
}

func (c *cli) printRules(scores []calibration.RuleScore) error {
	rules := make([]ruleJSON, len(scores))
	for i, s := range scores {
		rules[i] = ruleJSON{s.Rule, s.Fired, s.Tested, s.CameTrue, s.Stated(), s.Asked, s.Approved, s.OverConfident(), s.AlwaysApproved()}
	}
	return printList(c, rules, c.say("recovery.cli.noReports"), c.header("recovery.cli.rulesHeader"), func(rule ruleJSON) []string {
		stated, verdict := "-", ""
		if rule.Tested > 0 {
			stated = fmt.Sprintf("%.0f%%", 100*rule.Stated)
		}
		if rule.OverConfident {
			verdict = c.say("reports.overConfident")
		} else if rule.AlwaysApproved {
			verdict = c.say("reports.alwaysApproved")
		}
		return []string{
			rule.Rule, strconv.Itoa(rule.Predictions), stated, fmt.Sprintf("%d/%d", rule.CameTrue, rule.Tested), fmt.Sprintf("%d/%d", rule.Approved, rule.Asked), verdict,
		}
	})
}

func (c *cli) logCommand() *cobra.Command {
	var flags recordFlags
	var verdict string
	command := &cobra.Command{
		Use: "log", Short: "List Heed's decisions, newest first", Args: cobra.NoArgs,
		Example: "  heedctl log\n  heedctl log --verdict ask --since 12h\n  heedctl log --all --json",
		RunE: func(command *cobra.Command, _ []string) error {
			filter, err := c.filterOf(flags)
			if err != nil {
				return err
			}
			if !slices.Contains([]gate.Verdict{"", gate.Allow, gate.Ask, gate.Deny}, gate.Verdict(verdict)) {
				return errors.New(c.say("recovery.cli.badVerdict", "value", verdict))
			}
			var listed []journal.Entry
			most := c.mostListed(command, flags.limit)
			skipped, err := journal.Open(c.heed().Paths).Newest(func(entry journal.Entry) bool {
				if (filter.Project == "" || entry.Project == filter.Project) && (filter.Agent == "" || entry.Agent == filter.Agent) &&
					(verdict == "" || string(entry.Verdict) == verdict) && !entry.Time.Before(filter.From) {
					listed = append(listed, entry)
				}
				return len(listed) < most
			})
			defer c.noteSkipped(skipped)
			return errors.Join(err, printList(c, listed, c.say("recovery.cli.noLog"), c.header("recovery.cli.logHeader"), func(entry journal.Entry) []string {
				answer := cmp.Or(string(entry.Answer), string(entry.AnsweredBy), "-")
				return []string{localTime(entry.Time), entry.Agent, string(entry.Verdict), answer, cmp.Or(entry.Snapshot, "-"), firstLine(entry.Summary)}
			}))
		},
	}
	flags.add(command)
	command.Flags().StringVar(&verdict, "verdict", "", "only this `VERDICT`: allow, ask or deny")
	return command
}
