package previews

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/consequence"
	"heed/domain/preview"
	"heed/domain/state"
	"heed/domain/words"
	"heed/ui/kit"
	"heed/ui/page"
)

const (
	commandLines = 6
	// rowsAtFirst is how many files and commits are listed before Details is opened.
	rowsAtFirst = 5
)

// Body is what a card says, without its choices.
type Body struct {
	Content *kit.Box
	Details *kit.Disclosure
}

// NewBody lays a card out.
func NewBody(env *page.Env, card preview.Card) Body {
	tone, lead := kit.Caution, kit.Column(6, kit.Lead(env.In(card.Reason)).Lines(6))
	for i, effect := range card.Consequences {
		if tone = max(tone, SeverityTone(effect.Severity)); effect.Life.EN != card.Reason.EN {
			lead.Add(kit.Body(env.In(effect.Life)).Lines(6))
		}
		// Consequences that are graded alike share one line of grades.
		grade := func(at int) string { return preview.Grade(card.Consequences[at], env.Heed.Words, words.English) }
		if i+1 == len(card.Consequences) || grade(i) != grade(i+1) {
			lead.Add(Grades(env, effect).Inset(1, 0, 3, 0))
		}
	}
	rows := stakeRows(env, card)
	details := kit.NewDisclosure(env.T("previews.details"), func() fyne.CanvasObject { return detailsOf(env, card, rows) })
	return Body{Details: details, Content: kit.Column(12,
		kit.Row(14, kit.Tile(tone.Sign(), tone, 40), kit.Grow(lead.Inset(7, 0, 0, 0))).Start(),
		command(env, card.Command), stakes(env, card, rows), kit.Column(4, details, Scope(env, card)))}
}

// command says how long a command is that needs scrolling, so that its end is not overlooked.
func command(env *page.Env, text string) fyne.CanvasObject {
	code := env.Code(text, commandLines)
	if code.Overflow(width-2*margin) == 0 {
		return code
	}
	return kit.Column(4, code, kit.Row(6, kit.Glyph(kit.IconWarning, 13, kit.Caution.Ink()),
		kit.Caption(env.N("previews.longCommand", code.Overflow(width-2*margin))).Tone(kit.Caution)))
}

// SeverityTone is the colour, and through it the sign, of a severity.
func SeverityTone(severity consequence.Level) kit.Tone {
	switch severity {
	case consequence.High:
		return kit.Danger
	case consequence.Medium:
		return kit.Caution
	}
	return kit.Muted
}

// Grades says whose interest a consequence touches, how badly, and how sure Heed is.
func Grades(env *page.Env, effect consequence.Consequence) *kit.Box {
	interest := kit.Badge(kit.Muted, 0, env.In(effect.Interest))
	if effect.Mark == consequence.ValueJudgment {
		return kit.Flow(6, interest, kit.Badge(kit.Caution, kit.IconScale, page.Capital(env.T("card.mark.value_judgment"))))
	}
	tone := SeverityTone(effect.Severity)
	return kit.Flow(6, kit.Badge(tone, tone.Sign(), page.Capital(env.T("card.severity."+string(effect.Severity)))), interest,
		kit.Badge(kit.Muted, 0, page.Capital(env.T("card.recoverability."+string(effect.Recoverability)))),
		kit.Badge(kit.Muted, 0, env.T("card.sure", "percent", fmt.Sprintf("%.0f", 100*effect.Confidence))),
		kit.If(effect.Mark == consequence.Inference, kit.Badge(kit.Caution, kit.IconHelp, page.Capital(env.T("card.mark.inference")))))
}

// row makes one line of the work at stake.
type row func() fyne.CanvasObject

func stakeRows(env *page.Env, card preview.Card) (rows []row) {
	for _, commit := range card.Commits {
		rows = append(rows, func() fyne.CanvasObject { return CommitRow(env, commit) })
	}
	for _, file := range card.Files {
		rows = append(rows, func() fyne.CanvasObject { return FileRow(env, card.Project, file) })
	}
	return rows
}

func stakes(env *page.Env, card preview.Card, rows []row) fyne.CanvasObject {
	if len(rows) == 0 {
		return nil
	}
	shown := rows[:min(len(rows), rowsAtFirst)]
	return table(env, shown, max(card.FileCount+card.CommitCount, len(rows))-len(shown))
}

