package shell

import (
	"os"
	"path/filepath"
	"slices"

	"heed/store/disk"
	"heed/ui/activity"
	"heed/ui/interests"
	"heed/ui/page"
	"heed/ui/projects"
	"heed/ui/rules"
	"heed/ui/settings"
	"heed/ui/try"
	"heed/ui/welcome"
)

// features lists all that the window holds. A new page is added here and to destinations.
func (s *Shell) features() []page.Feature {
	agents, recovery, unattended := agentsFeature(), recoveryFeature(), unattendedFeature()
	return []page.Feature{agents, recovery, unattended, {Pages: map[page.ID]page.Maker{
		page.Welcome:   welcome.Page(s.life, agents.Connect, s.finishWelcome),
		page.Projects:  projects.Page(slices.Concat(agents.Project, recovery.Project, unattended.Project)),
		page.Activity:  activity.Page,
		page.Try:       try.Page,
		page.Rules:     rules.Page,
		page.Interests: interests.Page,
		page.Settings: settings.Page(map[string][]page.Maker{
			settings.General: recovery.General, settings.Protection: agents.Settings,
			settings.Recovery: recovery.Settings, settings.Unattended: unattended.Settings,
		}),
	}}}
}

func (s *Shell) welcomeMark() string { return filepath.Join(s.env.Heed.Paths.State, "welcomed") }

func (s *Shell) firstPage() page.ID {
	_, err := os.Stat(s.welcomeMark())
	if s.welcomed = err == nil; s.welcomed {
		return page.Projects
	}
	return page.Welcome
}

func (s *Shell) finishWelcome() {
	s.welcomed = true
	s.Open(page.Projects, "")
	s.env.Do(func() error { return disk.Write(s.welcomeMark(), nil) }, nil)
}
