// Package sessions is the Sessions page, and the sentinel that runs behind it.
package sessions

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/domain/sentinel"
	"heed/platform/desktop"
	"heed/platform/tmux"
	"heed/ui/kit"
	"heed/ui/page"
)

// notifyAfter is longer than someone stops to think in the middle of a sentence.
const notifyAfter = 5 * time.Minute

// Sentinel is what the latest tick saw. Its fields belong to the UI thread.
type Sentinel struct {
	statuses []tmux.Status
	problem  error
	// changed redraws the page, once it has been made.
	changed func()
}

// Run ticks for as long as the sentinel is turned on.
func (s *Sentinel) Run(ctx context.Context, env *page.Env) {
	for ctx.Err() == nil {
		changed := env.SettingsChanged()
		if env.Settings().Sentinel.Enabled {
			s.watch(ctx, env)
			s.publish(env, nil, nil)
			continue
		}
		select {
		case <-ctx.Done():
		case <-changed:
		}
	}
}

// watch never ticks early, whatever changes in the settings: two ticks close together would take typing for stuck.
func (s *Sentinel) watch(ctx context.Context, env *page.Env) {
	watcher := tmux.NewWatcher(env.Heed.Paths, env.Heed.ProjectAround)
	var last time.Time
	for {
		changed, settings := env.SettingsChanged(), env.Settings().Sentinel
		if !settings.Enabled {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-changed:
		case <-time.After(time.Until(last.Add(max(settings.Tick, sentinel.MinTick)))):
			statuses, err := watcher.TickAll(ctx)
			now := time.Now()
			if slices.ContainsFunc(statuses, func(status tmux.Status) bool {
				due := status.Since.Add(notifyAfter)
				return status.State == sentinel.Stuck && due.After(last) && !due.After(now)
			}) {
				notify(env)
			}
			last = now
			s.publish(env, statuses, err)
		}
	}
}

func (s *Sentinel) publish(env *page.Env, statuses []tmux.Status, problem error) {
	stuck := 0
	for _, status := range statuses {
		if status.State == sentinel.Stuck {
			stuck++
		}
	}
	env.SetBadge(page.Sessions, stuck)
	env.Background(func() func() {
		return func() {
			if s.statuses, s.problem = statuses, problem; s.changed != nil {
				s.changed()
			}
		}
	})
}

// notify says only Heed's own words, never the text: desktops read markup in a notification.
func notify(env *page.Env) {
	if title, text := env.T("sessions.notifyTitle"), env.T("sessions.notifyText"); !desktop.Notify(title, text) {
		fyne.CurrentApp().SendNotification(fyne.NewNotification(title, text))
	}
}

func turn(env *page.Env, on bool) {
	env.UpdateSettings(func(s *policy.Settings) { s.Sentinel.Enabled = on })
}

// Settings is the sentinel's section of the Settings page.
func Settings(env *page.Env) page.View {
	on := kit.NewToggle(false, func(on bool) { turn(env, on) })
	tick := kit.NewStepper([]int{5, 10, 15, 30, 60, 120, 300}, 10, func(seconds int) string { return env.Span(time.Duration(seconds) * time.Second) },
		func(seconds int) {
			env.UpdateSettings(func(s *policy.Settings) { s.Sentinel.Tick = time.Duration(seconds) * time.Second })
		})
	return page.View{
		Content: kit.Section(env.T("nav.sessions"), "", kit.Rows(
			kit.Setting(env.T("sessions.watch"), env.T("sessions.watchHint"), on),
			kit.Setting(env.T("sessions.tick"), env.T("sessions.tickHint"), tick))),
		Refresh: func() {
			settings := env.Settings().Sentinel
			on.SetOn(settings.Enabled)
			tick.SetValue(int(settings.Tick / time.Second))
			tick.SetEnabled(settings.Enabled)
		},
	}
}
