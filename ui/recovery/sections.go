package recovery

import (
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/action"
	"heed/domain/change"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
	"heed/platform/login"
	"heed/platform/vault"
	"heed/ui/kit"
	"heed/ui/page"
)

// Limits is the section of the Settings page about how much is kept.
func Limits(env *page.Env) page.View {
	megabytes := func(count int) string { return words.Size(int64(count) * 1_000_000) }
	stepper := func(stops []int, write func(int) string, set func(*policy.Snapshots, int)) *kit.Stepper {
		return kit.NewStepper(stops, stops[0], write, func(value int) {
			env.UpdateSettings(func(settings *policy.Settings) { set(&settings.Snapshots, value) })
		})
	}
	total := stepper([]int{250, 500, 1000, 2000, 4000, 8000, 16_000, 32_000, 64_000, 128_000}, megabytes, func(s *policy.Snapshots, value int) { s.MaxTotalMB = int64(value) })
	file := stepper([]int{10, 25, 50, 100, 250, 500, 1000, 2000, 4000}, megabytes, func(s *policy.Snapshots, value int) { s.MaxFileMB = int64(value) })
	days := stepper([]int{1, 3, 7, 14, 30, 60, 90, 180, 365}, func(count int) string { return env.N("common.days", count) }, func(s *policy.Snapshots, value int) { s.MaxDays = value })
	used := kit.Row(12)
	var loader page.Loader
	refresh := func() {
		limits, store := env.Settings().Snapshots, open(env)
		total.SetValue(int(limits.MaxTotalMB))
		file.SetValue(int(limits.MaxFileMB))
		days.SetValue(limits.MaxDays)
		page.Load(env, &loader, func() (int64, error) { return store.Store.Usage().Bytes, nil }, func(bytes int64, _ error) {
			used.Set(kit.Meter(kit.Accent, float32(bytes)/float32(store.Limits.Total), 120),
				kit.Note(env.T("recovery.usage", "used", words.Size(bytes), "limit", words.Size(store.Limits.Total))).Line())
		})
	}
	tidy := kit.NewButton(env.T("recovery.settings.prune"), func() {
		env.Do(func() error { return vault.PruneAsSet(env.Heed.Paths, time.Now()) }, func() {
			refresh()
			env.Toast(env.T("recovery.settings.pruned"))
		})
	})
	return page.View{Refresh: refresh, Content: kit.Section(env.T("recovery.settings.title"), env.T("recovery.settings.about"), kit.Rows(
		kit.Row(12, kit.Grow(used), tidy).Pad(12, 16),
		kit.Setting(env.T("recovery.settings.total"), env.T("recovery.settings.totalNote"), total),
		kit.Setting(env.T("recovery.settings.days"), env.T("recovery.settings.daysNote"), days),
		kit.Setting(env.T("recovery.settings.file"), env.T("recovery.settings.fileNote"), file)))}
}

// StartAtLogin is the section of the Settings page that starts Heed with the desktop.
func StartAtLogin(env *page.Env) page.View {
	entry := login.For(env.Heed.Paths)
	var loader page.Loader
	var toggle *kit.Toggle
	refresh := func() {
		page.Load(env, &loader, func() (bool, error) { return entry.Enabled(), nil }, func(on bool, _ error) { toggle.SetOn(on) })
	}
	toggle = kit.NewToggle(false, func(on bool) {
		page.Load(env, &loader, func() (bool, error) { err := entry.Set(on); return entry.Enabled(), err }, func(on bool, err error) {
			if toggle.SetOn(on); err != nil {
				env.Fail(err)
			}
		})
	})
	return page.View{Refresh: refresh, Content: kit.Section(env.T("recovery.login.title"), "", kit.Rows(
		kit.Setting(env.T("recovery.login.switch"), env.T("recovery.login.note"), toggle)))}
}

type coverage struct {
	state.Holdings
	gaps []vault.GapError
}

// mostGaps is how many uncovered files a project's page names.
const mostGaps = 8

// Coverage is the section of a project's page that says, before it matters, what Heed could not bring back.
func Coverage(env *page.Env, root string) page.View {
	body := kit.Column(10, kit.Blank(kit.IconClock, env.T("recovery.project.looking")))
	var loader page.Loader
	return page.View{
		Content: kit.Section(env.T("recovery.project.title"), "", body,
			kit.NewButton(env.T("recovery.project.open"), func() { env.Open(page.Recovery, root) }).Icon(kit.IconHistory)),
		Refresh: func() {
			store := open(env)
			page.Load(env, &loader, func() (found coverage, _ error) {
				eng, _ := env.Heed.Engine(action.Call{Cwd: root, ProjectDir: root}, policy.Grants{}) // the page reports a broken file
				found.Holdings = eng.Survey().Holdings(eng.Places.Covered())
				found.gaps = store.Uncovered(root, found.Holdings)
				return found, nil
			}, func(found coverage, _ error) { body.Set(found.view(env, root)...) })
		},
	}
}

func (c coverage) view(env *page.Env, root string) []fyne.CanvasObject {
	holds := env.N("recovery.project.holds", len(c.Files), "size", words.Size(state.Stake{Files: c.Files}.Bytes()))
	if len(c.Files) == 0 {
		holds = env.T("recovery.project.clean")
	}
	partial := kit.If(c.Partial, kit.Notice(kit.Caution, "", env.T("recovery.project.partial")))
	if len(c.gaps) == 0 {
		return []fyne.CanvasObject{partial, kit.If(!c.Partial, kit.Rows(
			kit.Item{Icon: kit.IconShieldCheck, Tone: kit.Good, Title: kit.Strong(env.T("recovery.project.covered")), Detail: kit.Note(holds)}.Row()))}
	}
	rows := []fyne.CanvasObject{kit.Item{
		Icon: kit.IconWarning, Tone: kit.Caution, Title: kit.Strong(env.N("recovery.project.gaps", len(c.gaps))), Detail: kit.Note(env.T("recovery.project.gapsHint")),
		Trailing: []fyne.CanvasObject{kit.NewButton(env.T("recovery.project.limits"), func() { env.Open(page.Settings, string(page.Recovery)) })},
	}.Row()}
	for _, gap := range c.gaps[:min(len(c.gaps), mostGaps)] {
		name := env.Short(vault.Label(change.Name(root), change.Change{Name: change.Name(gap.Path)}))
		rows = append(rows, kit.Row(12, kit.Grow(kit.Body(name).Path()), kit.Note(words.Size(gap.Size)).Line()).Inset(8, 14, 8, 58))
	}
	if len(c.gaps) > mostGaps {
		rows = append(rows, kit.Layers(kit.Note(env.N("recovery.more", len(c.gaps)-mostGaps))).Inset(8, 14, 8, 58))
	}
	return []fyne.CanvasObject{partial, kit.Rows(rows...)}
}
