// Package picker shows the system's own dialog for choosing a folder or a file.
//
// The dialog runs in a child process. In the window's own process it would
// share GTK and the X connection with Fyne, and could freeze it or stay on screen.
package picker

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// Kind is what to choose.
type Kind string

// The kinds.
const (
	Folder Kind = "folder"
	File   Kind = "file"
)

// Flag makes the program a picker: it must then call Show and print the result.
const Flag = "pick"

// Pick returns the chosen path, or "" if the person cancels. Ending ctx closes the dialog.
func Pick(ctx context.Context, kind Kind) (string, error) {
	self, err := os.Executable()
	if runtime.GOOS == "linux" {
		self, err = "/proc/self/exe", nil // still this program after an upgrade or a deleted checkout
	}
	if err != nil {
		return "", err
	}
	child := exec.CommandContext(ctx, self, "--"+Flag, string(kind))
	child.Args[0] = "heed"
	child.Dir, _ = os.UserHomeDir() // where the dialog starts; without one, wherever Heed did
	path, err := child.Output()
	var failed *exec.ExitError
	if errors.As(err, &failed) && ctx.Err() == nil {
		cause, _, _ := strings.Cut(strings.TrimSpace(string(failed.Stderr)), "\n")
		return "", fmt.Errorf("the system's picker failed (%w): %s", err, cause)
	}
	return string(path), err
}
