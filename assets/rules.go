package assets

import (
	"embed"
	"io/fs"
)

//go:embed rules
var rules embed.FS

// Rules is the built-in consequence rules: one YAML file for each family of actions.
func Rules() fs.FS { return below(rules, "rules") }
