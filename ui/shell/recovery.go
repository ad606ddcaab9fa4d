package shell

import (
	"heed/ui/page"
	"heed/ui/recovery"
	"heed/ui/reports"
)

// recoveryFeature is the Recovery and Reports pages.
func recoveryFeature() page.Feature {
	return page.Feature{
		Pages:    map[page.ID]page.Maker{page.Recovery: recovery.Page, page.Reports: reports.Page},
		Settings: []page.Maker{recovery.Limits},
		General:  []page.Maker{recovery.StartAtLogin},
		Project:  []func(*page.Env, string) page.View{recovery.Coverage},
		Services: []page.Service{recovery.Alerts, recovery.Expiry},
	}
}
