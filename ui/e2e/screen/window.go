package screen

import (
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"heed/ui/e2e/sight"
)

// Window is one window on the screen, which need not be there yet.
type Window struct {
	screen *Screen
	// title is a regular expression, and part is a piece of the title.
	title, part string
}

// Main is Heed's main window.
func (s *Screen) Main() Window { return Window{s, "^Heed$", ""} }

// Preview is the Preview window.
func (s *Screen) Preview() Window { return s.Titled("Preview") }

// Titled is the window whose title holds some words.
func (s *Screen) Titled(words string) Window { return Window{s, words, words} }

// Key presses keys in turn, as xdotool names them: "Tab", "Escape", "ctrl+Return".
func (s *Screen) Key(keys ...string) {
	s.T.Helper()
	s.Run("xdotool", append([]string{"key"}, keys...)...)
}

// Type types text wherever the keyboard is.
func (s *Screen) Type(text string) { s.T.Helper(); s.Run("xdotool", "type", "--", text) }

// Active is the title of the window that has the keyboard.
func (s *Screen) Active() string {
	title, _ := s.Command("xdotool", "getactivewindow", "getwindowname").Output()
	return strings.TrimSpace(string(title))
}

// Pick chooses a path in the system's picker, which a click has just opened.
func (s *Screen) Pick(path string) {
	s.T.Helper()
	picker := s.Titled("Open F")
	picker.Focus()
	s.Key("ctrl+l")
	s.Type(path)
	s.Until("the picker closes", func() bool {
		if !picker.Shown() {
			return true
		}
		// GTK ignores Enter until it has looked the path up.
		time.Sleep(300 * time.Millisecond)
		if strings.HasPrefix(s.Active(), "Open F") {
			s.Key("Return")
		}
		return false
	})
}

func (s *Screen) things() (all []sight.Thing) {
	conn, err := net.Dial("unix", filepath.Join(s.scratch, "probe"))
	if err != nil {
		return nil
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(patience))
	_ = json.NewDecoder(conn).Decode(&all) // a window that is closing shows nothing
	return all
}

// ID is the window's number on the X server, or "" while it is not on screen.
func (w Window) ID() string {
	ids, _ := w.screen.Command("xdotool", "search", "--onlyvisible", "--name", w.title).Output()
	for id := range strings.FieldsSeq(string(ids)) {
		return id
	}
	return ""
}

// Shown reports whether the window is on screen.
func (w Window) Shown() bool { return w.ID() != "" }

// Await waits for the window and returns its ID.
func (w Window) Await() (id string) {
	w.screen.T.Helper()
	w.screen.Until("the window "+w.title+" appears", func() bool { id = w.ID(); return id != "" })
	return id
}

// Focus gives the window the keyboard, as Alt+Tab would.
func (w Window) Focus() {
	w.screen.T.Helper()
	w.screen.Run("xdotool", "windowactivate", "--sync", w.Await())
}

// Resize sets the window's size in pixels, or to its smallest.
func (w Window) Resize(width, height int) {
	w.screen.T.Helper()
	w.screen.Run("xdotool", "windowsize", w.Await(), strconv.Itoa(width), strconv.Itoa(height))
}

// Things lists the window's texts and controls in reading order, or those of the dialog over it.
func (w Window) Things() []sight.Thing {
	return slices.DeleteFunc(w.screen.things(), func(thing sight.Thing) bool {
		return w.part == "" && thing.Window != "Heed" || !strings.Contains(thing.Window, w.part)
	})
}

// Shows reports whether any text in the window holds these words.
func (w Window) Shows(words string) bool {
	return slices.ContainsFunc(w.Things(), func(thing sight.Thing) bool { return strings.Contains(thing.Text, words) })
}

// Count is how many texts in the window are exactly this.
func (w Window) Count(text string) int {
	return len(slices.DeleteFunc(w.Things(), func(thing sight.Thing) bool { return thing.Text != text }))
}

// See waits until the window shows all these words.
func (w Window) See(words ...string) {
	w.screen.T.Helper()
	for _, wanted := range words {
		w.screen.Until(strconv.Quote(wanted)+" is on show", func() bool { return w.Shows(wanted) })
	}
}

