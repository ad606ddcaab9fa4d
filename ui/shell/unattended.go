package shell

import (
	"heed/ui/advisories"
	"heed/ui/page"
	"heed/ui/sessions"
	"heed/ui/slack"
)

// unattendedFeature is the Advisories and Sessions pages, their settings and their services.
func unattendedFeature() page.Feature {
	sentinel, link := &sessions.Sentinel{}, slack.NewLink()
	return page.Feature{
		Pages:    map[page.ID]page.Maker{page.Advisories: advisories.Page, page.Sessions: sentinel.Page(link.Summary)},
		Settings: []page.Maker{sessions.Settings, link.Settings, advisories.Settings},
		Services: []page.Service{advisories.CountUnread, sentinel.Run, link.Run},
	}
}
