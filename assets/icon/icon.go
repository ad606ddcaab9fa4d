// Package icon holds Heed's icon: a shield with a pause sign.
package icon

import _ "embed" // for the files below

// The icon as a drawing, and at 256 pixels.
var (
	//go:embed heed.svg
	SVG []byte
	//go:embed heed.png
	PNG []byte
)
