package recovery

import (
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/change"
	"heed/domain/words"
	"heed/platform/vault"
	"heed/store/snapshots"
	"heed/ui/kit"
	"heed/ui/page"
)

// A list gets a search field past fewItems, and shows manyItems more at a time.
const (
	fewItems  = 8
	manyItems = 50
)

// detail is the selected snapshot.
type detail struct {
	env *page.Env
	// changed tells the timeline that the store is not as it was.
	changed func()
	loader  page.Loader

	snapshot              snapshots.Snapshot
	everything, restoring bool
	items                 []vault.Item
	most                  int

	scroll              *kit.Scroll
	head, actions, rest *kit.Box
	tabs                *kit.Segments
	search              *kit.Field
}

func newDetail(env *page.Env, changed func()) *detail {
	d := &detail{env: env, changed: changed, head: kit.Column(10), actions: kit.Flow(8), rest: kit.Column(10)}
	d.tabs = kit.NewSegments([]string{env.T("recovery.tab.taken"), env.T("recovery.tab.saved")}, 0, func(index int) {
		d.everything = index == 1
		d.load()
	})
	d.search = kit.NewField(env.T("recovery.searchFiles"))
	d.search.OnChanged = func(string) { d.fill() }
	d.scroll = kit.NewScroll(kit.Column(14, d.head, d.actions, kit.Divider(), kit.Row(0, d.tabs), d.rest).Pad(18, 18))
	return d
}

func (d *detail) show(snapshot snapshots.Snapshot) {
	env := d.env
	if snapshot.ID != d.snapshot.ID {
		d.everything, d.items = snapshot.Result != nil && snapshot.Result.Tally == change.Tally{}, nil
		if d.tabs.SetSelected(0); d.everything {
			d.tabs.SetSelected(1)
		}
		d.most = manyItems
		d.search.SetText("")
		d.rest.Set() // so that no button acts on the snapshot before
		d.actions.Set()
		d.scroll.To(0)
	}
	d.snapshot = snapshot
	var result snapshots.Result
	if snapshot.Result != nil {
		result = *snapshot.Result
	}
	d.head.Set(kit.Column(2, kit.Heading(d.lead(result)), kit.Note(whoOf(env, snapshot)+" · "+env.When(snapshot.Time))),
		env.Code(snapshot.Summary, 3),
		kit.If(result.Unsaved > 0, kit.Notice(kit.Caution, "", env.N("recovery.unsaved", result.Unsaved))),
		kit.If(result.Late && result.Lost+result.Edited > 0 && !snapshot.Undone, kit.Notice(kit.Muted, "", env.T("recovery.late"))))
	d.load()
}

func (d *detail) lead(result snapshots.Result) string {
	restore := d.snapshot.Kind == snapshots.BeforeRestore
	switch {
	case restore && d.snapshot.Undone:
		return d.env.T("recovery.lead.takenBack")
	case restore:
		return d.env.T("recovery.lead.restore")
	case d.snapshot.Undone:
		return d.env.T("recovery.lead.undone")
	case d.snapshot.Result == nil:
		return d.env.T("recovery.lead.unknown")
	case result.Lost > 0:
		return d.env.N("recovery.lead.lost", result.Lost)
	case result.Edited > 0:
		return d.env.N("recovery.lead.edited", result.Edited)
	}
	return d.env.T("recovery.tookNothing")
}

func (d *detail) load() {
	snapshot, everything, store := d.snapshot, d.everything, open(d.env)
	page.Load(d.env, &d.loader, func() ([]vault.Item, error) {
		if everything {
			return store.Contents(snapshot)
		}
		return store.Taken(snapshot)
	}, func(items []vault.Item, err error) {
		if snapshot.ID == d.snapshot.ID && everything == d.everything {
			d.items = items
			if d.fill(); err != nil {
				d.rest.Set(d.env.Problem(err))
			}
		}
	})
}

// restorable reports whether restoring an item would bring anything back.
func restorable(item vault.Item) bool { return !item.InPlace && !item.Unsaved && item.Fate.Undoable() }

func (d *detail) fill() {
	env := d.env
	listed := slices.DeleteFunc(slices.Clone(d.items), func(item vault.Item) bool {
		return d.search.Text != "" && !page.Matches(d.search.Text, d.nameOf(item.Change))
	})
	var rows []fyne.CanvasObject
	for _, item := range listed[:min(len(listed), d.most)] {
		rows = append(rows, kit.NewControl(d.row(item), 10, func() { d.compare(item) }))
	}
	if more := len(listed) - len(rows); more > 0 {
		rows = append(rows, kit.NewControl(kit.Layers(kit.Note(env.N("recovery.more", more)).Center()).Pad(12, 12), 10, func() { d.most += manyItems; d.fill() }))
	}
	body := kit.Rows(rows...)
	switch {
	case len(d.items) == 0 && d.everything:
		body = kit.Blank(kit.IconFile, env.T("recovery.noFiles"))
	case len(d.items) == 0:
		body = kit.Blank(kit.IconShieldCheck, env.T("recovery.tookNothing"))
	case len(listed) == 0:
		body = kit.Blank(kit.IconSearch, env.T("common.noMatch"))
	}
	d.rest.Set(kit.If(len(d.items) > fewItems, d.search), body,
		kit.Row(8, kit.Grow(kit.Caption(d.holds())), kit.NewButton(env.T("recovery.delete"), d.confirmDelete).Quiet()))
	d.actions.Set(d.buttons()...)
}

