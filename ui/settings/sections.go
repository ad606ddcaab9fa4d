package settings

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/platform/desktop"
	"heed/platform/release"
	store "heed/store/settings"
	"heed/ui/kit"
	"heed/ui/page"
)

func appearance(env *page.Env) page.View {
	f := &form{env: env}
	return f.section("appearance",
		f.choice("theme", []string{"auto", "light", "dark"}, func(s *policy.Settings) *string { return &s.Theme }),
		f.choice("language", []string{"auto", "en", "zh"}, func(s *policy.Settings) *string { return &s.Language }))
}

func about(env *page.Env) page.View {
	file := store.Open(env.Heed.Paths)
	open := kit.NewButton(env.T("common.openFile"), func() {
		env.Do(func() error {
			if err := file.Create(); err != nil {
				return err
			}
			return desktop.Open(file.Path)
		}, nil)
	}).Icon(kit.IconExternal)
	return (&form{env: env}).section("about",
		kit.Setting("Heed "+release.Version(), env.T("settings.private"), kit.NewButton(env.T("nav.welcome"), func() { env.Open(page.Welcome, "") }).Icon(kit.IconFlag)),
		kit.Setting(env.T("settings.file"), env.Short(file.Path), open),
		kit.Setting(env.T("settings.keys"), env.T("settings.keys.about"), kit.NewButton(env.T("settings.keys.show"), func() { showKeys(env) })),
		kit.Setting(env.T("nav.quit"), env.T("settings.quit.about"), kit.NewButton(env.T("settings.quit"), env.Quit).Icon(kit.IconPower)))
}

func showKeys(env *page.Env) {
	list := kit.Column(6)
	add := func(keys, does string) {
		list.Add(kit.Row(12, kit.Grow(kit.Note(env.T(does)).Tone(kit.Plain)), kit.Badge(kit.Muted, 0, page.Keys(keys))))
	}
	for _, key := range [][2]string{{"Ctrl+1…9", "page"}, {"Ctrl+PgUp / PgDn", "step"}, {"Ctrl+F", "search"}, {"Ctrl+P", "preview"}, {"Ctrl+,", "settings"}, {"Ctrl+W", "close"}} {
		add(key[0], "settings.keys."+key[1])
	}
	list.Add(kit.Layers(kit.Label(env.T("settings.keys.inPreview"))).Inset(8, 0, 0, 0))
	add("Esc", "previews.choice.reject")
	add("Ctrl+E", "previews.choice.rewrite")
	add("Ctrl+Enter", "settings.keys.safest")
	add("Ctrl+Shift+Enter", "previews.choice.execute")
	add("Ctrl+D", "previews.details")
	env.Show(env.T("settings.keys"), list)
}

func guarding(env *page.Env) page.View {
	f := &form{env: env}
	return f.section("guarding",
		f.toggle("enabled", func(s *policy.Settings) *bool { return &s.Enabled }),
		f.toggle("protectSessionAndSystem", func(s *policy.Settings) *bool { return &s.ProtectSessionAndSystem }),
		f.toggle("sandbox", func(s *policy.Settings) *bool { return &s.Sandbox }))
}

func projectFolders(env *page.Env) page.View {
	f, roots := &form{env: env}, kit.Column(0)
	add := kit.NewButton(env.T("projects.addFolder"), func() { env.PickFolder(func(path string) { addRoot(env, path) }) }).Icon(kit.IconPlus)
	return f.section("folders",
		f.toggle("includeSessionCwd", func(s *policy.Settings) *bool { return &s.IncludeSessionCwd }),
		kit.Column(0, f.row("projectRoots", add, func(s *policy.Settings) {
			var rows []fyne.CanvasObject
			for _, root := range s.ProjectRoots {
				remove := kit.NewButton(env.T("common.remove"), func() {
					env.UpdateSettings(func(s *policy.Settings) {
						s.ProjectRoots = slices.DeleteFunc(s.ProjectRoots, func(other string) bool { return other == root })
					})
				}).Quiet()
				rows = append(rows, kit.Row(10, kit.Glyph(kit.IconFolder, 16, kit.Accent.Ink()), kit.Grow(kit.Body(env.Short(root)).Path()), remove).Inset(0, 16, 8, 16))
			}
			roots.Set(rows...)
		}), roots),
		kit.Setting(env.T("projects.shared"), env.T("projects.foldersAbout"), kit.NewButton(env.T("settings.manage"), func() { env.Open(page.Projects, page.AllProjects) })))
}

