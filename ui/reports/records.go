package reports

import (
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/calibration"
	"heed/platform/agent"
	store "heed/store/reports"
	"heed/ui/kit"
	"heed/ui/page"
)

// pageSize is how many records are read at a time. A list of a million rows
// could not be scrolled to any one of them.
const pageSize = 200

// records lists the records that pass one filter, and shows one of them.
type records struct {
	env    *page.Env
	stage  *kit.Box
	filter calibration.Filter
	leave  func()
	loader page.Loader

	view        store.View
	skip, total int
	listed      []calibration.Record
	// opened is set while one record is on show, and direct if the list never was.
	opened, direct bool

	content       fyne.CanvasObject
	body, turning *kit.Box
	list          *kit.List
	panel         fyne.CanvasObject
}

func backButton(label string, back func()) fyne.CanvasObject {
	button := kit.NewButton(label, back).Icon(kit.IconBack).Quiet()
	button.Pad(0, 6).Height(26)
	return kit.Row(0, button)
}

func newRecords(env *page.Env, stage *kit.Box, filter calibration.Filter, leave func()) *records {
	r := &records{env: env, stage: stage, filter: filter, leave: leave, body: kit.Layers(), turning: kit.Row(8)}
	r.list = kit.NewList(56, func(index int) fyne.CanvasObject { return recordRow(env, r.listed[index]).Pad(0, 12) })
	r.list.OnOpen = func(index int) { r.open(r.listed[index], false) }
	r.panel = kit.Fit(kit.Panel(r.list).Pad(4, 4))
	r.content = kit.FullPage(kit.Column(6, backButton(env.T("nav.reports"), leave), kit.Header(env.T("reports.records"), "", r.turning)), r.chips(), kit.Grow(r.body))
	env.Canvas().Unfocus()
	stage.Set(r.content)
	return r
}

// chips say what the list is narrowed to.
func (r *records) chips() fyne.CanvasObject {
	env, filter := r.env, r.filter
	icon, tone := signOf(filter.Outcome)
	return kit.Flow(6,
		kit.If(filter.Outcome != "", kit.Badge(tone, icon, outcomeName(env, filter.Outcome))),
		kit.If(!filter.From.IsZero(), kit.Badge(kit.Muted, kit.IconClock, span(env, filter.From, filter.To))),
		kit.If(filter.Band != 0, kit.Badge(kit.Muted, kit.IconScale, env.T("reports.tip.stated", "percent", bandName(filter.Band)))),
		kit.If(filter.Rule != "", kit.Badge(kit.Muted, kit.IconBook, filter.Rule)),
		kit.If(filter.Project != "", kit.Badge(kit.Muted, kit.IconFolder, env.Short(filter.Project))),
		kit.If(filter.Agent != "", kit.Badge(kit.Muted, kit.IconAgent, agent.Title(filter.Agent))),
		kit.If(filter.Rule != "", kit.NewButton(env.T("reports.readRule"), func() { env.Open(page.Rules, filter.Rule) }).Quiet()))
}

// follow takes in new records, but not while the person is reading older ones.
func (r *records) follow(view store.View) {
	if r.skip == 0 {
		r.view = view
		r.load()
	}
}

func (r *records) load() {
	view, filter, skip := r.view, r.filter, r.skip
	var total int
	page.Load(r.env, &r.loader, func() ([]calibration.Record, error) {
		total = view.Table.Count(filter)
		return view.Newest(filter, skip, pageSize)
	}, func(listed []calibration.Record, err error) {
		r.listed, r.total = listed, total
		r.list.SetCount(len(listed))
		r.turning.Set(r.turners()...)
		switch {
		case err != nil:
			r.body.Set(kit.Column(0, r.env.Problem(err)))
		case total == 0:
			r.body.Set(r.env.NoMatch())
		default:
			r.body.Set(r.panel)
		}
	})
}

func (r *records) turners() []fyne.CanvasObject {
	env := r.env
	if r.total <= pageSize {
		return []fyne.CanvasObject{kit.Note(env.N("reports.recordCount", r.total)).Line()}
	}
	turner := func(key string, skip int) fyne.CanvasObject {
		button := kit.NewButton(env.T(key), func() {
			r.skip = skip
			r.list.Mark(-1)
			r.list.Top()
			r.load()
		})
		button.SetEnabled(skip >= 0 && skip < r.total)
		return button
	}
	where := env.T("reports.range", "first", page.Number(r.skip+1), "last", page.Number(min(r.skip+pageSize, r.total)), "total", page.Number(r.total))
	return []fyne.CanvasObject{kit.Note(where).Line(), turner("reports.newer", r.skip-pageSize), turner("reports.older", r.skip+pageSize)}
}

func (r *records) open(record calibration.Record, direct bool) {
	r.opened, r.direct = true, direct
	from := r.env.T("reports.records")
	if direct {
		from = r.env.T("nav.reports")
	}
	r.env.Canvas().Unfocus()
	r.stage.Set(recordView(r.env, record, backButton(from, r.back)))
}

func (r *records) back() {
	if !r.opened || r.direct {
		r.leave()
		return
	}
	r.opened = false
	r.stage.Set(r.content)
	r.env.Canvas().Focus(r.list)
}

func recordRow(env *page.Env, record calibration.Record) *kit.Box {
	icon, tone := signOf(record.Outcome)
	facts := kit.Row(0, kit.Caption(outcomeName(env, record.Outcome)).Tone(tone).Line(),
		kit.Grow(kit.Caption(" · "+strings.Join([]string{filepath.Base(record.Project), agent.Title(record.Agent), env.Ago(record.Time)}, " · ")).Line()))
	return kit.Item{Icon: icon, Tone: tone, Title: kit.Mono(strings.Join(strings.Fields(record.Summary), " ")).Line(), Detail: facts, Trailing: []fyne.CanvasObject{
		kit.If(record.Saved > 0, kit.Badge(kit.Good, kit.IconShieldCheck, env.N("reports.savedCount", record.Saved))),
		kit.Glyph(kit.IconChevronRight, 16, kit.Muted.Ink()),
	}}.Row()
}
