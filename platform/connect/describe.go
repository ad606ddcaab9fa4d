package connect

import (
	"slices"
	"strings"

	"heed/assets"
	"heed/domain/secret"
	"heed/domain/words"
	"heed/platform/configfile"
)

// Describe puts a change to a person: what happens to the file, and the lines
// that change. An agent's settings often hold keys, which are left out.
func Describe(change configfile.Change) (title words.Phrase, lines string) {
	name := "edited"
	switch {
	case !change.Exists:
		return words.Say("status.change.removed", "path", change.Path), ""
	case assets.IsPlugin(change.After):
		return words.Say("status.change.plugin", "path", change.Path), ""
	case !change.Existed:
		name = "created"
	}
	return words.Say("status.change."+name, "path", change.Path), strings.TrimRight(secret.Redact(change.Diff()), "\n")
}

// Shorten writes the home folder as "~" in a phrase's paths.
func (c Connector) Shorten(phrase words.Phrase) words.Phrase {
	args := slices.Clone(phrase.Args)
	for i := 1; i < len(args); i += 2 {
		args[i] = words.VisibleLine(c.layout.Short(args[i]))
	}
	return words.Say(phrase.Key, args...)
}
