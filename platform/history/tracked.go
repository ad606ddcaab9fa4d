package history

import (
	"path/filepath"
	"strings"

	"heed/domain/folder"
	"heed/platform/machine"
)

// Deleted lists the tracked files at or below a path that are not on disk, and the work tree they belong to.
func Deleted(path string) (root string, files []string, err error) {
	for root = path; !exists(filepath.Join(root, ".git")); root = filepath.Dir(root) {
		if folder.IsRoot(root) {
			return "", nil, nil
		}
	}
	listed, err := git(root, nil, "ls-files", "-z", "--deleted", "--", path)
	for _, name := range splitAtNUL(listed) {
		files = append(files, filepath.Join(root, filepath.FromSlash(name)))
	}
	return root, files, err
}

// CheckOut writes files as the index has them, and writes over nothing.
func CheckOut(root string, files []string) error {
	command := machine.Git(root, "checkout-index", "-z", "--stdin")
	command.Stdin = strings.NewReader(strings.Join(files, "\x00"))
	_, err := output(command)
	return err
}
