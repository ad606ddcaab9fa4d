package words_test

import (
	"testing"
	"testing/fstest"

	"heed/domain/words"
)

func TestCatalogueFillsPlaceholdersOnce(t *testing.T) {
	catalogue := words.NewCatalogue(fstest.MapFS{"a.yaml": {Data: []byte(
		`files: {en: "${count} files in ${path}", one: "One file in ${path}", zh: "${path} 中的 ${count} 个文件"}`)}})
	for _, test := range []struct {
		phrase words.Phrase
		want   words.Text
	}{
		{words.Say("a.files", "count", "2", "path", "${count}"), words.Text{EN: "2 files in ${count}", ZH: "${count} 中的 2 个文件"}},
		{words.Say("a.files", "count", "1", "path", "x"), words.Text{EN: "One file in x", ZH: "x 中的 1 个文件"}},
		{words.Say("gone.key"), words.Text{EN: "gone.key"}},
	} {
		if got := catalogue.Text(test.phrase); got != test.want {
			t.Errorf("%v = %q, want %q", test.phrase, got, test.want)
		}
	}
}

func TestHiddenCharactersAreSpelledOut(t *testing.T) {
	for text, want := range map[string]string{
		"rm\u202e txt":      "rm<U+202E> txt",
		"a\u200bb\x1b[2K\r": "a<U+200B>b<U+001B>[2K<U+000D>",
		"a\u00a0b\u3164":    "a<U+00A0>b<U+3164>",
		"bad\xff":           "bad<0xFF>",
		"删除\n\tok":          "删除\n\tok",
	} {
		if got := words.Visible(text); got != want {
			t.Errorf("Visible(%q) = %q, want %q", text, got, want)
		}
	}
	if got := words.VisibleLine("a\nb"); got != "a<U+000A>b" {
		t.Errorf("VisibleLine kept a line break: %q", got)
	}
}

func TestSize(t *testing.T) {
	for bytes, want := range map[int64]string{0: "0 B", 999: "999 B", 1400: "1.4 KB", 18_000: "18 KB", 999_600: "1.0 MB", 318e9: "318 GB"} {
		if got := words.Size(bytes); got != want {
			t.Errorf("Size(%d) = %q, want %q", bytes, got, want)
		}
	}
}
