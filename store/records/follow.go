package records

import (
	"errors"
	"io/fs"
	"os"
	"slices"
)

// Follower reads what is appended to a log, across rotations. It holds no file
// open between calls and is for one goroutine.
type Follower[T any] struct {
	log Log[T]
	// file is the newest file read so far, and offset how far.
	file   fs.FileInfo
	offset int64
}

// Follow starts at the log's present end.
func (l Log[T]) Follow() *Follower[T] {
	follower := &Follower[T]{log: l}
	paths, _ := l.Files() // Next reports a folder that cannot be read
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			follower.file, follower.offset = info, info.Size()
			break
		}
	}
	return follower
}

// Next returns the records added since the last call, oldest first. With
// nothing new it costs one stat, so it can be called on a timer or a file event.
func (f *Follower[T]) Next() (added []T, skipped int, err error) {
	if info, err := os.Stat(f.log.Path()); err == nil && f.isAt(info) && info.Size() == f.offset {
		return nil, 0, nil
	}
	unread, err := f.openUnread()
	for _, file := range unread {
		info, statErr := file.Stat()
		if err = errors.Join(err, statErr); err == nil {
			if !f.isAt(info) || info.Size() < f.offset {
				f.file, f.offset = info, 0
			}
			f.offset, err = Lines(file, f.offset, func(_ int64, line []byte) bool {
				record, found, bad := Decode[T](line)
				if skipped += bad; found {
					added = append(added, record)
				}
				return true
			})
		}
		_ = file.Close() // it was only read
	}
	return added, skipped, err
}

func (f *Follower[T]) isAt(info fs.FileInfo) bool { return f.file != nil && os.SameFile(f.file, info) }

// openUnread opens the file last read and every later one, oldest first.
func (f *Follower[T]) openUnread() (files []*os.File, err error) {
	paths, err := f.log.Files()
	for _, path := range paths {
		file, openErr := os.Open(path)
		if openErr != nil {
			if !errors.Is(openErr, fs.ErrNotExist) {
				err = openErr
			}
			continue
		}
		files = append(files, file)
		if info, err := file.Stat(); err == nil && f.isAt(info) {
			break
		}
	}
	slices.Reverse(files)
	return files, err
}
