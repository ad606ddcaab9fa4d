// Package interests is the Interests page: how much each kind of loss weighs.
package interests

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/interest"
	"heed/domain/policy"
	"heed/ui/kit"
	"heed/ui/page"
)

type interests struct {
	env    *page.Env
	groups *kit.Box
	// names are the dimensions on show, and rows bring each up to date.
	names []string
	rows  []func(interest.Dimension)
}

// Page makes the page.
func Page(env *page.Env) page.View {
	p := &interests{env: env, groups: kit.Column(24)}
	return page.View{Refresh: p.refresh, Content: kit.Page(
		kit.Column(10, kit.Header(env.T("nav.interests"), env.T("interests.about"), kit.NewButton(env.T("interests.add"), p.add).Icon(kit.IconPlus).Primary()),
			kit.NewDisclosure(env.T("interests.how"), p.explanation)),
		p.groups)}
}

func (p *interests) explanation() fyne.CanvasObject {
	card := kit.Column(8, kit.Note(p.env.T("interests.formula")).Tone(kit.Plain))
	for _, tier := range interest.Tiers() {
		card.Add(kit.Fact(p.env.Say(tier.Name()), kit.Note(p.env.Say(tier.About())).Tone(kit.Plain)))
	}
	return kit.Card(card)
}

func (p *interests) refresh() {
	all := interest.All(p.env.Settings())
	if !slices.EqualFunc(all, p.names, func(dimension interest.Dimension, name string) bool { return dimension.Name == name }) {
		p.draw(all)
	}
	for i, dimension := range all {
		p.rows[i](dimension)
	}
}

func (p *interests) draw(all []interest.Dimension) {
	p.names, p.rows = nil, nil
	var sections, rows []fyne.CanvasObject
	for i, dimension := range all {
		if rows = append(rows, p.row(dimension)); i+1 < len(all) && all[i+1].Group == dimension.Group {
			continue
		}
		heads := kit.Row(8, kit.Sized(tierWidth, kit.Label(p.env.T("interests.tier")).Center()), kit.Sized(weightWidth, kit.Label(p.env.T("interests.weight")).Center())).Inset(0, 16, 0, 0)
		at := len(sections)
		if dimension.Group == interest.Own {
			at = 0 // where the person sees it appear
		}
		sections, rows = slices.Insert(sections, at, fyne.CanvasObject(kit.Section(p.env.Say(dimension.Group.Name()), "", kit.Rows(rows...), heads))), nil
	}
	p.groups.Set(sections...)
}

const tierWidth, weightWidth = 148, 104

func (p *interests) tierNames() (names []string) {
	for _, tier := range interest.Tiers() {
		names = append(names, p.env.Say(tier.Name()))
	}
	return names
}

func (p *interests) row(dimension interest.Dimension) fyne.CanvasObject {
	env, name, own, tiers := p.env, dimension.Name, dimension.Group == interest.Own, p.tierNames()
	change := func(edit func(*policy.Interest)) {
		env.UpdateSettings(func(s *policy.Settings) { store(s, name, edit) })
	}
	tier := kit.NewSelect(tiers, 0, func(index int) {
		change(func(chosen *policy.Interest) { chosen.Tier = string(interest.Tiers()[index]) })
	})
	weight := kit.NewStepper(kit.Stops(0, 100, 10), 0, page.Hundredths, func(hundredths int) {
		change(func(chosen *policy.Interest) { chosen.Weight = new(float64(hundredths) / 100) })
	})
	weight.Width(weightWidth)
	label, about, undo := kit.Body("").Lines(2), env.In(dimension.About(env.Heed.Words)), "interests.reset"
	if own {
		about, undo = env.T("interests.inRules", "name", name), "common.remove"
	}
	reset := kit.NewButton(env.T(undo), func() { env.UpdateSettings(func(s *policy.Settings) { delete(s.Interests, name) }) }).Quiet()
	p.names, p.rows = append(p.names, name), append(p.rows, func(now interest.Dimension) {
		label.SetText(env.In(now.Label(env.Heed.Words)))
		tier.SetOptions(tiers, slices.Index(interest.Tiers(), now.Tier))
		weight.SetValue(int(math.Round(100 * now.Weight)))
		reset.SetVisible(own || now != interest.Default(name))
	})
	return kit.Row(8, kit.Grow(kit.Column(1, label, kit.Note(about))), reset, kit.Sized(tierWidth, tier), weight).Pad(10, 16)
}

func store(s *policy.Settings, name string, edit func(*policy.Interest)) {
	if s.Interests == nil {
		s.Interests = map[string]policy.Interest{}
	}
	chosen := s.Interests[name]
	edit(&chosen)
	s.Interests[name] = chosen
}
