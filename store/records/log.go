// Package records keeps one kind of record in rotated JSON Lines files that
// many processes append to at once, without a lock.
package records

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/store/disk"
)

// opening starts every line. Inside a JSON string its quotes would be escaped,
// so it also marks where a whole record follows a torn one.
const opening = `{"version":1,`

// MaxRecord is the size limit for one line.
const MaxRecord = 256 << 10

const (
	extension   = ".jsonl"
	stampLayout = "20060102T150405.000000000"
)

// Log is the file NAME.jsonl and the older NAME-TIME.jsonl files beside it.
// T is a struct that has no field named "version".
type Log[T any] struct {
	Dir, Name string
	// FileBytes is the size at which a new file begins, and OldFiles is how
	// many full ones are kept.
	FileBytes int64
	OldFiles  int
}

// New describes a log of up to 72 MB. It touches nothing.
func New[T any](dir, name string) Log[T] {
	return Log[T]{Dir: dir, Name: name, FileBytes: 8 << 20, OldFiles: 8}
}

// Path is the file that is being appended to.
func (l Log[T]) Path() string { return filepath.Join(l.Dir, l.Name+extension) }

// Append adds a record with a single write, which the system keeps whole among
// other appends. It does not wait for the disk.
func (l Log[T]) Append(record T) error {
	object, err := json.Marshal(record)
	if err != nil {
		return err
	}
	return l.AppendJSON(object)
}

// AppendJSON is Append for a record that is already one line of JSON.
func (l Log[T]) AppendJSON(object []byte) error {
	line := append(append(append(make([]byte, 0, len(opening)+len(object)), opening...), object[1:]...), '\n')
	if len(line) > MaxRecord {
		return fmt.Errorf("a record for %s is larger than %d KB", l.Path(), MaxRecord>>10)
	}
	size, err := appendTo(l.Path(), line)
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(l.Dir, disk.PrivateFolder); err == nil {
			size, err = appendTo(l.Path(), line)
		}
	}
	if err == nil && size >= l.FileBytes {
		_ = disk.Locked(l.Path(), l.rotate) // the record is safe, and the next append tries again
	}
	return err
}

func appendTo(path string, line []byte) (size int64, err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, disk.PrivateFile)
	if err != nil {
		return 0, err
	}
	if _, err = file.Write(line); err == nil {
		size, err = file.Seek(0, io.SeekCurrent)
	}
	return size, errors.Join(err, file.Close())
}

func (l Log[T]) rotate() error {
	if info, err := os.Stat(l.Path()); err != nil || info.Size() < l.FileBytes {
		return err // another process was first
	}
	full := filepath.Join(l.Dir, l.Name+"-"+time.Now().UTC().Format(stampLayout)+extension)
	if err := os.Rename(l.Path(), full); err != nil {
		return err
	}
	old, err := l.oldFiles()
	for _, path := range old[:max(0, len(old)-l.OldFiles)] {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// oldFiles lists the full files, oldest first.
func (l Log[T]) oldFiles() (paths []string, err error) {
	entries, err := os.ReadDir(l.Dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		stamp, ours := strings.CutPrefix(entry.Name(), l.Name+"-")
		if _, err := time.Parse(stampLayout+extension, stamp); ours && err == nil {
			paths = append(paths, filepath.Join(l.Dir, entry.Name()))
		}
	}
	return paths, err
}

// Files lists the log's files, newest first. The first need not exist.
func (l Log[T]) Files() ([]string, error) {
	paths, err := l.oldFiles()
	paths = append(paths, l.Path())
	slices.Reverse(paths)
	return paths, err
}
