package shell

import "heed/ui/page"

// agentsFeature is the Agents page and the first-run list of agents.
func agentsFeature() page.Feature {
	return page.Feature{}
}
