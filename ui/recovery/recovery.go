// Package recovery is the Recovery page: each project's timeline of saved
// calls, what each one took, and the way to bring it back.
package recovery

import (
	"cmp"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/words"
	"heed/platform/vault"
	"heed/store/snapshots"
	"heed/ui/kit"
	"heed/ui/page"
)

// The timeline's filters, in the order shown.
const (
	lossesOnly = iota
	anyChange
	everySave
)

type recovery struct {
	env      *page.Env
	timeline *snapshots.Timeline
	loader   page.Loader

	// wanted is what Open asked for, until a load has answered it.
	wanted  *string
	project string
	loaded  timeline
	shown   []snapshots.Snapshot
	// unseen are the losses that were news when the page was opened.
	unseen map[string]bool

	body, chooser, notices, results, usage *kit.Box
	browser, split                         fyne.CanvasObject
	projects                               *kit.Select
	filter                                 *kit.Segments
	search                                 *kit.Field
	list                                   *kit.List
	detail                                 *detail
}

// timeline is one reading of the store.
type timeline struct {
	projects  []string
	project   string
	gone      bool
	snapshots []snapshots.Snapshot
	// alerts maps each loss that nobody has looked at to its project.
	alerts map[string]string
	// opened is the snapshot that was asked for, and expired says that it is no more.
	opened  string
	expired bool
	used    int64
}

func open(env *page.Env) vault.Vault { return vault.Open(env.Heed.Paths, env.Settings().Snapshots) }

// Page makes the page. It opens at a snapshot's ID or a project's root.
func Page(env *page.Env) page.View {
	r := &recovery{
		env: env, timeline: open(env).Store.Timeline(), unseen: map[string]bool{},
		body: kit.Layers(), chooser: kit.Row(0), notices: kit.Column(8), results: kit.Layers(), usage: kit.Row(8),
	}
	r.detail = newDetail(env, r.refresh)
	r.projects = kit.NewSelect(nil, 0, func(index int) { env.Open(page.Recovery, r.loaded.projects[index]) })
	r.filter = kit.NewSegments([]string{env.T("recovery.filter.lost"), env.T("recovery.filter.changed"), env.T("recovery.filter.all")}, anyChange, func(int) { r.refilter() })
	r.search = kit.NewSearch(env.T("recovery.search"), func(string) { r.refilter() })
	r.list = kit.NewList(58, r.row)
	r.list.OnSelect, r.list.OnOpen = r.choose, r.choose
	r.split = kit.Split(r.list, r.detail.scroll)
	r.browser = kit.Column(12, r.notices, kit.Row(12, kit.Grow(r.search), r.filter), kit.Grow(r.results), r.usage)
	return page.View{
		Content: kit.FullPage(kit.Header(env.T("nav.recovery"), env.T("recovery.about"), r.chooser), kit.Grow(r.body)),
		Refresh: r.refresh,
		Open:    func(record string) { r.wanted = &record },
		Watch: func() []string {
			store := open(env).Store
			return []string{store.ProjectsDir(), store.ProjectDir(r.project), store.AlertsDir()}
		},
	}
}

func (r *recovery) refresh() {
	wanted, project, store := r.wanted, r.project, open(r.env)
	page.Load(r.env, &r.loader, func() (timeline, error) { return r.read(store, project, wanted) }, func(loaded timeline, err error) {
		if r.wanted != wanted || project != r.project { // a newer load is on its way
			r.refresh()
			return
		}
		r.wanted = nil
		r.show(loaded, err, wanted != nil)
	})
}

