// Package configfile edits files that belong to other programs. An edit keeps
// every byte it has no reason to touch, and is drafted in memory so that it can
// be shown before it is made.
package configfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"heed/store/disk"
)

// Change is one file's text before and after a draft.
type Change struct {
	Path          string
	Before, After string
	// Existed and Exists tell a missing file from an empty one.
	Existed, Exists bool
}

// Diff is the change as a unified diff without its header.
func (c Change) Diff() string {
	plain := func(text string) []byte { return []byte(strings.ReplaceAll(text, "\r\n", "\n")) }
	_, hunks, _ := strings.Cut(string(diff.Diff("", plain(c.Before), "", plain(c.After))), "@@")
	if hunks == "" {
		return ""
	}
	return "@@" + hunks
}

// Draft is a set of edits that have not been made yet. Its zero value is empty.
type Draft struct{ files []*Change }

func (d *Draft) open(path string) (*Change, error) {
	if i := slices.IndexFunc(d.files, func(file *Change) bool { return file.Path == path }); i >= 0 {
		return d.files[i], nil
	}
	text, err := disk.ReadText(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	file := &Change{Path: path, Before: string(text), After: string(text), Existed: err == nil, Exists: err == nil}
	d.files = append(d.files, file)
	return file, nil
}

// Edit passes a file's drafted text through change. A missing file reads as
// empty, and stays missing unless change gives it text.
func (d *Draft) Edit(path string, change func(text string) (string, error)) error {
	file, err := d.open(path)
	if err != nil {
		return err
	}
	text, err := change(file.After)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	file.After, file.Exists = text, file.Exists || text != ""
	return nil
}

// Put drafts a file that is wholly Heed's.
func (d *Draft) Put(path, text string) error {
	return d.Edit(path, func(old string) (string, error) {
		if strings.ReplaceAll(old, "\r\n", "\n") == text {
			return old, nil
		}
		return text, nil
	})
}

// Remove drafts a file's removal.
func (d *Draft) Remove(path string) error {
	file, err := d.open(path)
	if err == nil {
		file.After, file.Exists = "", false
	}
	return err
}

// RemoveEmptied drafts the removal of those files among paths that the draft
// has left with nothing in them.
func (d *Draft) RemoveEmptied(paths []string) {
	for _, file := range d.files {
		left := strings.Join(strings.Fields(file.After), "")
		if file.After != file.Before && (left == "" || left == "{}" || left == "[]") && slices.Contains(paths, file.Path) {
			file.After, file.Exists = "", false
		}
	}
}

// Changes lists the files that the draft would change, in the order first read.
func (d *Draft) Changes() (changes []Change) {
	for _, file := range d.files {
		if file.After != file.Before || file.Exists != file.Existed {
			changes = append(changes, *file)
		}
	}
	return changes
}

// Apply makes the edits. It makes none if any file has changed since it was read.
func (d *Draft) Apply() error {
	changes := d.Changes()
	for _, change := range changes {
		now, err := new(Draft).open(change.Path)
		if err != nil {
			return err
		}
		if now.Before != change.Before {
			return fmt.Errorf("%s changed a moment ago, so it was left alone; try again", change.Path)
		}
	}
	for _, change := range changes {
		var err error
		if change.Exists {
			err = disk.Write(change.Path, []byte(change.After))
		} else {
			err = os.Remove(change.Path)
		}
		if err != nil {
			return fmt.Errorf("changing %s: %w", change.Path, err)
		}
	}
	return nil
}

func newlineOf(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// AppendLines adds lines to the end of text, with the text's own line endings.
func AppendLines(text string, lines ...string) string {
	newline := newlineOf(text)
	if text != "" && !strings.HasSuffix(text, "\n") {
		// The missing final line break stays missing, so removing the lines restores the text.
		return text + newline + strings.Join(lines, newline)
	}
	return text + strings.Join(lines, newline) + newline
}

// cutLines removes the whole lines that text[start:end] lies on.
func cutLines(text string, start, end int) string {
	before := text[:strings.LastIndexByte(text[:start], '\n')+1]
	_, after, ended := strings.Cut(text[end:], "\n")
	if !ended {
		before = strings.TrimSuffix(strings.TrimSuffix(before, "\n"), "\r")
	}
	return before + after
}

// RemoveLines removes every line that reads exactly as line.
func RemoveLines(text, line string) string {
	offset := 0
	for found := range strings.Lines(text) {
		if strings.TrimRight(found, "\r\n") == line {
			return RemoveLines(cutLines(text, offset, offset), line)
		}
		offset += len(found)
	}
	return text
}
