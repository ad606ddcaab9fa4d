package fonts_test

import (
	"bytes"
	"io/fs"
	"testing"
	"unicode"

	"github.com/go-text/typesetting/font"

	"heed/assets"
	"heed/assets/fonts"
)

func TestTheTextFontsHoldEveryCharacterHeedWrites(t *testing.T) {
	for _, data := range [][]byte{fonts.Regular, fonts.SemiBold} {
		face, err := font.ParseTTF(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		for _, files := range []fs.FS{assets.Translations(), assets.Rules()} {
			names, _ := fs.Glob(files, "*.yaml")
			for _, name := range names {
				text, _ := fs.ReadFile(files, name)
				for _, r := range string(text) + "…−↵·" {
					if _, has := face.NominalGlyph(r); !has && !unicode.IsSpace(r) {
						t.Errorf("%s: the font has no %q; use another word", name, r)
					}
				}
			}
		}
	}
}
