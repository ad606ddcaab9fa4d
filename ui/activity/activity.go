// Package activity is the Activity page: recent decisions and their reasons.
package activity

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/preview"
	"heed/platform/agent"
	"heed/store/journal"
	"heed/store/projects"
	"heed/ui/kit"
	"heed/ui/page"
)

type activity struct {
	env            *page.Env
	journal        journal.Journal
	loader, lister page.Loader
	feed           *feed

	search                         *kit.Field
	kind                           *kit.Segments
	project                        *kit.Select
	list                           *kit.List
	filters, results, detail, foot *kit.Box
	split                          fyne.CanvasObject

	// roots are the projects on offer, and root is the chosen one. Empty is all.
	roots   []string
	root    string
	entries []journal.Entry
}

// Page makes the page. A record is a project's root.
func Page(env *page.Env) page.View {
	p := &activity{env: env, journal: journal.Open(env.Heed.Paths), results: kit.Layers(), detail: kit.Layers(), foot: kit.Column(0)}
	p.search = kit.NewSearch(env.T("activity.search"), func(string) { p.load() })
	p.kind = kit.NewSegments([]string{env.T("activity.all"), env.T("activity.asked"), env.T("activity.stopped"), env.T("activity.saved")}, 0, func(int) { p.load() })
	p.project = kit.NewSelect([]string{env.T("common.allProjects")}, 0, func(index int) { p.root = p.roots[index]; p.load() })
	p.roots = []string{""}
	p.list = kit.NewList(56, p.row)
	p.list.OnSelect = func(index int) { p.detail.Set(kit.NewScroll(p.describe(p.entries[index]).Pad(20, 20))) }
	p.split = kit.Split(p.list, p.detail)
	p.filters = kit.Row(10, kit.Grow(p.search), p.kind)
	return page.View{
		Content: kit.FullPage(kit.Header(env.T("nav.activity"), env.T("activity.about"), kit.Sized(200, p.project)), p.filters, kit.Grow(p.results), p.foot),
		Refresh: func() { p.listProjects(); p.load() },
		Watch:   page.Paths(p.journal.Path()),
		Open: func(root string) {
			if root != "" {
				p.root = root
			}
		},
	}
}

func (p *activity) listProjects() {
	page.Load(p.env, &p.lister, projects.Open(p.env.Heed.Paths).List, func(all []projects.Listed, _ error) { // Projects reports what cannot be listed
		p.roots = []string{""}
		for _, project := range all {
			if project.Root != "" {
				p.roots = append(p.roots, project.Root)
			}
		}
		if !slices.Contains(p.roots, p.root) {
			p.roots = append(p.roots, p.root)
		}
		names := p.env.ProjectNames(p.roots)
		names[0] = p.env.T("common.allProjects")
		p.project.SetOptions(names, slices.Index(p.roots, p.root))
	})
}

func (p *activity) load() {
	wanted := filter{search: p.search.Text, kind: kind(p.kind.Selected()), root: p.root}
	if p.feed == nil || p.feed.filter != wanted {
		p.feed.abandon()
		p.feed = &feed{env: p.env, journal: p.journal, filter: wanted}
		p.list.Mark(-1)
		p.list.Top()
	}
	current := p.feed
	page.Load(p.env, &p.loader, current.read, func(entries []journal.Entry, err error) {
		if current == p.feed {
			p.show(entries, err)
		}
	})
}

func (p *activity) show(entries []journal.Entry, err error) {
	env, at := p.env, -1
	if selected := p.list.Selected(); selected >= 0 {
		at = slices.IndexFunc(entries, same(p.entries[selected]))
	}
	p.entries = entries
	p.list.SetCount(len(entries))
	untouched := len(entries) == 0 && p.feed.filter == filter{}
	p.filters.SetVisible(!untouched)
	p.foot.Set(env.Problem(err), kit.If(len(entries) == mostEntries, kit.Caption(env.N("activity.newest", mostEntries))))
	switch {
	case untouched:
		p.results.Set(kit.Panel(kit.Empty(kit.IconActivity, env.T("activity.none"), env.T("activity.noneHint"),
			kit.NewButton(env.T("projects.connect"), func() { env.Open(page.Agents, "") }).Icon(kit.IconPlug))))
	case len(entries) == 0:
		p.results.Set(env.NoMatch())
	default:
		p.results.Set(p.split)
		if p.list.Mark(max(at, 0)); at < 0 {
			p.list.OnSelect(0)
		}
	}
}

func (p *activity) row(index int) fyne.CanvasObject {
	entry := p.entries[index]
	look := lookOf(entry)
	return kit.Row(10, kit.Tile(look.Icon, look.Tone, 30), kit.Grow(kit.Column(1, kit.Mono(entry.Summary).Line(),
		kit.Row(8, kit.Grow(kit.Caption(p.env.T("activity.outcome."+look.Name)+" · "+filepath.Base(entry.Project)).Line()), kit.Caption(p.env.Ago(entry.Time)).Line())))).Pad(0, 10)
}

func (p *activity) describe(entry journal.Entry) *kit.Box {
	env, look := p.env, lookOf(entry)
	fact := func(key, value string) fyne.CanvasObject {
		return kit.If(value != "", kit.Column(1, kit.Label(env.T(key)), kit.Note(value).Tone(kit.Plain)))
	}
	var reason, answer string
	if entry.Reason.Key != "" {
		reason = env.Say(entry.Reason)
	}
	if entry.AnsweredBy != "" {
		if answer = env.T("activity.by." + string(entry.AnsweredBy)); entry.Answer != "" {
			answer = env.T("previews.choice."+string(entry.Answer)) + " · " + answer
		}
		if entry.Span != "" {
			answer += " · " + env.T("activity.span."+string(entry.Span))
		}
	}
	return kit.Column(14,
		kit.Row(12, kit.Tile(look.Icon, look.Tone, 36), kit.Grow(kit.Column(0, kit.Heading(env.T("activity.outcome."+look.Name)), kit.Note(agent.Title(entry.Agent)+" · "+env.When(entry.Time))))),
		env.Code(entry.Summary, 10), fact("activity.reason", reason), fact("activity.answer", answer), fact("previews.project", env.Short(entry.Project)),
		kit.Flow(8,
			kit.If(entry.Snapshot != "", kit.NewButton(env.T("activity.snapshot"), func() { env.Open(page.Recovery, entry.Snapshot) }).Icon(kit.IconHistory)),
			kit.If(entry.Span == preview.ForProject, kit.NewButton(env.T("projects.answers"), func() { env.Open(page.Projects, entry.Project) }).Icon(kit.IconPin))))
}
