package machine

import (
	"bytes"
	"cmp"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"heed/domain/state"
)

// hidden lists the files that git has been told not to look at, with
// assume-unchanged or skip-worktree. People keep local settings that way, and
// git status never shows them, so they count as ignored files do.
func (r *Repositories) hidden(root, scope string) (changes []state.Change) {
	if index, err := os.ReadFile(filepath.Join(ownGitFolder(root), "index")); os.IsNotExist(err) || hidesNothing(index) {
		return nil
	}
	output, _ := r.run(root, "", "ls-files", "-v", "--stage", "-z", "--", cmp.Or(scope, ".")) // git status has just worked
	for _, record := range records(output) {
		head, path, _ := strings.Cut(record, "\t")
		if fields := strings.Fields(head); len(fields) == 4 && strings.ContainsAny(fields[0], "Ssh") { // tag mode id stage
			if info, err := os.Lstat(filepath.Join(root, path)); err == nil && !info.IsDir() { // a sparse checkout's are not there
				changes = append(changes, state.Change{Path: path, Ignored: true, Assumed: fields[0] == "h" && differs(filepath.Join(root, path), fields[2])})
			}
		}
	}
	return changes
}

// forgotten reads a status record for a file that has left the index and is still there, with other content than HEAD's.
func forgotten(root, record string) (path string, changed bool) {
	fields := strings.SplitN(record, " ", 9) // 1 XY sub mH mI mW hH hI path
	if len(fields) < 9 || fields[0] != "1" || fields[1] != "D." {
		return "", false
	}
	return fields[8], differs(filepath.Join(root, fields[8]), fields[6])
}

// differs reports a file that is there, and is not known to hold a blob.
func differs(file, id string) bool {
	info, err := os.Lstat(file)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxCompared {
		return err == nil
	}
	content, err := os.ReadFile(file)
	short, long := blobIDs(content)
	return err != nil || id != hex.EncodeToString(short) && id != hex.EncodeToString(long)
}

// maxCompared is the largest file that is compared with a blob. A larger one counts as changed.
const maxCompared = 4 << 20

// blobIDs names content as git does, in SHA-1 and in SHA-256.
func blobIDs(content []byte) (short, long []byte) {
	blob := append(fmt.Appendf(nil, "blob %d\x00", len(content)), content...)
	shortSum, longSum := sha1.Sum(blob), sha256.Sum256(blob)
	return shortSum[:], longSum[:]
}

// MayTrack looks for a file's blob id in the index, whose every version holds ids as plain bytes.
func (*Repositories) MayTrack(root, path string) bool {
	gitFolder := ownGitFolder(root)
	index, indexErr := os.ReadFile(filepath.Join(gitFolder, "index"))
	content, err := os.ReadFile(path)
	// A split index keeps entries in another file, and a sparse one leaves folders out.
	if indexErr != nil || err != nil || bytes.Contains(index, []byte("link\x00")) || bytes.Contains(index, []byte("sdir\x00")) {
		return true
	}
	short, long := blobIDs(content)
	return bytes.Contains(index, short) || bytes.Contains(index, long)
}

func ownGitFolder(root string) string {
	dotGit := filepath.Join(root, ".git")
	pointer, _ := Disk{}.ReadFile(dotGit, 4096) // it is usually a folder
	target, linked := bytes.CutPrefix(bytes.TrimSpace(pointer), []byte("gitdir: "))
	switch {
	case !linked:
		return dotGit
	case filepath.IsAbs(string(target)):
		return string(target)
	}
	return filepath.Join(root, string(target))
}

// hidesNothing spares starting git for the usual index: version 2, with SHA-1,
// in one piece. It is false for any other. See gitformat-index(5).
func hidesNothing(index []byte) bool {
	const header, fixed, assumeValid, extended, nameLength = 12, 62, 0x8000, 0x4000, 0x0FFF
	if len(index) < header || string(index[:8]) != "DIRC\x00\x00\x00\x02" {
		return false
	}
	rest := index[header:]
	for range binary.BigEndian.Uint32(index[8:]) {
		if len(rest) < fixed {
			return false
		}
		flags := binary.BigEndian.Uint16(rest[fixed-2:])
		name := int(flags & nameLength)
		size := (fixed + name + 8) &^ 7
		if flags&(assumeValid|extended) != 0 || size > len(rest) || bytes.IndexByte(rest[fixed:], 0) != name {
			return false
		}
		rest = rest[size:]
	}
	return !bytes.Contains(rest[:min(len(rest), 4096)], []byte("link"))
}