// read runs off the UI thread. Without a wish it stays with a project, or goes to the latest loss.
func (r *recovery) read(store vault.Vault, project string, wanted *string) (loaded timeline, err error) {
	newest, err := store.Store.Newest()
	for _, snapshot := range newest {
		loaded.projects = append(loaded.projects, string(snapshot.Project))
	}
	loaded.alerts = map[string]string{}
	alerts, _ := store.Store.Alerts() // the timeline shows the losses anyway
	for _, id := range alerts {
		if snapshot, err := store.Store.Find(id); err == nil {
			if loaded.alerts[id] = string(snapshot.Project); wanted != nil && *wanted == "" {
				project, loaded.opened = loaded.alerts[id], id
			}
		}
	}
	switch {
	case wanted == nil || *wanted == "":
	case filepath.IsAbs(*wanted):
		project = *wanted
	default:
		snapshot, findErr := store.Store.Find(*wanted)
		project, loaded.opened, loaded.expired = cmp.Or(string(snapshot.Project), project), snapshot.ID, findErr != nil
	}
	if len(loaded.projects) == 0 {
		return loaded, err
	}
	if loaded.project = cmp.Or(project, loaded.projects[0]); !slices.Contains(loaded.projects, loaded.project) {
		loaded.projects = append(loaded.projects, loaded.project)
	}
	all, readErr := r.timeline.Read(loaded.project)
	store.WithResults(all)
	_, statErr := r.env.Heed.Layout.Disk.Lstat(loaded.project)
	loaded.snapshots, loaded.gone, loaded.used = all, statErr != nil, store.Store.Usage().Bytes
	for id, its := range loaded.alerts {
		if wanted != nil && its == loaded.project {
			_ = store.Store.Dismiss(id) // then the badge stays
		}
	}
	return loaded, cmp.Or(err, readErr)
}

func (r *recovery) show(loaded timeline, problem error, opened bool) {
	env, moved := r.env, loaded.project != r.project
	r.loaded, r.project = loaded, loaded.project
	if loaded.expired {
		env.Toast(env.T("recovery.expired"))
	}
	if len(loaded.projects) == 0 {
		r.chooser.Set()
		r.body.Set(kit.Column(12, env.Problem(problem), kit.Grow(kit.Panel(kit.Empty(kit.IconHistory, env.T("recovery.none"), env.T("recovery.noneHint"))))))
		return
	}
	if opened {
		clear(r.unseen)
	}
	var elsewhere string
	for id, project := range loaded.alerts {
		if r.unseen[id] = true; project != r.project {
			elsewhere = max(elsewhere, id)
		}
	}
	r.projects.SetOptions(env.ProjectNames(loaded.projects), slices.Index(loaded.projects, r.project))
	r.chooser.Set(kit.Sized(200, r.projects))
	r.notices.Set(env.Problem(problem),
		kit.If(loaded.gone, kit.Notice(kit.Caution, env.T("recovery.gone"), env.T("recovery.goneHint"))),
		kit.If(elsewhere != "", kit.Notice(kit.Danger, env.T("recovery.elsewhere", "project", env.Short(loaded.alerts[elsewhere])), "",
			kit.NewButton(env.T("recovery.show"), func() { env.Open(page.Recovery, elsewhere) }))))
	limit := open(env).Limits.Total
	r.usage.Set(kit.Meter(kit.Accent, float32(loaded.used)/float32(limit), 72),
		kit.Caption(env.T("recovery.usage", "used", words.Size(loaded.used), "limit", words.Size(limit))).Line(),
		kit.NewControl(kit.Layers(kit.Caption(env.T("recovery.project.limits")).Tone(kit.Accent).Line()).Pad(2, 6), 6, func() { env.Open(page.Settings, string(page.Recovery)) }))
	r.body.Set(r.browser)
	if moved || loaded.opened != "" {
		r.search.SetText("")
		r.list.Top()
	}
	if (opened || moved) && r.search.Text == "" {
		r.filter.SetSelected(anyChange)
	}
	at := indexOf(loaded.snapshots, loaded.opened)
	if at >= 0 && !r.passes(loaded.snapshots[at]) || (opened || moved) && r.search.Text == "" && !slices.ContainsFunc(loaded.snapshots, r.passes) {
		r.filter.SetSelected(everySave)
	}
	if r.fill(cmp.Or(loaded.opened, r.detail.snapshot.ID)); loaded.opened != "" {
		r.list.Select(r.list.Selected())
	}
}

func indexOf(all []snapshots.Snapshot, id string) int {
	return slices.IndexFunc(all, func(snapshot snapshots.Snapshot) bool { return snapshot.ID == id })
}
