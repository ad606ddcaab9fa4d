package previews

import (
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/consequence"
	"heed/domain/preview"
	"heed/domain/queue"
	"heed/ui/kit"
	"heed/ui/page"
)

// choices is the foot of a card: what can be answered, and what each answer costs.
type choices struct {
	content *kit.Box
	buttons map[preview.Choice]*choiceButton
	note    *kit.Field
	span    preview.Span
	// safest is the safest way to run, if there is any.
	safest preview.Choice
}

// Order is how choices stand, from rejecting to the safest way to run.
var Order = []preview.Choice{preview.Reject, preview.Rewrite, preview.Run, preview.SaveAndRun}

// offered is the card's options. Reject is always among them.
func offered(card preview.Card) (options []preview.Option) {
	for _, choice := range Order {
		if at := slices.IndexFunc(card.Options, func(option preview.Option) bool { return option.Choice == choice }); at >= 0 {
			options = append(options, card.Options[at])
		} else if choice == preview.Reject {
			options = append(options, preview.Option{Choice: choice})
		}
	}
	return options
}

func newChoices(env *page.Env, card preview.Card, choose func(preview.Choice), grown func()) *choices {
	c := &choices{buttons: map[preview.Choice]*choiceButton{}, note: kit.NewField(env.T("previews.note"))}
	options := offered(card)
	if last := options[len(options)-1].Choice; last.Runs() {
		c.safest = last
	}
	columns := kit.Row(10).Start()
	for _, option := range options {
		button := newChoiceButton(env.T("previews.choice."+string(option.Choice)), c.toneOf(option.Choice, card), func() { choose(option.Choice) })
		c.buttons[option.Choice] = button
		columns.Add(kit.Grow(kit.Column(6, button.target, kit.Column(2, kit.Caption(keysFor(option.Choice, c.safest)).Ink(faint()).Center(), cost(env, option, true)))))
	}
	c.content = kit.Column(12, c.terms(env, card, grown), columns).Inset(14, margin, 14, margin).Fill(kit.Colors.Page, 0)
	return c
}

// toneOf fills the safest way to run: in red where even that does severe harm for good.
func (c *choices) toneOf(choice preview.Choice, card preview.Card) kit.Tone {
	switch {
	case choice != c.safest:
		return kit.Plain
	case choice == preview.Run && slices.ContainsFunc(card.Consequences, func(each consequence.Consequence) bool {
		return each.Severity == consequence.High && each.Recoverability == consequence.Low
	}):
		return kit.Danger
	}
	return kit.Accent
}

func faint() color.NRGBA { return kit.Mix(kit.Muted.Ink(), kit.Colors.Page, 0.12) }

func cost(env *page.Env, option preview.Option, centred bool) fyne.CanvasObject {
	loss, command := kit.Caption(page.Capital(env.In(option.Loss))).Tone(kit.Plain).Lines(5), kit.Mono(option.Command).Tone(kit.Accent).Lines(3)
	if centred {
		loss, command = loss.Center(), command.Center()
	}
	return kit.Column(2, kit.If(option.Command != "", command), kit.If(option.Loss.EN != "", loss))
}

// Costs lists a card's choices for reading, not for answering.
func Costs(env *page.Env, card preview.Card) fyne.CanvasObject {
	facts := kit.Column(8)
	for _, option := range offered(card) {
		facts.Add(kit.Fact(env.T("previews.choice."+string(option.Choice)), kit.Layers(cost(env, option, false)).Inset(1, 0, 0, 0)))
	}
	return facts
}

func keysFor(choice, safest preview.Choice) string {
	keys := "Ctrl+Shift+Enter"
	switch choice {
	case preview.Reject:
		keys = "Esc"
	case preview.Rewrite:
		keys = "Ctrl+E"
	case safest:
		keys = "Ctrl+Enter"
	}
	return page.Keys(keys)
}

// terms is the note, and how long an approval holds where it can outlast the call.
func (c *choices) terms(env *page.Env, card preview.Card, grown func()) fyne.CanvasObject {
	if !queue.Offered(card, preview.Answer{Choice: c.safest, Span: preview.ForSession}) {
		return c.note
	}
	key, covers := "previews.allowAgain.", env.In(card.Remember)
	if len(card.Folders) > 0 {
		var folders []string
		for _, path := range card.Folders {
			folders = append(folders, env.Short(path))
		}
		key, covers = "previews.allowFolder.", strings.Join(folders, env.T("card.comma"))
	}
	spans, meaning := []preview.Span{preview.Once, preview.ForSession, preview.ForProject}, kit.Column(0)
	explain := func() {
		switch {
		case c.span != preview.Once:
			meaning.Set(kit.Note(env.T(key+string(c.span), "what", covers)).Tone(kit.Caution).Lines(12))
		case len(card.Folders) > 0:
			meaning.Set(kit.Note(env.T(key+"once", "what", covers)).Lines(12))
		default:
			meaning.Set()
		}
	}
	explain()
	names := []string{env.T("previews.once"), env.T("previews.session"), env.T("previews.always")}
	return kit.Column(8, kit.Row(10, kit.Grow(c.note), kit.NewSegments(names, 0, func(index int) { c.span = spans[index]; explain(); grown() })), meaning)
}

func (c *choices) answer(choice preview.Choice) preview.Answer {
	answer := preview.Answer{Choice: choice, Note: strings.TrimSpace(c.note.Text)}
	if choice.Runs() {
		answer.Span = c.span
	}
	return answer
}

func (c *choices) setArmed(armed bool) {
	for choice, button := range c.buttons {
		button.waiting = choice.Runs() && !armed
		button.paint(false)
	}
}

// choiceButton never takes the keyboard, so no run of Tab, Space and Enter can press it.
type choiceButton struct {
	target  *kit.Target
	label   *kit.Text
	tone    kit.Tone
	waiting bool
}

func newChoiceButton(label string, tone kit.Tone, tapped func()) *choiceButton {
	b := &choiceButton{label: kit.Strong(label).Line(), tone: tone}
	b.target = kit.NewTarget(kit.Middle(b.label).Pad(0, 6), tapped)
	b.target.Height(38)
	b.target.OnHover = b.paint
	b.paint(false)
	return b
}

func (b *choiceButton) paint(hovered bool) {
	fill, edge, ink := kit.Colors.Surface, kit.Colors.Edge, kit.Plain.Ink()
	if b.tone != kit.Plain {
		fill, edge, ink = b.tone.Ink(), b.tone.Ink(), kit.Colors.OnAccent
	}
	if b.waiting {
		fill, edge, ink = kit.Mix(fill, kit.Colors.Page, 0.55), kit.Mix(edge, kit.Colors.Page, 0.55), kit.Mix(ink, kit.Colors.Page, 0.55)
	} else if hovered {
		fill = kit.Mix(fill, kit.Plain.Ink(), 0.07)
	}
	b.target.Waiting = b.waiting
	b.target.Fill(fill, 8).Border(edge)
	b.label.Ink(ink)
}
