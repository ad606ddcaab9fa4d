package settings

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"heed/domain/policy"
)

func holding(t testing.TB, text string) Store {
	t.Helper()
	store := Store{Path: filepath.Join(t.TempDir(), "settings.yaml")}
	if err := os.WriteFile(store.Path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return store
}

func (s Store) text() string {
	text, _ := os.ReadFile(s.Path)
	return string(text)
}

func TestVersion1StillOpens(t *testing.T) {
	store := Store{Path: "testdata/v1/settings.yaml"}
	got, err := store.Load()
	want := policy.Settings{
		Enabled: true, ProjectRoots: []string{"/home/sam/mono"}, WritableDirs: []string{"~/notes"}, AnswerTimeout: 5 * time.Minute,
		Disclose: true, DiscloseOn: policy.DiscloseAll, AttentionBudget: 3, RelevanceThreshold: 0.25, RulesFile: "~/rules.yaml",
		Interests:         map[string]policy.Interest{"health": {Weight: new(0.95), Tier: "1", Label: "my health records"}},
		ReportMinSeverity: "medium", ReportExecuted: true, ReportDir: "~/reports", EnforceAfter: 3, MaxDenials: 4,
		Snapshots: policy.Snapshots{MaxTotalMB: 900, MaxFileMB: 90, MaxDays: 9},
		Sentinel:  policy.Sentinel{Enabled: true, Tick: 20 * time.Second},
		Slack:     policy.Slack{Enabled: true, User: "U123", After: time.Minute}, Language: "zh", Theme: "dark",
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" || store.UnknownKeys() != nil {
		t.Errorf("%v %v\n%s", err, store.UnknownKeys(), diff)
	}
}

func TestFilesReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"\ufeffsandbox: false\r\n\r\n# mine\r\nwritableDirs: [/a]\r\ntheme: dark\r\n",
		"Sandbox: No\nwritabledirs: /a\nTHEME: Dark\nattentionBudget:\n",
		"---\nsandbox: \"False\"\nwritableDirs:\n- '/a'\ntheme: dark\nattentionBudget: \"2\"\nmaxDenials: 2.0\n---\n",
	} {
		want := policy.Defaults()
		want.Sandbox, want.WritableDirs, want.Theme = false, []string{"/a"}, "dark"
		if got, err := holding(t, text).Load(); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%q: %v\n%s", text, err, cmp.Diff(want, got))
		}
	}
}

func TestABrokenFileIsExplainedAndNeverReplaced(t *testing.T) {
	for text, want := range map[string]string{
		"sandbox: false\nenabled: maybe\n":       `line 2: enabled must be true or false, not "maybe"`,
		"\nanswerTimeout: 600\n":                 "line 2: answerTimeout must be a time with its unit",
		"snapshots:\n  maxDays: 0\n":             "line 2: snapshots.maxDays must be between",
		"attentionBudget: 2.5\n":                 "line 1: attentionBudget must be a whole number",
		"relevanceThreshold: 0,3\n":              "line 1: relevanceThreshold must be a number such as 0.5",
		"interests:\n  a:\n    tier: 7\n":        "line 3: interests.a.tier must be 1, 1-2",
		"enabled: true\n# c\nEnabled: false\n":   "line 3: Enabled is already set on line 1",
		"enabled: true\n\tsandbox: false\n":      "line 2",
		"- enabled\n":                            `line 1: must hold "key: value" lines`,
		"enabled: true\n---\nenabled: false\n":   "a second document",
		"version: 2\nenabled: {for: everyone}\n": "format version 2",
	} {
		store := holding(t, text)
		got, err := store.Load()
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), store.Path) || !cmp.Equal(got, policy.Defaults()) {
			t.Errorf("%q: got %v, want %q and the defaults", text, err, want)
		}
		if store.Update(func(s *policy.Settings) error { s.Theme = "dark"; return nil }) == nil || store.text() != text {
			t.Errorf("%q was replaced by %q", text, store.text())
		}
	}
}

func TestASaveChangesOnlyWhatChanged(t *testing.T) {
	store := holding(t, `# my settings
version: 1
Theme: light # easier by day
future: [1, 2]
writableDirs:
  - /a # notes
  - /b
interests:
  health: {weight: 0.5, colour: red}
  old: {weight: 0.1}
`)
	err := store.Update(func(s *policy.Settings) error {
		s.Theme, s.WritableDirs, s.Snapshots.MaxDays = "dark", []string{"/a", "true"}, 3
		*s.Interests["health"].Weight = 0.7
		delete(s.Interests, "old")
		return nil
	})
	want := `# my settings
version: 1
Theme: dark # easier by day
future: [1, 2]
writableDirs:
  - /a # notes
  - "true"
interests:
  health: {weight: 0.7, colour: red}
snapshots:
  maxDays: 3
`
	if diff := cmp.Diff(want, store.text()); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if diff := cmp.Diff([]string{"future", "interests.health.colour"}, store.UnknownKeys()); diff != "" {
		t.Error(diff)
	}
}

func TestASaveKeepsAFileOfCommentsAndRefusesBadValues(t *testing.T) {
	store := holding(t, "# sandbox: false")
	if err := store.Update(func(s *policy.Settings) error { s.AttentionBudget = -1; return nil }); err == nil {
		t.Error("saved a negative budget")
	}
	err := store.Update(func(s *policy.Settings) error { s.Language = "zh"; return nil })
	if want := "# sandbox: false\nversion: 1\nlanguage: zh\n"; err != nil || store.text() != want {
		t.Errorf("%v: %q", err, store.text())
	}
}

func TestASaveNeverChangesAKeyThroughAnAnchor(t *testing.T) {
	const text = "sandbox: &on true\nenabled: *on\n"
	store := holding(t, text)
	if err := store.Update(func(s *policy.Settings) error { s.Sandbox = false; return nil }); err == nil || store.text() != text {
		t.Errorf("%v: %q", err, store.text())
	}
}

func TestSimultaneousSavesAllHold(t *testing.T) {
	store := holding(t, "")
	var writers sync.WaitGroup
	for i := range 16 {
		writers.Go(func() {
			if err := store.Update(func(s *policy.Settings) error {
				s.WritableDirs = append(s.WritableDirs, "/"+strconv.Itoa(i))
				return nil
			}); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got, err := store.Load(); err != nil || len(got.WritableDirs) != 16 {
		t.Errorf("%v: %v", err, got.WritableDirs)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Store{Path: "testdata/v1/settings.yaml"}.text())
	f.Add("a: &a {b: *a}\ninterests: *a\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse("settings.yaml", []byte(text))
		if err != nil {
			return
		}
		if err := file.settings.Validate(); err != nil {
			t.Fatalf("accepted: %v", err)
		}
		before := nodeOf(file.settings)
		file.settings.WritableDirs, file.settings.Snapshots.MaxDays = []string{"/x"}, 5
		_, _ = file.rewrite(before, nodeOf(file.settings)) // it may refuse, but not panic
	})
}

func BenchmarkLoad(b *testing.B) {
	store := holding(b, "version: 1\ntheme: dark\nwritableDirs: [~/notes]\n")
	for b.Loop() {
		_, _ = store.Load()
	}
}
