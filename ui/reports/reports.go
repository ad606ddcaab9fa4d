// Package reports is the Reports page: how Heed's predictions turned out, as
// charts that lead to the records behind them.
package reports

import (
	"cmp"
	"reflect"
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/calibration"
	"heed/store/journal"
	store "heed/store/reports"
	"heed/ui/kit"
	"heed/ui/page"
)

type reports struct {
	env *page.Env
	// reading brings the logs up to date, and summing applies the filter to them.
	reading, summing page.Loader
	reportDir        string
	index, journal   *store.Index
	logs             logs
	filters          *filters
	summed           summed

	stage, notices, body, exports *kit.Box
	overview                      fyne.CanvasObject
	charts                        *kit.Box
	everyRule                     bool
	// records is the list that a click on a chart has opened, if any.
	records *records
}

// logs are the Reports and the decisions at one moment.
type logs struct {
	reports, journal store.View
	choices          calibration.Choices
	// read is the share of the Reports that is in so far, from 0 to 1.
	read    float64
	problem error
}

// summed is the logs under one filter.
type summed struct {
	calibration.Summary
	filter      calibration.Filter
	view        store.View
	seen, asked int
	latest      []calibration.Record
}

// latestShown is how many records the overview lists.
const latestShown = 5

// Page makes the page. It opens at the records of one rule, if given its ID.
func Page(env *page.Env) page.View {
	r := &reports{env: env, journal: store.JournalIndex(env.Heed.Paths), notices: kit.Column(8), body: kit.Column(16), exports: kit.Row(8), charts: kit.Column(16)}
	r.filters = newFilters(env, r.sum)
	r.overview = kit.NewScroll(kit.Column(16, kit.Header(env.T("nav.reports"), env.T("reports.about"), r.exports), r.filters.bar, r.notices, kit.Grow(r.body)).
		Inset(24, 28, 24, 28).MaxWidth(1100))
	r.stage = kit.Layers(r.overview)
	return page.View{Content: r.stage, Refresh: r.refresh, Watch: r.watch, Back: r.back, Open: func(rule string) {
		if r.closeRecords(); rule != "" {
			r.filters.set(calibration.Filter{Rule: rule})
		}
	}}
}

func (r *reports) log() store.Reports {
	return store.Open(r.env.Heed.Paths, r.env.Settings().ReportDir)
}

func (r *reports) watch() []string {
	return []string{r.log().Path(), journal.Open(r.env.Heed.Paths).Path()}
}

func (r *reports) refresh() {
	if log := r.log(); r.index == nil || r.reportDir != log.Dir {
		r.index, r.reportDir = log.Index(r.env.Heed.Paths), log.Dir
	}
	index, known := r.index, r.logs
	page.Load(r.env, &r.reading, func() (fresh logs, _ error) {
		// A log that has never been indexed shows its newest records at once, and more as they are read.
		next := time.Now()
		view, changed, err := index.Refresh(func(partial store.View, share float64) bool {
			if time.Now().After(next) {
				next = time.Now().Add(time.Second)
				sofar := logs{reports: partial, choices: partial.Table.Choices(), read: share}
				kit.Post(func() { r.take(sofar) })
			}
			return true
		})
		decisions, _, journalErr := r.journal.Refresh(nil)
		if fresh = (logs{view, decisions, known.choices, 1, cmp.Or(err, journalErr)}); changed || known.read < 1 {
			fresh.choices = view.Table.Choices()
		}
		return fresh, nil
	}, func(fresh logs, _ error) { r.take(fresh) })
}

func (r *reports) take(fresh logs) {
	r.logs = fresh
	r.filters.offer(fresh.choices)
	if r.sum(); r.records != nil {
		r.records.follow(fresh.reports)
	}
}

