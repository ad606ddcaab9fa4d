package shell

import (
	"bytes"
	"image/color"
	"image/png"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/software"

	"heed/assets/icon"
	glue "heed/platform/desktop"
	"heed/ui/kit"
)

// tray is the icon with the number of waiting Previews. A nil tray does nothing.
type tray struct {
	shell *Shell
	app   desktop.App
	// says is what the menu last said.
	says  string
	icons map[string]fyne.Resource
}

func newTray(s *Shell) *tray {
	app, can := s.app.(desktop.App)
	if !can || !glue.TrayPossible() {
		return nil
	}
	t := &tray{shell: s, app: app, icons: map[string]fyne.Resource{"0": s.app.Icon()}}
	t.update()
	return t
}

func (t *tray) update() {
	if t == nil {
		return
	}
	env := t.shell.env
	waiting := len(env.Queue.Waiting())
	state := &fyne.MenuItem{Label: env.T("nav.quiet"), Disabled: waiting == 0, Action: func() { t.shell.previews.Focus() }}
	if waiting > 0 {
		state.Label = env.N("nav.waiting", waiting)
	}
	if state.Label == t.says {
		return
	}
	t.app.SetSystemTrayMenu(fyne.NewMenu("Heed", state, fyne.NewMenuItem(env.T("nav.open"), t.shell.front),
		fyne.NewMenuItemSeparator(), &fyne.MenuItem{Label: env.T("nav.quit"), IsQuit: true, Action: t.shell.Quit}))
	if t.says != "" { // before the tray has started, it takes the app's icon
		t.app.SetSystemTrayIcon(t.icon(waiting))
	}
	t.says = state.Label
}

func (t *tray) icon(waiting int) fyne.Resource {
	count := strconv.Itoa(waiting)
	if waiting > 9 {
		count = "9+"
	}
	if t.icons[count] == nil {
		t.icons[count] = fyne.NewStaticResource("heed-"+count+".png", countedIcon(count))
	}
	return t.icons[count]
}

func countedIcon(count string) []byte {
	mark := canvas.NewImageFromResource(fyne.NewStaticResource("heed.png", icon.PNG))
	mark.Resize(fyne.NewSquareSize(64))
	badge := kit.Middle(kit.Title(count).Ink(color.Black).Line()).Fill(color.NRGBA{R: 0xFF, G: 0xC1, B: 0x45, A: 0xFF}, 19)
	badge.Move(fyne.NewSquareOffsetPos(26))
	badge.Resize(fyne.NewSquareSize(38))
	sheet := software.NewTransparentCanvas()
	sheet.SetPadded(false)
	sheet.SetContent(container.NewWithoutLayout(mark, badge))
	sheet.Resize(fyne.NewSquareSize(64))
	var picture bytes.Buffer
	_ = png.Encode(&picture, sheet.Capture()) // writing to memory does not fail
	return picture.Bytes()
}
