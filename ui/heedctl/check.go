package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
	"heed/platform/agent"
)

// checked is what check prints under --json.
type checked struct {
	Verdict      gate.Verdict         `json:"verdict"`
	Reason       string               `json:"reason"`
	ReadOnly     bool                 `json:"readOnly"`
	Saves        bool                 `json:"saves"`
	Consequences []checkedConsequence `json:"consequences"`
	Files        []state.File         `json:"files"`
	Commits      []state.Commit       `json:"commits"`
	Checked      []string             `json:"checked"`
	NotChecked   []string             `json:"notChecked"`
	Actions      []checkedAction      `json:"actions"`
}

// checkedConsequence has its words in one language.
type checkedConsequence struct {
	consequence.Consequence
	Interest  string `json:"interest"`
	Life      string `json:"life"`
	Technical string `json:"technical"`
}

type checkedAction struct {
	action.Action
	Zone    string       `json:"zone,omitempty"`
	Verdict gate.Verdict `json:"verdict"`
}

func (c *cli) checkCommand() *cobra.Command {
	var shell string
	command := &cobra.Command{
		Use:   "check -- 'COMMAND'",
		Short: "Show the verdict and the Preview for a command, without running it",
		Long:  "Judges a command against the state of this machine. Nothing is run, saved or recorded.\nWith - the command is read from standard input.",
		Example: "  heedctl check -- 'git reset --hard && git clean -fd'\n  heedctl check --json -- 'rm -rf build'\n" +
			"  heedctl check --shell powershell -- 'Remove-Item -Recurse src'",
		Args: needs(1, -1, "a command to check"),
		RunE: func(_ *cobra.Command, args []string) error {
			dialect, known := map[string]action.Dialect{"bash": action.Bash, "powershell": action.PowerShell, "cmd": action.Cmd}[strings.ToLower(shell)]
			if !known {
				return fmt.Errorf("--shell is bash, powershell or cmd, not %q", shell)
			}
			text, err := commandText(args)
			if err != nil {
				return err
			}
			return c.check(action.Call{Kind: action.ShellCall, Command: text, Dialect: dialect})
		},
	}
	command.Flags().SetInterspersed(false)
	command.Flags().StringVar(&shell, "shell", "bash", "read the command as `NAME` would: bash, powershell or cmd")
	_ = command.RegisterFlagCompletionFunc("shell", cobra.FixedCompletions([]string{"bash", "powershell", "cmd"}, cobra.ShellCompDirectiveNoFileComp)) // fails only for an unknown flag
	return command
}

// commandText joins arguments as ssh does, but keeps one that holds a space in one piece.
func commandText(args []string) (string, error) {
	if len(args) > 1 {
		for i, arg := range args {
			if arg == "" || strings.ContainsAny(arg, " \t\n'\"") {
				args[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
			}
		}
	} else if args[0] == "-" {
		text, err := io.ReadAll(io.LimitReader(os.Stdin, agent.MaxPayload))
		return string(text), err
	}
	return strings.Join(args, " "), nil
}

func (c *cli) check(call action.Call) (err error) {
	if call.Cwd, err = c.folder(); err != nil {
		return err
	}
	eng, fault := c.heed().Engine(call, policy.Grants{})
	if fault != nil {
		fmt.Fprintln(c.errOut, "heedctl:", words.Visible(fault.Error()))
	}
	a := eng.Analyze(call)
	card, language := eng.Preview(a), c.language()
	if !c.json {
		fmt.Fprintln(c.out, c.say("cli.verdict."+verdictName(a.Decision)))
		if a.Verdict != gate.Ask {
			card.Options = nil
		}
		_, err = fmt.Fprintln(c.out, strings.TrimRight(card.Text(c.heed().Words, language), "\n"))
		return err
	}
	texts := func(all []words.Text) []string {
		lines := []string{}
		for _, text := range all {
			lines = append(lines, text.In(language))
		}
		return lines
	}
	result := checked{
		Verdict: a.Verdict, Reason: card.Reason.In(language), ReadOnly: a.ReadOnly, Saves: a.Save,
		Consequences: []checkedConsequence{}, Files: append([]state.File{}, card.Files...), Commits: append([]state.Commit{}, card.Commits...),
		Checked: texts(card.Checked), NotChecked: texts(card.NotChecked), Actions: []checkedAction{},
	}
	for _, one := range card.Consequences {
		result.Consequences = append(result.Consequences, checkedConsequence{one, one.Interest.In(language), one.Life.In(language), one.Technical.In(language)})
	}
	for _, finding := range a.Findings {
		result.Actions = append(result.Actions, checkedAction{finding.Action, string(finding.Zone), finding.Verdict})
	}
	return c.printJSON(result)
}

func verdictName(decision gate.Decision) string {
	if decision.Verdict == gate.Allow && decision.Save {
		return "save"
	}
	return string(decision.Verdict)
}
