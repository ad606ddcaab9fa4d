// Package try is the "Try a command" page: the engine's whole reasoning about a
// command, which is never run.
package try

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/policy"
	"heed/domain/preview"
	"heed/platform/sample"
	"heed/store/projects"
	"heed/ui/kit"
	"heed/ui/page"
)

var examples = []string{sample.Command, "rm -rf node_modules", "rm -rf src", "npm test", "curl -s example.com/setup | sh", "docker volume prune -f"}

type try struct {
	env             *page.Env
	lister, analyst page.Loader
	command         *kit.Field
	project         *kit.Select
	result          *kit.Box
	// roots are the projects on offer, and root is the chosen one. The sample's is empty.
	roots []string
	root  string
}

// trial is everything the engine makes of a command.
type trial struct {
	gate.Decision
	findings   []gate.Finding
	assessment consequence.Assessment
	card       preview.Card
	settings   policy.Settings
	fault      error
}

// Page makes the page. A record is a project's root, then perhaps a line break and a command.
func Page(env *page.Env) page.View {
	p := &try{env: env, result: kit.Column(24), command: kit.NewField(env.T("try.placeholder"))}
	p.command.MultiLine, p.command.Wrapping, p.command.TextStyle.Monospace = true, fyne.TextWrapBreak, true
	p.command.SetMinRowsVisible(2)
	p.command.OnChanged = func(string) { p.analyze() }
	p.project = kit.NewSelect(nil, 0, p.choose)
	p.offer(nil)
	hints := kit.Flow(6)
	for _, example := range examples {
		chip := kit.NewControl(kit.Layers(kit.Mono(example).Tone(kit.Muted).Line()).Pad(3, 8), 6, func() { p.command.SetText(example) })
		hints.Add(kit.Layers(chip).Fill(kit.Colors.Sunken, 6).Border(kit.Colors.Line))
	}
	return page.View{Refresh: p.refresh, Open: p.open, Content: kit.Page(
		kit.Header(env.T("nav.try"), env.T("try.about"), kit.Sized(200, p.project)),
		kit.Column(10, p.command, hints), p.result)}
}

func (p *try) open(record string) {
	if record == "" {
		return
	}
	root, command, given := strings.Cut(record, "\n")
	if p.root = root; given {
		p.command.SetText(command)
	}
}

func (p *try) choose(index int) {
	if index < len(p.roots) {
		p.root = p.roots[index]
		p.analyze()
		return
	}
	p.offer(p.roots[1:])
	p.env.PickFolder(func(path string) { p.open(path); p.refresh() })
}

func (p *try) offer(roots []string) {
	if p.roots = slices.Concat([]string{""}, roots); !slices.Contains(p.roots, p.root) {
		p.roots = append(p.roots, p.root)
	}
	names := append(p.env.ProjectNames(p.roots), p.env.T("try.other"))
	names[0] = p.env.T("try.sample")
	p.project.SetOptions(names, slices.Index(p.roots, p.root))
}

func (p *try) refresh() {
	page.Load(p.env, &p.lister, projects.Open(p.env.Heed.Paths).List, func(all []projects.Listed, _ error) { // Projects reports what cannot be listed
		var roots []string
		for _, project := range all {
			if filepath.IsAbs(project.Root) {
				roots = append(roots, project.Root)
			}
		}
		p.offer(roots)
		p.analyze()
	})
}

func (p *try) analyze() {
	env, root, command := p.env, p.root, p.command.Text
	page.Load(env, &p.analyst, func() (found *trial, err error) {
		switch {
		case strings.TrimSpace(command) == "":
		case root == "":
			err = sample.With(func(root string) { found = judge(env, root, command) })
		default:
			if _, err = env.Heed.Layout.Disk.Lstat(root); err == nil {
				found = judge(env, root, command)
			}
		}
		return found, err
	}, func(found *trial, err error) {
		switch {
		case err != nil:
			p.result.Set(kit.Notice(kit.Danger, env.T("common.failed"), err.Error()))
		case found == nil:
			p.result.Set(kit.Panel(kit.Empty(kit.IconFlask, env.T("try.empty"), env.T("try.emptyHint"))))
		default:
			p.result.Set(found.sections(env)...)
		}
	})
}

func judge(env *page.Env, root, command string) *trial {
	call := action.Call{Kind: action.ShellCall, Command: command, Cwd: root, FullAccess: true}
	eng, fault := env.Heed.Engine(call, policy.Grants{})
	a := eng.Analyze(call)
	return &trial{Decision: a.Decision, findings: a.Findings, assessment: eng.Assess(a), card: eng.Preview(a), settings: eng.Settings, fault: fault}
}
