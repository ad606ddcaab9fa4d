package recovery

import (
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/change"
	"heed/domain/words"
	"heed/platform/vault"
	"heed/store/snapshots"
	"heed/ui/kit"
)

// compare shows how one thing differs from its saved copy, and offers to restore it.
func (d *detail) compare(item vault.Item) {
	env, snapshot, wish, store := d.env, d.snapshot, d.wishFor(item), open(d.env)
	var difference vault.Difference
	env.Do(func() (err error) {
		difference, err = store.Difference(snapshot, item.Change)
		return err
	}, func() {
		var dialog *kit.Overlay
		button := func(key string, then func()) *kit.Button {
			return kit.NewButton(env.T(key), func() { dialog.Close(); then() })
		}
		dialog = kit.ShowDialog(env.Canvas(), 860, d.nameOf(item.Change), kit.Column(10, kit.Note(d.factsOf(item.Change)), d.differenceView(item, difference)),
			button("common.close", func() {}),
			kit.If(!item.Unsaved && item.Subject == change.File && item.Fate != change.Created, button("recovery.restoreTo", func() { d.restoreElsewhere(snapshot, wish) })),
			kit.If(restorable(item), button("recovery.restore", func() { d.restore(snapshot, wish) }).Icon(kit.IconUndo).Primary()))
	})
}

func (d *detail) differenceView(item vault.Item, difference vault.Difference) fyne.CanvasObject {
	env := d.env
	if difference.Text == "" {
		return kit.Blank(iconOf(item.Change), env.T("recovery.form."+string(difference.Form)))
	}
	const around, lineHeight = 290, 19 // what the dialog needs for the rest
	code := env.Code(difference.Text, max(6, int(env.Canvas().Size().Height-around)/lineHeight))
	if item.Subject == change.Ref {
		return kit.Column(10, kit.Body(env.T("recovery.form.commits")), code)
	}
	code.LineTone = lineTone
	if item.Subject == change.Stash {
		return code
	}
	return kit.Column(10, kit.Flow(8, kit.Badge(kit.Danger, kit.IconMinus, env.T("recovery.legend.saved")), kit.Badge(kit.Good, kit.IconPlus, env.T("recovery.legend.now"))), code)
}

func lineTone(line string) kit.Tone {
	switch {
	case strings.HasPrefix(line, "-"):
		return kit.Danger
	case strings.HasPrefix(line, "+"):
		return kit.Good
	case strings.HasPrefix(line, " "):
		return kit.Plain
	}
	return kit.Muted
}

// restoreElsewhere restores into a new folder inside the chosen one, so that nothing there is replaced.
func (d *detail) restoreElsewhere(snapshot snapshots.Snapshot, wish vault.Wish) {
	d.env.PickFolder(func(path string) {
		wish.To = filepath.Join(path, filepath.Base(string(snapshot.Project))+snapshot.Time.Local().Format("-2006-01-02-150405"))
		d.restore(snapshot, wish)
	})
}

// restore shows its progress once it has taken long enough for that not to be a flicker.
func (d *detail) restore(snapshot snapshots.Snapshot, wish vault.Wish) {
	if d.restoring {
		return
	}
	env, store := d.env, open(d.env)
	const barWidth, pause = 360, 200 * time.Millisecond
	bar := kit.Column(8, kit.Row(0, kit.Meter(kit.Accent, 0, barWidth)), kit.Note(env.T("recovery.preparing")))
	d.restoring = true
	var dialog *kit.Overlay
	var written, total atomic.Int64
	wish.Progress = func(done, all int64) { written.Store(done); total.Store(all) }
	draw := func() {
		if dialog == nil {
			dialog = kit.ShowDialog(env.Canvas(), barWidth+96, env.T("recovery.restoring"), bar)
		}
		if done, all := written.Load(), total.Load(); all > 0 {
			bar.Set(kit.Row(0, kit.Meter(kit.Accent, float32(done)/float32(all), barWidth)),
				kit.Note(env.T("recovery.progress", "done", words.Size(done), "total", words.Size(all))))
		}
	}
	env.Background(func() func() {
		var restored vault.Restored
		var err error
		meanwhile(pause, func() { kit.Post(draw) }, func() { restored, err = store.Restore(snapshot, wish) })
		return func() {
			if d.restoring = false; dialog != nil {
				dialog.Close()
			}
			if d.changed(); err != nil {
				env.Fail(err)
			} else {
				d.tell(restored, wish)
			}
		}
	})
}

// meanwhile calls tick at intervals until work is done.
func meanwhile(interval time.Duration, tick, work func()) {
	done := make(chan struct{})
	go func() { defer close(done); work() }()
	for {
		select {
		case <-done:
			return
		case <-time.After(interval):
			tick()
		}
	}
}

// mostTold is how many failures and notes a dialog lists.
const mostTold = 50

func (d *detail) tell(restored vault.Restored, wish vault.Wish) {
	env, back := d.env, len(change.Distinct(restored.Back))
	title := env.N("recovery.restored", back)
	switch {
	case back == 0:
		title = env.T("recovery.allInPlace")
	case wish.To != "":
		title = env.T("recovery.restoredTo", "path", env.Short(wish.To))
	case restored.Snapshot.Kind == snapshots.BeforeRestore:
		title = env.T("recovery.takenBack")
	}
	var lines []string
	for _, failure := range restored.Failures {
		lines = append(lines, env.T("recovery.cli.failed", "name", d.nameOf(failure.Change), "why", env.Say(failure.Why())))
	}
	for _, note := range restored.Notes() {
		lines = append(lines, env.Say(note))
	}
	if len(lines) == 0 {
		env.Toast(title)
		return
	}
	if len(lines) > mostTold {
		lines = append(lines[:mostTold], env.N("recovery.more", len(lines)-mostTold))
	}
	if len(restored.Failures) > 0 {
		title = env.N("recovery.partly", len(restored.Failures))
	}
	env.Tell(title, strings.Join(lines, "\n"))
}
