package advisory

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"sync"

	"gopkg.in/yaml.v3"

	"heed/domain/words"
)

// Family is one cause of failure: one file of the library.
type Family struct {
	ID    string     `yaml:"-"`
	Title words.Text `yaml:"title"`
	// Agent, when set, is the only agent whose results belong to the family.
	Agent string `yaml:"agent"`
	// Enforced lets enforceAfter refuse calls that have failed this way.
	Enforced bool   `yaml:"enforced"`
	Cases    []Case `yaml:"cases"`
	// Sources are the code and reports that the diagnosis rests on.
	Sources []string `yaml:"sources"`
}

// Evidence is what must hold, beyond the line itself, before a case is believed.
type Evidence string

// The kinds of evidence.
const (
	// ConfiningMode needs the agent to say that its sandbox was on.
	ConfiningMode Evidence = "confining-mode"
	// WritableUnconfined needs the path to be writable outside the sandbox.
	WritableUnconfined Evidence = "writable-unconfined"
	// OutsideWorkFolders needs that too, and the path to lie where nothing is granted.
	OutsideWorkFolders Evidence = "outside-work-folders"
)

// Case is one class of a family's failures, and what to say about it.
type Case struct {
	ID string `yaml:"id"`
	// Patterns match a whole line. Groups named path and code are kept.
	Patterns []Pattern `yaml:"patterns"`
	Evidence Evidence  `yaml:"evidence"`

	Cause words.Text `yaml:"cause"`
	// Conduct tells the model how to carry on, and IfConfined is added to it in Heed's own sandbox.
	Conduct    string       `yaml:"conduct"`
	IfConfined string       `yaml:"ifConfined"`
	Check      []Step       `yaml:"check"`
	Remedy     []Step       `yaml:"remedy"`
	Mistakes   []words.Text `yaml:"mistakes"`
}

// Step is one thing for the person to do.
type Step struct {
	words.Text `yaml:",inline"`
	Commands   []Command `yaml:"commands" json:"commands,omitempty"`
	// Reported marks a remedy that users report and its producer does not document.
	Reported bool `yaml:"reported" json:"reported,omitempty"`
}

// Pattern is a regular expression that is compiled when it is first tried.
type Pattern struct {
	Source   string
	compiled func() (*regexp.Regexp, error)
}

// UnmarshalText reads a pattern from a family's file.
func (p *Pattern) UnmarshalText(text []byte) error {
	source := string(text)
	p.Source = source
	p.compiled = sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile("^(?:" + source + ")$") })
	return nil
}

// Library is the families Heed knows. It reads a family's file only once output
// holds one of its marks, and is safe for concurrent use.
type Library struct {
	// Home, when set, is written as "~" in diagnoses. People read that more easily; a model gets whole paths.
	Home string

	marks    string
	files    fs.FS
	families sync.Map
}

// NewLibrary takes the index of marks, whose lines are a family's name, a tab
// and text that its failures hold, and the folder of FAMILY.yaml files.
func NewLibrary(marks string, files fs.FS) *Library { return &Library{marks: marks, files: files} }

// Family reads one family.
func (l *Library) Family(id string) (*Family, error) {
	if known, found := l.families.Load(id); found {
		return known.(*Family), nil
	}
	data, err := fs.ReadFile(l.files, id+".yaml")
	if err != nil {
		return nil, fmt.Errorf("no advisory family is called %q", id)
	}
	family := &Family{ID: id}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(family); err != nil {
		return nil, fmt.Errorf("advisory family %s: %w", id, err)
	}
	l.families.Store(id, family)
	return family, nil
}
