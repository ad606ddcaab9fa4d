package consequence

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"heed/domain/action"
	"heed/domain/options"
)

// The limits of a rules file.
const (
	MaxFileBytes = 1 << 20
	MaxRules     = 2000
)

const formatVersion = 1

// Parse reads a rules file. Its error names the line. known reports whether an interest dimension exists.
func Parse(text []byte, known func(dimension string) bool) ([]Rule, error) {
	if len(text) > MaxFileBytes {
		return nil, fmt.Errorf("a rules file may hold at most %d KB", MaxFileBytes>>10)
	}
	var file struct {
		Version int    `yaml:"version"`
		Rules   []Rule `yaml:"rules"`
	}
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	err := decoder.Decode(&file)
	var mismatch *yaml.TypeError
	switch {
	case file.Version > formatVersion:
		return nil, fmt.Errorf("version %d is newer than this Heed reads (%d)", file.Version, formatVersion)
	case errors.As(err, &mismatch):
		return nil, errors.New(plainly(mismatch.Errors[0]))
	case err != nil && !errors.Is(err, io.EOF):
		return nil, errors.New(strings.TrimPrefix(err.Error(), "yaml: "))
	case len(file.Rules) > MaxRules:
		return nil, fmt.Errorf("a rules file may hold at most %d rules", MaxRules)
	}
	seen := map[string]bool{}
	for i := range file.Rules {
		rule := &file.Rules[i]
		key, problem := rule.prepare(known)
		if problem == "" && seen[rule.ID] {
			key, problem = "id", "another rule has the same id"
		}
		if problem != "" {
			return nil, fmt.Errorf("line %d: rule %q: %s", lineOf(text, i, key), rule.ID, problem)
		}
		seen[rule.ID] = true
	}
	return file.Rules, nil
}

// plainly takes Go's type names out of the YAML library's complaints.
func plainly(complaint string) string {
	if before, _, found := strings.Cut(complaint, " not found in type "); found {
		return strings.Replace(before, "field ", "unknown key ", 1)
	}
	if before, _, found := strings.Cut(complaint, " into "); found {
		return strings.NewReplacer("cannot unmarshal", "this key cannot be", "!!str", "the text", "!!seq", "a list", "!!map", "a mapping",
			"!!int", "the number", "!!float", "the number", "!!bool ", "").Replace(before)
	}
	return complaint
}

// lineOf finds a key of the i'th rule, or else the rule.
func lineOf(text []byte, i int, key string) int {
	var file struct{ Rules []yaml.Node }
	if yaml.Unmarshal(text, &file) != nil || i >= len(file.Rules) {
		return 1
	}
	for pair := range slices.Chunk(file.Rules[i].Content, 2) {
		if pair[0].Value == key {
			return pair[0].Line
		}
	}
	return file.Rules[i].Line
}

// prepare checks a rule and compiles its predicates. It returns the first key at fault.
func (r *Rule) prepare(known func(string) bool) (key, problem string) {
	cost := &r.Consequence
	cost.Severity, cost.Recoverability = Level(strings.ToLower(string(cost.Severity))), Level(strings.ToLower(string(cost.Recoverability)))
	r.Action.TargetKind = action.TargetKind(strings.ToLower(string(r.Action.TargetKind)))
	switch {
	case r.ID == "":
		return "id", "id is missing"
	case !r.namesTypes():
		return "action", fmt.Sprintf("no action has type %q and target_kind %q", r.Action.Type, r.Action.TargetKind)
	case !known(r.Interest.Dimension):
		return "interest", fmt.Sprintf("dimension %q is neither built in nor declared under interests", r.Interest.Dimension)
	case !cost.Severity.valid() || !cost.Recoverability.valid():
		return "consequence", "severity and recoverability must be high, medium or low"
	case !(cost.Confidence > 0 && cost.Confidence <= 1):
		return "consequence", "confidence must be above 0 and at most 1"
	case !(r.NonObviousness > 0 && r.NonObviousness <= 1):
		return "non_obviousness", "non_obviousness must be above 0 and at most 1"
	case r.Disclosure.Life == "":
		return "disclosure", "disclosure needs a life sentence"
	}
	for _, option := range r.Options {
		if !options.In("execute reject backup_then_execute rewrite", option.ID) {
			return "options", fmt.Sprintf("option %q must be execute, reject, backup_then_execute or rewrite", option.ID)
		}
	}
	for _, source := range r.Predicates {
		compiled, err := compile(source)
		if err != nil {
			return "state_predicates", fmt.Sprintf("%q: %v", source, err)
		}
		r.tests = append(r.tests, compiled)
	}
	return "", ""
}

func (r *Rule) namesTypes() bool {
	alternatives := strings.FieldsFunc(r.Action.Type, func(r rune) bool { return r == '|' || r == ' ' })
	return len(alternatives) > 0 && !slices.ContainsFunc(alternatives, func(pattern string) bool {
		return !slices.ContainsFunc(action.Types(), func(each action.Type) bool {
			return options.Like(pattern, string(each)) && (r.Action.TargetKind == "" || r.Action.TargetKind == each.TargetKind())
		})
	})
}
