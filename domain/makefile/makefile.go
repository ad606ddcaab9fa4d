// Package makefile reads the plain rules of a Makefile, to say which commands a
// goal would run. What rests on a function or a condition is unknown or left out.
package makefile

import (
	"cmp"
	"slices"
	"strings"
)

// maxLines is how many lines of recipes are followed for one run of make.
const maxLines = 200

// maxIncluded is how many other files are read.
const maxIncluded = 16

// Setting is what make is run with.
type Setting struct {
	// Arguments are the NAME=value operands.
	Arguments []string
	Dir       string
	Env       func(name string) (value string, set bool)
	Exists    func(file string) bool
	// Read returns the text of a file that is included.
	Read func(file string) (text string, found bool)
	// Unknown stands in for text that cannot be worked out.
	Unknown string
}

// Line is one command of a recipe.
type Line struct {
	Text string
	// MayFail is set when make goes on after it fails.
	MayFail bool
}

type rule struct {
	needs, recipe []string
}

type reader struct {
	Setting
	variables map[string]variable
	rules     map[string]*rule
	first     string
	// open is set once a file that was not read, or an eval, may have defined any variable.
	open bool
	// spent counts the bytes that expansion has handled, and included the files read.
	spent, included int
}

// Commands lists what the goals would run, in order. With no goal, it is the default one.
func Commands(text string, goals []string, setting Setting) []Line {
	r := &reader{Setting: setting, rules: map[string]*rule{}, variables: map[string]variable{}}
	for _, argument := range setting.Arguments {
		name, value, _ := strings.Cut(argument, "=")
		r.variables[strings.TrimSuffix(name, ":")] = variable{value: value, fixed: true}
	}
	r.read(text)
	if len(goals) == 0 {
		goals = []string{cmp.Or(strings.TrimSpace(r.expand(r.variables[".DEFAULT_GOAL"].value, "", 0)), r.first)}
	}
	var lines []Line
	seen := map[string]bool{}
	for _, goal := range goals {
		lines = r.build(goal, lines, seen)
	}
	return lines[:min(len(lines), maxLines)]
}

func (r *reader) read(text string) {
	var current []*rule
	conditions, defining := 0, false
	for _, line := range logicalLines(strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")) {
		if command, isRecipe := strings.CutPrefix(line, "\t"); isRecipe && current != nil && !defining {
			for _, each := range current {
				if conditions == 0 && len(each.recipe) < maxLines {
					each.recipe = append(each.recipe, command)
				}
			}
			continue
		}
		line, _, _ = strings.Cut(strings.ReplaceAll(line, "\\\n", " "), "#")
		// Spaces at the end stay, as part of a value.
		line = strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(strings.TrimLeft(line, " \t"), "export "), "override "), " \t")
		word := line[:strings.IndexAny(line+" ", " \t(")]
		switch {
		case defining:
			defining = word != "endef"
		case line == "" || word == "else":
		case slices.Contains([]string{"ifeq", "ifneq", "ifdef", "ifndef"}, word):
			conditions++
		case word == "endif":
			conditions = max(conditions-1, 0)
		case word == "define":
			defining, current = true, nil
			r.assign(strings.Trim(line[len(word):], " \t:?+="), "", false)
		case slices.Contains([]string{"include", "-include", "sinclude"}, word):
			current = nil
			r.include(strings.Fields(r.expand(line[len(word):], "", 0)), conditions == 0)
		case strings.Contains(line, "$(eval"):
			r.open, current = true, nil
		default:
			current = r.statement(line, conditions == 0)
		}
	}
}

func (r *reader) include(files []string, certain bool) {
	for _, file := range files {
		if r.included++; !certain || r.included > maxIncluded {
			r.open = true
		} else if text, found := r.Read(file); found {
			r.read(text)
		} else {
			r.open = true
		}
	}
}

// logicalLines splits at the line breaks that no backslash continues.
func logicalLines(text string) (lines []string) {
	start := 0
	for i := range len(text) {
		if text[i] == '\n' && (i == 0 || text[i-1] != '\\') {
			lines, start = append(lines, text[start:i]), i+1
		}
	}
	return append(lines, text[start:])
}

// statement reads an assignment or the head of a rule, and returns the rules that a recipe below belongs to.
func (r *reader) statement(line string, certain bool) []*rule {
	at := outsideReferences(line, ":=")
	if at < 0 {
		return nil
	}
	if equals := at + len(line[at:]) - len(strings.TrimLeft(line[at:], ":")); strings.HasPrefix(line[equals:], "=") {
		r.assign(line[:equals], strings.TrimLeft(line[equals+1:], " \t"), certain)
		return nil
	}
	needs, command, hasCommand := strings.Cut(strings.TrimLeft(line[at:], ":"), ";")
	if equals := outsideReferences(needs, "="); equals >= 0 { // it holds for some targets only
		words := strings.Fields("_ " + strings.TrimRight(needs[:equals], " \t:?+!"))
		r.assign(words[len(words)-1], "", false)
		return nil
	}
	rules := []*rule{}
	if !certain {
		return rules
	}
	needed, targets := strings.Fields(r.expand(needs, "", 0)), strings.Fields(r.expand(line[:at], "", 0))
	if r.spent += len(targets) * len(needed); r.spent > maxSpent || len(targets) > maxLines {
		return rules
	}
	for _, target := range targets {
		each := cmp.Or(r.rules[target], &rule{})
		if each.needs = append(each.needs, needed...); hasCommand {
			each.recipe = append(each.recipe, command)
		}
		r.rules[target], rules = each, append(rules, each)
		if r.first == "" && target[0] != '.' && !strings.Contains(target, "%") {
			r.first = target
		}
	}
	return rules
}

// build leaves out a file that is there: whether it is out of date is not known.
func (r *reader) build(target string, lines []Line, seen map[string]bool) []Line {
	found, phony := r.rules[target], r.rules[".PHONY"]
	if found == nil || seen[target] || len(seen) > maxLines {
		return lines
	}
	seen[target] = true
	for _, need := range found.needs {
		lines = r.build(need, lines, seen)
	}
	if (phony == nil || !slices.Contains(phony.needs, target)) && r.Exists(target) {
		return lines
	}
	recipe := found.recipe
	if r.rules[".ONESHELL"] != nil {
		recipe = []string{strings.ReplaceAll(strings.Join(recipe, "\n"), "\n@", "\n")}
	}
	for _, written := range recipe {
		text := r.expand(written, target, 0)
		command := strings.TrimLeft(text, "@+- \t")
		lines = append(lines, Line{command, strings.Contains(text[:len(text)-len(command)], "-")})
	}
	return lines
}
