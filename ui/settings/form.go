package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/ui/kit"
	"heed/ui/page"
)

// form makes rows whose controls follow the settings. A row's key is its key
// in settings.yaml, and names its words in the catalogue.
type form struct {
	env     *page.Env
	follows []func(*policy.Settings)
}

func (f *form) row(key string, control fyne.CanvasObject, follow func(*policy.Settings)) fyne.CanvasObject {
	f.follows = append(f.follows, follow)
	return kit.Setting(f.env.T("settings."+key), f.env.T("settings."+key+".about"), control)
}

func (f *form) section(key string, rows ...fyne.CanvasObject) page.View {
	return page.View{Content: kit.Section(f.env.T("settings.section."+key), "", kit.Rows(rows...)), Refresh: func() {
		now := f.env.Settings()
		for _, follow := range f.follows {
			follow(&now)
		}
	}}
}

func (f *form) toggle(key string, field func(*policy.Settings) *bool) fyne.CanvasObject {
	toggle := kit.NewToggle(false, func(on bool) { f.env.UpdateSettings(func(s *policy.Settings) { *field(s) = on }) })
	return f.row(key, toggle, func(s *policy.Settings) { toggle.SetOn(*field(s)) })
}

func (f *form) choice(key string, values []string, field func(*policy.Settings) *string) fyne.CanvasObject {
	var names []string
	for _, value := range values {
		names = append(names, f.env.T("settings."+key+"."+value))
	}
	segments := kit.NewSegments(names, 0, func(index int) { f.env.UpdateSettings(func(s *policy.Settings) { *field(s) = values[index] }) })
	return f.row(key, segments, func(s *policy.Settings) { segments.SetSelected(slices.Index(values, *field(s))) })
}

func (f *form) number(key string, stops []int, write func(int) string, get func(*policy.Settings) int, set func(*policy.Settings, int)) fyne.CanvasObject {
	stepper := kit.NewStepper(stops, stops[0], write, func(value int) { f.env.UpdateSettings(func(s *policy.Settings) { set(s, value) }) })
	return f.row(key, stepper, func(s *policy.Settings) { stepper.SetValue(get(s)) })
}

// path is a row for a file or folder that is chosen with the system's picker, and may be unset.
func (f *form) path(key string, pick func(chosen func(string)), field func(*policy.Settings) *string) fyne.CanvasObject {
	env := f.env
	set := func(path string) { env.UpdateSettings(func(s *policy.Settings) { *field(s) = path }) }
	shown, reset := kit.Mono("").Tone(kit.Accent).Lines(3), kit.NewButton(env.T("settings.clear"), func() { set("") }).Quiet()
	f.follows = append(f.follows, func(s *policy.Settings) {
		shown.SetText(env.Short(*field(s)))
		shown.SetVisible(*field(s) != "")
		reset.SetVisible(*field(s) != "")
	})
	return kit.Row(24, kit.Grow(kit.Column(2, kit.Body(env.T("settings."+key)), kit.Note(env.T("settings."+key+".about")), shown)),
		kit.Row(8, reset, kit.NewButton(env.T("settings.choose"), func() { pick(set) }))).Pad(12, 16)
}
