package assets_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"heed/assets"
	"heed/domain/words"
)

var placeholder = regexp.MustCompile(`\$\{\w+\}`)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryMessageIsInBothLanguagesWithTheSamePlaceholders(t *testing.T) {
	files, err := fs.Glob(assets.Translations(), "*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("no catalogue: %v", err)
	}
	for _, file := range files {
		section, err := words.ReadSection(assets.Translations(), strings.TrimSuffix(file, ".yaml"))
		if err != nil {
			t.Error(err)
		}
		for id, entry := range section {
			if entry.EN == "" || entry.ZH == "" || !slices.Equal(placeholders(entry.EN), placeholders(entry.ZH)) {
				t.Errorf("%s: %s: %q does not match %q", file, id, entry.EN, entry.ZH)
			}
		}
	}
}
