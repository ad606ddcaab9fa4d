// Package desktop is what the window needs from the desktop around it that Fyne does not offer.
package desktop

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
)

// Open shows a file or folder in the program the person uses for it.
func Open(path string) error {
	if !filepath.IsAbs(path) {
		return fmt.Errorf("%s is not a full path", path)
	}
	opener := "xdg-open"
	switch runtime.GOOS {
	case "darwin":
		opener = "open"
	case "windows":
		opener = "explorer"
	}
	command := exec.Command(opener, path)
	if err := command.Start(); err != nil {
		return fmt.Errorf("opening %s: %w", path, err)
	}
	go func() { _ = command.Wait() }() // it may last as long as the editor does
	return nil
}
