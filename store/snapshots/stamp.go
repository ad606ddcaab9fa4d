package snapshots

import (
	"io/fs"
	"time"
)

// Stamp tells, without reading a file, that it has not changed. Times are
// nanoseconds. Changed is the inode's change time, which no program can set back.
type Stamp struct {
	Size, Modified, Changed int64
	Inode                   uint64
}

// StampOf makes a file's stamp.
func StampOf(info fs.FileInfo) Stamp {
	changed, inode := identity(info)
	return Stamp{Size: info.Size(), Modified: info.ModTime().UnixNano(), Changed: changed, Inode: inode}
}

// RacyAt reports whether a write at now could leave the stamp as it is,
// because file times move in ticks.
func (s Stamp) RacyAt(now time.Time) bool {
	tick := 20 * time.Millisecond
	if s.Changed%int64(10*time.Millisecond) == 0 { // HFS+, FAT and some network file systems
		tick = 2 * time.Second
	}
	return now.UnixNano()-s.Changed <= int64(tick)
}
