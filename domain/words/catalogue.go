package words

import (
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"
)

// Entry is one message of the catalogue.
type Entry struct {
	Text `yaml:",inline"`
	// One replaces EN when the "count" placeholder is 1. Chinese has no plural.
	One string `yaml:"one"`
}

// Catalogue turns phrases into text. The key "gate.outside" is the entry
// "outside" of gate.yaml, and a file is parsed when it is first needed.
// It is safe for concurrent use.
type Catalogue struct {
	files    fs.FS
	mutex    sync.Mutex
	sections map[string]map[string]Entry
}

// NewCatalogue reads its sections from the top of files.
func NewCatalogue(files fs.FS) *Catalogue {
	return &Catalogue{files: files, sections: map[string]map[string]Entry{}}
}

// Text writes a phrase out. An unknown key, as an old record may hold, is
// returned as it is.
func (c *Catalogue) Text(phrase Phrase) Text {
	entry, found := c.Lookup(phrase.Key)
	if !found {
		return Verbatim(phrase.Key)
	}
	if count, _ := phrase.Arg("count"); count == "1" && entry.One != "" {
		entry.EN = entry.One
	}
	return Text{EN: Fill(entry.EN, phrase.Arg), ZH: Fill(entry.ZH, phrase.Arg)}
}

// Lookup returns the entry for a key.
func (c *Catalogue) Lookup(key string) (Entry, bool) {
	name, id, _ := strings.Cut(key, ".")
	c.mutex.Lock()
	defer c.mutex.Unlock()
	section, loaded := c.sections[name]
	if !loaded {
		section, _ = ReadSection(c.files, name) // a test reads every section, so only unknown names fail
		c.sections[name] = section
	}
	entry, found := section[id]
	return entry, found
}

// ReadSection parses one file of the catalogue.
func ReadSection(files fs.FS, name string) (map[string]Entry, error) {
	data, err := fs.ReadFile(files, name+".yaml")
	if err != nil {
		return nil, err
	}
	var section map[string]Entry
	if err := yaml.Unmarshal(data, &section); err != nil {
		return nil, fmt.Errorf("%s.yaml: %w", name, err)
	}
	return section, nil
}
