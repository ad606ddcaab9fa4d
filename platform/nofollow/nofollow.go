// Package nofollow writes at exactly the path it is given. A link anywhere on
// the way is an error, and a link at the end is replaced, never followed.
package nofollow

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"time"
)

// ObstacleError is something that stands where a folder is needed.
type ObstacleError struct{ Path string }

func (e *ObstacleError) Error() string { return e.Path + " is now a link or a file, not a folder" }

// Obstacle returns the link or file that stands in place of dir or of a folder
// above it, or "".
func Obstacle(dir string) (obstacle string) {
	for ; filepath.Dir(dir) != dir; dir = filepath.Dir(dir) {
		if info, err := os.Lstat(dir); err == nil && !isFolder(info) {
			obstacle = dir
		}
	}
	return obstacle
}

// isFolder is false for a Windows junction too, which Go calls irregular.
func isFolder(info fs.FileInfo) bool { return info.Mode().Type() == fs.ModeDir }

// Folder is an open folder that no later change of links can redirect.
type Folder struct{ root *os.Root }

// Open opens a folder. With create, it makes what is missing of it.
func Open(dir string, create bool) (Folder, error) {
	if obstacle := Obstacle(dir); obstacle != "" {
		return Folder{}, &ObstacleError{obstacle}
	}
	root, err := os.OpenRoot(dir)
	if create && errors.Is(err, fs.ErrNotExist) && filepath.Dir(dir) != dir {
		if err = makeFolder(dir); err == nil {
			root, err = os.OpenRoot(dir)
		}
	}
	if err != nil {
		return Folder{}, err
	}
	// Looked at again, in case a link was swapped in while it was being opened.
	opened, openedErr := root.Stat(".")
	there, thereErr := os.Lstat(dir)
	if openedErr != nil || thereErr != nil || !os.SameFile(opened, there) || Obstacle(dir) != "" {
		return Folder{}, errors.Join(&ObstacleError{dir}, root.Close())
	}
	return Folder{root}, nil
}

func makeFolder(dir string) error {
	parent, err := Open(filepath.Dir(dir), true)
	if err != nil {
		return err
	}
	defer parent.Close()
	if err := parent.root.Mkdir(filepath.Base(dir), 0o777); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

// Close releases the folder.
func (f Folder) Close() { _ = f.root.Close() } // nothing is buffered

// Chmod sets the folder's own mode.
func (f Folder) Chmod(mode fs.FileMode) error { return f.root.Chmod(".", permissions(mode)) }

func permissions(mode fs.FileMode) fs.FileMode {
	return mode & (fs.ModePerm | fs.ModeSetuid | fs.ModeSetgid | fs.ModeSticky)
}

// Remove removes a file, a link or an empty folder.
func (f Folder) Remove(name string) error { return f.root.Remove(name) }

// TemporaryPrefix starts the name of a file that is not yet whole.
const TemporaryPrefix = ".heed-restoring-"

// WriteFile puts a whole file in place, or leaves what was there.
func (f Folder) WriteFile(name string, mode fs.FileMode, modified time.Time, content func(io.Writer) error) error {
	return f.replace(name, func(temporary string) error {
		file, err := f.root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		if err := errors.Join(content(file), file.Chmod(permissions(mode)), file.Close()); err != nil {
			return err
		}
		return f.root.Chtimes(temporary, time.Time{}, modified)
	})
}

// Symlink puts a link in place.
func (f Folder) Symlink(name, target string) error {
	return f.replace(name, func(temporary string) error { return f.root.Symlink(target, temporary) })
}

func (f Folder) replace(name string, prepare func(temporary string) error) error {
	temporary := TemporaryPrefix + strconv.FormatUint(rand.Uint64(), 36)
	err := prepare(temporary)
	if info, statErr := f.root.Lstat(name); err == nil && statErr == nil && isFolder(info) && f.root.Remove(name) != nil {
		err = fmt.Errorf("%s is now a folder with files in it", filepath.Join(f.root.Name(), name))
	}
	if err == nil {
		err = f.root.Rename(temporary, name)
	}
	if err != nil {
		_ = f.root.Remove(temporary) // it may never have been made
	}
	return err
}

// Sweep removes what a killed writer left in the folder.
func (f Folder) Sweep() {
	left, _ := fs.Glob(f.root.FS(), TemporaryPrefix+"*") // the pattern is well formed
	for _, name := range left {
		_ = f.root.Remove(name) // it does no harm where it is
	}
}
