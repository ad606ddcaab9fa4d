// Package settings is the Settings page. Every change is saved at once.
package settings

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	store "heed/store/settings"
	"heed/ui/kit"
	"heed/ui/page"
)

// The tabs. Each is also the record that opens it.
const (
	General    = "general"
	Protection = "protection"
	Previews   = "previews"
	Recovery   = "recovery"
	Unattended = "unattended"
)

var tabs = []string{General, Protection, Previews, Recovery, Unattended}

// Page makes the page, with other features' sections on the tabs they are listed under.
func Page(extra map[string][]page.Maker) page.Maker {
	return func(env *page.Env) page.View {
		sections := map[string][]page.Maker{
			General:    slices.Concat([]page.Maker{appearance}, extra[General], []page.Maker{about}),
			Protection: slices.Concat([]page.Maker{guarding, projectFolders}, extra[Protection]),
			Previews:   {asking, telling},
			Recovery:   slices.Concat(extra[Recovery], []page.Maker{reporting}),
			Unattended: extra[Unattended],
		}
		var names []string
		for _, tab := range tabs {
			if len(sections[tab]) > 0 {
				names = append(names, env.T("settings.tab."+tab))
			}
		}
		file, body := fileNotices(env), kit.Column(24)
		var open page.View
		show := func(index int) {
			var views []page.View
			for _, section := range sections[tabs[index]] {
				views = append(views, section(env))
			}
			open = page.Join(file, views...)
			body.Set(page.Contents(views)...)
		}
		strip := kit.NewSegments(names, 0, func(index int) { show(index); open.Refresh() })
		show(0)
		return page.View{
			Content: kit.Page(kit.Column(16, kit.Header(env.T("nav.settings"), env.T("settings.about")), kit.Row(0, strip)), file.Content, body),
			Refresh: func() { open.Refresh() },
			Watch:   func() []string { return open.Watch() },
			Open: func(record string) {
				if index := slices.Index(tabs[:len(names)], record); index >= 0 {
					strip.SetSelected(index)
					show(index)
				}
			},
		}
	}
}

// fileNotices says what is wrong with settings.yaml.
func fileNotices(env *page.Env) page.View {
	file, notices := store.Open(env.Heed.Paths), kit.Column(8)
	var loader page.Loader
	return page.View{Content: notices, Refresh: func() {
		page.Load(env, &loader, func() ([]string, error) {
			_, err := file.Load()
			return file.UnknownKeys(), err
		}, func(unknown []string, err error) {
			var notice fyne.CanvasObject
			if err != nil {
				notice = kit.Notice(kit.Danger, env.T("settings.broken"), err.Error(), env.OpenButton(file.Path))
			} else if len(unknown) > 0 {
				notice = kit.Notice(kit.Caution, "", env.T("settings.unknown", "keys", strings.Join(unknown, ", ")), env.OpenButton(file.Path))
			}
			notices.Set(notice)
		})
	}}
}
