package page

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"heed/platform/desktop"
	"heed/store/projects"
	"heed/ui/kit"
)

// Matches reports whether every word of a search is in one of the texts, in any letter case.
func Matches(search string, texts ...string) bool {
	if search == "" {
		return true
	}
	all := strings.ToLower(strings.Join(texts, "\n"))
	for word := range strings.FieldsSeq(strings.ToLower(search)) {
		if !strings.Contains(all, word) {
			return false
		}
	}
	return true
}

// NoMatch stands where a search or filter found nothing.
func (e *Env) NoMatch() fyne.CanvasObject {
	return kit.Panel(kit.Empty(kit.IconSearch, e.T("common.noMatch"), e.T("common.noMatchHint")))
}

// OpenButton opens a file in the person's own editor.
func (e *Env) OpenButton(path string) *kit.Button {
	return kit.NewButton(e.T("common.openFile"), func() { e.Do(func() error { return desktop.Open(path) }, nil) }).Icon(kit.IconExternal)
}

// Copy puts text on the clipboard and says so.
func (e *Env) Copy(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	e.Toast(e.T("common.copied"))
}

// Code is a kit.Code with a button that copies it.
func (e *Env) Code(text string, mostLines int) *kit.Code {
	return kit.NewCode(text, mostLines, kit.NewButton(e.T("common.copy"), func() { e.Copy(text) }).Icon(kit.IconCopy).Quiet())
}

// Problem is a notice for something that could not be read, or nil for no error.
func (e *Env) Problem(err error, actions ...fyne.CanvasObject) fyne.CanvasObject {
	if err == nil {
		return nil
	}
	return kit.Notice(kit.Danger, e.T("common.unreadable"), err.Error(), actions...)
}

// Fail tells the person that what they asked for was not done, and why.
func (e *Env) Fail(err error) {
	var refused *projects.RefusedError
	if errors.As(err, &refused) {
		e.Tell(e.T("common.refused"), e.Say(refused.Refusal.Message(e.Short(refused.Path))))
	} else {
		e.Tell(e.T("common.failed"), err.Error())
	}
}

// Tell shows a message until the person closes it.
func (e *Env) Tell(title, text string) { e.Show(title, kit.Body(text)) }

// Show is Tell for any content.
func (e *Env) Show(title string, body fyne.CanvasObject) {
	var dialog *kit.Overlay
	dialog = kit.ShowDialog(e.Canvas(), 460, title, body, kit.NewButton(e.T("common.ok"), func() { dialog.Close() }).Primary())
}

// Confirm asks before an action. The keyboard starts on Cancel. tone is
// kit.Danger for what cannot be undone, and otherwise kit.Accent.
func (e *Env) Confirm(title string, body fyne.CanvasObject, action string, tone kit.Tone, confirmed func()) {
	var dialog *kit.Overlay
	cancel := kit.NewButton(e.T("common.cancel"), func() { dialog.Close() })
	proceed := kit.NewButton(action, func() { dialog.Close(); confirmed() }).Primary()
	if tone == kit.Danger {
		proceed.Danger()
	}
	dialog = kit.ShowDialog(e.Canvas(), 500, title, body, cancel, proceed)
	e.Canvas().Focus(cancel)
}
