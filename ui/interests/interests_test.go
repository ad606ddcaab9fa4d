package interests

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"heed/domain/interest"
	"heed/ui/page/pagetest"
)

func TestWeightsAndTiersChangeAndReset(t *testing.T) {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(Page)
	w.WantNot("Reset")
	w.Press("Privacy", fyne.KeyReturn, fyne.KeyDown, fyne.KeyReturn)
	w.Press("Inferred", fyne.KeyRight)
	if got, _ := interest.Of(w.Settings(), "privacy"); got.Tier != interest.Inferred || got.Weight != 0.6 {
		t.Fatalf("got %+v", got)
	}
	if w.Tap("Reset"); len(w.Settings().Interests) != 0 {
		t.Errorf("still set: %v", w.Settings().Interests)
	}
}

func TestAPersonAddsAndRemovesTheirOwn(t *testing.T) {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(Page)
	w.Tap("Add your own")
	w.Type("My health records", "Privacy")
	w.Want("already an interest")
	w.Type("My health records", " My thesis: data ")
	w.Want("Your own", "My thesis: data", "dimension: my_thesis_data")
	if got, exists := interest.Of(w.Settings(), "my_thesis_data"); !exists || got.Tier != interest.Inferred {
		t.Fatalf("got %+v", got)
	}
	w.Tap("Remove")
	w.WantNot("My thesis")
}
