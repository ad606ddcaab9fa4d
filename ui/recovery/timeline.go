package recovery

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"heed/platform/agent"
	"heed/platform/vault"
	"heed/store/snapshots"
	"heed/ui/kit"
	"heed/ui/page"
)

func (r *recovery) passes(snapshot snapshots.Snapshot) bool {
	result, texts := snapshot.Result, []string{snapshot.Summary, snapshot.ID, snapshot.Agent}
	if result == nil {
		result = &snapshots.Result{}
	}
	switch filter := r.filter.Selected(); {
	case filter == lossesOnly && (result.Lost == 0 || snapshot.Kind == snapshots.BeforeRestore):
		return false
	case filter == anyChange && result.Lost+result.Edited == 0 && !snapshot.Pinned:
		return false
	case r.search.Text == "":
		return true
	}
	for _, one := range result.First {
		texts = append(texts, vault.Label(snapshot.Project, one))
	}
	return page.Matches(r.search.Text, texts...)
}

func (r *recovery) refilter() {
	r.list.Top()
	r.fill(r.detail.snapshot.ID)
}

// fill lists the snapshots that pass, and selects one of them, or else the latest loss that stands.
func (r *recovery) fill(selected string) {
	env := r.env
	r.shown = slices.DeleteFunc(slices.Clone(r.loaded.snapshots), func(snapshot snapshots.Snapshot) bool { return !r.passes(snapshot) })
	r.list.SetCount(len(r.shown))
	switch {
	case len(r.shown) > 0:
		at := indexOf(r.shown, selected)
		if at < 0 {
			const inView = 6
			at = max(0, slices.IndexFunc(r.shown[:min(len(r.shown), inView)], stillLost))
		}
		r.results.Set(r.split)
		r.list.Mark(at)
		r.detail.show(r.shown[at])
	case r.search.Text != "":
		r.results.Set(env.NoMatch())
	case len(r.loaded.snapshots) == 0:
		r.results.Set(kit.Panel(kit.Empty(kit.IconHistory, env.T("recovery.none"), env.T("recovery.noneHint"))))
	default:
		title := env.T("recovery.noChange")
		if r.filter.Selected() == lossesOnly {
			title = env.T("recovery.noLoss")
		}
		r.results.Set(kit.Panel(kit.Empty(kit.IconShieldCheck, title, env.N("recovery.quietHint", len(r.loaded.snapshots)),
			kit.NewButton(env.T("recovery.showAll"), func() { r.filter.SetSelected(everySave); r.refilter() }))))
	}
}

func stillLost(snapshot snapshots.Snapshot) bool {
	return snapshot.Result != nil && snapshot.Result.Lost > 0 && !snapshot.Undone
}

func (r *recovery) choose(index int) {
	snapshot, store := r.shown[index], open(r.env).Store
	if r.detail.show(snapshot); r.unseen[snapshot.ID] {
		delete(r.unseen, snapshot.ID)
		r.list.SetCount(len(r.shown))
		r.env.Do(func() error { return store.Dismiss(snapshot.ID) }, nil)
	}
}

// signOf says without words what a snapshot's call did.
func signOf(snapshot snapshots.Snapshot) (kit.Icon, kit.Tone) {
	switch result := snapshot.Result; {
	case snapshot.Kind == snapshots.BeforeRestore:
		return kit.IconUndo, kit.Accent
	case snapshot.Undone:
		return kit.IconDone, kit.Good
	case result == nil:
		return kit.IconClock, kit.Muted
	case result.Lost > 0:
		return kit.IconFileGone, kit.Danger
	case result.Edited > 0:
		return kit.IconFileChanged, kit.Caution
	}
	return kit.IconArchive, kit.Muted
}

func (r *recovery) row(index int) fyne.CanvasObject {
	snapshot, env := r.shown[index], r.env
	icon, tone := signOf(snapshot)
	title := kit.Mono(commandOf(snapshot)).Line()
	if snapshot.Kind == snapshots.BeforeRestore {
		title = kit.Body(env.T("recovery.restoreOf", "command", commandOf(snapshot))).Line()
	}
	facts := kit.Row(0, kit.Caption(env.Say(vault.Outcome(snapshot))).Tone(tone).Line(),
		kit.Grow(kit.Caption(" · "+env.Ago(snapshot.Time)+" · "+whoOf(env, snapshot)).Line()))
	return kit.Row(10, kit.Tile(icon, tone, 32), kit.Grow(kit.Column(2, title, facts)),
		kit.If(snapshot.Pinned, kit.Glyph(kit.IconPin, 14, kit.Muted.Ink())),
		kit.If(r.unseen[snapshot.ID] && !snapshot.Undone, kit.Badge(kit.Danger, 0, env.T("recovery.new")))).Pad(0, 10)
}

// commandOf is a call on one line, with a file tool's paths as the project knows them.
func commandOf(snapshot snapshots.Snapshot) string {
	command := snapshot.Summary
	if snapshot.FileTool {
		command = strings.ReplaceAll(command, " "+string(snapshot.Project)+"/", " ")
	}
	return strings.Join(strings.Fields(command), " ")
}

func whoOf(env *page.Env, snapshot snapshots.Snapshot) string {
	if snapshot.Kind == snapshots.BeforeRestore {
		return env.T("recovery.you")
	}
	return agent.Title(snapshot.Agent)
}