// addRoot holds a folder to what a work folder must be, since it is granted as widely.
func addRoot(env *page.Env, path string) {
	env.Background(func() func() {
		root, refusal := env.Heed.Layout.Refuse(path, "")
		fits := env.Heed.Layout.CanBeProject(root)
		return func() {
			switch {
			case refusal != "":
				env.Tell(env.T("common.refused"), env.Say(refusal.Message(env.Short(root))))
			case !fits:
				env.Tell(env.T("common.refused"), env.T("projects.tooWide", "path", env.Short(root)))
			default:
				env.UpdateSettings(func(s *policy.Settings) {
					if !slices.Contains(s.ProjectRoots, root) {
						s.ProjectRoots = append(s.ProjectRoots, root)
					}
				})
			}
		}
	})
}

func asking(env *page.Env) page.View {
	f := &form{env: env}
	return f.section("asking",
		f.number("answerTimeout", []int{30, 60, 120, 300, 600, 900, 1800, 3600, 2 * 3600, 4 * 3600, 8 * 3600, 24 * 3600},
			func(seconds int) string { return env.Span(time.Duration(seconds) * time.Second) },
			func(s *policy.Settings) int { return int(s.AnswerTimeout.Seconds()) },
			func(s *policy.Settings, seconds int) { s.AnswerTimeout = time.Duration(seconds) * time.Second }),
		f.toggle("prioritizeSystemRequests", func(s *policy.Settings) *bool { return &s.PrioritizeSystemRequests }))
}

func telling(env *page.Env) page.View {
	f := &form{env: env}
	return f.section("telling",
		f.toggle("disclose", func(s *policy.Settings) *bool { return &s.Disclose }),
		f.choice("discloseOn", []string{string(policy.DiscloseFullAccessAsks), string(policy.DiscloseAsks), string(policy.DiscloseAll)},
			func(s *policy.Settings) *string { return (*string)(&s.DiscloseOn) }),
		f.number("attentionBudget", kit.Stops(0, policy.MaxAttentionBudget, 1), page.Number,
			func(s *policy.Settings) int { return s.AttentionBudget }, func(s *policy.Settings, count int) { s.AttentionBudget = count }),
		f.number("relevanceThreshold", kit.Stops(0, 100, 5), page.Hundredths,
			func(s *policy.Settings) int { return int(math.Round(100 * s.RelevanceThreshold)) },
			func(s *policy.Settings, hundredths int) { s.RelevanceThreshold = float64(hundredths) / 100 }),
		kit.Setting(env.T("nav.interests"), env.T("settings.interests.about"), kit.NewButton(env.T("settings.manage"), func() { env.Open(page.Interests, "") })),
		f.path("rulesFile", env.PickFile, func(s *policy.Settings) *string { return &s.RulesFile }))
}

func reporting(env *page.Env) page.View {
	f := &form{env: env}
	return f.section("reporting",
		f.toggle("reportExecuted", func(s *policy.Settings) *bool { return &s.ReportExecuted }),
		f.choice("reportMinSeverity", []string{"low", "medium", "high"}, func(s *policy.Settings) *string { return &s.ReportMinSeverity }),
		f.path("reportDir", env.PickFolder, func(s *policy.Settings) *string { return &s.ReportDir }))
}