func (r *reports) sum() {
	logs, filter := r.logs, r.filters.filter(time.Now())
	page.Load(r.env, &r.summing, func() (result summed, err error) {
		result = summed{Summary: logs.reports.Table.Summarize(filter, time.Now()), filter: filter, view: logs.reports}
		result.seen, result.asked = logs.journal.Table.Calls(filter)
		result.latest, err = logs.reports.Newest(filter, 0, latestShown)
		return result, err
	}, func(result summed, err error) {
		// Each call of an agent changes the figures. The charts stay, so that the pointer keeps its place in them.
		same := reflect.DeepEqual(r.summed.Summary, result.Summary)
		if r.summed = result; !same && result.Outcomes.Total() > 0 {
			r.drawCharts()
		}
		r.show(cmp.Or(logs.problem, err))
	})
}

func (r *reports) show(problem error) {
	env, summed := r.env, r.summed
	total, skipped := summed.view.Table.Size()
	reading := r.logs.read < 1
	r.notices.Set(env.Problem(problem),
		kit.If(reading, kit.Row(10, kit.Meter(kit.Accent, float32(r.logs.read), 120), kit.Grow(kit.Note(env.T("reports.reading"))))))
	r.filters.bar.SetVisible(total > 0)
	r.exports.Set(kit.If(summed.Outcomes.Total() > 0, r.exportButton(".csv")), kit.If(summed.Outcomes.Total() > 0, r.exportButton(".json")))
	footnote := kit.If(skipped > 0, kit.Caption(env.N("reports.skipped", skipped)))
	switch {
	case total == 0:
		r.body.Set(kit.If(summed.seen > 0, r.figures()),
			kit.Grow(kit.Panel(kit.Empty(kit.IconChart, env.T("reports.none"), env.T("reports.noneHint")))), footnote)
	case summed.Outcomes.Total() == 0:
		r.body.Set(r.figures(), kit.Grow(kit.Panel(kit.Empty(kit.IconSearch, env.T("common.noMatch"), env.T("reports.noMatchHint"),
			kit.NewButton(env.T("reports.clear"), r.filters.clear)))), footnote)
	default:
		r.body.Set(r.figures(), r.charts, r.latestSection(), footnote)
	}
}

func (r *reports) drawCharts() { r.charts.Set(r.outcomesCard(), r.reliabilityCard(), r.rulesSection()) }

func (r *reports) figures() fyne.CanvasObject {
	env, summed := r.env, r.summed
	figure := func(value, label, note string) fyne.CanvasObject {
		return kit.Grow(kit.Panel(kit.Column(0, kit.Note(env.T(label)).Line(), kit.Title(value).Line(), kit.Caption(note).Lines(2)).Pad(12, 14)))
	}
	tested, cameTrue := summed.Tested()
	share := "–"
	if tested > 0 {
		share = percent(float64(cameTrue) / float64(tested))
	}
	return kit.Row(12,
		figure(page.Number(summed.seen), "reports.seen", env.T("reports.seenNote")),
		figure(page.Number(summed.asked), "reports.asked", env.T("reports.askedNote", "percent", percent(float64(summed.asked)/float64(max(1, summed.seen))))),
		figure(page.Number(summed.Caught), "reports.caught", env.T("reports.caughtNote")),
		figure(share, "reports.cameTrue", env.N("reports.cameTrueNote", tested))).Stretch()
}

func (r *reports) latestSection() fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, record := range r.summed.latest {
		rows = append(rows, kit.NewControl(recordRow(r.env, record), 10, func() {
			r.openRecords(func(*calibration.Filter) {})
			r.records.open(record, true)
		}))
	}
	all := kit.NewButton(r.env.N("reports.allRecords", r.summed.Outcomes.Total()), func() { r.openRecords(func(*calibration.Filter) {}) })
	return kit.Section(r.env.T("reports.latest"), "", kit.Rows(rows...), all).Inset(8, 0, 0, 0)
}

// openRecords lists the records behind one part of a chart.
func (r *reports) openRecords(narrow func(*calibration.Filter)) {
	filter := r.summed.filter
	narrow(&filter)
	r.records = newRecords(r.env, r.stage, filter, r.closeRecords)
	r.records.follow(r.summed.view)
}

func (r *reports) closeRecords() {
	r.records = nil
	r.stage.Set(r.overview)
}

func (r *reports) back() {
	if r.records != nil {
		r.records.back()
	}
}
