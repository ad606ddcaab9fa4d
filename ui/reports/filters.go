package reports

import (
	"slices"
	"strings"
	"time"

	"heed/domain/calibration"
	"heed/platform/agent"
	"heed/ui/kit"
	"heed/ui/page"
)

// lastDays are the ranges on offer, each ending now. After them comes a range of the person's own.
var lastDays = [...]int{0, 1, 7, 30, 90}

// filters is the bar of menus above the charts.
type filters struct {
	env     *page.Env
	changed func()
	chosen  calibration.Filter
	// days, unless zero, stands for From.
	days    int
	choices calibration.Choices

	bar                                  *kit.Box
	project, agent, rule, outcome, dates *kit.Select
	reset                                *kit.Button
}

func newFilters(env *page.Env, changed func()) *filters {
	f := &filters{env: env, changed: changed}
	menu := func(field *string, names *[]string) *kit.Select {
		return kit.NewSelect(nil, 0, func(index int) {
			*field = append([]string{""}, *names...)[index]
			f.update()
		})
	}
	f.project, f.agent, f.rule = menu(&f.chosen.Project, &f.choices.Projects), menu(&f.chosen.Agent, &f.choices.Agents), menu(&f.chosen.Rule, &f.choices.Rules)
	f.outcome = kit.NewSelect(nil, 0, func(index int) {
		f.chosen.Outcome = append([]calibration.Outcome{""}, calibration.Outcomes[:]...)[index]
		f.update()
	})
	f.dates = kit.NewSelect(nil, 0, f.chooseDates)
	f.reset = kit.NewButton(env.T("reports.clear"), f.clear).Quiet()
	f.bar = kit.Flow(8, f.project, f.agent, f.rule, f.outcome, f.dates, f.reset)
	f.bar.Hide()
	return f
}

func (f *filters) filter(now time.Time) calibration.Filter {
	filter := f.chosen
	if year, month, day := now.Date(); f.days > 0 {
		filter.From = time.Date(year, month, day+1-f.days, 0, 0, 0, 0, now.Location())
	}
	return filter
}

func (f *filters) set(chosen calibration.Filter) { f.chosen, f.days = chosen, 0 }

func (f *filters) clear() {
	f.set(calibration.Filter{})
	f.update()
}

func (f *filters) update() {
	f.offer(f.choices)
	f.changed()
}

// offer fills the menus. What is chosen stays on offer even if no record has it.
func (f *filters) offer(choices calibration.Choices) {
	env := f.env
	fill := func(menu *kit.Select, all string, names []string, chosen string, titles func([]string) []string) []string {
		if chosen != "" && !slices.Contains(names, chosen) {
			names = append(slices.Clip(names), chosen)
		}
		menu.SetOptions(append([]string{env.T(all)}, titles(names)...), slices.Index(names, chosen)+1)
		return names
	}
	f.choices.Projects = fill(f.project, "common.allProjects", choices.Projects, f.chosen.Project, env.ProjectNames)
	f.choices.Agents = fill(f.agent, "reports.allAgents", choices.Agents, f.chosen.Agent, func(names []string) (titles []string) {
		for _, name := range names {
			titles = append(titles, agent.Title(name))
		}
		return titles
	})
	f.choices.Rules = fill(f.rule, "reports.allRules", choices.Rules, f.chosen.Rule, slices.Clone)
	outcomes := []string{env.T("reports.allOutcomes")}
	for _, outcome := range calibration.Outcomes {
		outcomes = append(outcomes, outcomeName(env, outcome))
	}
	f.outcome.SetOptions(outcomes, f.chosen.Outcome.Index()+1)

	dates, selected := []string{env.T("reports.allTime")}, slices.Index(lastDays[:], f.days)
	for _, days := range lastDays[1:] {
		dates = append(dates, env.N("reports.lastDays", days))
	}
	if dates = append(dates, env.T("reports.chooseDates")); !f.chosen.From.IsZero() {
		dates, selected = append(dates, span(env, f.chosen.From, f.chosen.To)), len(dates)
	}
	f.dates.SetOptions(dates, selected)
	f.reset.SetVisible(f.chosen != calibration.Filter{} || f.days > 0)
}

func (f *filters) chooseDates(index int) {
	if index < len(lastDays) {
		f.days, f.chosen.From, f.chosen.To = lastDays[index], time.Time{}, time.Time{}
		f.update()
		return
	}
	env, now := f.env, time.Now()
	f.offer(f.choices) // the menu shows what holds until the dialog is confirmed
	first, last, problem := kit.NewField(env.T("reports.firstDay")), kit.NewField(env.T("reports.lastDay")), kit.Column(0)
	first.SetText(now.AddDate(0, 0, -14).Format(time.DateOnly))
	last.SetText(now.Format(time.DateOnly))
	var dialog *kit.Overlay
	confirm := func() {
		from, fromErr := time.ParseInLocation("2006-1-2", strings.TrimSpace(first.Text), time.Local)
		to, toErr := time.ParseInLocation("2006-1-2", strings.TrimSpace(last.Text), time.Local)
		if fromErr != nil || toErr != nil || to.Before(from) || from.Year() < 2000 {
			problem.Set(kit.Notice(kit.Danger, "", env.T("reports.badDates", "example", now.Format(time.DateOnly))))
			return
		}
		dialog.Close()
		f.days, f.chosen.From, f.chosen.To = 0, from, to.AddDate(0, 0, 1)
		f.update()
	}
	first.OnSubmitted, last.OnSubmitted = func(string) { confirm() }, func(string) { confirm() }
	dialog = kit.ShowDialog(env.Canvas(), 460, env.T("reports.datesTitle"), kit.Column(12, kit.Row(12,
		kit.Grow(kit.Column(4, kit.Label(env.T("reports.firstDay")), first)), kit.Grow(kit.Column(4, kit.Label(env.T("reports.lastDay")), last))), problem),
		kit.NewButton(env.T("common.cancel"), func() { dialog.Close() }), kit.NewButton(env.T("reports.showDates"), confirm).Primary())
}

// span writes a stretch of time that ends just before to, or has no end.
func span(env *page.Env, from, to time.Time) string {
	layout := env.T("common.dateLayout")
	first, last := from.Format(layout), to.Add(-time.Second).Format(layout)
	switch {
	case to.IsZero():
		return env.T("reports.since", "date", first)
	case to.Sub(from) <= time.Hour:
		return first + from.Format(" 15:04") + to.Format("–15:04")
	case first == last:
		return first
	}
	return first + " – " + last
}
