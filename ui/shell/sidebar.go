package shell

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"heed/assets/icon"
	"heed/ui/kit"
	"heed/ui/page"
	"heed/ui/settings"
)

// destination is one line of the side bar. A group's heading stands above its first page.
type destination struct {
	id    page.ID
	icon  kit.Icon
	group string
}

var destinations = []destination{
	{page.Welcome, kit.IconFlag, ""},
	{page.Projects, kit.IconFolder, ""},
	{page.Agents, kit.IconAgent, ""},
	{page.Sessions, kit.IconTerminal, ""},
	{page.Activity, kit.IconActivity, "nav.history"},
	{page.Recovery, kit.IconHistory, "nav.history"},
	{page.Reports, kit.IconChart, "nav.history"},
	{page.Advisories, kit.IconIdea, "nav.history"},
	{page.Try, kit.IconFlask, "nav.judging"},
	{page.Rules, kit.IconBook, "nav.judging"},
	{page.Interests, kit.IconScale, "nav.judging"},
	{page.Settings, kit.IconSettings, ""},
}

// sidebar is one stop for Tab, in which the arrow keys change the page.
type sidebar struct {
	shell   *Shell
	content fyne.CanvasObject
	stop    *kit.Control
	lines   *kit.Box
	status  *kit.Box
	order   []page.ID
}

func newSidebar(s *Shell) *sidebar {
	b := &sidebar{shell: s, lines: kit.Column(1), status: kit.Column(0).Inset(6, 10, 12, 10)}
	b.stop = kit.NewGroup(b.lines, b.update)
	b.stop.OnKey = func(key fyne.KeyName) bool {
		moves := key == fyne.KeyUp || key == fyne.KeyDown
		if moves {
			b.step(kit.Step(key))
		}
		return moves
	}
	mark := canvas.NewImageFromResource(fyne.NewStaticResource("heed.svg", icon.SVG))
	brand := kit.Row(9, kit.Layers(mark).Width(28).Height(28), kit.Lead("Heed")).Inset(20, 16, 14, 16)
	b.content = kit.Column(0, brand, kit.Grow(kit.NewScroll(kit.Column(0, b.stop).Pad(2, 10))), b.status).Width(208).Fill(kit.Colors.Sidebar, 0)
	b.update()
	return b
}

func (b *sidebar) step(by int) { b.openAt(slices.Index(b.order, b.shell.current) + by) }

func (b *sidebar) openAt(index int) {
	if index >= 0 && index < len(b.order) {
		b.shell.Open(b.order[index], "")
	}
}

// update does nothing until the window has been shown.
func (b *sidebar) update() {
	if b == nil {
		return
	}
	var lines []fyne.CanvasObject
	var current fyne.CanvasObject
	group := ""
	b.order = nil
	for _, to := range destinations {
		if b.shell.makers[to.id] == nil || to.id == page.Welcome && b.shell.welcomed && b.shell.current != to.id {
			continue
		}
		if to.group != group && to.group == "" {
			lines = append(lines, kit.Column(0, kit.Divider()).Pad(5, 10))
		} else if to.group != group {
			lines = append(lines, kit.Layers(kit.Label(b.shell.env.T(to.group)).Line()).Inset(13, 10, 3, 10))
		}
		group = to.group
		lines, b.order = append(lines, b.line(to)), append(b.order, to.id)
		if to.id == b.shell.current {
			current = lines[len(lines)-1]
		}
	}
	if b.lines.Set(lines...); b.stop.HasFocus() && current != nil {
		kit.Reveal(current)
	}
	b.status.Set(b.state())
}

func (b *sidebar) line(to destination) fyne.CanvasObject {
	title, iconTone, count := b.shell.env.T("nav."+string(to.id)), kit.Muted, b.shell.badges[to.id]
	label, open := kit.Body(title), to.id == b.shell.current
	if open {
		label, iconTone = kit.Strong(title), kit.Accent
	}
	line := kit.NewTarget(
		kit.Row(10, kit.Glyph(to.icon, 17, iconTone.Ink()), kit.Grow(label.Line()), kit.If(count > 0, kit.Badge(kit.Accent, 0, page.Number(count)))).Inset(0, 5, 0, 10),
		func() { b.shell.Canvas().Unfocus(); b.shell.Open(to.id, "") })
	line.OnHover = func(inside bool) {
		switch {
		case open && b.stop.HasFocus():
			line.Fill(kit.Colors.Surface, 7).Focused()
		case open:
			line.Fill(kit.Colors.Surface, 7).Border(kit.Colors.Line)
		case inside:
			line.Fill(kit.Mix(kit.Colors.Sidebar, kit.Plain.Ink(), 0.05), 7)
		default:
			line.Fill(color.Transparent, 7)
		}
	}
	line.Height(32)
	line.OnHover(false)
	return line
}

// state says whether anything needs the person, and leads there.
func (b *sidebar) state() fyne.CanvasObject {
	env, toSettings := b.shell.env, func() { b.shell.Open(page.Settings, settings.Protection) }
	says := func(tone kit.Tone, icon kit.Icon, text string) *kit.Box {
		return kit.Row(8, kit.Glyph(icon, 16, tone.Ink()), kit.Note(text).Tone(tone).Line()).Pad(0, 10).Height(34)
	}
	urgent := func(tone kit.Tone, icon kit.Icon, text string, tapped func()) fyne.CanvasObject {
		return kit.Layers(kit.NewControl(says(tone, icon, text), 7, tapped)).Fill(tone.Wash(), 7).Border(kit.Mix(tone.Wash(), tone.Ink(), 0.3))
	}
	switch waiting := len(env.Queue.Waiting()); {
	case waiting > 0:
		return urgent(kit.Caution, kit.IconBell, env.N("nav.waiting", waiting), func() { b.shell.previews.Focus() })
	case b.shell.Broken():
		return urgent(kit.Danger, kit.IconDanger, env.T("nav.broken"), toSettings)
	case !env.Settings().Enabled:
		return urgent(kit.Danger, kit.IconShieldOff, env.T("nav.off"), toSettings)
	}
	return says(kit.Muted, kit.IconDone, env.T("nav.quiet"))
}
