package pagetest

import (
	"strings"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	"heed/ui/page"
)

// SetBadge implements page.Host.
func (w *Window) SetBadge(id page.ID, count int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.badges[id] = count
}

// Toast implements page.Host.
func (w *Window) Toast(text string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.toasts = append(w.toasts, text)
}

// UpdateSettings implements page.Host.
func (w *Window) UpdateSettings(change func(*policy.Settings)) {
	if err := w.Store.Update(func(s *policy.Settings) error { change(s); return nil }); err != nil {
		w.Env.Fail(err)
	}
	if w.Reload(); w.View.Refresh != nil {
		w.View.Refresh()
	}
}

// Open implements page.Host.
func (w *Window) Open(id page.ID, record string) {
	w.Opened = strings.TrimSpace(string(id) + " " + record)
}

// PickFolder implements page.Host.
func (w *Window) PickFolder(chosen func(string)) {
	if w.Picked != "" {
		chosen(w.Picked)
	}
}

// PickFile implements page.Host.
func (w *Window) PickFile(chosen func(string)) { w.PickFolder(chosen) }

// Quit implements page.Host.
func (w *Window) Quit() { w.Opened = "quit" }

// Canvas implements page.Host.
func (w *Window) Canvas() fyne.Canvas { return w.window.Canvas() }

// Background implements page.Host.
func (*Window) Background(work func() func()) {
	if apply := work(); apply != nil {
		apply()
	}
}
