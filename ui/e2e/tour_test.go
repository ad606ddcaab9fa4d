package e2e

import (
	"fmt"
	"regexp"
	"testing"

	"heed/assets"
	"heed/domain/words"
	"heed/platform/sample"
	"heed/ui/e2e/screen"
)

// workingDay leaves records behind, through the real hook.
func workingDay(s *screen.Screen) {
	shop, site := sampleProject(s, "shop-api"), sampleProject(s, "marketing-site")
	s.Write("notes/plan.md", "")
	s.Write(".claude/settings.json", "{}")
	s.Run("heedctl", "connect", "claude")
	s.Run("heedctl", "folders", "add", "--project", shop, s.Home+"/notes")
	for _, call := range [][3]string{
		{site, "git status"}, {site, "npm run build"}, {shop, "rm -rf node_modules"}, {shop, "rm notes.txt"}, {shop, "sudo rm -rf /usr"},
		{site, "git checkout -- .", "Escape"}, {shop, "git diff --stat"}, {shop, sample.Command, "ctrl+Return"},
	} {
		hook := claudeCalls(s, call[0], call[1])
		if call[2] != "" {
			s.Preview().Armed(call[1])
			s.Preview().Focus()
			s.Key(call[2])
		}
		replyOf(s, hook)
	}
}

var unfilled = regexp.MustCompile(`^(nav|common|settings|projects|agents|recovery|reports|advisories|sessions|activity|try|rules|interests|card|gate)\.[a-z][\w.]+$|\$\{\w+\}`)

// TestEveryPageOpens also takes the pictures for a review, when HEED_SHOTS is set.
func TestEveryPageOpens(t *testing.T) {
	catalogue := words.NewCatalogue(assets.Translations())
	for _, look := range []struct {
		name, theme   string
		language      words.Language
		width, height int
		scale         int
		busy          bool
	}{
		{"light", "light", words.English, 1080, 720, 1, true},
		{"small", "dark", words.Chinese, 820, 560, 1, true},
		{"empty", "dark", words.English, 820, 560, 2, false},
	} {
		t.Run(look.name, func(t *testing.T) {
			s := screen.NewSized(t, 1280*look.scale, 900*look.scale)
			s.Env = append(s.Env, fmt.Sprint("FYNE_SCALE=", look.scale))
			s.Settings(fmt.Sprintf("theme: %s\nlanguage: %s", look.theme, look.language))
			if s.Start(); look.busy {
				workingDay(s)
			}
			main := s.Main()
			main.Resize(look.width*look.scale, look.height*look.scale)
			say := func(key string) string { return catalogue.Text(words.Say(key)).In(look.language) }
			check := func(name string) {
				main.Shot(look.name + "-" + name)
				for _, thing := range main.Things() {
					if unfilled.MatchString(thing.Text) && thing.Text != "settings.yaml" {
						t.Errorf("%s shows %q", name, thing.Text)
					}
				}
			}
			for _, id := range []string{"projects", "agents", "sessions", "activity", "recovery", "reports", "advisories", "try", "rules", "interests", "settings"} {
				main.Click(say("nav." + id))
				s.Until(id+" has its title", func() bool { return main.Count(say("nav."+id)) >= 2 })
				check(id)
				switch {
				case id == "projects" && look.busy:
					main.Click("shop-api")
					main.See("~/notes")
					check("project")
				case id == "try" && look.busy:
					main.Click(sample.Command)
					main.See(say("try.verdict.ask"))
					check("tried")
				case id == "settings" && look.busy:
					for _, tab := range []string{"protection", "previews", "recovery", "unattended"} {
						main.ClickAfter(say("settings.tab.general"), say("settings.tab."+tab))
						check("settings-" + tab)
					}
				}
			}
		})
	}
}
