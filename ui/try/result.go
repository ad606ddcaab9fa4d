package try

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/words"
	"heed/ui/kit"
	"heed/ui/page"
	"heed/ui/previews"
)

// mostActions keeps a loop over a thousand files readable.
const mostActions = 40

func (t *trial) sections(env *page.Env) []fyne.CanvasObject {
	verdict := page.LookOf(t.Verdict, t.Save)
	all := []fyne.CanvasObject{
		env.Problem(t.fault),
		kit.Row(14, kit.Tile(verdict.Icon, verdict.Tone, 40), kit.Grow(kit.Column(1,
			kit.Heading(env.T("try.verdict."+verdict.Name)), kit.If(t.Verdict != gate.Ask, kit.Note(env.In(t.card.Reason)).Tone(kit.Plain))))).
			Pad(14, 16).Fill(verdict.Tone.Wash(), 10).Border(kit.Mix(kit.Colors.Surface, verdict.Tone.Ink(), 0.3)),
	}
	if t.Verdict == gate.Ask {
		all = append(all, kit.Section(env.T("try.preview"), "", kit.Card(previews.NewBody(env, t.card).Content, kit.Divider(), previews.Costs(env, t.card))))
	}
	return append(all,
		kit.Section(env.T("try.actions"), env.T("try.actionsAbout"), t.actions(env)),
		kit.Section(env.T("try.scores"), env.T("try.scoresAbout", "threshold", fmt.Sprintf("%.2f", t.settings.RelevanceThreshold), "budget", page.Number(t.settings.AttentionBudget)), t.scores(env)),
		kit.If(t.Verdict != gate.Ask, previews.Scope(env, t.card)))
}

func (t *trial) actions(env *page.Env) fyne.CanvasObject {
	if len(t.findings) == 0 {
		return kit.Blank(kit.IconEye, env.T("try.noActions"))
	}
	var rows []fyne.CanvasObject
	for _, finding := range t.findings[:min(len(t.findings), mostActions)] {
		look, place := page.LookOf(finding.Verdict, finding.Save), finding.Effect().Place
		if finding.Kind == action.PathTarget && finding.Remote == "" {
			if place = t.card.Near(place); place == "." {
				place = env.T("try.wholeProject")
			}
		}
		seen := t.state(env, finding)
		rows = append(rows, kit.Item{
			Title: kit.Strong(env.Effect(finding.Type, place)).Lines(3),
			Detail: kit.Column(2, kit.If(finding.Source != "", kit.Mono(finding.Source).Tone(kit.Muted).Line()),
				kit.If(seen != "", kit.Note(seen)), kit.If(finding.Reason.Key != "", kit.Note(env.Say(finding.Reason)).Tone(kit.Plain))),
			Trailing: []fyne.CanvasObject{kit.Badge(look.Tone, look.Icon, env.T("try.short."+look.Name))},
		}.Row())
	}
	if len(t.findings) > mostActions {
		rows = append(rows, kit.Layers(kit.Note(env.N("card.more", len(t.findings)-mostActions))).Pad(10, 14))
	}
	return kit.Rows(rows...)
}

// state is what Heed saw at an action's target.
func (*trial) state(env *page.Env, finding gate.Finding) string {
	var seen []string
	add := func(holds bool, text string) {
		if holds {
			seen = append(seen, text)
		}
	}
	stake := finding.Stake
	add(finding.Zone != "", env.T("try.zone."+string(finding.Zone)))
	add(finding.Unresolved, env.T("try.unresolved"))
	add(finding.Elevated, env.T("try.elevated"))
	add(stake.BuildOutput, env.T("card.checked.buildOutput"))
	add(len(stake.Files) > 0, env.N("try.onlyFiles", len(stake.Files), "size", words.Size(stake.Bytes())))
	add(len(stake.Commits) > 0, env.N("try.onlyCommits", len(stake.Commits)))
	add(stake.Exists && stake.Empty() && !stake.BuildOutput, env.T("try.nothingUnique"))
	add(finding.Remembered, env.T("try.remembered"))
	return page.Capital(strings.Join(seen, " · "))
}

func (t *trial) scores(env *page.Env) fyne.CanvasObject {
	if len(t.assessment.All) == 0 {
		return kit.Blank(kit.IconBook, env.T("try.noRules"))
	}
	var rows []fyne.CanvasObject
	for _, effect := range t.assessment.All {
		tone, fate := kit.Muted, "try.overBudget"
		switch selected := slices.ContainsFunc(t.assessment.Selected, func(other consequence.Consequence) bool { return other.Rule == effect.Rule }); {
		case effect.Mark == consequence.ValueJudgment:
			tone, fate = kit.Caution, "try.flagged"
		case selected:
			tone, fate = kit.Accent, "try.selected"
		case effect.Relevance < t.settings.RelevanceThreshold:
			fate = "try.belowThreshold"
		}
		row := kit.Item{
			Title: kit.Body(env.In(effect.Life)), Detail: kit.Note(effect.Rule + " · " + env.In(effect.Interest)).Line(),
			Trailing: []fyne.CanvasObject{kit.Column(2,
				kit.Row(8, kit.Meter(tone, float32(effect.Relevance), 80), kit.Strong(fmt.Sprintf("%.2f", effect.Relevance)).Line()),
				kit.Caption(env.T(fate)).Tone(tone).Right()).Width(124)},
		}.Row()
		rows = append(rows, kit.NewControl(row, 10, func() { env.Open(page.Rules, effect.Rule) }))
	}
	return kit.Rows(rows...)
}
