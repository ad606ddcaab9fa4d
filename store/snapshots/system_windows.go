package snapshots

import (
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

const readFlags = os.O_RDONLY

// identity makes do with what a listing gives: the change time and the file's
// number would each need the file opened.
func identity(info fs.FileInfo) (changed int64, inode uint64) {
	created := info.Sys().(*syscall.Win32FileAttributeData).CreationTime
	return info.ModTime().UnixNano(), uint64(created.Nanoseconds())
}

func clone(*os.File, string) bool { return false }

func flushVolume(string) bool { return false }

func flushFile(file *os.File) error { return file.Sync() }

func freeSpace(dir string) (bytes int64, known bool) {
	name, err := windows.UTF16PtrFromString(dir)
	var free uint64
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	return int64(free), err == nil
}
