// Package shell is the main window: the side bar, the page on show, the tray,
// and the services that run beside them.
package shell

import (
	"context"
	"maps"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"fyne.io/fyne/v2/theme"

	"heed/domain/queue"
	"heed/domain/words"
	"heed/platform/assembly"
	"heed/platform/picker"
	"heed/platform/socket"
	"heed/store/paths"
	"heed/store/settings"
	"heed/ui/kit"
	"heed/ui/page"
	"heed/ui/previews"
)

// Desktop is what only the real desktop can do.
type Desktop struct {
	Pick func(context.Context, picker.Kind) (string, error)
	// Float makes a window first shown during show stay on top, without the keyboard.
	Float func(show func())
}

// Shell is the running app. It is the pages' page.Host.
type Shell struct {
	page.LiveSettings
	app     fyne.App
	desktop Desktop
	env     *page.Env
	// life ends on quitting, and work is what quitting waits for.
	life context.Context
	end  func()
	work sync.WaitGroup

	makers   map[page.ID]page.Maker
	services []page.Service

	window      fyne.Window
	frame       *kit.Frame
	stage, note *kit.Box
	sidebar     *sidebar
	tray        *tray
	previews    *previews.Window

	current  page.ID
	views    map[page.ID]page.View
	badges   map[page.ID]int
	drawnAs  look
	shown    bool
	resident bool
	welcomed bool
	picking  bool
	toasts   int
	// saved is closed when the latest change to the settings is on disk.
	saved chan struct{}
	watch watch
}

type look struct {
	language words.Language
	dark     bool
}

// Language is the language the window would speak.
func Language(where paths.Paths) words.Language {
	live := page.LiveSettings{Store: settings.Open(where), SystemLanguage: systemLanguage()}
	live.Reload()
	return live.Language()
}

func systemLanguage() words.Language {
	if strings.HasPrefix(lang.SystemLocale().LanguageString(), "zh") {
		return words.Chinese
	}
	return words.English
}

// New prepares the app and shows nothing.
func New(app fyne.App, heed *assembly.Heed, desktop Desktop) *Shell {
	s := &Shell{app: app, desktop: desktop, makers: map[page.ID]page.Maker{}, badges: map[page.ID]int{}}
	s.Store, s.SystemLanguage = settings.Open(heed.Paths), systemLanguage()
	s.Reload()
	s.life, s.end = context.WithCancel(context.Background())
	s.env = &page.Env{Host: s, Heed: heed, Queue: &queue.Queue{}}
	s.env.Queue.PrioritizeSystem(s.Settings().PrioritizeSystemRequests)
	for _, feature := range s.features() {
		maps.Copy(s.makers, feature.Pages)
		s.services = append(s.services, feature.Services...)
	}
	s.current = s.firstPage()
	s.drawnAs = s.look()
	kit.UseTheme(app, s.drawnAs.dark)
	s.makeWindow()
	s.previews = previews.New(s.env, app.NewWindow(""), previews.Desktop{Float: desktop.Float, After: s.after, Appeared: s.notify})
	return s
}

// Desk is what the socket may ask of the app.
func (s *Shell) Desk() socket.Desk {
	return socket.Desk{Ask: s.env.Queue.Ask, Raise: func() { kit.Post(s.raise) }}
}

// Run returns when the person quits.
func (s *Shell) Run(background bool) {
	s.resident = background
	s.tray = newTray(s)
	s.app.Settings().AddListener(func(fyne.Settings) { s.redrawIfNeeded() })
	s.app.Lifecycle().SetOnStarted(func() {
		s.env.Queue.Watch(func() { kit.Post(s.queueChanged) })
		s.queueChanged()
		s.work.Go(s.pulse)
		for _, service := range s.services {
			s.work.Go(func() { service(s.life, s.env) })
		}
		s.serveProbe()
	})
	if !background {
		s.show()
	}
	s.app.Run()
	s.end()
	s.finishWork()
}

func (s *Shell) look() look {
	chosen := s.Settings().Theme
	return look{s.Language(), chosen == "dark" || chosen == "auto" && s.app.Settings().ThemeVariant() == theme.VariantDark}
}

// redrawIfNeeded makes everything anew after a change of language or theme.
func (s *Shell) redrawIfNeeded() {
	now := s.look()
	if now == s.drawnAs {
		return
	}
	s.drawnAs = now
	kit.UseTheme(s.app, now.dark)
	if s.sidebar != nil {
		s.draw()
	}
	s.previews.Redraw()
	s.tray.update()
}

func (s *Shell) settingsChanged() {
	s.env.Queue.PrioritizeSystem(s.Settings().PrioritizeSystemRequests)
	s.redrawIfNeeded()
	s.sidebar.update()
	s.refresh()
}

func (s *Shell) queueChanged() {
	s.previews.Update()
	s.sidebar.update()
	s.tray.update()
}
