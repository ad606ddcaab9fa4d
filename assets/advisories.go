package assets

import (
	"embed"
	"io/fs"
)

//go:embed advisories/*.yaml
var advisories embed.FS

// AdvisoryMarks lists, for each advisory family, text that its failures hold.
// It is all that a call with nothing to explain needs to read.
//
//go:embed advisories/marks.tsv
var AdvisoryMarks string

// Advisories is one YAML file for each family of advisory.
func Advisories() fs.FS { return below(advisories, "advisories") }
