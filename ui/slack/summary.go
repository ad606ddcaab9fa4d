package slack

import (
	"heed/platform/slack"
	"heed/ui/kit"
	"heed/ui/page"
)

// Summary is one row, for the Sessions page, on whether Slack would reach the person.
func (l *Link) Summary(env *page.Env) page.View {
	row, drawn := kit.Column(0), ""
	l.summary = func() {
		state, tone := "off", kit.Muted
		switch now := l.standing(); {
		case !env.Settings().Slack.Enabled:
		case now.broken():
			state, tone = "broken", kit.Caution
		case now.relay != nil && now.relay.Status().State == slack.Connected:
			state, tone = "connected", kit.Good
		default:
			state = "connecting"
		}
		if state == drawn {
			return
		}
		drawn = state
		label := env.T("slack.setUp")
		if state == "connected" || state == "connecting" {
			label = env.T("nav.settings")
		}
		row.Set(kit.Setting(env.T("slack.summary"), env.T("slack.summary."+state+"Hint"),
			kit.Row(10, kit.Badge(tone, 0, env.T("slack.summary."+state)), kit.NewButton(label, func() { env.Open(page.Settings, "unattended") }))))
	}
	return page.View{Content: row, Refresh: l.summary}
}