func table(env *page.Env, rows []row, unlisted int) fyne.CanvasObject {
	lines := kit.Column(0).Pad(5, 12)
	for _, row := range rows {
		lines.Add(row())
	}
	if unlisted > 0 {
		lines.Add(kit.Row(0, kit.Caption(env.N("card.more", unlisted))).Inset(0, 0, 0, 23).Height(24))
	}
	return kit.Panel(lines)
}

// FileRow is one file that exists nowhere else.
func FileRow(env *page.Env, project string, file state.File) fyne.CanvasObject {
	name, icon := env.Short(preview.Card{Project: project}.Near(file.Path)), kit.IconFileNew
	amount, status := kit.Row(0, kit.Spacer(), kit.Caption(words.Size(file.Size))), env.T("card.status."+string(file.Status))
	if file.Added+file.Removed > 0 {
		amount = kit.Row(6, kit.Spacer(), kit.Caption("+"+page.Number(file.Added)).Tone(kit.Good), kit.Caption("−"+page.Number(file.Removed)).Tone(kit.Danger))
	}
	if file.Status == state.Modified || file.Status == state.Staged {
		if icon = kit.IconFileChanged; file.Status == state.Modified && !file.Modified.IsZero() {
			status = env.T("previews.edited", "when", env.Ago(file.Modified))
		}
	}
	return stakeRow(icon, kit.Mono(name).Path(), amount, status)
}

// CommitRow is one commit or stash that nothing else reaches.
func CommitRow(env *page.Env, commit state.Commit) fyne.CanvasObject {
	icon, status := kit.IconCommit, "previews.commit"
	if commit.Stash {
		icon, status = kit.IconArchive, "previews.stash"
	}
	return stakeRow(icon, kit.Note(commit.Subject).Tone(kit.Plain).Line(), kit.Caption(fmt.Sprintf("%.7s", commit.ID)).Right(), env.T(status))
}

func stakeRow(icon kit.Icon, name, amount fyne.CanvasObject, status string) fyne.CanvasObject {
	return kit.Row(8, kit.Glyph(icon, 15, kit.Muted.Ink()), kit.Grow(name), kit.Sized(84, amount), kit.Sized(132, kit.Caption(status).Line().Right())).Height(26)
}

func detailsOf(env *page.Env, card preview.Card, rows []row) fyne.CanvasObject {
	facts := kit.Column(8).Inset(0, 0, 6, 0)
	for _, effect := range card.Consequences {
		facts.Add(kit.Fact(env.In(effect.Interest), kit.Column(0, kit.Note(env.In(effect.Technical)).Tone(kit.Plain),
			kit.Caption(env.T("previews.rule", "rule", effect.Rule, "relevance", fmt.Sprintf("%.2f", effect.Relevance))))))
	}
	for _, fact := range [][2]string{{"previews.project", env.Short(card.Project)}, {"previews.runsIn", env.Short(card.Cwd)}, {"previews.machine", card.Host}} {
		if fact[1] != "" {
			facts.Add(kit.Fact(env.T(fact[0]), kit.Note(fact[1]).Tone(kit.Plain)))
		}
	}
	if len(rows) > rowsAtFirst {
		const mostRows = 200
		rest := rows[rowsAtFirst:min(len(rows), mostRows)]
		facts.Add(kit.Label(env.T("previews.alsoAtStake")), table(env, rest, max(card.FileCount+card.CommitCount, len(rows))-rowsAtFirst-len(rest)))
	}
	return facts
}

// Scope says what Heed looked at, and what it could not.
func Scope(env *page.Env, card preview.Card) fyne.CanvasObject {
	return kit.Column(4, scope(env, kit.IconCheck, "card.checked", card.Checked), scope(env, kit.IconHelp, "card.notChecked", card.NotChecked))
}

func scope(env *page.Env, icon kit.Icon, key string, texts []words.Text) fyne.CanvasObject {
	if len(texts) == 0 {
		return nil
	}
	var all []string
	for _, text := range texts {
		all = append(all, env.In(text))
	}
	sign := kit.Layers(kit.Glyph(icon, 13, kit.Muted.Ink())).Inset(2, 0, 0, 3)
	return kit.Row(5, sign, kit.Grow(kit.Caption(env.T(key, "list", strings.Join(all, env.T("card.comma")))).Lines(8))).Start()
}
