package vault

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"heed/domain/change"
	"heed/platform/history"
	"heed/store/snapshots"
)

// Form says what a Difference holds.
type Form string

// The forms. Only Lines and Commits have text.
const (
	// Lines is a unified diff from the saved version to what is there now.
	Lines     Form = "lines"
	Commits   Form = "commits"
	Identical Form = "identical"
	Binary    Form = "binary"
	Large     Form = "large"
	Unsaved   Form = "unsaved"
	// NotShown is what is no longer in the repository to be read.
	NotShown Form = "notShown"
)

// Difference sets something saved against what is there now.
type Difference struct {
	Form Form   `json:"form"`
	Text string `json:"text,omitempty"`
}

// Difference shows what restoring one change would bring back.
func (v Vault) Difference(snapshot snapshots.Snapshot, one change.Change) (Difference, error) {
	restorer := history.Restorer{State: snapshots.Repository{Root: one.Repository}}
	var saved []byte
	switch one.Subject {
	case change.File:
		listing, err := v.Store.Listing(snapshot)
		if err != nil {
			return Difference{}, err
		}
		entry, _ := listing.Find(string(one.Name))
		switch {
		case one.Unsaved:
			return Difference{Form: Unsaved}, nil
		case intact(entry):
			return Difference{Form: Identical}, nil
		case entry.Stamp.Size > change.MaxText:
			return Difference{Form: Large}, nil
		case entry.Content.IsZero():
			saved = []byte(entry.Link)
		default:
			if saved, err = v.Store.Read(entry.Content); err != nil {
				return Difference{}, err
			}
		}
	case change.Tracked:
		relative, _ := filepath.Rel(string(one.Repository), string(one.Name)) // it was found there
		if saved = restorer.Blob(":0:" + filepath.ToSlash(relative)); saved == nil {
			return Difference{Form: NotShown}, nil
		}
	case change.Staged:
		if saved = restorer.Blob(one.Before); saved == nil {
			return Difference{Form: NotShown}, nil
		}
	default:
		text, err := restorer.Describe(one)
		if err != nil || text == "" {
			return Difference{Form: NotShown}, nil //nolint:nilerr // git has dropped them; the snapshot has not
		}
		return Difference{Commits, text[:min(len(text), change.MaxText)]}, nil
	}
	return compareText(saved, string(one.Name)), nil
}

func compareText(saved []byte, path string) Difference {
	now := snapshots.Text(path)
	switch info, err := os.Lstat(path); {
	case err == nil && info.Size() > change.MaxText || len(saved) == change.MaxText:
		return Difference{Form: Large}
	case change.IsBinary(saved) || change.IsBinary(now):
		return Difference{Form: Binary}
	case err == nil && bytes.Equal(saved, now):
		return Difference{Form: Identical}
	}
	unified := strings.ToValidUTF8(string(diff.Diff("saved", saved, "now", now)), "\uFFFD")
	if start := strings.Index(unified, "@@"); start >= 0 {
		unified = unified[start:]
	}
	return Difference{Lines, unified}
}
