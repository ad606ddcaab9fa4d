package vault

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"heed/domain/change"
	"heed/domain/folder"
	"heed/platform/nofollow"
	"heed/store/snapshots"
)

// target is one file to write, or to remove if it was absent.
type target struct {
	change.Change
	entry snapshots.Entry
	path  string
}

// targetOf says where a file goes, and whether it is not there already.
func (r *restoration) targetOf(one change.Change) (file target, needed bool) {
	entry, _ := r.listing.Find(string(one.Name)) // every file's change was made from its entry
	file = target{Change: one, entry: entry, path: destination(r.Snapshot, r.To, entry.Path)}
	if file.Obstacle != "" && (r.To != "" || nofollow.Obstacle(filepath.Dir(file.path)) != string(file.Obstacle) ||
		folder.Within(string(file.Obstacle), string(r.Snapshot.Project))) {
		file.Obstacle = "" // only what the call itself put in the way, inside the project, is ours to remove
	}
	entry.Path, entry.Racy = file.path, true
	return file, file.Obstacle != "" || !intact(entry) && (r.To == "" || entry.Gap != snapshots.Absent)
}

// makeFolders makes the missing folders with the modes they had. One that was
// read-only becomes so when finish is called.
func (r *restoration) makeFolders(files []target) (finish func()) {
	modes := map[string]fs.FileMode{}
	for _, file := range files {
		if file.Obstacle != "" {
			_ = inFolder(string(file.Obstacle), false, func(dir nofollow.Folder, name string) error { // writing the file reports it
				if info, err := os.Lstat(string(file.Obstacle)); err != nil || info.IsDir() {
					return err
				}
				return dir.Remove(name)
			})
		}
		saved, path := filepath.Dir(file.entry.Path), filepath.Dir(file.path)
		for ; file.entry.Saved() && modes[path] == 0 && !exists(path); saved, path = filepath.Dir(saved), filepath.Dir(path) {
			if entry, found := r.listing.Find(saved); found && (r.To == "" || path != r.To && folder.Within(r.To, path)) {
				modes[path] = entry.Mode
			}
		}
	}
	paths := slices.Sorted(maps.Keys(modes))
	setMode := func(path string, mode fs.FileMode) {
		if dir, err := nofollow.Open(path, true); err == nil { // writing its files reports a failure
			_ = dir.Chmod(mode)
			dir.Close()
		}
	}
	for _, path := range paths {
		setMode(path, modes[path]|0o700)
	}
	return func() {
		for _, path := range slices.Backward(paths) {
			if modes[path]&0o700 != 0o700 {
				setMode(path, modes[path])
			}
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func inFolder(path string, create bool, do func(dir nofollow.Folder, name string) error) error {
	dir, err := nofollow.Open(filepath.Dir(path), create)
	if err != nil {
		return err
	}
	defer dir.Close()
	return do(dir, filepath.Base(path))
}

func (r *restoration) writeFiles(files []target) {
	byFolder := map[string][]target{}
	for _, file := range files {
		if file.entry.Gap == snapshots.Absent {
			r.note(file.Change, r.remove(file.path))
			continue
		}
		dir := filepath.Dir(file.path)
		byFolder[dir], r.total = append(byFolder[dir], file), r.total+file.entry.Stamp.Size+1
	}
	for _, path := range slices.Sorted(maps.Keys(byFolder)) {
		dir, err := nofollow.Open(path, true)
		if err != nil {
			for _, file := range byFolder[path] {
				r.fail(file.Change, err)
			}
			continue
		}
		dir.Sweep()
		for _, file := range byFolder[path] {
			r.note(file.Change, r.writeFile(dir, file))
			r.advance(1)
		}
		dir.Close()
	}
}

func (r *restoration) writeFile(dir nofollow.Folder, file target) error {
	name := filepath.Base(file.path)
	if file.entry.Link != "" {
		return dir.Symlink(name, file.entry.Link)
	}
	modified := time.Unix(0, file.entry.Stamp.Modified)
	if exists(file.path) {
		modified = time.Time{} // left as now, or make would not see the change
	}
	return dir.WriteFile(name, file.entry.Mode, modified, func(to io.Writer) error {
		return r.Store.Copy(metered{to, r.advance}, file.entry.Content)
	})
}

// remove takes away a file that a restore created, and the folders that leaves empty.
func (r *restoration) remove(path string) error {
	remove := func(dir nofollow.Folder, name string) error { return dir.Remove(name) }
	if err := inFolder(path, false, remove); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for path = filepath.Dir(path); !folder.Within(path, string(r.Snapshot.Project)); path = filepath.Dir(path) {
		if entry, wasThere := r.listing.Find(path); wasThere && entry.Mode.IsDir() || inFolder(path, false, remove) != nil {
			break
		}
	}
	return nil
}

func (r *restoration) advance(bytes int64) {
	if r.done += bytes; r.Progress != nil {
		r.Progress(min(r.done, r.total), r.total)
	}
}

type metered struct {
	to      io.Writer
	advance func(int64)
}

func (m metered) Write(data []byte) (int, error) {
	written, err := m.to.Write(data)
	m.advance(int64(written))
	return written, err
}
