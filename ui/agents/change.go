package agents

import (
	"fyne.io/fyne/v2"

	"heed/platform/agent"
	"heed/platform/configfile"
	"heed/platform/connect"
	"heed/platform/sandbox"
	"heed/ui/kit"
	"heed/ui/page"
)

const connecting = "agents.connect"

// edit plans or makes a change to an agent's files.
type edit func(agent.Adapter) ([]configfile.Change, error)

func (l *list) offerConnect(status connect.Status) {
	l.offer(status, connecting, l.connector.PlanConnect, l.connector.Connect)
}

func (l *list) offerDisconnect(status connect.Status) {
	l.offer(status, "agents.disconnect", l.connector.PlanDisconnect, l.connector.Disconnect)
}

// offer shows what would change and makes the change if the person agrees. Its
// words are the catalogue's key, and key.title, key.text and key.done.
func (l *list) offer(status connect.Status, key string, plan, apply edit) {
	say := func(suffix string) string { return l.env.T(key+suffix, "agent", status.Title) }
	proceed := func() {
		l.env.Do(func() error {
			_, err := apply(status.Adapter)
			return err
		}, func() { l.env.Toast(say(".done")); l.refresh() })
	}
	page.Load(l.env, &l.planner, func() ([]configfile.Change, error) { return plan(status.Adapter) }, func(changes []configfile.Change, err error) {
		switch {
		case err != nil:
			l.env.Fail(err)
		case len(changes) == 0:
			proceed()
		default:
			var dialog *kit.Overlay
			agree := kit.NewButton(say(".confirm"), func() { dialog.Close(); proceed() }).Primary()
			body := kit.Column(14, kit.Body(say(".text")), kit.If(key == connecting, l.promises(status)), l.changes(changes))
			dialog = kit.ShowDialog(l.env.Canvas(), 600, say(".title"), body, kit.NewButton(l.env.T("common.cancel"), func() { dialog.Close() }), agree)
			if key == connecting {
				l.env.Canvas().Focus(agree)
			}
		}
	})
}

// promises says in plain words what the changes do.
func (l *list) promises(status connect.Status) fyne.CanvasObject {
	line := func(icon kit.Icon, text string) fyne.CanvasObject {
		return kit.Row(10, kit.Glyph(icon, 16, kit.Accent.Ink()), kit.Grow(kit.Note(text).Tone(kit.Plain)))
	}
	confines := status.Enforcer == agent.HeedSandbox && sandbox.Mechanism() != "" && l.env.Settings().Sandbox
	return kit.Column(8,
		line(kit.IconShieldCheck, l.env.T("agents.promise.asks")),
		line(kit.IconHistory, l.env.T("agents.promise.saves")),
		kit.If(confines, line(kit.IconLock, l.env.T("agents.promise.confines"))))
}

// changes names each file, and opens to the lines that change in it.
func (l *list) changes(changes []configfile.Change) fyne.CanvasObject {
	files := kit.Column(6)
	for _, change := range changes {
		phrase, lines := connect.Describe(change)
		if title := l.env.Say(l.connector.Shorten(phrase)); lines == "" {
			files.Add(kit.Note(title))
		} else {
			files.Add(kit.NewDisclosure(title, func() fyne.CanvasObject { return l.env.Code(lines, 10) }))
		}
	}
	return kit.Column(10, kit.Divider(), files)
}
