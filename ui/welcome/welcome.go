// Package welcome is the first-run page: connect an agent, and see a Preview.
package welcome

import (
	"context"

	"fyne.io/fyne/v2"

	"heed/domain/action"
	"heed/domain/policy"
	"heed/domain/preview"
	"heed/platform/sample"
	"heed/ui/kit"
	"heed/ui/page"
)

// Page makes the page around the list of agents. A demonstration ends with ctx.
func Page(ctx context.Context, connect page.Maker, finish func()) page.Maker {
	return func(env *page.Env) page.View {
		agents := connect(env)
		promise := func(icon kit.Icon, key string) fyne.CanvasObject {
			return kit.Grow(kit.Panel(kit.Column(8, kit.Row(10, kit.Tile(icon, kit.Accent, 30), kit.Strong(env.T(key)).Line()), kit.Note(env.T(key+"About"))).Pad(14, 14)))
		}
		return page.Join(page.View{Content: kit.Page(
			kit.Header(env.T("welcome.title"), env.T("welcome.about"), kit.NewButton(env.T("welcome.finish"), finish).Icon(kit.IconCheck)),
			kit.Row(12, promise(kit.IconShieldCheck, "welcome.quiet"), promise(kit.IconEye, "welcome.informed"), promise(kit.IconUndo, "welcome.undoable")).Stretch(),
			kit.Section(env.T("welcome.see"), "", demonstration(ctx, env)),
			kit.Section(env.T("welcome.connect"), env.T("welcome.connectAbout"), agents.Content),
		)}, agents)
	}
}

func demonstration(ctx context.Context, env *page.Env) fyne.CanvasObject {
	result := kit.Column(0)
	var show *kit.Button
	show = kit.NewButton(env.T("welcome.show"), func() {
		show.Disable()
		result.Set()
		env.Background(func() func() {
			answer, err := demonstrate(ctx, env)
			return func() {
				if show.Enable(); err != nil {
					env.Fail(err)
				} else if answer.Choice != "" {
					result.Set(kit.Notice(kit.Accent, "", env.T("welcome.after."+string(answer.Choice))))
				}
			}
		})
	}).Icon(kit.IconPlay).Primary()
	return kit.Column(10, kit.Rows(kit.Setting(env.T("welcome.sample"), env.T("welcome.sampleAbout"), show)), result)
}

// demonstrate asks about a real repository and runs nothing. With no answer in time, the choice is empty.
func demonstrate(ctx context.Context, env *page.Env) (preview.Answer, error) {
	var card preview.Card
	err := sample.With(func(root string) {
		call := action.Call{AgentName: env.T("welcome.agent"), Kind: action.ShellCall, Command: sample.Command, Cwd: root, ProjectDir: root}
		eng, _ := env.Heed.Engine(call, policy.Grants{}) // the person's settings play no part, so neither does a fault in them
		eng.Settings, eng.Fault, eng.Places.Project = policy.Defaults(), nil, root
		card = eng.Preview(eng.Analyze(call))
	})
	if err != nil {
		return preview.Answer{}, err
	}
	ctx, cancel := context.WithDeadline(ctx, card.Deadline)
	defer cancel()
	answer, err := env.Queue.Ask(ctx, card)
	if ctx.Err() != nil {
		return answer, nil
	}
	return answer, err
}
