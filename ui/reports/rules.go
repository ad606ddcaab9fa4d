package reports

import (
	"fyne.io/fyne/v2"

	"heed/domain/calibration"
	"heed/ui/kit"
	"heed/ui/page"
)

const rulesInView = 8

func ruleCells(name fyne.CanvasObject, numbers ...fyne.CanvasObject) *kit.Box {
	row := kit.Row(4, kit.Grow(name))
	for _, number := range numbers {
		row.Add(kit.Sized(74, number))
	}
	return row
}

func (r *reports) rulesSection() fyne.CanvasObject {
	env, rules := r.env, r.summed.Rules
	if len(rules) == 0 {
		return nil
	}
	heading := func(key string) fyne.CanvasObject { return kit.Label(env.T(key)).Line().Right() }
	head := ruleCells(kit.Label(env.T("reports.rule")).Line(), heading("reports.predictions"), heading("reports.stated"), heading("reports.cameTrue"), heading("reports.approved"))
	shown := len(rules)
	var more fyne.CanvasObject
	if shown > rulesInView && !r.everyRule {
		shown, more = rulesInView, kit.NewButton(env.N("reports.everyRule", len(rules)), func() { r.everyRule = true; r.drawCharts() })
	}
	rows := []fyne.CanvasObject{head.Pad(10, 16)}
	for _, rule := range rules[:shown] {
		rows = append(rows, kit.NewControl(r.ruleRow(rule).Pad(6, 16).MinHeight(48), 10, func() {
			r.openRecords(func(filter *calibration.Filter) { filter.Rule = rule.Rule })
		}))
	}
	return kit.Section(env.T("reports.byRule"), env.T("reports.byRuleNote"), kit.Rows(rows...), more).Inset(8, 0, 0, 0)
}

func (r *reports) ruleRow(rule calibration.RuleScore) *kit.Box {
	env := r.env
	share := func(part, whole int, tone kit.Tone) fyne.CanvasObject {
		if whole == 0 {
			return kit.Note("–").Line().Right()
		}
		return kit.Column(0, kit.Note(percent(float64(part)/float64(whole))).Tone(tone).Line().Right(),
			kit.Caption(env.T("reports.ofCases", "number", page.Number(whole))).Line().Right())
	}
	stated, tone := "–", kit.Plain
	if rule.Tested > 0 {
		stated = percent(rule.Stated())
	}
	var flag fyne.CanvasObject
	switch {
	case rule.OverConfident():
		flag, tone = kit.Badge(kit.Caution, kit.IconWarning, env.T("reports.overConfident")), kit.Caution
	case rule.AlwaysApproved():
		flag = kit.Badge(kit.Accent, kit.IconCheck, env.T("reports.alwaysApproved"))
	}
	return ruleCells(kit.Flow(8, kit.Mono(rule.Rule).Line(), flag), kit.Note(page.Number(rule.Fired)).Tone(kit.Plain).Line().Right(),
		kit.Note(stated).Tone(kit.Plain).Line().Right(), share(rule.CameTrue, rule.Tested, tone), share(rule.Approved, rule.Asked, kit.Plain))
}
