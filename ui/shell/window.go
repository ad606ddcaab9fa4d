package shell

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	glue "heed/platform/desktop"
	"heed/ui/kit"
	"heed/ui/page"
)

func (s *Shell) makeWindow() {
	s.window, s.frame = s.app.NewWindow("Heed"), kit.NewFrame(fyne.NewSize(820, 560))
	s.window.SetPadded(false)
	s.window.SetContent(s.frame)
	s.window.Resize(fyne.NewSize(1080, 720))
	s.window.CenterOnScreen()
	s.window.SetCloseIntercept(s.close)
	s.window.SetOnDropped(func(_ fyne.Position, items []fyne.URI) { s.drop(items) })

	canvas := s.window.Canvas()
	canvas.SetOnTypedKey(s.key)
	shortcut := func(key fyne.KeyName, action func()) {
		canvas.AddShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}, func(fyne.Shortcut) {
			if canvas.Overlays().Top() == nil {
				action()
			}
		})
	}
	for digit := 1; digit <= 9; digit++ {
		shortcut(fyne.KeyName(strconv.Itoa(digit)), func() { s.sidebar.openAt(digit - 1) })
	}
	shortcut(fyne.KeyPageDown, func() { s.sidebar.step(1) })
	shortcut(fyne.KeyPageUp, func() { s.sidebar.step(-1) })
	shortcut(fyne.KeyComma, func() { s.Open(page.Settings, "") })
	shortcut(fyne.KeyF, s.focusSearch)
	shortcut(fyne.KeyP, func() { s.previews.Focus() })
	shortcut(fyne.KeyW, s.close)
	shortcut(fyne.KeyQ, s.Quit)
}

// draw makes the window's content.
func (s *Shell) draw() {
	s.views, s.stage, s.note = map[page.ID]page.View{}, kit.Layers(), kit.Row(0)
	s.sidebar = newSidebar(s)
	s.stage.Set(s.view().Content)
	toasts := kit.Column(0, kit.Spacer(), s.note).Center().Pad(24, 40)
	s.frame.Fill(kit.Colors.Page, 0)
	s.frame.Set(kit.Row(0, s.sidebar.content, kit.Layers().Width(1).Fill(kit.Colors.Line, 0), kit.Grow(kit.Layers(s.stage, toasts))).Stretch())
	s.refresh()
}

func (s *Shell) view() page.View {
	if _, made := s.views[s.current]; !made {
		s.views[s.current] = page.Join(s.makers[s.current](s.env))
	}
	return s.views[s.current]
}

// Open implements page.Host.
func (s *Shell) Open(id page.ID, record string) {
	if s.makers[id] == nil {
		return
	}
	if s.current = id; !s.shown {
		s.show()
	} else if record != "" {
		page.Activate(s.window) // a notification may have asked, with the window behind others
	}
	view := s.view()
	if focused := s.Canvas().Focused(); focused != fyne.Focusable(s.sidebar.stop) {
		s.Canvas().Unfocus()
	}
	s.stage.Set(view.Content)
	s.sidebar.update()
	if view.Open != nil {
		view.Open(record)
	}
	s.refresh()
}

func (s *Shell) show() {
	if s.shown = true; s.sidebar == nil {
		s.draw()
	} else {
		s.refresh()
	}
	s.window.Show()
}

// raise answers a second start. A waiting Preview gets the keyboard, which is
// how someone without a mouse reaches it.
func (s *Shell) raise() {
	if !s.previews.Focus() {
		s.front()
	}
}

func (s *Shell) front() {
	s.show()
	page.Activate(s.window)
}

// close hides the window if there is a way back to it or work to go on with, and otherwise quits.
func (s *Shell) close() {
	s.Canvas().Unfocus()
	s.shown = false
	s.window.Hide()
	s.Background(func() func() {
		trayShown, settings := glue.TrayShown(), s.Settings()
		return func() {
			needed := s.resident || settings.Sentinel.Enabled || settings.Slack.Enabled || len(s.env.Queue.Waiting()) > 0
			if !trayShown && !needed && !s.shown {
				s.app.Quit()
			}
		}
	})
}

// Quit implements page.Host.
func (s *Shell) Quit() {
	s.Canvas().Unfocus()
	waiting := len(s.env.Queue.Waiting())
	if waiting == 0 {
		s.app.Quit()
		return
	}
	s.front()
	s.env.Confirm(s.env.T("nav.quitTitle"), kit.Body(s.env.N("nav.quitText", waiting)), s.env.T("nav.quit"), kit.Danger, s.app.Quit)
}

// finishWork lets saves and restores end, but not a stuck one keep the socket for ever.
func (s *Shell) finishWork() {
	done := make(chan struct{})
	go func() { s.work.Wait(); close(done) }()
	select {
	case <-done:
	case <-time.After(5 * time.Second):
	}
}

func (s *Shell) key(key *fyne.KeyEvent) {
	switch {
	case kit.OverlayKey(s.Canvas(), key):
	case key.Name == fyne.KeyEscape && s.view().Back != nil:
		s.view().Back()
	default:
		kit.ScrollKey(s.stage, key.Name)
	}
}

func (s *Shell) focusSearch() {
	for _, stop := range kit.Focusables(s.stage) {
		if field, is := stop.(*kit.Field); is && field.Searches() {
			s.Canvas().Focus(field)
			return
		}
	}
}

func (s *Shell) drop(items []fyne.URI) {
	if s.view().Drop == nil {
		s.Open(page.Projects, "")
	}
	for _, item := range items {
		s.view().Drop(item.Path())
	}
}
