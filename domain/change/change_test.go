package change

import (
	"encoding/json"
	"testing"
)

func FuzzNameSurvivesJSON(f *testing.F) {
	for _, name := range []string{"", "/a/b", "bad\xff", `"quoted"`, "\u2028\n"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		var back Name
		text, err := json.Marshal(Name(name))
		if err != nil || json.Unmarshal(text, &back) != nil || string(back) != name {
			t.Errorf("%q came back as %q", name, back)
		}
	})
}

func TestWhatCountsIsTheUncommittedWork(t *testing.T) {
	const base = "one two three four five six seven eight nine ten\n"
	for _, c := range []struct {
		name, saved, now string
		lost             bool
	}{
		{"formatted", base + "a(b,c)", base + "a(\n\tb,\n\tc,\n)", false},
		{"a large file loses its one new line", base + "eleven", base, true},
		{"committed text goes and the new stays", base + "eleven", "eleven", false},
		{"the work was a deletion", "one two\n", base, true},
		{"a database is emptied", "\x00rows", "\x00", true},
	} {
		if survival := Survives([]byte(c.saved), []byte(base), []byte(c.now)); survival.Below(50) != c.lost {
			t.Errorf("%s: %+v", c.name, survival)
		}
	}
}
