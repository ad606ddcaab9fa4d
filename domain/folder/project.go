package folder

import (
	"path/filepath"
	"slices"
	"strings"
)

// maxPointer bounds the small files in which git names another folder.
const maxPointer = 4096

// ProjectAround returns the repository around a resolved folder, else the
// folder itself, or "" where no project can be.
func (l Layout) ProjectAround(dir string) string {
	for around := dir; l.CanBeProject(around); around = filepath.Dir(around) {
		if _, err := l.Disk.Lstat(filepath.Join(around, ".git")); err == nil {
			return around
		}
	}
	if l.CanBeProject(dir) {
		return dir
	}
	return ""
}

// GitFolder returns the folder that holds the history of the work tree at
// root, which all its linked worktrees share, or "" if root is no work tree.
func (l Layout) GitFolder(root string) string {
	dotGit := filepath.Join(root, ".git")
	info, err := l.Disk.Lstat(dotGit)
	if err != nil {
		return ""
	}
	own, linked := "", false
	if !info.IsDir() {
		own, linked = strings.CutPrefix(l.pointer(dotGit), "gitdir: ")
	}
	if !linked {
		return Resolve(l.Disk.Readlink, dotGit)
	}
	own = l.Expand(own, root)
	if common := l.pointer(filepath.Join(own, "commondir")); common != "" {
		return l.Expand(common, own)
	}
	return own
}

func (l Layout) pointer(path string) string {
	data, _ := l.Disk.ReadFile(path, maxPointer) // no pointer is an answer too
	return strings.TrimSpace(string(data))
}

// Worktrees returns a project's main folder and the other folders that belong
// to it: linked worktrees, and a git folder that lies elsewhere.
//
// A repository's own files name these, and an agent can write them. So a
// worktree counts only if it points back, and a git folder only if it looks like one.
func (l Layout) Worktrees(root string) (main string, linked []string) {
	tree := l.ProjectAround(root)
	gitFolder := l.GitFolder(tree)
	if gitFolder == "" || tree == "" || l.pointer(filepath.Join(gitFolder, "HEAD")) == "" || !l.CanBeProject(gitFolder) {
		return root, nil
	}
	registered, _ := l.Disk.ReadDir(filepath.Join(gitFolder, "worktrees")) // most repositories have none
	for _, entry := range registered {
		own := filepath.Join(gitFolder, "worktrees", entry.Name())
		worktree := filepath.Dir(l.Expand(l.pointer(filepath.Join(own, "gitdir")), own))
		if l.CanBeProject(worktree) && l.GitFolder(worktree) == gitFolder {
			linked = append(linked, worktree)
		}
	}
	if !Within(tree, gitFolder) && !slices.Contains(linked, tree) {
		// Nothing points back. A submodule's git folder is still its own; another work tree's is not.
		if linked = nil; filepath.Base(gitFolder) == ".git" {
			return root, nil
		}
	}
	main = root
	if owner := filepath.Dir(gitFolder); tree == root && slices.Contains(linked, root) && l.CanBeProject(owner) && l.GitFolder(owner) == gitFolder {
		main = owner
	}
	if tree != root {
		linked = nil // the project is one folder of a larger repository
	}
	if !Within(main, gitFolder) {
		linked = append(linked, gitFolder)
	}
	return main, linked
}
