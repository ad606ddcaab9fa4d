package advisory

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
)

// The everyday family, and the cases that the state of the machine chooses between.
const (
	NotAWorkFolder = "not-a-work-folder"
	// Grantable is a folder that can be added as it is, and NewFolder one that must be made first.
	Grantable    = "grantable"
	NewFolder    = "new-folder"
	NotGrantable = "not-grantable"
)

// resolve finds the file that a name in the command or its output stands for.
// After a cd to who knows where, a relative name stands for nothing known.
func (s *scene) resolve(name string) (path string, known bool) {
	base := s.call.Cwd
	for _, next := range s.script.folders {
		switch {
		case next == "" || next == "-":
			base = ""
		case base != "" || isAnchored(next):
			base = s.machine.Expand(next, base)
		}
	}
	if name == "" || base == "" && !isAnchored(name) {
		return "", false
	}
	return s.machine.Expand(name, base), true
}

func isAnchored(name string) bool { return filepath.IsAbs(name) || strings.HasPrefix(name, "~") }

// refusedByTheDisk reports a path whose folder is there and cannot be written
// by anyone: a disk that really is read-only.
func (s *scene) refusedByTheDisk(name string) bool {
	path, known := s.resolve(name)
	if !known {
		return false
	}
	_, err := s.machine.Disk.Lstat(filepath.Dir(path))
	return err == nil && !s.machine.Writable(filepath.Dir(path))
}

// refusedOutside reports whether only a sandbox explains a refused write: Heed
// could make the same write, and the place is not one that commands are granted.
func (s *scene) refusedOutside(failure *Failure) bool {
	path, known := s.resolve(failure.Path)
	// Landlock answers as file permissions do, so that answer alone proves no sandbox.
	ambiguous := strings.Contains(strings.ToLower(failure.Line), "permission denied") || strings.Contains(failure.Line, "权限不够")
	if !known || ambiguous && !s.result.Confined && s.result.doubt() != "" ||
		patterns().metadata.MatchString(strings.ReplaceAll(failure.Line, failure.Path, "")) {
		return false
	}
	existing, missing := s.nearestFolder(path)
	if !s.mayWrite(existing) || missing == "" && existing != path && (!s.mayWrite(path) || s.wasRun(path)) {
		return false
	}
	places := s.machine.Map
	zone := places.Zone(path)
	if zone.Covered() || zone.Scratch() || zone == folder.OnRawDisk || zone == folder.InSystem && ambiguous {
		return false
	}
	failure.Path, failure.Folder = path, existing
	if repository, _, inside := strings.Cut(existing+string(filepath.Separator), filepath.FromSlash("/.git/")); inside && repository != "" {
		failure.Folder = repository
	}
	_, refusal := places.Refuse(failure.Folder, places.Project)
	switch makesFolder := missing != "" && (missing != path || namesAFolder(failure.Line)); {
	case refusal == "":
		failure.Case = Grantable
	case makesFolder && zone == folder.Outside && !places.IsCredential(missing) && (refusal == folder.TheHome || refusal == folder.HoldsProject):
		failure.Case, failure.Folder = NewFolder, missing
	default:
		failure.Case = NotGrantable
	}
	return true
}

func namesAFolder(line string) bool {
	return strings.Contains(line, "mkdir") || strings.Contains(line, "directory") || strings.Contains(line, " dir ") || strings.Contains(line, "目录")
}

// nearestFolder returns the innermost folder on a path that exists, and the
// name below it that does not, if there is one.
func (s *scene) nearestFolder(path string) (existing, missing string) {
	for {
		info, err := s.machine.Disk.Lstat(path)
		if err == nil && info.IsDir() || path == filepath.Dir(path) {
			return path, missing
		}
		if err != nil {
			missing = path
		}
		path = filepath.Dir(path)
	}
}

// mayWrite also looks at the mode, which says nothing to root but shows what was meant.
func (s *scene) mayWrite(path string) bool {
	const readAndWrite fs.FileMode = 0o600
	info, err := s.machine.Disk.Lstat(path)
	return err == nil && (info.IsDir() || info.Mode().IsRegular()) && info.Mode()&readAndWrite == readAndWrite && s.machine.Writable(path)
}

// wasRun reports a file that the shell would refuse to run, in the same words
// as it refuses to redirect to it.
func (s *scene) wasRun(path string) bool {
	isPath := func(name string) bool {
		resolved, _ := s.resolve(name)
		return resolved == path
	}
	if slices.ContainsFunc(s.script.programs, isPath) {
		return true
	}
	info, err := s.machine.Disk.Lstat(path)
	if err != nil || info.Mode()&0o111 != 0 || slices.ContainsFunc(s.script.operands, isPath) || slices.ContainsFunc(s.script.written, isPath) {
		return false
	}
	start, _ := s.machine.Disk.ReadFile(path, 4) // unreadable is not a program
	return strings.HasPrefix(string(start), "#!") || string(start) == "\x7fELF"
}
