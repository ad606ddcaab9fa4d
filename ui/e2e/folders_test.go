package e2e

import (
	"path/filepath"
	"slices"
	"testing"

	"heed/store/projects"
	"heed/ui/e2e/screen"
)

func TestWorkFoldersAreManagedWithTheSystemsPicker(t *testing.T) {
	s := screen.New(t)
	shop, docs := filepath.Dir(s.Write("shop-api/main.go", "")), filepath.Dir(s.Write("shop-docs/index.md", ""))
	keys := filepath.Dir(s.Write(".ssh/id", ""))
	stored := func() []string {
		project, err := projects.Open(s.Paths).Load(shop)
		if err != nil {
			t.Fatal(err)
		}
		return project.WritableDirs
	}
	s.Start()
	window := s.Main()
	window.See("No projects yet")
	window.Shot("projects-empty")

	window.Click("Add project")
	s.Pick(shop)
	window.Click("Add folder")
	s.Pick(docs)
	window.See("Agents may now write in ~/shop-docs")
	if !slices.Equal(stored(), []string{docs}) {
		t.Fatalf("project.json holds %q", stored())
	}
	window.Shot("project-added")

	window.Click("Add folder")
	s.Pick(keys)
	window.See("~/.ssh would reach your keys")
	window.Shot("project-refused")
	window.Click("OK")

	window.Click("Add folder")
	s.Titled("Open Folder").Focus()
	s.Key("Escape")
	s.Until("the picker closes", func() bool { return !s.Titled("Open Folder").Shown() })

	window.ClickAfter("~/shop-docs", "Remove")
	window.See("None yet. Add a folder")
	if len(stored()) != 0 {
		t.Errorf("project.json still holds %q", stored())
	}
}
