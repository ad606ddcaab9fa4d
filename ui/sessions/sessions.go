package sessions

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/secret"
	"heed/domain/sentinel"
	"heed/platform/tmux"
	"heed/store/panes"
	"heed/ui/kit"
	"heed/ui/page"
)

type sessions struct {
	*Sentinel
	env    *page.Env
	store  panes.Store
	loader page.Loader
	// switches is the person's choice for each pane as last read, which is ahead of the latest tick.
	switches map[string]bool
	// drawn sums up what is on show, so that a tick with no news redraws nothing.
	drawn string

	on   *kit.Toggle
	body *kit.Box
	// reach is the row about another way to be reached.
	reach fyne.CanvasObject
}

// Page makes the page, with a row about another way to be reached while away.
func (s *Sentinel) Page(reach page.Maker) page.Maker {
	return func(env *page.Env) page.View {
		p, row := &sessions{Sentinel: s, env: env, store: panes.Open(env.Heed.Paths), body: kit.Column(16)}, reach(env)
		p.on = kit.NewToggle(env.Settings().Sentinel.Enabled, func(on bool) { turn(env, on) })
		s.changed, p.reach = p.refresh, row.Content
		return page.Join(page.View{
			Content: kit.Page(kit.Header(env.T("nav.sessions"), env.T("sessions.about")), p.body),
			Refresh: p.refresh,
		}, row)
	}
}

func (p *sessions) refresh() {
	page.Load(p.env, &p.loader, p.store.List, func(known []panes.Pane, _ error) { // the tick reports what cannot be read
		p.switches = map[string]bool{}
		for _, pane := range known {
			p.switches[pane.Key()] = pane.Submit
		}
		p.show()
	})
}

func (p *sessions) show() {
	env, settings := p.env, p.env.Settings()
	p.on.SetOn(settings.Sentinel.Enabled)
	summary := fmt.Sprint(settings.Sentinel, p.problem, p.switches)
	for _, status := range p.statuses {
		summary += fmt.Sprint(status.Pane, status.Name, status.State, status.Event, status.Elsewhere, p.since(status))
	}
	if summary == p.drawn {
		return
	}
	p.drawn = summary
	var problem fyne.CanvasObject
	if p.problem != nil {
		problem = kit.Notice(kit.Danger, env.T("sessions.problem"), p.problem.Error())
	}
	switches := func() fyne.CanvasObject {
		return kit.Rows(kit.Setting(env.T("sessions.watch"), env.T("sessions.watchHint"), p.on), p.reach)
	}
	switch {
	case !settings.Sentinel.Enabled:
		p.body.Set(kit.Panel(kit.Empty(kit.IconTerminal, env.T("sessions.off"), env.T("sessions.offHint"),
			kit.NewButton(env.T("sessions.start"), func() { turn(env, true) }).Icon(kit.IconEye).Primary())).MinHeight(280), kit.Rows(p.reach))
	case len(p.statuses) == 0:
		p.body.Set(problem, kit.Panel(kit.Empty(kit.IconTerminal, env.T("sessions.none"), env.T("sessions.noneHint"))).MinHeight(240), switches())
	default:
		var rows []fyne.CanvasObject
		for _, status := range p.statuses {
			rows = append(rows, p.row(status))
		}
		p.body.Set(problem, kit.Section(env.N("sessions.count", len(rows)),
			env.T("sessions.submitHint", "time", env.Span(sentinel.StuckTicks*settings.Sentinel.Tick)), kit.Rows(rows...)), switches())
	}
}

func (p *sessions) since(status tmux.Status) string {
	if time.Since(status.Since) < time.Minute {
		return ""
	}
	return " · " + p.env.T("sessions.since", "ago", p.env.Ago(status.Since))
}

func (p *sessions) row(status tmux.Status) fyne.CanvasObject {
	env := p.env
	tone, icon := look(status.State)
	submit := kit.Row(8, kit.Note(env.T("sessions.submit")).Line(), kit.NewToggle(p.switches[status.Key()], func(on bool) {
		pane := status.Pane
		pane.Program = status.Running
		env.Do(func() error { return p.store.SetSubmit(pane, on) }, p.refresh)
	}))
	if status.Elsewhere {
		submit = kit.Badge(kit.Muted, kit.IconTerminal, "heedctl watch")
	}
	head := kit.Item{
		Icon: icon, Tone: tone, Trailing: []fyne.CanvasObject{kit.If(status.State != tmux.Unseen, submit)},
		Title:  kit.Row(8, kit.Strong(filepath.Base(status.Folder)).Line(), kit.Badge(tone, 0, env.T("sessions.state."+string(status.State)))),
		Detail: kit.Note(cmp.Or(status.AgentName, status.Agent) + " · " + status.Name + p.since(status)).Line(),
	}.Row()
	event := status.Event
	if event.Kind == "" || status.State != sentinel.Stuck && status.State != sentinel.Waiting {
		return head
	}
	text := kit.Mono(secret.Summary(event.Text)).Lines(2)
	if event.Kind == sentinel.GhostSkip {
		text.Tone(kit.Muted)
	}
	more := kit.NewButton(env.T("sessions.details"), func() { env.Open(page.Advisories, status.RecordID(event)) }).Quiet()
	return kit.Column(0, head, kit.Column(4,
		kit.Layers(text).Pad(7, 10).Fill(kit.Colors.Sunken, 6),
		kit.Row(8, kit.Grow(kit.Note(env.Say(event.Phrase()))), more)).Inset(0, 14, 8, 58))
}

func look(state sentinel.State) (kit.Tone, kit.Icon) {
	switch state {
	case sentinel.Working:
		return kit.Good, kit.IconActivity
	case sentinel.Stuck:
		return kit.Caution, kit.IconWarning
	case sentinel.Asking:
		return kit.Accent, kit.IconHelp
	}
	return kit.Muted, kit.IconPause
}
