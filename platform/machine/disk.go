// Package machine collects state from the real machine: its disk, its git
// repositories, its processes and its ports. Looking changes nothing.
package machine

import (
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Disk is folder.Disk on the real file system.
type Disk struct{}

// Lstat describes a path without following a last link.
func (Disk) Lstat(path string) (fs.FileInfo, error) { return os.Lstat(path) }

// Readlink returns a link's target.
func (Disk) Readlink(path string) (string, error) { return os.Readlink(path) }

// ReadDir lists a folder, sorted by name.
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// ReadFile returns the first limit bytes of a regular file. Anything else is
// refused, since opening a pipe or a device can block or act.
func (Disk) ReadFile(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// SameFile reports whether two names are one file.
func (Disk) SameFile(a, b string) bool {
	first, errFirst := os.Lstat(a)
	second, errSecond := os.Lstat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}
