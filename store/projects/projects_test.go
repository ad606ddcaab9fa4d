package projects

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"heed/domain/policy"
	"heed/store/disk"
	"heed/store/paths"
)

const shop = "/home/sam/shop-api"

func holding(t testing.TB, text string) Store {
	t.Helper()
	store := Open(paths.Under(t.TempDir()))
	if err := disk.Write(store.Path(shop), []byte(text)); err != nil {
		t.Fatal(err)
	}
	return store
}

func textOf(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func TestVersion1StillOpens(t *testing.T) {
	store := holding(t, textOf("testdata/v1/project.json"))
	got, err := store.Load(shop)
	want := policy.Project{
		Root: shop, WritableDirs: []string{"/home/sam/shop-docs"},
		Remembered: []policy.Remembered{{
			Effect:  policy.Effect{Type: "service.change", Place: "nginx"},
			Command: "systemctl restart nginx", Since: time.Date(2027, 1, 2, 10, 0, 0, 0, time.UTC),
		}},
		Overrides: policy.Overrides{Sandbox: new(false), AttentionBudget: new(4), Interests: map[string]policy.Interest{"privacy": {Weight: new(0.9)}}},
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if seen := policy.Defaults().With(got.Overrides); seen.Sandbox || !seen.Enabled || seen.AttentionBudget != 4 || *seen.Interests["privacy"].Weight != 0.9 {
		t.Errorf("the project sees %+v", seen)
	}
	if id := ID(shop); id != "shop-api-3ed8a2457c0e30d3" {
		t.Errorf("stored projects would no longer be found: the id is now %s", id)
	}
}

func TestRegisterListAndRemove(t *testing.T) {
	store := Open(paths.Under(t.TempDir()))
	for _, root := range []string{"/b/Zoo", "/a/api", "/b/api", "/a/api", "/c/\xff商店"} {
		if err := store.Register(root); err != nil {
			t.Fatal(err)
		}
		if _, err := store.Load(root); err != nil {
			t.Error(err)
		}
	}
	for _, root := range []string{"/b/api", "/c/\xff商店"} {
		if err := store.Remove(root); err != nil {
			t.Fatal(err)
		}
	}
	all, err := store.List()
	if err != nil || len(all) != 2 || all[0].Root != "/a/api" || all[1].Root != "/b/Zoo" {
		t.Fatalf("%v: %+v", err, all)
	}
	if info, _ := os.Stat(all[0].Path); info.Mode().Perm() != 0o600 || !json.Valid([]byte(textOf(all[0].Path))) {
		t.Errorf("mode %v: %s", info.Mode(), textOf(all[0].Path))
	}
}

func TestABrokenFileGrantsNothingAndIsNeverReplaced(t *testing.T) {
	const start = `{"root": "` + shop + `",` + "\n"
	for text, want := range map[string]string{
		start + `"writableDirs": ["/a"`:                             "unexpected EOF",
		start + `"writableDirs": ["C:\work"]}`:                      "line 2",
		start + `"writableDirs": "/a"}`:                             "line 2: writableDirs must be a [ … ] list",
		start + `"writableDirs": [], "writabledirs": ["/a"]}`:       "line 2: writabledirs is set twice",
		start + `"overrides": {` + "\n" + `"attentionBudget": 99}}`: "line 3: overrides.attentionBudget must be between",
		start + `"version": 2, "writableDirs": {"/a": "rw"}}`:       "format version 2",
		`{"root": "/elsewhere", "writableDirs": ["/a"]}`:            "root must be",
		`["/a"]`: "line 1: the file must hold one",
	} {
		store := holding(t, text)
		got, err := store.Load(shop)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), store.Path(shop)) || got.WritableDirs != nil {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
		if store.Register(shop) != nil || store.Remember(shop, policy.Remembered{}) == nil || textOf(store.Path(shop)) != text {
			t.Errorf("%q was replaced", text)
		}
		if all, _ := store.List(); len(all) != 1 || all[0].Err == nil || strings.HasPrefix(text, start) && all[0].Root != shop {
			t.Errorf("%q is listed as %+v", text, all)
		}
	}
}

func TestASaveKeepsCommentsAndUnknownKeys(t *testing.T) {
	store := holding(t, "\ufeff"+strings.ReplaceAll(`{
	// mine
	"root": "/home/sam/shop-api",
	"future": {"a": 1},
	"WritableDirs": [
		// notes
		"/a",
		"/b",
	],
	"overrides": {"sandbox": false, "later": true},
	"remembered": [{"type": "t", "place": "p", "since": "2027-01-02T10:00:00Z", "by": "sam"}] // why
}`, "\n", "\r\n"))
	err := store.Update(shop, func(p *policy.Project) error {
		p.WritableDirs, p.Overrides.Sandbox = []string{"/a", "/c"}, nil
		p.Remembered = append(p.Remembered, policy.Remembered{Effect: policy.Effect{Type: "u", Place: "q"}})
		return nil
	})
	saved := textOf(store.Path(shop))
	for _, kept := range []string{"// mine", "// notes", "// why", `"future"`, `"later"`, `"by"`, `"version"`} {
		if err != nil || !strings.Contains(saved, kept) {
			t.Errorf("%v: lost %s:\n%s", err, kept, saved)
		}
	}
	got, err := store.Load(shop)
	if err != nil || !cmp.Equal(got.WritableDirs, []string{"/a", "/c"}) || got.Overrides.Sandbox != nil || len(got.Remembered) != 2 {
		t.Errorf("%v: %+v", err, got)
	}
}

func TestRememberedAnswersComeAndGo(t *testing.T) {
	store := holding(t, "")
	nginx := policy.Remembered{Effect: policy.Effect{Type: "service.change", Place: "nginx"}}
	redis := policy.Remembered{Effect: policy.Effect{Type: "service.change", Place: "redis"}}
	if store.Remember(shop, nginx, redis, nginx) != nil || store.Forget(shop, redis.Effect) != nil {
		t.Fatal("not saved")
	}
	if got, _ := store.Load(shop); !cmp.Equal(got.Remembered, []policy.Remembered{nginx}) || !json.Valid([]byte(textOf(store.Path(shop)))) {
		t.Errorf("%+v", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(textOf(filepath.Join("testdata", "v1", "project.json")))
	f.Add(`{"writableDirs": null, /* c */ "overrides": null,}`)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := parse("project.json", []byte(text))
		if err != nil {
			return
		}
		saved, err := file.rewrite(func(p *policy.Project) error {
			p.WritableDirs, p.Overrides.Sandbox = append(p.WritableDirs, "/x"), new(true)
			return nil
		})
		if again, _ := parse("project.json", saved); err == nil && !cmp.Equal(again.project.WritableDirs, file.project.WritableDirs) {
			t.Errorf("saved %s", saved)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	store := holding(b, `{"version": 1, "root": "/home/sam/shop-api", "writableDirs": []}`)
	for b.Loop() {
		_, _ = store.Load(shop)
	}
}
