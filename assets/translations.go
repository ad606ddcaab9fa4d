// Package assets holds the files built into both programs.
package assets

import (
	"embed"
	"io/fs"
)

//go:embed translations
var translations embed.FS

// Translations is the catalogue: one YAML file per section, every message in
// English and Chinese.
func Translations() fs.FS { return below(translations, "translations") }

func below(files embed.FS, folder string) fs.FS {
	sub, _ := fs.Sub(files, folder) // fails only for a malformed name
	return sub
}
