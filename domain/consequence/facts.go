package consequence

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"heed/domain/folder"
	"heed/domain/gate"
	"heed/domain/state"
	"heed/domain/words"
)

// facts fills a rule's placeholders.
type facts struct {
	Assessor
	finding gate.Finding
	stake   state.Stake
}

func (f facts) fill(text words.Text) words.Text {
	in := func(language words.Language) func(string) (string, bool) {
		return func(name string) (string, bool) {
			value, known := f.value(name)
			return value.In(language), known
		}
	}
	return words.Text{EN: words.Fill(text.EN, in(words.English)), ZH: words.Fill(text.ZH, in(words.Chinese))}
}

func (f facts) value(name string) (value words.Text, known bool) {
	counted := func(key string, count int) words.Text {
		return f.Words.Text(words.Say(key, "count", strconv.Itoa(count)))
	}
	switch name {
	case "target":
		return words.Verbatim(gate.Gate{Survey: f.Survey}.Name(f.finding.Action)), true
	case "scope":
		return words.Verbatim(f.Survey.Places.Short(f.finding.Scope)), true
	case "detail":
		return words.Verbatim(f.finding.Detail), true
	case "files":
		return counted("card.files", len(f.stake.Files)), true
	case "commits":
		return counted("card.commits", len(f.stake.Commits)), true
	case "stashes":
		return counted("card.stashes", len(f.stake.Commits)), true
	case "size":
		return words.Verbatim(words.Size(f.stake.Bytes())), true
	case "names":
		return words.Verbatim(f.names()), true
	}
	return value, false
}

// names lists the first files at stake, or else the target.
func (f facts) names() string {
	const named = 3
	var names []string
	for _, file := range f.stake.Files[:min(named, len(f.stake.Files))] {
		names = append(names, f.Survey.Places.Near(file.Path))
	}
	if len(f.stake.Files) > named {
		names = append(names, "…")
	}
	return cmp.Or(strings.Join(names, ", "), f.Survey.Places.Near(f.finding.Target))
}

// Unfilled is in a command that could not be written out, as any placeholder left in it is.
const Unfilled = "${"

// maxSuggested is how many targets a safer command may name.
const maxSuggested = 4

// command writes a safer way out once for each finding that the rule matched.
func (f facts) command(template string, findings []gate.Finding, matched []int) string {
	var commands []string
	for _, at := range matched {
		f.finding = findings[at]
		if command := words.Fill(template, f.quoted); !slices.Contains(commands, command) {
			commands = append(commands, command)
		}
		if len(commands) > maxSuggested {
			return Unfilled
		}
	}
	return strings.Join(commands, " && ")
}

// quoted fills a placeholder in a command, where a file's name must stay one word.
func (f facts) quoted(name string) (string, bool) {
	switch name {
	case "command":
		return f.finding.Source, true
	case "git":
		root := f.Survey.RepositoryAround(f.repository())
		if root != "" && root == f.Survey.RepositoryAround(f.Cwd) {
			return "git", true
		}
		word, err := syntax.Quote(root, syntax.LangBash)
		return "git -C " + word, err == nil && root != ""
	case "target":
		target := f.finding.Target
		if target != f.Cwd && folder.Within(f.Cwd, target) && target[len(f.Cwd)+1] != '-' && f.Survey.RepositoryAround(target) == f.Survey.RepositoryAround(f.Cwd) {
			target = target[len(f.Cwd)+1:]
		}
		word, err := syntax.Quote(target, syntax.LangBash)
		return word, err == nil
	}
	return "", false
}

func (f facts) repository() string {
	if f.finding.Type.Family() == "vcs" {
		return f.finding.Scope
	}
	return f.finding.Target
}
