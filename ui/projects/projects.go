// Package projects is the Projects page: the list, and each project's work
// folders, remembered answers and own settings.
package projects

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/platform/desktop"
	store "heed/store/projects"
	"heed/ui/kit"
	"heed/ui/page"
)

// Section adds to one project's page.
type Section = func(env *page.Env, root string) page.View

type listed struct {
	store.Listed
	missing bool
}

type projects struct {
	env      *page.Env
	store    store.Store
	sections []Section
	loader   page.Loader

	stage, overview, results *kit.Box
	shared                   *kit.Text
	search                   *kit.Field
	list                     *kit.List
	panel                    fyne.CanvasObject
	all, matching            []listed
	// open is the project on show, if any.
	open page.View
}

// Page makes the page, with further sections for each project. A record is a project's root.
func Page(sections []Section) page.Maker {
	return func(env *page.Env) page.View {
		p := &projects{env: env, store: store.Open(env.Heed.Paths), sections: sections, results: kit.Column(12), shared: kit.Note("").Line()}
		p.search = kit.NewSearch(env.T("projects.search"), func(string) { p.list.Top(); p.filter(nil) })
		p.search.OnSubmitted = func(string) { p.openRow(0) }
		p.list = kit.NewList(56, p.row)
		p.list.OnOpen = p.openRow
		p.panel = kit.Grow(kit.Fit(kit.Panel(p.list).Pad(4, 4)))
		shared := kit.Item{Icon: kit.IconFolders, Title: kit.Strong(env.T("projects.shared")).Line(), Detail: p.shared, Trailing: []fyne.CanvasObject{chevron()}}
		p.overview = kit.FullPage(
			kit.Header(env.T("nav.projects"), env.T("projects.about"), kit.NewButton(env.T("projects.add"), p.pick).Icon(kit.IconPlus).Primary()),
			kit.Panel(kit.NewControl(shared.Row().Pad(10, 18), 10, func() { env.Open(page.Projects, page.AllProjects) })),
			kit.Grow(p.results))
		p.stage = kit.Layers(p.overview)
		return page.View{Content: p.stage, Refresh: p.refresh, Watch: p.watch, Open: p.show, Drop: p.drop, Back: p.back}
	}
}

func chevron() fyne.CanvasObject { return kit.Glyph(kit.IconChevronRight, 16, kit.Muted.Ink()) }

func (p *projects) show(record string) {
	switch record {
	case "":
		p.open = page.View{}
		p.stage.Set(p.overview)
		return
	case page.AllProjects:
		p.open = newShared(p.env)
	default:
		p.open = newProject(p.env, record, p.sections)
	}
	p.stage.Set(p.open.Content)
}

func (p *projects) back() {
	if p.open.Content != nil {
		p.env.Open(page.Projects, "")
	}
}

func (p *projects) watch() []string {
	if p.open.Content != nil {
		return p.open.Watch()
	}
	return []string{p.store.Folder}
}

func (p *projects) refresh() {
	if p.open.Content != nil {
		p.open.Refresh()
		return
	}
	if count := len(p.env.Settings().WritableDirs); count > 0 {
		p.shared.SetText(p.env.N("projects.folderCount", count))
	} else {
		p.shared.SetText(p.env.T("projects.sharedNone"))
	}
	page.Load(p.env, &p.loader, func() ([]listed, error) {
		stored, err := p.store.List()
		all := make([]listed, len(stored))
		for i, project := range stored {
			all[i] = listed{project, isMissing(p.env, project.Root)}
		}
		return all, err
	}, func(all []listed, err error) {
		p.all = all
		p.filter(err)
	})
}

func isMissing(env *page.Env, root string) bool {
	_, err := env.Heed.Layout.Disk.Lstat(root)
	return errors.Is(err, fs.ErrNotExist)
}

