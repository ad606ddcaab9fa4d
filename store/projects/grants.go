package projects

import (
	"errors"
	"slices"

	"heed/domain/folder"
	"heed/domain/policy"
)

// RefusedError is a folder that cannot be a work folder. Refusal.Message says why in words.
type RefusedError struct {
	Path    string
	Refusal folder.Refusal
}

func (e *RefusedError) Error() string {
	return e.Path + " cannot be a work folder (" + string(e.Refusal) + ")"
}

// ErrNotListed is the removal of a folder that is not in the list.
var ErrNotListed = errors.New("not a work folder")

// AddFolder makes an absolute or "~" path a work folder of one project, or of
// all projects when root is empty. It returns the folder the path really names,
// or a *RefusedError. Adding a folder twice changes nothing.
func (s Store) AddFolder(layout folder.Layout, root, path string) (string, error) {
	resolved, refusal := layout.Refuse(path, root)
	if refusal != "" {
		return resolved, &RefusedError{Path: resolved, Refusal: refusal}
	}
	return resolved, s.updateFolders(root, func(folders *[]string) error {
		if !slices.ContainsFunc(*folders, names(layout, resolved)) {
			*folders = append(*folders, resolved)
		}
		return nil
	})
}

// RemoveFolder takes every spelling of a folder out of one project's list, or
// out of the list for all projects when root is empty. The folder need not exist.
func (s Store) RemoveFolder(layout folder.Layout, root, path string) error {
	resolved, _ := layout.Refuse(path, root)
	return s.updateFolders(root, func(folders *[]string) error {
		count := len(*folders)
		if *folders = slices.DeleteFunc(*folders, names(layout, resolved)); len(*folders) == count {
			return ErrNotListed
		}
		return nil
	})
}

func names(layout folder.Layout, resolved string) func(stored string) bool {
	return func(stored string) bool {
		other, _ := layout.Refuse(stored, "")
		return other == resolved || layout.Same(other, resolved)
	}
}

func (s Store) updateFolders(root string, change func(*[]string) error) error {
	if root == "" {
		return s.settings.Update(func(all *policy.Settings) error { return change(&all.WritableDirs) })
	}
	return s.Update(root, func(project *policy.Project) error { return change(&project.WritableDirs) })
}

// Remember stores answers for good. An effect already remembered keeps its first record.
func (s Store) Remember(root string, answers ...policy.Remembered) error {
	return s.Update(root, func(project *policy.Project) error {
		for _, answer := range answers {
			if !slices.ContainsFunc(project.Remembered, about(answer.Effect)) {
				project.Remembered = append(project.Remembered, answer)
			}
		}
		return nil
	})
}

// Forget removes the remembered answer for an effect.
func (s Store) Forget(root string, effect policy.Effect) error {
	return s.Update(root, func(project *policy.Project) error {
		project.Remembered = slices.DeleteFunc(project.Remembered, about(effect))
		return nil
	})
}

func about(effect policy.Effect) func(policy.Remembered) bool {
	return func(answer policy.Remembered) bool { return answer.Effect == effect }
}
