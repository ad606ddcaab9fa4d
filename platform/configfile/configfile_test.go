package configfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFileEditedMeanwhileIsNotOverwritten(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.json")
	var draft Draft
	if err := draft.Put(path, "ours"); err != nil {
		t.Fatal(err)
	}
	_ = os.WriteFile(path, []byte("theirs"), 0o600)
	err := draft.Apply()
	if text, _ := os.ReadFile(path); err == nil || string(text) != "theirs" {
		t.Errorf("%v, leaving %q", err, text)
	}
}

// FuzzJSON checks that adding something and deleting it changes no value and loses no comment.
func FuzzJSON(f *testing.F) {
	for _, text := range []string{"{}", "{ // keep\n}", `{"a":1 /* keep */ }`, "{\r\n\t\"a\": [1] // keep\r\n}", `{"a":{"b":2},"a":3}`} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		document, err := ParseJSON(text, WithComments)
		if err != nil || document.Get("added").Exists() {
			return
		}
		values := document.Get().Raw
		if err := document.Append("x", "added", "list"); err != nil {
			t.Fatal(err)
		}
		if document, err = ParseJSON(document.root.String(), WithComments); err != nil || document.Get("added", "list", "0").Str != "x" {
			t.Fatalf("after adding: %v", err)
		}
		document.Delete("added", "list", "0")
		after := document.root.String()
		if document, err = ParseJSON(after, WithComments); err != nil || document.Get().Raw != values || strings.Count(after, "keep") != strings.Count(text, "keep") {
			t.Fatalf("%q became %q: %v", text, after, err)
		}
	})
}

// FuzzTOML checks that setting a key and deleting it restores the text.
func FuzzTOML(f *testing.F) {
	for _, text := range []string{"", "a = 1", "# note\r\n[x]\r\nb = '''\r\n[y]\r\n'''\r\n", "[[x]]\nb = [\n1, # one\n]\n\n"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		added, err := SetTOML(text, `"v"`, "added", "a.b", "key")
		if err != nil || strings.Contains(text, "added") {
			return
		}
		if restored, err := DeleteTOML(added, "added", "a.b", "key"); err != nil || strings.TrimSpace(restored) != strings.TrimSpace(text) {
			t.Fatalf("%q became %q: %v", text, restored, err)
		}
	})
}
