package projects

import (
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/ui/kit"
)

func (p *project) overrideRows(now *standing) fyne.CanvasObject {
	env, own := p.env, now.Overrides
	row := func(key string, inherited bool, field func(*policy.Overrides) **bool) fyne.CanvasObject {
		values, selected, follow := []*bool{nil, new(true), new(false)}, 0, "projects.followOff"
		if set := *field(&own); set != nil && *set {
			selected = 1
		} else if set != nil {
			selected = 2
		}
		if inherited {
			follow = "projects.followOn"
		}
		options := []string{env.T(follow), env.T("projects.on"), env.T("projects.off")}
		return kit.Setting(env.T("settings."+key), "", kit.NewSegments(options, selected, func(index int) {
			p.change(func() error {
				return p.store.Update(p.root, func(project *policy.Project) error { *field(&project.Overrides) = values[index]; return nil })
			}, "")
		}))
	}
	var others []string
	for _, other := range []struct {
		key string
		set bool
	}{
		{"settings.attentionBudget", own.AttentionBudget != nil}, {"settings.relevanceThreshold", own.RelevanceThreshold != nil},
		{"settings.rulesFile", own.RulesFile != nil}, {"nav.interests", len(own.Interests) > 0},
	} {
		if other.set {
			others = append(others, env.T(other.key))
		}
	}
	inFile := env.T("projects.fileAbout")
	if len(others) > 0 {
		inFile = env.T("projects.fileSets", "names", strings.Join(others, " · "))
	}
	return kit.Rows(
		row("enabled", now.settings.Enabled, func(o *policy.Overrides) **bool { return &o.Enabled }),
		row("sandbox", now.settings.Sandbox, func(o *policy.Overrides) **bool { return &o.Sandbox }),
		row("protectSessionAndSystem", now.settings.ProtectSessionAndSystem, func(o *policy.Overrides) **bool { return &o.ProtectSessionAndSystem }),
		row("disclose", now.settings.Disclose, func(o *policy.Overrides) **bool { return &o.Disclose }),
		row("reportExecuted", now.settings.ReportExecuted, func(o *policy.Overrides) **bool { return &o.ReportExecuted }),
		kit.Setting("project.json", inFile, env.OpenButton(p.store.Path(p.root))),
	)
}
