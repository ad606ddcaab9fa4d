//go:build unix

package snapshots

import (
	"os"

	"golang.org/x/sys/unix"
)

// readFlags keep a file that has become a link or a pipe from being followed or waited on.
const readFlags = os.O_RDONLY | unix.O_NOFOLLOW | unix.O_NONBLOCK

func freeSpace(dir string) (bytes int64, known bool) {
	var volume unix.Statfs_t
	err := unix.Statfs(dir, &volume)
	return int64(volume.Bavail * uint64(volume.Bsize)), err == nil
}
