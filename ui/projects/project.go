package projects

import (
	"path/filepath"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/platform/connect"
	store "heed/store/projects"
	"heed/ui/kit"
	"heed/ui/page"
)

// project is one project's page, or with no root the page for all projects.
type project struct {
	env    *page.Env
	store  store.Store
	root   string
	loader page.Loader

	notices, folders, answers, overrides *kit.Box
	drawn                                *standing
}

// standing is what the page shows.
type standing struct {
	policy.Project
	settings policy.Settings
	folders  []workFolder
	missing  bool
	problem  error
}

func start(env *page.Env, root string) *project {
	return &project{
		env: env, store: store.Open(env.Heed.Paths), root: root,
		notices: kit.Column(8), folders: kit.Column(0), answers: kit.Column(0), overrides: kit.Column(0),
	}
}

func (p *project) header(title string, note *kit.Text, actions ...fyne.CanvasObject) fyne.CanvasObject {
	back := kit.NewButton(p.env.T("nav.projects"), func() { p.env.Open(page.Projects, "") }).Icon(kit.IconBack).Quiet()
	back.Pad(0, 6).Height(26)
	return kit.Column(6, kit.Row(0, back), kit.Row(16, kit.Grow(kit.Column(2, kit.Title(title).Line(), note)), kit.Row(8, actions...)))
}

func newShared(env *page.Env) page.View {
	p := start(env, "")
	content := kit.Page(p.header(env.T("common.allProjects"), kit.Note(env.T("projects.sharedAbout"))), p.folderSection())
	return page.Join(page.View{Content: content, Refresh: p.refresh, Drop: p.addFolder})
}

func newProject(env *page.Env, root string, sections []Section) page.View {
	p := start(env, root)
	var extra []page.View
	for _, section := range sections {
		extra = append(extra, section(env, root))
	}
	goTo := func(id page.ID, icon kit.Icon) fyne.CanvasObject {
		return kit.NewButton(env.T("nav."+string(id)), func() { env.Open(id, root) }).Icon(icon)
	}
	content := kit.Page(
		p.header(filepath.Base(root), kit.Note(env.Short(root)), goTo(page.Activity, kit.IconActivity), goTo(page.Try, kit.IconFlask)),
		slices.Concat([]fyne.CanvasObject{
			p.notices, p.folderSection(),
			kit.Section(env.T("projects.answers"), env.T("projects.answersAbout"), p.answers),
		}, page.Contents(extra), []fyne.CanvasObject{
			kit.Section(env.T("projects.overrides"), env.T("projects.overridesAbout"), p.overrides),
			kit.Rows(kit.Setting(env.T("projects.forget"), env.T("projects.forgetAbout"), kit.NewButton(env.T("projects.removeProject"), p.confirmRemoval).Danger())),
		})...)
	return page.Join(page.View{Content: content, Refresh: p.refresh, Watch: page.Paths(p.store.Path(root)), Drop: p.addFolder}, extra...)
}

func (p *project) refresh() {
	page.Load(p.env, &p.loader, func() (*standing, error) {
		now := &standing{settings: p.env.Settings(), missing: p.root != "" && isMissing(p.env, p.root)}
		now.Project, now.problem = p.store.Load(p.root)
		now.folders = workFolders(p.env.Heed.Layout, p.root, now.WritableDirs, now.settings.WritableDirs)
		return now, nil
	}, func(now *standing, _ error) {
		if reflect.DeepEqual(now, p.drawn) {
			return
		}
		p.drawn = now
		p.notices.Set(p.env.Problem(now.problem, p.env.OpenButton(p.store.Path(p.root))),
			kit.If(now.missing, kit.Notice(kit.Caution, "", p.env.T("projects.gone"))))
		p.folders.Set(p.folderRows(now.folders))
		p.answers.Set(p.answerRows(now.Remembered))
		p.overrides.Set(p.overrideRows(now))
	})
}

// change saves, then shows what the file holds, whether or not the save worked.
func (p *project) change(save func() error, toast string) {
	p.env.Background(func() func() {
		err := save()
		if err == nil {
			// Some agents keep their own list of folders. The Agents page reports one that is out of step.
			_ = connect.New(p.env.Heed.Paths, p.env.Heed.Layout).SyncFolders(p.root)
		}
		return func() {
			if p.drawn = nil; err != nil {
				p.env.Fail(err)
			} else if toast != "" {
				p.env.Toast(toast)
			}
			p.refresh()
		}
	})
}

func (p *project) answerRows(answers []policy.Remembered) fyne.CanvasObject {
	if len(answers) == 0 {
		return kit.Blank(kit.IconPin, p.env.T("projects.answersNone"))
	}
	var rows []fyne.CanvasObject
	for _, answer := range slices.Backward(answers) {
		remove := kit.NewButton(p.env.T("common.remove"), func() {
			p.change(func() error { return p.store.Forget(p.root, answer.Effect) }, p.env.T("projects.forgotten"))
		}).Quiet()
		rows = append(rows, kit.Item{
			Icon: kit.IconPin, Title: kit.Strong(p.env.Effect(answer.Type, answer.Place)).Lines(3),
			Detail:   kit.If(answer.Command != "", kit.Mono(answer.Command).Tone(kit.Muted).Line()),
			Trailing: []fyne.CanvasObject{kit.If(!answer.Since.IsZero(), kit.Caption(p.env.Ago(answer.Since))), remove},
		}.Row())
	}
	return kit.Rows(rows...)
}

func (p *project) confirmRemoval() {
	env, name := p.env, filepath.Base(p.root)
	env.Confirm(env.T("projects.removeTitle", "name", name), kit.Body(env.T("projects.removeText")), env.T("common.remove"), kit.Danger, func() {
		env.Do(func() error {
			err := p.store.Remove(p.root)
			_ = connect.New(env.Heed.Paths, env.Heed.Layout).SyncFolders(p.root) // it is tried again when the window next starts
			return err
		}, func() {
			env.Open(page.Projects, "")
			env.Toast(env.T("projects.removed", "name", name))
		})
	})
}
