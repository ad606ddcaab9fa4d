package slack

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/platform/slack"
	"heed/ui/kit"
	"heed/ui/page"
)

type section struct {
	*Link
	env *page.Env
	// editing is set while the person changes an app that is already set up.
	editing bool
	// drawn sums up what is on show.
	drawn string

	on    *kit.Toggle
	after *kit.Stepper
	form  *form
	body  *kit.Box
}

// Settings makes the section.
func (l *Link) Settings(env *page.Env) page.View {
	s := &section{Link: l, env: env, body: kit.Column(10)}
	s.on = kit.NewToggle(false, func(on bool) { env.UpdateSettings(func(all *policy.Settings) { all.Slack.Enabled = on }) })
	s.after = kit.NewStepper([]int{0, 30, 60, 120, 180, 300, 600, 1800}, 120, func(seconds int) string {
		if seconds == 0 {
			return env.T("slack.atOnce")
		}
		return env.Span(time.Duration(seconds) * time.Second)
	}, func(seconds int) {
		env.UpdateSettings(func(all *policy.Settings) { all.Slack.After = time.Duration(seconds) * time.Second })
	})
	s.form = newForm(env, func() { s.editing = false; l.restart(); s.show() })
	l.section = s.show
	return page.View{Refresh: s.show, Content: kit.Section("Slack", "", kit.Column(10,
		kit.Rows(kit.Setting(env.T("slack.send"), env.T("slack.sendHint"), s.on), kit.Setting(env.T("slack.after"), env.T("slack.afterHint"), s.after)), s.body))}
}

func (s *section) show() {
	env, settings, now := s.env, s.env.Settings(), s.standing()
	s.on.SetOn(settings.Slack.Enabled)
	s.after.SetValue(int(settings.Slack.After / time.Second))
	s.after.SetEnabled(settings.Slack.Enabled)
	var status slack.Status
	if now.relay != nil && !s.editing {
		status = now.relay.Status()
	}
	summary := fmt.Sprintf("%v %v %v %v %p %v %v", settings.Slack, settings.AnswerTimeout, now.read, now.keyring, now.relay, status, s.editing)
	if summary == s.drawn {
		return
	}
	s.drawn = summary
	tooLate := kit.If(settings.Slack.After >= settings.AnswerTimeout, kit.Notice(kit.Caution, "", env.T("slack.tooLate", "time", env.Span(settings.AnswerTimeout))))
	switch {
	case !settings.Slack.Enabled:
		s.body.Set()
	case !now.read:
		s.body.Set(kit.Blank(kit.IconKey, env.T("slack.reading")))
	case now.relay == nil || s.editing:
		s.body.Set(s.keyringProblem(now.keyring), s.form.show(now.hasTokens, now.relay != nil))
	default:
		s.body.Set(tooLate, s.connection(now.relay, status))
	}
}

func (s *section) keyringProblem(err error) fyne.CanvasObject {
	if err == nil {
		return nil
	}
	return kit.Notice(kit.Caution, s.env.T("slack.noKeyring"), s.env.T("slack.noKeyringHint", "bot", slack.BotVariable, "app", slack.AppVariable, "cause", err.Error()),
		kit.NewButton(s.env.T("slack.retry"), s.restart))
}

func (s *section) connection(relay *slack.Relay, status slack.Status) fyne.CanvasObject {
	env := s.env
	head := kit.Item{Icon: kit.IconPlug, Tone: kit.Muted, Title: kit.Strong(env.T("slack.state." + string(status.State)))}
	check := relay.Check
	switch {
	case status.State == slack.Refused:
		head.Icon, head.Tone, check = kit.IconUnplug, kit.Danger, s.restart
	case status.Problem.Key != "" || len(status.Checks) > 0 && !status.Passed():
		head.Tone = kit.Caution
	case status.State == slack.Connected:
		head.Tone = kit.Good
	}
	switch {
	case status.Problem.Key != "":
		head.Detail = kit.Note(env.Say(status.Problem))
	case status.Checking || status.Checked.IsZero():
		head.Detail = kit.Note(env.T("slack.checking"))
	default:
		head.Detail = kit.Note(env.T("slack.checked", "time", env.When(status.Checked)))
	}
	head.Trailing = []fyne.CanvasObject{
		kit.NewButton(env.T("slack.checkAgain"), check).Icon(kit.IconRefresh), kit.NewButton(env.T("slack.change"), func() { s.editing = true; s.show() }),
	}
	rows := []fyne.CanvasObject{head.Row()}
	for _, row := range status.Checks {
		item := kit.Item{Icon: kit.IconDone, Tone: kit.Good, Title: kit.Body(env.T("slack.check." + row.Name)), Detail: kit.Note(env.Say(row.Detail))}
		if !row.Passed {
			item.Icon, item.Tone = kit.IconFailed, kit.Danger
		}
		rows = append(rows, item.Row())
	}
	return kit.Rows(rows...)
}
