package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"heed/domain/policy"
	glue "heed/platform/desktop"
	"heed/platform/picker"
	"heed/ui/kit"
	"heed/ui/page"
)

// Canvas implements page.Host.
func (s *Shell) Canvas() fyne.Canvas { return s.window.Canvas() }

// Background implements page.Host.
func (s *Shell) Background(work func() func()) {
	s.work.Go(func() {
		if apply := work(); apply != nil {
			s.post(apply)
		}
	})
}

// post runs apply on the UI thread, unless the app has quit.
func (s *Shell) post(apply func()) {
	if s.life.Err() == nil {
		kit.Post(apply)
	}
}

func (s *Shell) after(delay time.Duration, then func()) {
	time.AfterFunc(delay, func() { s.post(then) })
}

// notify says only Heed's own words: desktops read markup, and Windows even code, in a notification.
func (s *Shell) notify() {
	s.Background(func() func() {
		if title, text := s.env.T("previews.notifyTitle"), s.env.T("previews.notifyText"); !glue.Notify(title, text) {
			s.app.SendNotification(fyne.NewNotification(title, text))
		}
		return nil
	})
}

// SetBadge implements page.Host.
func (s *Shell) SetBadge(id page.ID, count int) {
	s.post(func() {
		if s.badges[id] != count {
			s.badges[id] = count
			s.sidebar.update()
		}
	})
}

// Toast implements page.Host.
func (s *Shell) Toast(text string) {
	s.post(func() {
		if s.note == nil {
			return
		}
		s.toasts++
		this, ink := s.toasts, kit.Colors.Page
		s.note.Set(kit.Row(8, kit.Glyph(kit.IconCheck, 16, ink), kit.Note(text).Ink(ink).Lines(3)).Pad(9, 14).Fill(kit.Plain.Ink(), 9))
		s.after(3*time.Second+time.Duration(len(text))*30*time.Millisecond, func() {
			if s.toasts == this {
				s.note.Set()
			}
		})
	})
}

// UpdateSettings implements page.Host.
func (s *Shell) UpdateSettings(change func(*policy.Settings)) {
	earlier, saved := s.saved, make(chan struct{})
	s.saved = saved
	s.Background(func() func() {
		defer close(saved)
		if earlier != nil {
			<-earlier
		}
		err := s.Store.Update(func(settings *policy.Settings) error { change(settings); return nil })
		s.Reload()
		return func() {
			if err != nil {
				s.env.Fail(err)
			}
			// While a key is held down, the control is ahead of the file.
			if s.saved == saved {
				s.saved = nil
				s.settingsChanged()
			}
		}
	})
}

// PickFolder implements page.Host.
func (s *Shell) PickFolder(chosen func(string)) { s.pick(picker.Folder, chosen) }

// PickFile implements page.Host.
func (s *Shell) PickFile(chosen func(string)) { s.pick(picker.File, chosen) }

func (s *Shell) pick(kind picker.Kind, chosen func(string)) {
	if s.picking {
		s.Toast(s.env.T("nav.picking"))
		return
	}
	s.picking = true
	s.Background(func() func() {
		path, err := s.desktop.Pick(s.life, kind)
		return func() {
			if s.picking = false; err != nil {
				s.env.Fail(err)
			} else if path != "" {
				chosen(path)
			}
		}
	})
}
