package interests

import (
	"slices"
	"strings"
	"unicode"

	"heed/domain/interest"
	"heed/domain/policy"
	"heed/ui/kit"
)

const longestLabel = 80

// nameFor is what a rule calls an interest with this label.
func nameFor(label string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
}

func (p *interests) add() {
	env := p.env
	var dialog *kit.Overlay
	label, hint := kit.NewField(env.T("interests.example")), kit.Note("")
	confirm := kit.NewButton(env.T("interests.confirm"), func() {
		text, usual := strings.TrimSpace(label.Text), interest.Default("")
		dialog.Close()
		env.UpdateSettings(func(s *policy.Settings) {
			store(s, nameFor(text), func(chosen *policy.Interest) {
				*chosen = policy.Interest{Label: text, Weight: &usual.Weight, Tier: string(usual.Tier)}
			})
		})
	}).Primary()
	label.OnChanged = func(text string) {
		name := nameFor(text)
		tone, says := kit.Muted, env.T("interests.inRules", "name", name)
		switch {
		case name == "":
			says = env.T("interests.nameIt")
		case slices.Contains(p.names, name):
			tone, says = kit.Danger, env.T("interests.taken")
		case len([]rune(text)) > longestLabel:
			tone, says = kit.Danger, env.N("interests.tooLong", longestLabel)
		}
		hint.Tone(tone).SetText(says)
		confirm.SetEnabled(name != "" && tone != kit.Danger)
	}
	label.OnChanged("")
	label.OnSubmitted = func(string) { confirm.Tapped(nil) }
	dialog = kit.ShowDialog(env.Canvas(), 480, env.T("interests.addTitle"), kit.Column(10, kit.Body(env.T("interests.addAbout")), label, hint),
		kit.NewButton(env.T("common.cancel"), func() { dialog.Close() }), confirm)
}
