package history

import (
	"encoding/binary"
	"hash/fnv"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"heed/store/snapshots"
)

// place is where a work tree keeps its git files.
type place struct{ root, gitDir, commonDir string }

// locate finds the git folders as git does, without running it.
func locate(root string) (at place, found bool) {
	at = place{root: root, gitDir: filepath.Join(root, ".git")}
	info, err := os.Stat(at.gitDir)
	switch {
	case err != nil:
		at.gitDir = root // bare, if it is a repository at all
	case info.IsDir():
		at.commonDir = at.gitDir
	default:
		at.gitDir = pointedAt(root, at.gitDir, "gitdir:")
	}
	if at.commonDir == "" {
		if at.commonDir = pointedAt(at.gitDir, filepath.Join(at.gitDir, "commondir"), ""); at.commonDir == "" {
			at.commonDir = at.gitDir
		}
	}
	return at, at.gitDir != "" && exists(filepath.Join(at.gitDir, "HEAD")) &&
		exists(filepath.Join(at.commonDir, "objects")) && exists(filepath.Join(at.commonDir, "refs"))
}

func pointedAt(base, file, prefix string) string {
	content, err := os.ReadFile(file)
	target, found := strings.CutPrefix(string(content), prefix)
	if err != nil || !found {
		return ""
	}
	if target = filepath.FromSlash(strings.TrimSpace(target)); !filepath.IsAbs(target) {
		target = filepath.Join(base, target)
	}
	return filepath.Clean(target)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// stamps returns values that change whenever the refs or the index do. Git
// replaces a ref by renaming, so the folders' times speak for the files in them.
func (p place) stamps() (refs, index string) {
	now := time.Now()
	paths := []string{filepath.Join(p.gitDir, "HEAD")}
	for _, name := range [...]string{"packed-refs", "config", "logs/refs/stash", "reftable", "objects/pack", "info/exclude", "hooks"} {
		paths = append(paths, filepath.Join(p.commonDir, name))
	}
	if p.gitDir != p.commonDir {
		paths = append(paths, filepath.Join(p.gitDir, "reftable"))
	}
	paths = appendFolders(paths, filepath.Join(p.commonDir, "refs"))
	return stamp(now, paths...), stamp(now, filepath.Join(p.gitDir, "index"))
}

func appendFolders(paths []string, dir string) []string {
	paths = append(paths, dir)
	entries, _ := os.ReadDir(dir) // then git cannot read it either
	for _, entry := range entries {
		if entry.IsDir() {
			paths = appendFolders(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// stamp is empty if any of the files is too fresh to be told from its next version.
func stamp(now time.Time, paths ...string) string {
	var all []byte
	for _, path := range paths {
		var one snapshots.Stamp
		if info, err := os.Stat(path); err == nil {
			if one = snapshots.StampOf(info); one.RacyAt(now) {
				return ""
			}
		}
		for _, number := range [...]int64{one.Size, one.Modified, one.Changed, int64(one.Inode)} {
			all = binary.AppendVarint(all, number)
		}
	}
	sum := fnv.New64a()
	sum.Write(all)
	return strconv.FormatUint(sum.Sum64(), 36)
}

func same(stamp, earlier string) bool { return stamp != "" && stamp == earlier }
