package consequence

import (
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"heed/domain/action"
	"heed/domain/interest"
)

// Library is the built-in rules: one file for each family of actions, parsed when first needed.
// It is safe for concurrent use.
type Library struct {
	files    fs.FS
	mutex    sync.Mutex
	families map[string][]Rule
}

// NewLibrary reads its files from the top of files.
func NewLibrary(files fs.FS) *Library { return &Library{files: files, families: map[string][]Rule{}} }

// Family returns the rules about one family of actions.
func (l *Library) Family(name string) ([]Rule, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if rules, parsed := l.families[name]; parsed {
		return rules, nil
	}
	text, err := fs.ReadFile(l.files, name+".yaml")
	if err != nil {
		return nil, err
	}
	rules, err := Parse(text, func(dimension string) bool { return interest.Default(dimension).Group != interest.Own })
	if err != nil {
		return nil, fmt.Errorf("%s.yaml: %w", name, err)
	}
	l.families[name] = rules
	return rules, nil
}

// With returns the person's own rules, then the built-in ones about some types. One of theirs replaces a built-in rule of the same id.
func (l *Library) With(own []Rule, types []action.Type) []Rule {
	rules := slices.Clone(own)
	var families []string
	for _, each := range types {
		if slices.Contains(families, each.Family()) {
			continue
		}
		families = append(families, each.Family())
		builtIn, _ := l.Family(each.Family()) // a test parses every family
		for _, rule := range builtIn {
			if !slices.ContainsFunc(own, func(theirs Rule) bool { return theirs.ID == rule.ID }) {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}
