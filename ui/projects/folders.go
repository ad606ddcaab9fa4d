package projects

import (
	"errors"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"heed/domain/folder"
	store "heed/store/projects"
	"heed/ui/kit"
)

// workFolder is one row: a stored folder and what it grants now.
type workFolder struct {
	stored, resolved string
	refusal          folder.Refusal
	// shared is set when it comes from the list for all projects.
	shared bool
}

// workFolders merges a project's list with the shared one, without duplicates.
func workFolders(layout folder.Layout, root string, own, shared []string) (all []workFolder) {
	for i, stored := range slices.Concat(own, shared) {
		resolved, refusal := layout.Refuse(stored, root)
		at := slices.IndexFunc(all, func(other workFolder) bool { return layout.Same(other.resolved, resolved) })
		if at < 0 {
			at, all = len(all), append(all, workFolder{stored: stored, resolved: resolved, refusal: refusal})
		}
		all[at].shared = i >= len(own)
	}
	return all
}

func (p *project) folderSection() fyne.CanvasObject {
	add := kit.NewButton(p.env.T("projects.addFolder"), func() { p.env.PickFolder(p.addFolder) }).Icon(kit.IconPlus).Primary()
	return kit.Section(p.env.T("projects.folders"), p.env.T("projects.foldersAbout"), p.folders, add)
}

func (p *project) folderRows(folders []workFolder) fyne.CanvasObject {
	if len(folders) == 0 {
		return kit.Blank(kit.IconFolderAdd, p.env.T("projects.foldersNone"))
	}
	var rows []fyne.CanvasObject
	for _, work := range folders {
		item := kit.Item{
			Icon: kit.IconFolder, Tone: kit.Accent,
			Title: kit.Strong(filepath.Base(work.resolved)).Line(), Detail: kit.Note(p.env.Short(work.resolved)).Lines(3),
		}
		if work.refusal != "" {
			item.Icon, item.Tone = kit.IconFolderGone, kit.Caution
			item.Detail = kit.Column(4, item.Detail, kit.Row(8,
				kit.Badge(kit.Caution, kit.IconWarning, p.env.Say(work.refusal.Short())), kit.Caption(p.env.T("projects.grantsNothing"))))
		}
		item.Trailing = []fyne.CanvasObject{
			kit.If(work.shared && p.root != "", kit.Badge(kit.Muted, kit.IconFolders, p.env.T("common.allProjects"))),
			kit.NewButton(p.env.T("common.remove"), func() { p.confirmFolderRemoval(work) }).Quiet(),
		}
		rows = append(rows, item.Row())
	}
	return kit.Rows(rows...)
}

func (p *project) addFolder(path string) {
	p.change(func() error {
		_, err := p.store.AddFolder(p.env.Heed.Layout, p.root, path)
		return err
	}, p.env.T("projects.folderAdded", "path", p.env.Short(path)))
}

func (p *project) confirmFolderRemoval(work workFolder) {
	path := p.env.Short(work.resolved)
	remove := func() {
		p.change(func() error {
			if work.shared {
				return errors.Join(p.removeFrom(p.root, work), p.removeFrom("", work))
			}
			return p.removeFrom(p.root, work)
		}, p.env.T("projects.folderRemoved", "path", path))
	}
	if !work.shared || p.root == "" {
		remove()
		return
	}
	p.env.Confirm(p.env.T("projects.unshareTitle"), kit.Body(p.env.T("projects.unshareText", "path", path)), p.env.T("common.remove"), kit.Danger, remove)
}

func (p *project) removeFrom(root string, work workFolder) error {
	if err := p.store.RemoveFolder(p.env.Heed.Layout, root, work.stored); !errors.Is(err, store.ErrNotListed) {
		return err
	}
	return nil
}
