package slack

import (
	"errors"
	"slices"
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
	// complaints stand under their fields.
	complaints map[*kit.Field]*kit.Box
	hasTokens  bool
}

func newForm(env *page.Env, done func()) *form {
	f := &form{env: env, done: done, bot: kit.NewField("xoxb-…"), app: kit.NewField("xapp-…"), user: kit.NewField("U012AB3CD"), complaints: map[*kit.Field]*kit.Box{}}
	f.bot.Password, f.app.Password = true, true
	for _, field := range []*kit.Field{f.bot, f.app, f.user} {
		field.OnSubmitted, f.complaints[field] = func(string) { f.save() }, kit.Column(0)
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
	} else if rows = append(rows, step("stepBot", f.bot, f.complaints[f.bot]), step("stepSocket", f.app, f.complaints[f.app])); hasTokens {
		kept = env.T("slack.keepTokens")
	}
	buttons := kit.Flow(8, kit.NewButton(env.T("slack.connect"), f.save).Primary(), kit.If(canCancel, kit.NewButton(env.T("common.cancel"), f.finish)),
		kit.If(hasTokens && !inEnvironment, kit.NewButton(env.T("slack.forget"), f.forget).Quiet()))
	return kit.Rows(append(rows, step("stepUser", f.user, f.complaints[f.user]), kit.Column(10, buttons, kit.Caption(kept)).Inset(12, 16, 12, 52))...)
}

func (f *form) save() {
	env := f.env
	typed, user := slack.Tokens{Bot: strings.TrimSpace(f.bot.Text), App: strings.TrimSpace(f.app.Text)}, strings.ToUpper(strings.TrimSpace(f.user.Text))
	// Last first, so that the keyboard ends on the first field that is wrong.
	if valid := []bool{
		f.check(f.user, slack.IsMemberID(user), "slack.wrongUser"),
		f.check(f.app, slack.IsAppToken(typed.App) || typed.App == "" && f.hasTokens, "slack.wrongApp"),
		f.check(f.bot, slack.IsBotToken(typed.Bot) || typed.Bot == "" && f.hasTokens, "slack.wrongBot"),
	}; slices.Contains(valid, false) {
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

func (f *form) check(field *kit.Field, valid bool, complaint string) bool {
	if f.complaints[field].Set(kit.If(!valid, kit.Note(f.env.T(complaint)).Tone(kit.Danger))); !valid {
		f.env.Canvas().Focus(field)
	}
	return valid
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
	for _, complaint := range f.complaints {
		complaint.Set()
	}
	f.done()
}
