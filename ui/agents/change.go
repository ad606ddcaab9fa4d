package agents

import (
	"fyne.io/fyne/v2"

	"heed/platform/agent"
	"heed/platform/configfile"
	"heed/platform/connect"
	"heed/ui/kit"
	"heed/ui/page"
)

// edit plans or makes a change to an agent's files.
type edit func(agent.Adapter) ([]configfile.Change, error)

func (l *list) offerConnect(status connect.Status) {
	l.offer(status, "agents.connect", l.connector.PlanConnect, l.connector.Connect)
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
			dialog = kit.ShowDialog(l.env.Canvas(), 620, say(".title"), l.changes(say(".text"), changes),
				kit.NewButton(l.env.T("common.cancel"), func() { dialog.Close() }),
				kit.NewButton(say(".confirm"), func() { dialog.Close(); proceed() }).Primary())
		}
	})
}

func (l *list) changes(text string, changes []configfile.Change) fyne.CanvasObject {
	body := kit.Column(12, kit.Body(text))
	for _, change := range changes {
		title, lines := connect.Describe(change)
		body.Add(kit.Column(6, kit.Strong(l.env.Say(l.connector.Shorten(title))), kit.If(lines != "", kit.NewCode(lines, 12/len(changes)+1, nil))))
	}
	return body
}
