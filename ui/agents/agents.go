// Package agents is the page that connects agents and says whether each is really guarded.
package agents

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"heed/platform/connect"
	"heed/ui/kit"
	"heed/ui/page"
)

// list is the agents' statuses, drawn one way or another.
type list struct {
	env       *page.Env
	connector connect.Connector
	loader    page.Loader
	planner   page.Loader
	content   *kit.Box
	draw      func([]connect.Status) []fyne.CanvasObject
	// roots narrows the statuses to some projects.
	roots []string
}

func newList(env *page.Env, roots ...string) *list {
	return &list{env: env, connector: connect.New(env.Heed.Paths, env.Heed.Layout), content: kit.Column(24), roots: roots}
}

func (l *list) view(content fyne.CanvasObject) page.View {
	return page.View{Content: content, Refresh: l.refresh, Watch: l.connector.Watched}
}

func (l *list) refresh() {
	page.Load(l.env, &l.loader, l.load, func(statuses []connect.Status, _ error) {
		l.content.Set(l.draw(statuses)...)
		if len(l.roots) == 0 {
			l.env.SetBadge(page.Agents, failing(statuses))
		}
	})
}

// load also passes on to the agents a change that was just made to a project's work folders.
func (l *list) load() ([]connect.Status, error) {
	for _, root := range l.roots {
		_ = l.connector.SyncFolders(root) // the statuses say why a list cannot be kept in step
	}
	return l.connector.Statuses(l.roots...), nil
}

func failing(statuses []connect.Status) int { return len(only(statuses, connect.Status.Failing)) }

func only(statuses []connect.Status, keep func(connect.Status) bool) []connect.Status {
	return slices.DeleteFunc(slices.Clone(statuses), func(status connect.Status) bool { return !keep(status) })
}

// first puts some statuses before the others.
func first(statuses []connect.Status, early func(connect.Status) bool) []connect.Status {
	return append(only(statuses, early), slices.DeleteFunc(slices.Clone(statuses), early)...)
}

// Page shows each connected agent in full, and the others as rows to connect.
func Page(env *page.Env) page.View {
	l := newList(env)
	l.draw = func(statuses []connect.Status) (sections []fyne.CanvasObject) {
		detailed := func(status connect.Status) bool { return status.Connected || len(status.Problems) > 0 }
		cards := kit.Column(12)
		for _, status := range first(only(statuses, detailed), connect.Status.Failing) {
			cards.Add(l.card(status))
		}
		if slices.ContainsFunc(statuses, detailed) {
			sections = append(sections, cards)
		} else {
			sections = append(sections, kit.Notice(kit.Caution, env.T("agents.noneTitle"), env.T("agents.noneText")))
		}
		if others := only(statuses, func(status connect.Status) bool { return !detailed(status) }); len(others) > 0 {
			sections = append(sections, kit.Section(env.T("agents.others"), "", l.rows(others)))
		}
		return sections
	}
	again := kit.NewButton(env.T("agents.checkAgain"), func() { l.refresh(); env.Toast(env.T("agents.checked")) }).Icon(kit.IconRefresh)
	return l.view(kit.Page(kit.Header(env.T("nav.agents"), env.T("agents.about"), again), l.content))
}

// FirstRun is the short list for the first-run page.
func FirstRun(env *page.Env) page.View {
	l := newList(env)
	l.draw = func(statuses []connect.Status) []fyne.CanvasObject { return []fyne.CanvasObject{l.rows(statuses)} }
	return l.view(l.content)
}

// InProject says, on a project's page, what holds each connected agent to its work folders.
func InProject(env *page.Env, root string) page.View {
	if !filepath.IsAbs(root) {
		return page.View{Content: kit.Column(0)}
	}
	l := newList(env, root)
	l.draw = func(statuses []connect.Status) []fyne.CanvasObject {
		var rows []fyne.CanvasObject
		for _, status := range only(statuses, func(status connect.Status) bool { return status.Connected }) {
			rows = append(rows, l.enforcementRow(status))
		}
		if len(rows) == 0 {
			return nil
		}
		return []fyne.CanvasObject{kit.Section(env.T("agents.inProject"), "", kit.Rows(rows...))}
	}
	return l.view(l.content)
}
