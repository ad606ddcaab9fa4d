// Package fonts holds the window's typefaces. They include common Chinese, so
// the window reads the same on a machine with no Chinese font.
package fonts

import _ "embed" // for the files below

// The typefaces, as TrueType files.
var (
	//go:embed HeedSans-Regular.ttf
	Regular []byte
	//go:embed HeedSans-SemiBold.ttf
	SemiBold []byte
	//go:embed HeedMono-Regular.ttf
	Mono []byte
	//go:embed Icons.ttf
	Icons []byte
)
