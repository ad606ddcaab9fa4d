// Package assembly is the one place that puts an engine together, for both programs.
package assembly

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"heed/assets"
	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/engine"
	"heed/domain/folder"
	"heed/domain/interest"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/machine"
	"heed/store/disk"
	"heed/store/paths"
	"heed/store/projects"
	"heed/store/settings"
)

// budget is how long one analysis may count files and follow commands.
const budget = 5 * time.Second

// Heed is what does not change while a program runs. It is safe for concurrent use.
type Heed struct {
	Paths   paths.Paths
	Layout  folder.Layout
	Words   *words.Catalogue
	library *consequence.Library
}

// New describes this machine. It reads no file of Heed's.
func New(where paths.Paths) *Heed {
	return &Heed{
		Paths: where, Layout: machine.Layout(where, agent.Places),
		Words: words.NewCatalogue(assets.Translations()), library: consequence.NewLibrary(assets.Rules()),
	}
}

// ProjectAround returns the project that a folder belongs to, or "" where none can be.
func (h *Heed) ProjectAround(dir string) string {
	if !filepath.IsAbs(dir) {
		return ""
	}
	root := h.Layout.ProjectAround(h.Layout.Expand(dir, ""))
	if root != "" {
		root, _ = h.Layout.Worktrees(root)
	}
	return root
}

// Engine reads the settings and the call's project afresh. When a file is broken
// it returns the cause and an engine that asks about all but read-only calls.
func (h *Heed) Engine(call action.Call, session policy.Grants) (*engine.Engine, error) {
	chosen, fault := settings.Open(h.Paths).Load()
	places := h.places(call, chosen)
	var project policy.Project
	if places.Project != "" {
		var err error
		project, err = projects.Open(h.Paths).Load(places.Project)
		fault = cmp.Or(fault, err)
	}
	chosen = chosen.With(project.Overrides)
	places.Work = h.Layout.Grants(places.Project, chosen.WritableDirs, project.WritableDirs, session.Folders)
	granted := slices.Clone(session.Effects)
	for _, answer := range project.Remembered {
		granted = append(granted, answer.Effect)
	}
	return &engine.Engine{
		Settings: chosen, Places: places, Words: h.Words, Library: h.library, Granted: granted, Fault: fault,
		OwnRules: sync.OnceValues(func() ([]consequence.Rule, error) { return h.OwnRules(chosen) }),
		Machine: func() state.Machine {
			now := time.Now()
			return state.Machine{
				Git: machine.NewRepositories(), Host: machine.Host{Places: places}, Now: now,
				Expired: func() bool { return time.Since(now) > budget },
			}
		},
	}, fault
}

func (h *Heed) places(call action.Call, chosen policy.Settings) folder.Map {
	places := folder.Map{Layout: h.Layout}
	var roots []string
	for _, stored := range chosen.ProjectRoots {
		if root := h.Layout.Expand(stored, h.Layout.Home); h.Layout.CanBeProject(root) {
			roots = append(roots, root)
		}
	}
	root := h.statedOrAround(call)
	if !chosen.IncludeSessionCwd && !slices.ContainsFunc(roots, func(listed string) bool { return folder.Within(listed, root) }) {
		root = ""
	}
	if root != "" {
		places.Project, places.Linked = h.Layout.Worktrees(root)
	}
	places.Linked = append(places.Linked, roots...)
	return places
}

func (h *Heed) statedOrAround(call action.Call) string {
	stated := filepath.IsAbs(call.ProjectDir)
	if stated {
		if root := h.Layout.Expand(call.ProjectDir, ""); h.Layout.CanBeProject(root) {
			return root
		}
	}
	if !filepath.IsAbs(call.Cwd) {
		return ""
	}
	// An agent started in the home folder does not gain ~/Documents by stepping into it.
	around := h.Layout.ProjectAround(h.Layout.Expand(call.Cwd, ""))
	if stated && h.Layout.GitFolder(around) == "" {
		return ""
	}
	return around
}

// OwnRules reads the rulesFile that some settings name. A relative path starts in Heed's config folder.
func (h *Heed) OwnRules(chosen policy.Settings) ([]consequence.Rule, error) {
	if chosen.RulesFile == "" {
		return nil, nil
	}
	path := h.Layout.Expand(chosen.RulesFile, h.Paths.Config)
	text, err := disk.ReadText(path)
	if err != nil {
		return nil, err
	}
	rules, err := consequence.Parse(text, func(dimension string) bool {
		_, exists := interest.Of(chosen, dimension)
		return exists
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i := range rules {
		rules[i].Own = true
	}
	return rules, nil
}
