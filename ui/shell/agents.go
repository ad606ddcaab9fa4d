package shell

import (
	"heed/ui/agents"
	"heed/ui/page"
)

// agentsFeature is the Agents page and the first-run list of agents.
func agentsFeature() page.Feature {
	return page.Feature{
		Pages:    map[page.ID]page.Maker{page.Agents: agents.Page},
		Project:  []func(*page.Env, string) page.View{agents.InProject},
		Connect:  agents.FirstRun,
		Services: []page.Service{agents.Keep},
	}
}
