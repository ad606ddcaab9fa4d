//go:build unix

package machine

import "syscall"

// FreeBytes is the room left on the disk that holds a folder, or -1.
func (Host) FreeBytes(folder string) int64 {
	var disk syscall.Statfs_t
	if syscall.Statfs(folder, &disk) != nil {
		return -1
	}
	return int64(disk.Bavail) * int64(disk.Bsize) //nolint:unconvert // the field's type differs between systems
}
