package snapshots

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"heed/store/disk"
)

func identity(info fs.FileInfo) (changed int64, inode uint64) {
	stat := info.Sys().(*syscall.Stat_t)
	return stat.Ctimespec.Nano(), stat.Ino
}

// clone makes path share from's blocks, as APFS can.
func clone(from *os.File, path string) bool {
	return unix.Fclonefileat(int(from.Fd()), unix.AT_FDCWD, path, 0) == nil && os.Chmod(path, disk.PrivateFile) == nil
}

func flushVolume(string) bool { return false }

// flushFile avoids File.Sync, which empties the drive's whole cache each time.
func flushFile(file *os.File) error { return unix.Fsync(int(file.Fd())) }