func (p *projects) filter(problem error) {
	p.matching = slices.DeleteFunc(slices.Clone(p.all), func(project listed) bool {
		return !page.Matches(p.search.Text, project.Root, p.env.Short(project.Root))
	})
	p.list.SetCount(len(p.matching))
	switch {
	case problem != nil:
		p.results.Set(p.env.Problem(problem))
	case len(p.all) == 0:
		p.results.Set(kit.Grow(kit.Panel(kit.Empty(kit.IconFolder, p.env.T("projects.none"), p.env.T("projects.noneHint"),
			kit.NewButton(p.env.T("projects.connect"), func() { p.env.Open(page.Agents, "") }).Icon(kit.IconPlug)))))
	default:
		body := p.panel
		if len(p.matching) == 0 {
			body = kit.Grow(p.env.NoMatch())
		}
		p.results.Set(kit.Row(12, kit.Grow(kit.Heading(p.env.N("projects.count", len(p.all)))), p.search).Inset(6, 0, 0, 0), body)
	}
}

func (p *projects) row(index int) fyne.CanvasObject {
	project, env := p.matching[index], p.env
	item := kit.Item{Icon: kit.IconFolder, Tone: kit.Accent, Title: kit.Strong(filepath.Base(project.Root)).Line(), Detail: kit.Note(env.Short(project.Root)).Path()}
	var facts []string
	if count := len(project.WritableDirs); count > 0 {
		facts = append(facts, env.N("projects.folderCount", count))
	}
	if count := len(project.Remembered); count > 0 {
		facts = append(facts, env.N("projects.answerCount", count))
	}
	var state fyne.CanvasObject = kit.Caption(strings.Join(facts, " · ")).Line()
	switch {
	case project.Err != nil:
		item.Tone, state = kit.Danger, kit.Badge(kit.Danger, kit.IconDanger, env.T("projects.broken"))
		if project.Root == "" {
			item.Title, item.Detail = kit.Strong(filepath.Base(filepath.Dir(project.Path))).Line(), kit.Note(env.Short(project.Path)).Path()
		}
	case project.missing:
		item.Icon, item.Tone, state = kit.IconFolderGone, kit.Caution, kit.Badge(kit.Caution, kit.IconWarning, env.T("refusal.missing.short"))
	case project.Overrides.Enabled != nil && !*project.Overrides.Enabled:
		state = kit.Badge(kit.Danger, kit.IconShieldOff, env.T("nav.off"))
	}
	item.Trailing = []fyne.CanvasObject{state, chevron()}
	return item.Row().Pad(0, 14)
}

func (p *projects) openRow(index int) {
	if index >= len(p.matching) {
		return
	}
	project := p.matching[index]
	if project.Root != "" {
		p.env.Open(page.Projects, project.Root)
		return
	}
	p.env.Confirm(p.env.T("common.unreadable"), kit.Body(project.Err.Error()), p.env.T("common.openFile"), kit.Accent, func() {
		p.env.Do(func() error { return desktop.Open(project.Path) }, nil)
	})
}

func (p *projects) pick() { p.env.PickFolder(p.add) }

func (p *projects) drop(path string) {
	if p.open.Content != nil {
		p.open.Drop(path)
	} else {
		p.add(path)
	}
}

func (p *projects) add(path string) {
	env := p.env
	var root, refusal string
	env.Do(func() error {
		resolved := env.Heed.Layout.Expand(path, env.Heed.Layout.Home)
		if info, err := env.Heed.Layout.Disk.Lstat(resolved); err != nil || !info.IsDir() {
			refusal = "refusal.notAFolder"
		} else if root = env.Heed.ProjectAround(resolved); root == "" {
			refusal = "projects.tooWide"
		}
		return p.store.Register(root)
	}, func() {
		if refusal != "" {
			env.Tell(env.T("common.refused"), env.T(refusal, "path", env.Short(path)))
		} else {
			env.Open(page.Projects, root)
		}
	})
}
