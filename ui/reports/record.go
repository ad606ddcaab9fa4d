package reports

import (
	"path/filepath"

	"fyne.io/fyne/v2"

	"heed/domain/calibration"
	"heed/domain/change"
	"heed/platform/agent"
	"heed/platform/vault"
	"heed/ui/kit"
	"heed/ui/page"
)

// recordView sets one call's predictions beside what was observed.
func recordView(env *page.Env, record calibration.Record, back fyne.CanvasObject) fyne.CanvasObject {
	icon, tone := signOf(record.Outcome)
	title := kit.Row(12, kit.Tile(icon, tone, 44), kit.Grow(kit.Column(0, kit.Title(outcomeName(env, record.Outcome)).Line(), kit.Note(env.T("reports.means."+string(record.Outcome))))))
	answer := env.T("reports.answer.none")
	if record.Answer != "" {
		answer = env.T("reports.answer." + string(record.Answer))
	} else if record.Outcome == calibration.Rejected {
		answer = env.T("reports.answer.denied")
	}
	facts := kit.Flow(6, kit.Badge(kit.Muted, kit.IconFolder, env.Short(record.Project)), kit.Badge(kit.Muted, kit.IconAgent, agent.Title(record.Agent)),
		kit.Badge(kit.Muted, kit.IconClock, env.When(record.Time)), kit.Badge(kit.Muted, kit.IconMessage, answer),
		kit.If(record.Failed, kit.Badge(kit.Caution, kit.IconFailed, env.T("reports.failed"))))
	return kit.Page(kit.Column(12, back, title, env.Code(record.Summary, 6), facts),
		kit.Row(16, kit.Grow(kit.Section(env.T("reports.predicted"), "", predicted(env, record))), kit.Grow(kit.Section(env.T("reports.observed"), "", observed(env, record)))).Start(),
		hint(env, record))
}

func predicted(env *page.Env, record calibration.Record) fyne.CanvasObject {
	if len(record.Predictions) == 0 {
		return kit.Blank(kit.IconMinus, env.T("reports.noPrediction"))
	}
	var rows []fyne.CanvasObject
	for _, prediction := range record.Predictions {
		icon, tone := signOf(prediction.Outcome)
		claim := env.In(prediction.Claim)
		rows = append(rows, kit.Column(8, kit.If(claim != "", kit.Body(claim)), kit.Flow(8,
			kit.Badge(tone, icon, outcomeName(env, prediction.Outcome)),
			kit.Caption(env.T("reports.tip.stated", "percent", percent(prediction.Confidence))+" · "+prediction.Rule).Line())).Pad(12, 14))
	}
	return kit.Rows(rows...)
}

func observed(env *page.Env, record calibration.Record) fyne.CanvasObject {
	switch {
	case record.Outcome == calibration.Rejected:
		return kit.Blank(kit.IconBan, env.T("reports.neverRan"))
	case len(record.Observed) == 0 && record.Outcome == calibration.Unobserved:
		return kit.Blank(kit.IconHelp, env.T("reports.outOfSight"))
	case len(record.Observed) == 0:
		return kit.Blank(kit.IconCheck, env.T("reports.noChange"))
	}
	var rows []fyne.CanvasObject
	named := 0
	for _, one := range record.Observed {
		name := vault.Label(change.Name(record.Project), change.Change{Subject: one.Subject, Name: change.Name(one.Name)})
		if filepath.IsAbs(name) {
			name = env.Short(name)
		}
		fate := env.T("report.fate." + string(one.Fate))
		if one.Subject != change.File {
			fate += " · " + env.T("recovery.subject."+string(one.Subject))
		}
		if one.Fate.Lost() {
			named++
		}
		rows = append(rows, kit.Row(8, kit.Grow(kit.Column(0, kit.Body(name).Path(), kit.Caption(fate).Line())),
			kit.If(one.Fate.Lost() && !one.Foreseen, kit.Badge(kit.Danger, kit.IconDanger, env.T("reports.unforeseen")))).Pad(8, 14))
	}
	if record.Lost > named {
		rows = append(rows, kit.Layers(kit.Note(env.N("recovery.more", record.Lost-named))).Pad(10, 14))
	}
	return kit.Rows(rows...)
}

// hint is the record's own, but for a button where that names a command.
func hint(env *page.Env, record calibration.Record) fyne.CanvasObject {
	switch {
	case record.Saved > 0:
		return kit.Notice(kit.Good, "", env.N("reports.restorable", record.Saved),
			kit.NewButton(env.T("recovery.project.open"), func() { env.Open(page.Recovery, record.Snapshot) }).Icon(kit.IconHistory).Primary())
	case record.Lost > 0:
		return kit.Notice(kit.Caution, "", env.Say(record.Hint))
	}
	return kit.If(record.Hint.Key != "", kit.Notice(kit.Muted, "", env.Say(record.Hint)))
}
