package shell

import (
	"heed/ui/page"
	"heed/ui/projects"
)

// features lists all that the window holds. A new page is added here and to destinations.
func (s *Shell) features() []page.Feature {
	all := []page.Feature{agentsFeature(), recoveryFeature(), unattendedFeature()}
	var shared page.Feature
	for _, feature := range all {
		shared.Settings = append(shared.Settings, feature.Settings...)
		shared.Project = append(shared.Project, feature.Project...)
	}
	return append(all, page.Feature{Pages: map[page.ID]page.Maker{
		page.Projects: projects.Page(shared.Project),
	}})
}

func (s *Shell) firstPage() page.ID { return page.Projects }
