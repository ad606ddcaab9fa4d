package slack

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/platform/desktop"
	"heed/platform/slack"
	"heed/ui/kit"
	"heed/ui/page"
)

// form is the steps that set the Slack app up. A saved token is never shown again.
type form struct {
	env            *page.Env
	done           func()
	bot, app, user *kit.Field
	complaint      *kit.Box
	hasTokens      bool
}

func newForm(env *page.Env, done func()) *form {
	f := &form{env: env, done: done, bot: kit.NewField("xoxb-…"), app: kit.NewField("xapp-…"), user: kit.NewField("U012AB3CD"), complaint: kit.Column(0)}
	f.bot.Password, f.app.Password = true, true
	for _, field := range []*kit.Field{f.bot, f.app, f.user} {
		field.OnSubmitted = func(string) { f.save() }
	}
	return f
}

func (f *form) show(hasTokens, canCancel bool) fyne.CanvasObject {
	env, steps := f.env, 0
	step := func(key string, body ...fyne.CanvasObject) fyne.CanvasObject {
		steps++
		number := kit.Middle(kit.Strong(strconv.Itoa(steps)).Tone(kit.Accent)).Width(24).Height(24).Fill(kit.Accent.Wash(), 12)
		text := kit.Column(2, kit.Strong(env.T("slack."+key)), kit.Note(env.T("slack."+key+"Hint"))).Inset(2, 0, 0, 0)
		return kit.Row(12, number, kit.Grow(kit.Column(8, append([]fyne.CanvasObject{text}, body...)...))).Start().Pad(12, 16)
	}
	if f.hasTokens = hasTokens; f.user.Text == "" {
		f.user.SetSaved(env.Settings().Slack.User)
	}
	rows := []fyne.CanvasObject{step("stepApp",
		kit.Flow(8, kit.NewButton(env.T("slack.copyManifest"), func() { env.Copy(slack.Manifest()) }).Icon(kit.IconCopy),
			kit.NewButton(env.T("slack.open"), func() { env.Do(func() error { return desktop.Open(slack.NewAppAddress) }, nil) }).Icon(kit.IconExternal)),
		kit.NewDisclosure(env.T("slack.showManifest"), func() fyne.CanvasObject { return kit.NewCode(slack.Manifest(), 20, nil) }))}
	kept, inEnvironment := env.T("slack.keyring"), slack.EnvironmentTokens().Complete()
	if inEnvironment {
		kept = env.T("slack.environment", "bot", slack.BotVariable, "app", slack.AppVariable)
	} else if rows = append(rows, step("stepBot", f.bot), step("stepSocket", f.app)); hasTokens {
		kept = env.T("slack.keepTokens")
	}
	buttons := kit.Flow(8, kit.NewButton(env.T("slack.connect"), f.save).Primary(), kit.If(canCancel, kit.NewButton(env.T("common.cancel"), f.finish)),
		kit.If(hasTokens && !inEnvironment, kit.NewButton(env.T("slack.forget"), f.forget).Quiet()))
	return kit.Rows(append(rows, step("stepUser", f.user), kit.Column(10, f.complaint, buttons, kit.Caption(kept)).Inset(12, 16, 12, 52))...)
}

func (f *form) save() {
	env := f.env
	typed, user := slack.Tokens{Bot: strings.TrimSpace(f.bot.Text), App: strings.TrimSpace(f.app.Text)}, strings.ToUpper(strings.TrimSpace(f.user.Text))
	wrong := ""
	switch {
	case !slack.IsBotToken(typed.Bot) && (typed.Bot != "" || !f.hasTokens):
		wrong = "slack.wrongBot"
	case !slack.IsAppToken(typed.App) && (typed.App != "" || !f.hasTokens):
		wrong = "slack.wrongApp"
	case !slack.IsMemberID(user):
		wrong = "slack.wrongUser"
	}
	if wrong != "" {
		f.complaint.Set(kit.Notice(kit.Danger, "", env.T(wrong)))
		return
	}
	env.Do(func() error {
		if err := slack.SaveTokens(typed); err != nil {
			return errors.New(env.T("slack.noKeyringHint", "bot", slack.BotVariable, "app", slack.AppVariable, "cause", err.Error()))
		}
		return nil
	}, func() {
		env.UpdateSettings(func(all *policy.Settings) { all.Slack.User = user })
		f.finish()
	})
}

func (f *form) forget() {
	env := f.env
	env.Confirm(env.T("slack.forgetTitle"), kit.Body(env.T("slack.forgetText")), env.T("slack.forget"), kit.Danger, func() {
		env.Do(slack.ForgetTokens, f.finish)
	})
}

func (f *form) finish() {
	f.bot.SetText("")
	f.app.SetText("")
	f.complaint.Set()
	f.done()
}
