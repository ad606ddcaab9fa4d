package shell

import (
	"slices"
	"sync"
	"time"

	"heed/ui/page"
)

// watch is the files that the page on show depends on.
type watch struct {
	mutex sync.Mutex
	paths []string
	// seen is their fingerprint, if known.
	seen  uint64
	known bool
	since time.Time
	// rest is when the next look is due.
	rest time.Time
}

// A look at a crowded folder is followed by a rest so many times as long, up to longestRest.
const restFactor, longestRest = 2000, 2 * time.Second

// refresh reloads the page on show.
func (s *Shell) refresh() {
	if s.shown && s.sidebar != nil {
		view := s.view()
		view.Refresh()
		s.watch.follow(view.Watch())
	}
}

func (w *watch) follow(paths []string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.since = time.Now(); !slices.Equal(paths, w.paths) {
		w.paths, w.known, w.rest = paths, false, time.Time{}
	}
}

// changed also reports true the first time, since a file may have changed
// while the page was loading, and once a minute, for texts such as "5 min ago".
func (w *watch) changed() bool {
	w.mutex.Lock()
	paths, start := w.paths, time.Now()
	resting := start.Before(w.rest)
	w.mutex.Unlock()
	if len(paths) == 0 || resting {
		return false
	}
	now := page.Fingerprint(paths...)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	changed := !w.known || now != w.seen || time.Since(w.since) > time.Minute
	w.seen, w.known, w.rest = now, true, start.Add(min(time.Since(start)*restFactor, longestRest))
	return changed
}

// pulse notices what other programs change on disk.
func (s *Shell) pulse() {
	ticker := time.NewTicker(page.Pulse)
	defer ticker.Stop()
	var settingsSeen uint64
	for {
		select {
		case <-s.life.Done():
			return
		case <-ticker.C:
		}
		if now := page.Fingerprint(s.Store.Path); now != settingsSeen {
			settingsSeen = now
			s.Reload()
			s.post(func() {
				if s.saved == nil {
					s.settingsChanged()
				}
			})
		}
		changed := s.watch.changed()
		s.post(func() {
			switch {
			case !s.shown:
				s.watch.follow(nil)
			case changed || !s.watch.follows(s.view().Watch()):
				s.refresh()
			}
		})
	}
}

func (w *watch) follows(paths []string) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Equal(paths, w.paths)
}
