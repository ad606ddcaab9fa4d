// Package rules is the Rules page: every consequence rule, to search and read.
package rules

import (
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/interest"
	"heed/domain/policy"
	"heed/ui/kit"
	"heed/ui/page"
	"heed/ui/previews"
	"heed/ui/settings"
)

type rules struct {
	env    *page.Env
	loader page.Loader

	search                   *kit.Field
	dimension                *kit.Select
	count                    *kit.Text
	list                     *kit.List
	problem, results, detail *kit.Box
	split                    fyne.CanvasObject

	dimensions    []interest.Dimension
	all, matching []consequence.Rule
	// chosen is the id of the rule on show.
	chosen string
}

// Page makes the page. A record is a rule's id.
func Page(env *page.Env) page.View {
	p := &rules{env: env, count: kit.Note("").Line(), problem: kit.Column(0), results: kit.Layers(), detail: kit.Layers()}
	narrow := func() { p.list.Top(); p.filter() }
	p.search = kit.NewSearch(env.T("rules.search"), func(string) { narrow() })
	p.dimension = kit.NewSelect([]string{env.T("rules.allInterests")}, 0, func(int) { narrow() })
	p.list = kit.NewList(58, p.row)
	p.list.OnSelect = p.show
	p.split = kit.Split(p.list, p.detail)
	own := kit.NewButton(env.T("settings.rulesFile"), func() { env.Open(page.Settings, settings.Previews) }).Icon(kit.IconFile)
	return page.View{
		Content: kit.FullPage(kit.Header(env.T("nav.rules"), env.T("rules.about"), own), p.problem,
			kit.Row(10, kit.Grow(p.search), kit.Sized(200, p.dimension), kit.Sized(72, p.count.Right())), kit.Grow(p.results)),
		Refresh: p.refresh, Watch: p.watch,
		Open: func(id string) {
			if id != "" {
				p.dimension.SetOptions([]string{env.T("rules.allInterests")}, 0)
				p.search.SetText(id)
				p.chosen = id
			}
		},
	}
}

func (p *rules) watch() []string {
	if file := p.env.Settings().RulesFile; file != "" {
		return []string{p.env.Heed.Layout.Expand(file, p.env.Heed.Paths.Config)}
	}
	return nil
}

func (p *rules) refresh() {
	env := p.env
	page.Load(env, &p.loader, func() ([]consequence.Rule, error) {
		eng, _ := env.Heed.Engine(action.Call{}, policy.Grants{}) // the side bar reports broken settings
		return eng.Rules()
	}, func(all []consequence.Rule, err error) {
		if p.problem.Set(); err != nil {
			notice := kit.Notice(kit.Danger, env.T("rules.broken"), err.Error())
			if files := p.watch(); len(files) > 0 {
				notice.Add(env.OpenButton(files[0]))
			}
			p.problem.Set(notice)
		}
		p.dimensions = interest.All(env.Settings())
		names := []string{env.T("rules.allInterests")}
		for _, dimension := range p.dimensions {
			names = append(names, env.In(dimension.Label(env.Heed.Words)))
		}
		p.dimension.SetOptions(names, min(p.dimension.Selected(), len(p.dimensions)))
		// The person's own come first, then the order of the Interests page, which starts with their work.
		rank := func(rule consequence.Rule) int {
			if rule.Own {
				return -1
			}
			return slices.IndexFunc(p.dimensions, func(dimension interest.Dimension) bool { return dimension.Name == rule.Interest.Dimension })
		}
		p.all = slices.SortedStableFunc(slices.Values(all), func(a, b consequence.Rule) int { return rank(a) - rank(b) })
		p.filter()
	})
}

func (p *rules) interestOf(rule consequence.Rule) interest.Dimension {
	dimension, _ := interest.Of(p.env.Settings(), rule.Interest.Dimension)
	return dimension
}

func (p *rules) filter() {
	only := p.dimension.Selected() - 1
	p.matching = slices.DeleteFunc(slices.Clone(p.all), func(rule consequence.Rule) bool {
		return only >= 0 && rule.Interest.Dimension != p.dimensions[only].Name || !page.Matches(p.search.Text, rule.ID, rule.Action.Type, p.actions(rule),
			p.env.In(p.interestOf(rule).Label(p.env.Heed.Words)), p.env.In(rule.Disclosure.Plain()), p.env.In(rule.Disclosure.Exact()))
	})
	p.count.SetText(p.env.N("rules.count", len(p.matching)))
	if p.list.SetCount(len(p.matching)); len(p.matching) == 0 {
		p.results.Set(p.env.NoMatch())
		return
	}
	at := max(slices.IndexFunc(p.matching, func(rule consequence.Rule) bool { return rule.ID == p.chosen }), 0)
	p.results.Set(p.split)
	p.list.Mark(at)
	p.show(at)
}

func (p *rules) row(index int) fyne.CanvasObject {
	rule := p.matching[index]
	tone := previews.SeverityTone(rule.Consequence.Severity)
	return kit.Row(10, kit.Glyph(tone.Sign(), 16, tone.Ink()),
		kit.Grow(kit.Column(1, kit.Strong(rule.ID).Line(), kit.Note(p.sentence(rule.Disclosure.Plain())).Line())),
		kit.If(rule.Own, kit.Badge(kit.Accent, 0, p.env.T("rules.own")))).Pad(0, 10)
}

func (p *rules) show(index int) {
	p.chosen = p.matching[index].ID
	p.detail.Set(kit.NewScroll(p.describe(p.matching[index]).Pad(20, 20)))
}
