package advisories

import (
	"cmp"
	"maps"
	"slices"

	"heed/domain/advisory"
	"heed/domain/words"
	"heed/ui/kit"
	"heed/ui/page"
)

// filters narrows the list to one project, agent or family.
type filters struct {
	env                    *page.Env
	project, agent, family *choice
	bar                    *kit.Box
}

// choice is one menu. Its first value is the empty one, which lets all through.
type choice struct {
	*kit.Select
	all             string
	values, options []string
	chosen          string
}

func newFilters(env *page.Env, changed func()) *filters {
	menu := func(key string) *choice {
		c := &choice{all: env.T(key)}
		c.Select = kit.NewSelect([]string{c.all}, 0, func(index int) { c.chosen = c.values[index]; changed() })
		return c
	}
	f := &filters{env: env, project: menu("common.allProjects"), agent: menu("advisories.allAgents"), family: menu("advisories.allCauses")}
	f.bar = kit.Flow(8, f.project.Select, f.agent.Select, f.family.Select)
	return f
}

func (f *filters) offer(records []advisory.Record, titles map[string]words.Text) {
	projects, agents, families := map[string]string{}, map[string]string{}, map[string]string{}
	for _, record := range records {
		if _, known := projects[record.Project]; !known {
			projects[record.Project] = f.env.Short(record.Project)
		}
		agents[record.Agent], families[record.Family] = agentOf(record), f.env.In(titles[record.Family])
	}
	f.project.offer(projects)
	f.agent.offer(agents)
	f.family.offer(families)
}

func (c *choice) offer(labels map[string]string) {
	labels[""] = ""
	c.values = slices.SortedFunc(maps.Keys(labels), func(a, b string) int { return cmp.Or(cmp.Compare(labels[a], labels[b]), cmp.Compare(a, b)) })
	options := []string{c.all}
	for _, value := range c.values[1:] {
		options = append(options, labels[value])
	}
	at := max(0, slices.Index(c.values, c.chosen))
	c.chosen = c.values[at]
	c.SetOptions(options, at)
	c.options = options
}

func (f *filters) clear() {
	for _, c := range []*choice{f.project, f.agent, f.family} {
		if c.chosen != "" {
			c.chosen = ""
			c.SetOptions(c.options, 0)
		}
	}
}

func (f *filters) apply(records []advisory.Record) []advisory.Record {
	return advisory.Filter{Project: f.project.chosen, Agent: f.agent.chosen, Family: f.family.chosen}.Apply(records)
}
