package e2e

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"heed/store/projects"
	"heed/store/settings"
	"heed/ui/e2e/screen"
)

func TestWithoutADisplayHeedPointsToTheCommandLine(t *testing.T) {
	s := screen.New(t)
	window := s.Command("heed")
	window.Env = slices.DeleteFunc(slices.Clone(s.Env), func(variable string) bool { return strings.HasPrefix(variable, "DISPLAY=") })
	if said, err := window.CombinedOutput(); err == nil || !strings.HasPrefix(string(said), "heed: Heed's window needs a desktop") {
		t.Errorf("%v: %s", err, said)
	}
}

func TestASecondStartRaisesTheFirstAndClosingWithNoTrayQuits(t *testing.T) {
	s := screen.New(t)
	s.Start()
	s.Run("xdotool", "windowminimize", "--sync", s.Main().Await())
	s.Run("heed", "--background")
	s.Run("heed")
	s.Until("the window has the keyboard", func() bool { return s.Active() == "Heed" })
	s.Main().Close()
	s.Until("Heed quits", s.Heed.Ended)
	// On quitting, Fyne may read its own preferences file before it has written it.
	ownRace := regexp.MustCompile(`.*Preferences load error:\n.*Cause: EOF\n.*preferences\.go:\d+\n`)
	if said := ownRace.ReplaceAllString(s.Heed.Output(), ""); said != "" {
		t.Errorf("heed printed: %s", said)
	}
}

func TestDroppedFoldersBecomeAProjectAndAWorkFolder(t *testing.T) {
	s := screen.New(t)
	s.Start()
	address := func(name string) string {
		return (&url.URL{Scheme: "file", Path: filepath.Dir(s.Write(name+"/a", ""))}).String()
	}
	s.Main().See("No projects yet")
	s.Main().Drop(address("shop"))
	s.Main().See("~/shop")
	s.Main().Drop(address("my 笔记 #1 100%"))
	s.Main().See("Agents may now write in ~/my 笔记 #1 100%")
}

func TestTheKeyboardAloneChangesSettingsAndRemovesAFolder(t *testing.T) {
	s := screen.New(t)
	shop := sampleProject(s, "shop-api")
	s.Run("heedctl", "folders", "add", "--project", shop, filepath.Dir(s.Write("notes/a", "")))
	s.Start()
	main := s.Main()
	main.Focus()
	main.See("shop-api")
	s.Key("ctrl+f")
	s.Type("shop")
	s.Key("Return")
	main.TabTo("Remove")
	s.Key("space")
	main.See("no longer a work folder")
	s.Key("Escape")
	main.See("1 project")

	s.Key("ctrl+comma")
	main.TabTo("Light")
	s.Key("Right")
	s.Until("the theme is saved", func() bool { chosen, _ := settings.Open(s.Paths).Load(); return chosen.Theme == "light" })
	main.TabTo("English")
	s.Key("Right", "Right")
	main.See("外观")
	s.Key("Left")
	main.See("Appearance")
}

func TestTheWindowTheCommandLineAndAnEditorShareOneProjectFile(t *testing.T) {
	s := screen.New(t)
	shop, main := sampleProject(s, "shop-api"), s.Main()
	store, folder := projects.Open(s.Paths), func(name string) string { return filepath.Dir(s.Write(name+"/a", "")) }
	s.Write(store.Path(shop), fmt.Sprintf(`{"root": %q}`, shop))
	s.Start()
	main.Click("shop-api")

	edit := func(text string) {
		if err := os.WriteFile(store.Path(shop), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	edit(`{"writableDirs": [`)
	main.See("has left it as it is")
	edit(fmt.Sprintf("\ufeff{\r\n\"root\": %q, \"mine\": 1,\r\n\"writableDirs\": [%q]}", shop, folder("typed")))
	main.See("~/typed")

	for i := range 12 {
		s.Spawn(s.Command("heedctl", "folders", "add", "--project", shop, folder(fmt.Sprint("command-", i))))
		if i%4 == 0 {
			main.Drop("file://" + folder(fmt.Sprint("dropped-", i)))
		}
	}
	s.Until("all 16 folders are stored", func() bool { project, _ := store.Load(shop); return len(project.WritableDirs) == 16 })
	main.See("~/typed", "~/command-11", "~/dropped-8")
	if text, _ := os.ReadFile(store.Path(shop)); !strings.Contains(string(text), `"mine"`) {
		t.Errorf("the editor's own key is gone: %s", text)
	}
}
