package advisories

import (
	"fyne.io/fyne/v2"

	"heed/domain/advisory"
	"heed/ui/kit"
	"heed/ui/page"
)

// detail is the right half of the page.
type detail struct {
	env     *page.Env
	library *advisory.Library
	record  advisory.Record
	grant   *grant
	// status is the part that changes as a failure repeats or clears, and stage holds all.
	stage, badge, status *kit.Box
}

func newDetail(env *page.Env, library *advisory.Library) *detail {
	return &detail{env: env, library: library, stage: kit.Layers()}
}

// show keeps the person's place while the same record is only counted again.
func (d *detail) show(record advisory.Record) {
	earlier := d.record
	record.Unread = false
	if d.record = record; record.ID != earlier.ID || record.Failure != earlier.Failure || record.Told != earlier.Told {
		d.badge, d.status, d.grant = kit.Row(8), kit.Column(6), newGrant(d.env, record)
		d.stage.Set(kit.NewScroll(d.content().Pad(20, 20)))
	}
	if record != earlier {
		tone, icon := look(record)
		d.badge.Set(kit.Badge(tone, icon, d.env.T("advisory.state."+record.State())),
			kit.If(record.Count > 1, kit.Caption(d.env.N("advisories.times", record.Count)).Line()))
		d.status.Set(d.facts()...)
	}
	d.grant.refresh(record)
}

func (d *detail) content() *kit.Box {
	env, record := d.env, d.record
	diagnosis := d.library.Explain(record)
	lineHeading := "advisories.line"
	if record.Family == advisory.StuckInput {
		lineHeading = "advisories.text"
	}
	mistakes := make([]advisory.Step, len(diagnosis.Mistakes))
	for i, mistake := range diagnosis.Mistakes {
		mistakes[i].Text = mistake
	}
	whole := kit.Column(18, kit.Column(8, d.badge, kit.Heading(env.In(diagnosis.Title)), kit.Body(env.In(diagnosis.Cause))), d.grant.stage)
	if record.Withheld != "" {
		whole = kit.Column(18, kit.Column(8, d.badge, kit.Heading(env.In(diagnosis.Title))), kit.Notice(kit.Muted, "", env.T("advisory.withheld."+string(record.Withheld))))
	}
	whole.Add(d.part(lineHeading, env.Code(record.Line, 5)))
	switch record.Withheld {
	case "":
		whole.Add(d.steps("advisory.check", kit.IconEye, diagnosis.Check), d.steps("advisory.remedy", kit.IconWrench, diagnosis.Remedy),
			d.steps("advisory.mistakes", kit.IconBan, mistakes))
	case advisory.ModeUnknown:
		whole.Add(d.part("advisories.ifConfined", kit.Body(env.In(diagnosis.Cause))), d.steps("advisory.remedy", kit.IconWrench, diagnosis.Remedy))
	}
	whole.Add(kit.Divider(), d.status, kit.Column(8, d.told(), d.sources(diagnosis.Sources)))
	return whole
}

func (d *detail) part(heading string, body ...fyne.CanvasObject) *kit.Box {
	return kit.Column(8, append([]fyne.CanvasObject{kit.Label(d.env.T(heading))}, body...)...)
}

func (d *detail) steps(heading string, icon kit.Icon, steps []advisory.Step) fyne.CanvasObject {
	if len(steps) == 0 {
		return nil
	}
	part := d.part(heading)
	for _, step := range steps {
		body := kit.Column(6, kit.Body(d.env.In(step.Text)),
			kit.If(step.Reported, kit.Caption(d.env.T("advisories.reported")).Tone(kit.Caution)))
		for i, command := range step.Commands {
			if command.Shell != advisory.Sh && (i == 0 || step.Commands[i-1].Shell != command.Shell) {
				body.Add(kit.Caption(d.env.T("advisories.shell." + string(command.Shell))))
			}
			body.Add(d.env.Code(command.Line, 6))
		}
		part.Add(kit.Row(8, kit.Layers(kit.Glyph(icon, 15, kit.Muted.Ink())).Inset(3, 0, 0, 0), kit.Grow(body)).Start())
	}
	return part
}

func (d *detail) facts() []fyne.CanvasObject {
	env, record := d.env, d.record
	fact := func(key, value string) fyne.CanvasObject {
		return kit.If(value != "", kit.Fact(env.T("advisories."+key), kit.Body(value)))
	}
	facts := []fyne.CanvasObject{fact("project", env.Short(record.Project)), fact("agent", agentOf(record)), fact("pane", record.Pane)}
	if record.Family == advisory.StuckInput {
		return append(facts, fact("since", env.When(record.First)), fact("presses", page.Number(record.Attempts)))
	}
	cleared := env.T("advisories.notCleared")
	if !record.Cleared.IsZero() {
		cleared = env.When(record.Cleared)
	}
	return append(facts,
		kit.If(record.Command != "", kit.Fact(env.T("advisories.call"), kit.Mono(record.Command).Lines(4))),
		fact("mode", record.Mode), fact("happened", env.N("advisories.times", record.Count)), kit.If(record.Count > 1, fact("first", env.When(record.First))),
		fact("last", env.When(record.Last)), kit.If(record.Enforced, fact("denials", page.Number(record.Denials))), fact("cleared", cleared))
}

func (d *detail) told() fyne.CanvasObject {
	env, told := d.env, d.record.Told
	switch {
	case told != "":
		return kit.NewDisclosure(env.T("advisories.told"), func() fyne.CanvasObject { return env.Code(told, 40) })
	case d.record.Withheld == "" && d.record.Family != advisory.StuckInput:
		return kit.Note(env.T("advisories.toldEarlier"))
	}
	return nil
}

func (d *detail) sources(addresses []string) fyne.CanvasObject {
	if len(addresses) == 0 {
		return nil
	}
	return kit.NewDisclosure(d.env.T("advisories.sources"), func() fyne.CanvasObject {
		list := kit.Column(6)
		for _, address := range addresses {
			list.Add(d.env.Code(address, 4))
		}
		return list
	})
}
