// Package words holds what Heed says to people and models, in each language it
// speaks, and makes other people's text safe to show.
package words

import "strings"

// Language is a language the catalogue has.
type Language string

// The languages Heed speaks. Models are always addressed in English.
const (
	English Language = "en"
	Chinese Language = "zh"
)

// Text is one message written out in every language. It is what crosses the
// socket, so both ends need not share a catalogue.
type Text struct {
	EN string `json:"en,omitempty" yaml:"en"`
	ZH string `json:"zh,omitempty" yaml:"zh"`
}

// Verbatim is text that reads the same in every language, such as a path.
func Verbatim(text string) Text { return Text{EN: text} }

// In returns the message in one language, or in English if it has no other.
func (t Text) In(language Language) string {
	if language == Chinese && t.ZH != "" {
		return t.ZH
	}
	return t.EN
}

// Phrase names a message in the catalogue and the values for its placeholders.
// Making one reads no catalogue, which keeps a quiet call fast.
type Phrase struct {
	Key string `json:"key"`
	// Args alternates placeholder names and their values.
	Args []string `json:"args,omitempty"`
}

// Say makes a phrase: Say("gate.outside", "path", p) fills ${path}.
func Say(key string, args ...string) Phrase { return Phrase{Key: key, Args: args} }

// Arg returns the value of one placeholder.
func (p Phrase) Arg(name string) (value string, found bool) {
	for i := 0; i+1 < len(p.Args); i += 2 {
		if p.Args[i] == name {
			return p.Args[i+1], true
		}
	}
	return "", false
}

// Fill replaces each ${name} that lookup knows. Values are never scanned
// again, so a path that holds "${x}" stays as it is.
func Fill(template string, lookup func(name string) (string, bool)) string {
	var filled strings.Builder
	for {
		before, rest, opened := strings.Cut(template, "${")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return filled.String() + template
		}
		value, known := lookup(name)
		if !known {
			value = "${" + name + "}"
		}
		filled.WriteString(before)
		filled.WriteString(value)
		template = after
	}
}
