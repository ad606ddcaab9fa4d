package links

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestVersionOneOpens(t *testing.T) {
	record, err := Store{"testdata/v1/links.json"}.Load()
	share := record.Share("codex", "/home/ann/shop")
	if err != nil || record.Source != "/usr/bin/heedctl" || !slices.Equal(share.Folders, []string{"/home/ann/notes"}) || share.Pattern != "/.codex/config.toml" {
		t.Errorf("%+v, %v", record, err)
	}
}

func TestANewerFileIsNotReplaced(t *testing.T) {
	store := Store{filepath.Join(t.TempDir(), "links.json")}
	const newer = `{"version": 2}`
	if err := os.WriteFile(store.Path, []byte(newer), 0o600); err != nil {
		t.Fatal(err)
	}
	err := store.Update(func(*Record) error { return nil })
	if text, _ := os.ReadFile(store.Path); err == nil || !strings.Contains(err.Error(), "upgrade Heed") || string(text) != newer {
		t.Errorf("%v, and the file holds %s", err, text)
	}
}
