package agents

import (
	"fyne.io/fyne/v2"

	"heed/platform/agent"
	"heed/platform/connect"
	"heed/ui/kit"
	"heed/ui/page"
)

// look is how a status is told at a glance.
func look(status connect.Status) (kit.Tone, kit.Icon) {
	switch {
	case status.Failing():
		return kit.Danger, kit.IconShieldOff
	case status.Guarded() && status.LastCall.IsZero():
		return kit.Accent, kit.IconClock
	case status.Guarded():
		return kit.Good, kit.IconShieldCheck
	}
	return kit.Muted, kit.IconAgent
}

func (l *list) heading(status connect.Status, actions ...fyne.CanvasObject) *kit.Box {
	tone, icon := look(status)
	return kit.Item{
		Icon: icon, Tone: tone, Title: kit.Strong(status.Title).Line(), Detail: kit.Note(l.env.Say(status.State())).Tone(tone), Trailing: actions,
	}.Row()
}

// rows lists agents in brief, those on this machine first.
func (l *list) rows(statuses []connect.Status) fyne.CanvasObject {
	var rows []fyne.CanvasObject
	for _, status := range first(statuses, func(status connect.Status) bool { return status.Found }) {
		var action fyne.CanvasObject
		switch {
		case status.Failing():
			action = kit.NewButton(l.env.T("agents.seeWhy"), func() { l.env.Open(page.Agents, "") })
		case status.Connected:
			action = kit.Badge(kit.Good, kit.IconCheck, l.env.T("agents.connected"))
		case status.Found:
			action = kit.NewButton(l.env.T("agents.connect"), func() { l.offerConnect(status) }).Icon(kit.IconPlug).Primary()
		default:
			action = kit.NewButton(l.env.T("agents.connect"), func() { l.offerConnect(status) }).Quiet()
		}
		rows = append(rows, l.heading(status, action))
	}
	return kit.Rows(rows...)
}

func (l *list) card(status connect.Status) fyne.CanvasObject {
	var actions []fyne.CanvasObject
	if status.Repairable {
		actions = append(actions, kit.NewButton(l.env.T("agents.repair"), func() { l.offerConnect(status) }).Icon(kit.IconPlug).Primary())
	}
	body := kit.Column(12).Pad(14, 14)
	for _, problem := range status.Problems {
		body.Add(l.notice(problem))
	}
	if status.Connected {
		actions = append(actions, kit.NewButton(l.env.T("agents.disconnect"), func() { l.offerDisconnect(status) }).Quiet())
		body.Add(kit.Column(8, l.facts(status)...))
	}
	return kit.Rows(l.heading(status, actions...), body)
}

func (l *list) notice(problem agent.Problem) fyne.CanvasObject {
	tone := kit.Caution
	if problem.Kind == agent.Unguarded || problem.Kind == agent.Untrusted {
		tone = kit.Danger
	}
	return kit.Notice(tone, l.env.Say(l.connector.Shorten(problem.What)), l.env.Say(problem.Fix))
}

func (l *list) facts(status connect.Status) []fyne.CanvasObject {
	lastCall, trusted := l.env.T("agents.noCall", "agent", status.Title), l.env.T("agents.trusts")
	if !status.LastCall.IsZero() {
		lastCall = l.env.Ago(status.LastCall)
	}
	if !status.Trusted {
		trusted = l.env.T("agents.distrusts")
	}
	fact := func(label, text string) fyne.CanvasObject {
		return kit.Fact(l.env.T(label), kit.Note(text).Tone(kit.Plain))
	}
	return []fyne.CanvasObject{
		fact("agents.lastCall", lastCall),
		fact("agents.trusted", trusted),
		fact("agents.folders", l.env.Say(status.Enforcement())),
		fact("agents.blind", l.env.Say(status.Blind())),
	}
}

func (l *list) enforcementRow(status connect.Status) fyne.CanvasObject {
	item := kit.Item{Icon: kit.IconLock, Tone: kit.Good, Title: kit.Strong(status.Title).Line()}
	if status.Enforcing == agent.TextOnly {
		item.Icon, item.Tone = kit.IconEye, kit.Caution
	}
	detail := kit.Column(2, kit.Note(l.env.Say(status.Enforcement())), kit.If(status.FoldersAtStart, kit.Note(l.env.T("agents.restart"))))
	if len(status.Problems) > 0 {
		item.Icon, item.Tone = kit.IconWarning, kit.Caution
		first := status.Problems[0]
		detail.Add(kit.Note(l.env.Say(l.connector.Shorten(first.What)) + " " + l.env.Say(first.Fix)).Tone(kit.Caution))
	}
	item.Detail = detail
	return item.Row()
}
