//go:build cgo || windows

package picker

import (
	"errors"

	"github.com/sqweek/dialog"
)

// Show runs the dialog in this process, on the main thread.
func Show(kind Kind) (path string, err error) {
	prepare()
	if kind == File {
		path, err = dialog.File().Load()
	} else {
		path, err = dialog.Directory().Browse()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
