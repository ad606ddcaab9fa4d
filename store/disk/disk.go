// Package disk is how every store reads and writes a file: privately,
// atomically, under a lock, and never over something it could not read.
package disk

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The modes of everything Heed stores.
const (
	PrivateFolder fs.FileMode = 0o700
	PrivateFile   fs.FileMode = 0o600
)

// MaxText is the size limit for a file that people edit.
const MaxText = 4 << 20

const lockWait = 30 * time.Second

// ReadText reads a file that people edit, as UTF-8 without a byte order mark.
func ReadText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxText+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxText {
		return nil, fmt.Errorf("%s is larger than %d MB", path, MaxText>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// Write replaces a file so that a crash leaves the old content or the new. An
// existing file keeps its mode, and a link to it stays a link.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), PrivateFolder); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return err
	}
	SyncFolder(filepath.Dir(path))
	return nil
}

// SyncFolder makes the renames in a folder durable, where the system can.
func SyncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync() // Windows and some network file systems cannot sync a folder
		_ = folder.Close()
	}
}

// Locked runs change while no other process or goroutine holds path's lock,
// which is the file path+".lock".
func Locked(path string, change func() error) error {
	if err := os.MkdirAll(filepath.Dir(path), PrivateFolder); err != nil {
		return err
	}
	lock := flock.New(path+".lock", flock.SetPermissions(PrivateFile))
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return fmt.Errorf("locking %s: %w", path, err)
	}
	return errors.Join(change(), lock.Unlock())
}

// CheckVersion refuses a file written by a later Heed, which this one might
// misread or damage.
func CheckVersion(path string, found, known int) error {
	if found > known {
		return fmt.Errorf("%s has format version %d and this Heed reads up to %d: upgrade Heed", path, found, known)
	}
	return nil
}
