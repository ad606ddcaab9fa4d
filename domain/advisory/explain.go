package advisory

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/domain/words"
)

// Diagnosis is a case written out for one failure.
type Diagnosis struct {
	Title    words.Text   `json:"title"`
	Cause    words.Text   `json:"cause"`
	Check    []Step       `json:"check,omitempty"`
	Remedy   []Step       `json:"remedy,omitempty"`
	Mistakes []words.Text `json:"mistakes,omitempty"`
	Sources  []string     `json:"sources,omitempty"`
	conduct  string
}

// Explain fills in a record's case. A record that a later Heed wrote may name a
// family this one lacks; it then gets its name and nothing more.
func (l *Library) Explain(record Record) Diagnosis {
	family, err := l.Family(record.Family)
	if err != nil {
		return Diagnosis{Title: words.Verbatim(words.VisibleLine(record.Family))}
	}
	diagnosis := Diagnosis{Title: family.Title, Sources: family.Sources}
	index := slices.IndexFunc(family.Cases, func(c Case) bool { return c.ID == record.Case })
	if index < 0 {
		return diagnosis
	}
	found := family.Cases[index]
	if home := (folder.Layout{Home: l.Home}); strings.HasPrefix(l.Home, "/") {
		record.Path, record.Folder, record.Project = home.Short(record.Path), home.Short(record.Folder), home.Short(record.Project)
	}
	diagnosis.Cause = record.fill(found.Cause)
	diagnosis.conduct = record.fill(words.Verbatim(found.Conduct)).EN
	if record.Confined && found.IfConfined != "" {
		diagnosis.conduct += " " + found.IfConfined
	}
	diagnosis.Check, diagnosis.Remedy = record.fillSteps(found.Check), record.fillSteps(found.Remedy)
	for _, mistake := range found.Mistakes {
		diagnosis.Mistakes = append(diagnosis.Mistakes, record.fill(mistake))
	}
	return diagnosis
}

func (r Record) placeholder(name string) (string, bool) {
	switch name {
	case "path":
		// A producer that names no folder means the workspace.
		if r.Path == "" && !folder.IsWindowsPath(r.Project) {
			return `C:\path\to\workspace`, true
		}
		return cmp.Or(r.Path, r.Project), true
	case "folder":
		return r.Folder, true
	case "project":
		return r.Project, true
	case "code":
		return r.Code, true
	case "mode":
		return r.Mode, true
	}
	return "", false
}

func (r Record) fill(text words.Text) words.Text {
	visible := func(name string) (string, bool) {
		value, known := r.placeholder(name)
		return words.VisibleLine(value), known
	}
	return words.Text{EN: words.Fill(text.EN, visible), ZH: words.Fill(text.ZH, visible)}
}

func (r Record) fillSteps(steps []Step) []Step {
	filled := make([]Step, len(steps))
	for i, step := range steps {
		filled[i] = Step{Text: r.fill(step.Text), Reported: step.Reported}
		for _, command := range step.Commands {
			if command, safe := command.fill(r.placeholder); safe {
				filled[i].Commands = append(filled[i].Commands, command)
			}
		}
	}
	return filled
}

// Text is the diagnosis as plain text, without its title.
func (d Diagnosis) Text(catalogue *words.Catalogue, language words.Language) string {
	var text strings.Builder
	say := func(key string) string { return catalogue.Text(words.Say("advisory." + key)).In(language) }
	writeSteps := func(heading string, steps []Step) {
		if len(steps) > 0 {
			fmt.Fprintf(&text, "\n%s\n", say(heading))
		}
		for _, step := range steps {
			fmt.Fprintf(&text, "- %s", step.In(language))
			if step.Reported {
				fmt.Fprintf(&text, " (%s)", say("reported"))
			}
			text.WriteByte('\n')
			for _, command := range step.Commands {
				fmt.Fprintf(&text, "    [%s] %s\n", command.Shell, command.Line)
			}
		}
	}
	fmt.Fprintf(&text, "%s\n", d.Cause.In(language))
	writeSteps("check", d.Check)
	writeSteps("remedy", d.Remedy)
	mistakes := make([]Step, len(d.Mistakes))
	for i, mistake := range d.Mistakes {
		mistakes[i].Text = mistake
	}
	writeSteps("mistakes", mistakes)
	return text.String()
}

// maxQuoted is how much of a line is said back to the model.
const maxQuoted = 400

func quoteBack(line string) string {
	if runes := []rune(line); len(runes) > maxQuoted {
		line = string(runes[:maxQuoted]) + "…"
	}
	return "> " + words.VisibleLine(line)
}

// ForModel is the advisory that goes to the model with the failing result.
func (d Diagnosis) ForModel(catalogue *words.Catalogue, line string) string {
	return fmt.Sprintf("Heed advisory: %s.\n%s\n\n%s\n%s Heed has changed nothing, and says this once in a session.",
		d.Title.EN, quoteBack(line), d.Text(catalogue, words.English), d.conduct)
}

const denialOpening = "Heed did not run this call: it has already failed"

// Denial is the reason the model is given for a call that enforceAfter refuses.
func (d Diagnosis) Denial(catalogue *words.Catalogue, record Record, spent, budget int) string {
	return fmt.Sprintf("%s in this session, for a cause that retrying does not change.\n%s\n\n%s\n%s "+
		"This is refusal %d of at most %d; after that the call is let through again.",
		denialOpening, quoteBack(record.Line), d.Text(catalogue, words.English), d.conduct, spent, budget)
}

// IsOwnDenial reports a result that is only Heed's refusal coming back, as one
// agent reports it after the call. It is neither a failure nor a success.
func IsOwnDenial(output string) bool {
	const longestEnvelope = 200
	return strings.Contains(output[:min(len(output), longestEnvelope+len(denialOpening))], denialOpening)
}