// Armed waits until a Preview that shows these words takes approvals.
func (w Window) Armed(words string) {
	w.screen.T.Helper()
	w.screen.Until("the Preview of "+strconv.Quote(words)+" takes approvals", func() bool {
		things := w.Things()
		return slices.ContainsFunc(things, func(thing sight.Thing) bool { return strings.Contains(thing.Text, words) }) &&
			!slices.ContainsFunc(things, func(thing sight.Thing) bool { return thing.Disabled })
	})
}

// Gone waits until the window no longer shows these words.
func (w Window) Gone(words string) {
	w.screen.T.Helper()
	w.screen.Until(strconv.Quote(words)+" is gone", func() bool { return !w.Shows(words) })
}

// Click waits for a text, scrolls to it and clicks it. A field goes by its content or else its placeholder.
func (w Window) Click(text string) { w.screen.T.Helper(); w.ClickAfter("", text) }

// ClickAfter clicks the first such text that follows another. An empty text is
// the first control, such as the switch of a setting.
func (w Window) ClickAfter(earlier, text string) {
	w.screen.T.Helper()
	id := w.Await()
	var last sight.Thing
	w.screen.Until(strconv.Quote(text)+" can be clicked", func() bool {
		things := w.Things()
		start := slices.IndexFunc(things, func(thing sight.Thing) bool { return thing.Text == earlier })
		if earlier != "" && start < 0 {
			return false
		} else if earlier != "" {
			things = things[start+1:]
		}
		at := slices.IndexFunc(things, func(thing sight.Thing) bool { return text == "" && thing.Control || text != "" && thing.Text == text })
		if at < 0 {
			return false
		}
		thing := things[at]
		if thing.Beyond != 0 {
			w.scrollTowards(id, thing)
		}
		still := thing == last && thing.Beyond == 0 && !thing.Disabled
		last = thing
		return still
	})
	w.screen.Run("xdotool", "mousemove", "--window", id, strconv.Itoa(last.X), strconv.Itoa(last.Y), "click", "--delay", "30", "1")
	w.screen.things() // by its reply, the window has all but surely seen the click
}

func (w Window) scrollTowards(id string, wanted sight.Thing) {
	distance := func(thing sight.Thing) int {
		return max(thing.Y-wanted.Y, wanted.Y-thing.Y) + 4*max(thing.X-wanted.X, wanted.X-thing.X)
	}
	inView := slices.DeleteFunc(w.Things(), func(thing sight.Thing) bool { return thing.Beyond != 0 })
	nearest := slices.MinFunc(inView, func(a, b sight.Thing) int { return distance(a) - distance(b) })
	wheel := "5"
	if wanted.Beyond < 0 {
		wheel = "4"
	}
	w.screen.Run("xdotool", "mousemove", "--window", id, strconv.Itoa(nearest.X), strconv.Itoa(nearest.Y), "click", "--repeat", "6", "--delay", "5", wheel)
}

// TabTo presses Tab until the keyboard is on the control that holds a text.
func (w Window) TabTo(text string) {
	w.screen.T.Helper()
	w.See(text)
	focus := func() []sight.Thing {
		return slices.DeleteFunc(w.Things(), func(thing sight.Thing) bool { return !thing.Focused })
	}
	w.screen.Until("Tab reaches "+strconv.Quote(text), func() bool {
		before := focus()
		if slices.ContainsFunc(before, func(thing sight.Thing) bool { return thing.Text == text }) {
			return true
		}
		w.screen.Key("Tab")
		w.screen.Until("Tab moves the keyboard", func() bool { return !slices.Equal(before, focus()) })
		return false
	})
}

// Shot saves a picture of the window as name.png in the folder HEED_SHOTS, if that is set.
func (w Window) Shot(name string) {
	w.screen.T.Helper()
	folder := os.Getenv("HEED_SHOTS")
	if folder == "" {
		return
	}
	id, path := w.Await(), filepath.Join(folder, name+".png")
	w.screen.Run("xdotool", "mousemove", "0", "0")
	var last string
	w.screen.Until("the picture is still", func() bool {
		time.Sleep(200 * time.Millisecond)
		previous := last
		last = w.screen.Run("import", "-silent", "-window", id, "-strip", "-depth", "8", "png:-")
		return last == previous
	})
	if err := os.WriteFile(path, []byte(last), 0o644); err != nil {
		w.screen.T.Fatal(err)
	}
}
