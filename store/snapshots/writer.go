package snapshots

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"heed/store/disk"
)

const (
	// smallFile is the size up to which a file is hashed before it is copied.
	smallFile = 64 << 10
	// reserve is the free space that a large copy must leave.
	reserve = 200 << 20
	// manyFiles is where flushing the whole volume becomes the quicker way.
	manyFiles = 200
)

// ErrDiskFull means that a copy would leave the person's disk all but full.
var ErrDiskFull = errors.New("the disk is nearly full")

// Writer gathers objects out of sight until a commit publishes them. Its Put
// methods are safe for concurrent use. Close it when done.
type Writer struct {
	store   *Store
	release func()
	// staging is this writer's folder, made when first needed.
	staging string
	serial  atomic.Int64

	mutex  sync.Mutex
	staged map[Hash]string
	added  int64
}

// Begin starts a save, and keeps pruning away until Close.
func (s *Store) Begin() (*Writer, error) {
	s.sweepStaging()
	release, err := s.Hold()
	if err != nil {
		return nil, err
	}
	return &Writer{store: s, release: release, staging: filepath.Join(s.stagingDir(), NewID(time.Now())), staged: map[Hash]string{}}, nil
}

// Close drops whatever was not committed.
func (w *Writer) Close() {
	if w.serial.Load() > 0 {
		_ = os.RemoveAll(w.staging) // or the next save sweeps it up
	}
	w.release()
}

func (w *Writer) nextName() string {
	return filepath.Join(w.staging, strconv.FormatInt(w.serial.Add(1), 10))
}

// has also checks the size, so an object cut short is written afresh.
func (w *Writer) has(hash Hash, size int64) bool {
	w.mutex.Lock()
	_, staged := w.staged[hash]
	w.mutex.Unlock()
	if staged {
		return true
	}
	info, err := os.Stat(w.store.objectPath(hash))
	return err == nil && info.Size() == size
}

func (w *Writer) keep(hash Hash, name string, size int64) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.staged[hash], w.added = name, w.added+onDisk(size)
}

// Put stores a small object.
func (w *Writer) Put(content []byte) (Hash, error) {
	hash := Hash(sha256.Sum256(content))
	if w.has(hash, int64(len(content))) {
		return hash, nil
	}
	name := w.nextName()
	if err := writeNew(name, content); err != nil {
		return Hash{}, err
	}
	w.keep(hash, name, int64(len(content)))
	return hash, nil
}

// PutJSON stores a value as an object.
func (w *Writer) PutJSON(value any) (Hash, error) {
	content, err := json.Marshal(value)
	if err != nil {
		return Hash{}, err
	}
	return w.Put(content)
}

// PutStream stores content of any length in constant memory.
func (w *Writer) PutStream(content io.Reader) (Hash, int64, error) {
	name := w.nextName()
	file, err := create(name)
	if err != nil {
		return Hash{}, 0, err
	}
	hash, size, err := HashOf(io.TeeReader(content, file))
	return hash, size, w.finish(hash, name, size, errors.Join(err, file.Close()))
}

func (w *Writer) finish(hash Hash, name string, size int64, err error) error {
	if err != nil || w.has(hash, size) {
		_ = os.Remove(name) // or Close does
		return err
	}
	w.keep(hash, name, size)
	return nil
}

// OpenFile opens one of the person's files, if it is still a regular file.
func OpenFile(path string) (*os.File, fs.FileInfo, error) {
	file, err := os.OpenFile(path, readFlags, 0)
	if err != nil {
		return nil, nil, err
	}
	info, err := file.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = fmt.Errorf("%s is not a regular file", path)
	}
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return file, info, nil
}

// PutFile stores the first size bytes of an open file, cloned where the file system can.
func (w *Writer) PutFile(file *os.File, size int64) (Hash, int64, error) {
	if size <= smallFile {
		content := make([]byte, size)
		read, err := file.ReadAt(content, 0)
		if err != nil && !errors.Is(err, io.EOF) {
			return Hash{}, 0, err
		}
		hash, err := w.Put(content[:read])
		return hash, int64(read), err
	}
	if err := os.MkdirAll(w.staging, disk.PrivateFolder); err != nil {
		return Hash{}, 0, err
	}
	if name := w.nextName(); clone(file, name) {
		return w.keepClone(name)
	}
	if free, known := freeSpace(w.staging); known && free < size+min(size, reserve) {
		return Hash{}, 0, ErrDiskFull
	}
	return w.PutStream(io.NewSectionReader(file, 0, size))
}

func (w *Writer) keepClone(name string) (Hash, int64, error) {
	file, err := os.Open(name)
	if err != nil {
		return Hash{}, 0, err
	}
	hash, size, err := HashOf(file)
	return hash, size, w.finish(hash, name, size, errors.Join(err, file.Close()))
}

// Commit makes the snapshot, and all that was put for it, part of the store.
func (w *Writer) Commit(snapshot *Snapshot) error {
	snapshot.Version = version
	var protected int64
	if snapshot.Kind == Approved {
		protected = snapshot.Bytes
	}
	return w.publish(w.store.pathOf(*snapshot, snapshotSuffix), snapshot, protected)
}

// publish moves the objects into place and then the file that names them. With
// nothing new to keep, it does not wait for the disk.
func (w *Writer) publish(path string, value any, protected int64) error {
	content, err := json.Marshal(value)
	if err != nil {
		return err
	}
	name := w.staging + snapshotSuffix
	if err = writeNew(name, content); err == nil && (len(w.staged) > 0 || protected > 0) {
		err = w.publishObjects(name, protected)
	}
	if err == nil {
		err = moveInto(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // or the next save sweeps it up
	}
	return err
}

func (w *Writer) publishObjects(record string, protected int64) error {
	if len(w.staged) < manyFiles || !flushVolume(w.staging) {
		var flushes errgroup.Group // at once, so that they share the file system's journal commit
		flushes.SetLimit(16)
		flushes.Go(func() error { return flush(record) })
		for _, name := range w.staged {
			flushes.Go(func() error { return flush(name) })
		}
		if err := flushes.Wait(); err != nil {
			return err
		}
	}
	// Counted first: a kill in between can only make the store seem fuller.
	if err := w.store.count(w.added+onDisk(1), protected); err != nil {
		return err
	}
	for hash, name := range w.staged {
		if err := moveInto(name, w.store.objectPath(hash)); err != nil {
			return err
		}
	}
	clear(w.staged)
	w.added = 0
	return nil
}

func flush(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(flushFile(file), file.Close())
}

// inFolder retries an operation on path once its folder exists.
func inFolder(path string, operation func() error) error {
	err := operation()
	if errors.Is(err, fs.ErrNotExist) {
		if err = os.MkdirAll(filepath.Dir(path), disk.PrivateFolder); err == nil {
			err = operation()
		}
	}
	return err
}

func create(name string) (file *os.File, err error) {
	err = inFolder(name, func() error {
		file, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, disk.PrivateFile)
		return err
	})
	return file, err
}

func writeNew(name string, content []byte) error {
	file, err := create(name)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

func moveInto(from, to string) error {
	return inFolder(to, func() error { return os.Rename(from, to) })
}
