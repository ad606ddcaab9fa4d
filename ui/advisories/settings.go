package advisories

import (
	"heed/domain/policy"
	"heed/ui/kit"
	"heed/ui/page"
)

// Settings is the section for enforceAfter and maxDenials.
func Settings(env *page.Env) page.View {
	after := kit.NewStepper([]int{0, 1, 2, 3, 5, 10}, 0, func(count int) string {
		if count == 0 {
			return env.T("advisories.never")
		}
		return env.N("advisories.failures", count)
	}, func(count int) { env.UpdateSettings(func(s *policy.Settings) { s.EnforceAfter = count }) })
	most := kit.NewStepper([]int{1, 2, 3, 5, 10}, 2, func(count int) string { return env.N("advisories.refusals", count) },
		func(count int) { env.UpdateSettings(func(s *policy.Settings) { s.MaxDenials = count }) })
	return page.View{
		Content: kit.Section(env.T("nav.advisories"), "", kit.Rows(
			kit.Setting(env.T("advisories.enforceAfter"), env.T("advisories.enforceAfterHint"), after),
			kit.Setting(env.T("advisories.maxDenials"), env.T("advisories.maxDenialsHint"), most))),
		Refresh: func() {
			settings := env.Settings()
			after.SetValue(settings.EnforceAfter)
			most.SetValue(settings.MaxDenials)
			most.SetEnabled(settings.EnforceAfter > 0)
		},
	}
}
