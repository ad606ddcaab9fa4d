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
	return stat.Ctim.Nano(), stat.Ino
}

// clone makes path share from's blocks, as Btrfs and XFS can.
func clone(from *os.File, path string) bool {
	to, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, disk.PrivateFile)
	if err != nil {
		return false
	}
	defer to.Close()
	return unix.IoctlFileClone(int(to.Fd()), int(from.Fd())) == nil
}

// flushVolume writes out a whole file system, which beats syncing many files.
func flushVolume(dir string) bool {
	folder, err := os.Open(dir)
	if err != nil {
		return false
	}
	defer folder.Close()
	return unix.Syncfs(int(folder.Fd())) == nil
}

func flushFile(file *os.File) error { return file.Sync() }