func (d *detail) holds() string {
	facts := []string{d.env.N("recovery.held", d.snapshot.Files, "size", words.Size(d.snapshot.Bytes))}
	if len(d.snapshot.Repositories) > 0 {
		facts = append(facts, d.env.T("recovery.heldHistory"))
	}
	kept := d.env.T("recovery.keptUntil", "date", d.snapshot.Time.Add(open(d.env).Limits.Age).Local().Format(d.env.T("common.dateLayout")))
	if d.snapshot.Pinned {
		kept = d.env.T("recovery.pinned")
	}
	return strings.Join(append(facts, kept), " · ")
}

func (d *detail) buttons() []fyne.CanvasObject {
	env, snapshot, wish := d.env, d.snapshot, vault.Wish{Everything: d.everything}
	count, copies := 0, false
	for _, item := range d.items {
		if copies = copies || !item.Unsaved && (d.everything || item.Fate.Taken()); restorable(item) {
			count++
		}
	}
	label, restore := env.N("recovery.restoreAll", count), func() { d.restore(snapshot, wish) }
	if d.everything {
		restore = func() {
			env.Confirm(env.N("recovery.everythingTitle", count), kit.Body(env.T("recovery.everythingText")), env.T("recovery.restore"), kit.Accent, func() { d.restore(snapshot, wish) })
		}
	} else if snapshot.Kind == snapshots.BeforeRestore {
		label, copies = env.T("recovery.undoRestore"), false
	}
	pin := env.T("recovery.pin")
	if snapshot.Pinned {
		pin = env.T("recovery.unpin")
	}
	return []fyne.CanvasObject{
		kit.If(count > 0, kit.NewButton(label, restore).Icon(kit.IconUndo).Primary()),
		kit.If(copies, kit.NewButton(env.T("recovery.restoreTo"), func() { d.restoreElsewhere(snapshot, wish) })),
		kit.NewButton(pin, d.togglePin).Icon(kit.IconPin),
	}
}

func (d *detail) togglePin() {
	snapshot, store := d.snapshot, open(d.env).Store
	d.env.Do(func() error { return store.SetPinned(snapshot, !snapshot.Pinned) }, func() {
		if d.changed(); !snapshot.Pinned {
			d.env.Toast(d.env.T("recovery.pinnedToast"))
		}
	})
}

func (d *detail) confirmDelete() {
	env, snapshot, store := d.env, d.snapshot, open(d.env)
	env.Confirm(env.T("recovery.deleteTitle"), kit.Body(env.T("recovery.deleteText")), env.T("recovery.delete"), kit.Danger, func() {
		env.Do(func() error { return store.Delete(snapshot) }, d.changed)
	})
}

func (d *detail) nameOf(one change.Change) string {
	name := vault.Label(d.snapshot.Project, one)
	if filepath.IsAbs(name) {
		return d.env.Short(name)
	}
	return words.VisibleLine(name)
}

func iconOf(one change.Change) kit.Icon {
	switch {
	case one.Subject == change.Ref:
		return kit.IconBranch
	case one.Subject == change.Stash:
		return kit.IconArchive
	case one.Subject == change.Repository:
		return kit.IconCommit
	case one.Fate == change.Deleted:
		return kit.IconFileGone
	case one.Fate == change.Created:
		return kit.IconFileNew
	case one.Fate.Taken():
		return kit.IconFileChanged
	}
	return kit.IconFile
}

// factsOf says what became of something, what it is and how large.
func (d *detail) factsOf(one change.Change) string {
	facts := []string{d.env.Say(vault.FateOf(one))}
	if one.Fate == change.Moved {
		facts[0] = d.env.T("recovery.movedTo", "name", d.nameOf(change.Change{Name: one.To}))
	}
	if one.Subject != change.File {
		facts = append(facts, d.env.T("recovery.subject."+string(one.Subject)))
	}
	if one.Size > 0 {
		facts = append(facts, words.Size(one.Size))
	}
	return strings.Join(facts, " · ")
}

func (d *detail) row(item vault.Item) fyne.CanvasObject {
	env, snapshot := d.env, d.snapshot
	tone := kit.Muted
	var trailing fyne.CanvasObject
	switch {
	case item.Unsaved:
		trailing = kit.Badge(kit.Caution, kit.IconWarning, env.T("recovery.noCopy"))
	case item.InPlace && item.Fate.Undoable():
		trailing = kit.Badge(kit.Good, kit.IconCheck, env.T("recovery.did.undone"))
	case restorable(item):
		if tone = kit.Caution; item.Fate.Lost() {
			tone = kit.Danger
		} else if item.Fate == change.Removed {
			tone = kit.Muted
		}
		trailing = kit.If(item.Fate != change.Created, kit.NewButton(env.T("recovery.restore"), func() { d.restore(snapshot, d.wishFor(item)) }).Quiet())
	}
	return kit.Row(10, kit.Glyph(iconOf(item.Change), 18, tone.Ink()),
		kit.Grow(kit.Column(0, kit.Body(d.nameOf(item.Change)).Path(), kit.Caption(d.factsOf(item.Change)).Line())),
		trailing, kit.Glyph(kit.IconChevronRight, 15, kit.Muted.Ink())).Inset(7, 10, 7, 12).MinHeight(50)
}

func (d *detail) wishFor(item vault.Item) vault.Wish {
	if d.everything {
		return vault.Wish{Only: []string{string(item.Name)}}
	}
	return vault.Wish{Changes: []change.Change{item.Change}}
}
