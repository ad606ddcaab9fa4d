// Package advisories is the Advisories page: sandbox failures and the sentinel's
// events, grouped by cause, each with its diagnosis and its way forward.
package advisories

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/advisory"
	"heed/domain/words"
	"heed/platform/advice"
	store "heed/store/advisories"
	"heed/ui/kit"
	"heed/ui/page"
)

type advisories struct {
	env     *page.Env
	store   store.Store
	feed    *store.Feed
	library *advisory.Library
	loader  page.Loader

	all []advisory.Record
	// titles names the families in all.
	titles map[string]words.Text
	rows   []row
	// wanted is the record to show, and opened is set until the first load after the person came to the page.
	wanted string
	opened bool

	filters      *filters
	list         *kit.List
	detail       *detail
	markAll      *kit.Button
	stage, split *kit.Box
}

// Page makes the page. It opens at a record, if given its ID.
func Page(env *page.Env) page.View {
	a := &advisories{env: env, store: store.Open(env.Heed.Paths), library: advice.Library(), stage: kit.Column(12)}
	a.library.Home = env.Heed.Layout.Home
	a.feed, a.detail = a.store.Feed(), newDetail(env, a.library)
	a.filters = newFilters(env, func() { a.list.Top(); a.show(nil) })
	a.list = kit.NewList(rowHeight, a.row)
	a.list.OnSelect, a.list.OnOpen = a.moveTo, a.choose
	a.split = kit.Grow(kit.Split(a.list, a.detail.stage))
	a.markAll = kit.NewButton(env.T("advisories.markAll"), func() { a.markRead(a.filters.apply(a.all)...) }).Icon(kit.IconCheck)
	a.markAll.Hide()
	return page.View{
		Content: kit.FullPage(kit.Header(env.T("nav.advisories"), env.T("advisories.about"), a.markAll), kit.Grow(a.stage)),
		Refresh: a.refresh, Watch: page.Paths(a.store.Path()), Open: a.open,
	}
}

func (a *advisories) open(id string) {
	if a.wanted, a.opened = id, true; id != "" {
		a.filters.clear()
	}
}

func (a *advisories) refresh() {
	type loaded struct {
		all    []advisory.Record
		titles map[string]words.Text
	}
	page.Load(a.env, &a.loader, func() (loaded, error) {
		_, err := a.feed.Update()
		fresh := loaded{a.feed.Records(), map[string]words.Text{}}
		for _, record := range fresh.all {
			if _, known := fresh.titles[record.Family]; !known {
				fresh.titles[record.Family] = a.library.Explain(record).Title
			}
		}
		return fresh, err
	}, func(fresh loaded, err error) {
		a.all, a.titles = fresh.all, fresh.titles
		a.filters.offer(a.all, a.titles)
		a.show(err)
	})
}

func (a *advisories) show(problem error) {
	env, matching := a.env, a.filters.apply(a.all)
	a.rows = grouped(matching)
	a.list.SetCount(len(a.rows))
	a.markAll.SetVisible(slices.ContainsFunc(matching, isUnread))
	switch {
	case len(a.all) == 0:
		a.stage.Set(env.Problem(problem), kit.Grow(kit.Panel(kit.Empty(kit.IconIdea, env.T("advisories.none"), env.T("advisories.noneHint")))))
	case len(matching) == 0:
		showAll := kit.NewButton(env.T("advisories.clear"), func() { a.filters.clear(); a.show(nil) })
		a.stage.Set(a.filters.bar, kit.Grow(kit.Panel(kit.Empty(kit.IconSearch, env.T("common.noMatch"), env.T("advisories.noMatchHint"), showAll))))
	default:
		a.stage.Set(env.Problem(problem), a.filters.bar, a.split)
		a.keepSelection()
	}
	a.opened = false
}

// keepSelection marks nothing read unless the person has just come to the page:
// what arrives while they are away must still be news.
func (a *advisories) keepSelection() {
	at := slices.IndexFunc(a.rows, func(r row) bool { return r.members == 0 && r.ID == a.wanted })
	if at < 0 && a.opened {
		at = slices.IndexFunc(a.rows, func(r row) bool { return r.members == 0 && r.Unread })
	}
	if at = max(at, 1); a.opened {
		a.choose(at)
		return
	}
	a.list.Mark(at)
	a.wanted = a.rows[at].ID
	a.detail.show(a.rows[at].Record)
}

// moveTo steps over a heading in the direction that the keys were going.
func (a *advisories) moveTo(index int) {
	if a.rows[index].members > 0 {
		if index > 0 && a.rows[index+1].ID == a.wanted {
			index--
		} else {
			index++
		}
	}
	a.choose(index)
}

func (a *advisories) choose(index int) {
	record := a.rows[index].Record
	a.wanted, a.opened = record.ID, false
	if index == 1 {
		a.list.Top()
	}
	a.list.Select(index)
	a.detail.show(record)
	a.markRead(record)
}

func isUnread(record advisory.Record) bool { return record.Unread }

func (a *advisories) markRead(records ...advisory.Record) {
	var ids []string
	for _, record := range records {
		if record.Unread {
			ids = append(ids, record.ID)
		}
	}
	if len(ids) > 0 {
		a.env.Do(func() error { return a.store.MarkRead(ids...) }, a.refresh)
	}
}

// CountUnread keeps the count beside the page in the side bar.
func CountUnread(ctx context.Context, env *page.Env) {
	stored := store.Open(env.Heed.Paths)
	feed := stored.Feed()
	page.Follow(ctx, func() {
		_, _ = feed.Update() // the page reports a log that cannot be read
		env.SetBadge(page.Advisories, feed.Unread())
	}, stored.Path())
}

func agentOf(record advisory.Record) string { return cmp.Or(record.AgentName, record.Agent) }

func dot() fyne.CanvasObject { return kit.Layers().Width(8).Height(8).Fill(kit.Accent.Ink(), 4) }
