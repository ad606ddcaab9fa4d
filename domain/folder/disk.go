// Package folder knows what each place on the machine is: which zone a path
// lies in, and which folders may never be granted to an agent.
package folder

import (
	"io/fs"
	"path/filepath"
	"strings"
)

// Disk is read-only access to the machine's files, by absolute path.
type Disk interface {
	Lstat(path string) (fs.FileInfo, error)
	Readlink(path string) (string, error)
	ReadDir(path string) ([]fs.DirEntry, error)
	// ReadFile returns the first limit bytes of a regular file.
	ReadFile(path string, limit int64) ([]byte, error)
	// SameFile reports whether two names, such as two spellings, are one file.
	SameFile(a, b string) bool
}

// maxLinks is the number of links Linux follows before it reports a loop.
const maxLinks = 40

// Resolve follows every link in an absolute path, as the kernel would: ".."
// after a link leaves the link's target. What does not exist is kept as written.
func Resolve(readlink func(string) (string, error), path string) string {
	volume := filepath.VolumeName(path)
	resolved, rest := volume+separator, filepath.FromSlash(path[len(volume):])
	for links := 0; rest != ""; {
		var name string
		name, rest, _ = strings.Cut(rest, separator)
		next := filepath.Join(resolved, name)
		if name == "" || name == "." || name == ".." || links == maxLinks || describesProcess(next) {
			resolved = next
			continue
		}
		target, err := readlink(next)
		if err != nil {
			resolved = next
			continue
		}
		links++
		if filepath.IsAbs(target) {
			volume = filepath.VolumeName(target)
			resolved, target = volume+separator, target[len(volume):]
		}
		rest = target + separator + rest
	}
	return resolved
}

// describesProcess reports links that would lead to Heed's own descriptors and
// not to those of the command being judged.
func describesProcess(path string) bool {
	switch path {
	case "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self", "/proc/thread-self":
		return true
	}
	return Within("/dev/fd", path) || Within("/proc/self", path)
}

const separator = string(filepath.Separator)

// Within reports whether path is folder or lies below it. Both must be clean.
func Within(folder, path string) bool {
	rest, found := strings.CutPrefix(path, folder)
	return found && folder != "" && (rest == "" || rest[0] == filepath.Separator || strings.HasSuffix(folder, separator))
}

// IsRoot reports whether a clean, absolute path is the top of a file system tree.
func IsRoot(path string) bool { return filepath.IsAbs(path) && filepath.Dir(path) == path }
