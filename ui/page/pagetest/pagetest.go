// Package pagetest shows one page without a display, for quick tests. Background
// work runs at once, so there is nothing to wait for.
package pagetest

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"heed/assets"
	"heed/domain/queue"
	"heed/domain/words"
	"heed/platform/assembly"
	"heed/store/disk"
	"heed/store/paths"
	"heed/store/settings"
	"heed/ui/kit"
	"heed/ui/page"
)

// Window is a page.Host that records what the page asks of it.
type Window struct {
	page.LiveSettings
	Env  *page.Env
	View page.View
	// Picked is what the next picker chooses. Empty cancels.
	Picked string
	// Opened is the last page opened, as "id record".
	Opened string

	t      testing.TB
	window fyne.Window
	mutex  sync.Mutex
	toasts []string
	badges map[page.ID]int
}

// New makes an empty window for a scratch home.
func New(t testing.TB, home string) *Window {
	where := paths.Under(home)
	w := &Window{t: t, badges: map[page.ID]int{}}
	w.Store, w.SystemLanguage = settings.Open(where), words.English
	w.Reload()
	w.Env = &page.Env{Host: w, Heed: assembly.New(where), Queue: &queue.Queue{}}
	kit.UseTheme(fyne.CurrentApp(), false)
	w.window = test.NewTempWindow(t, kit.NewFrame(fyne.Size{}))
	w.window.SetPadded(false)
	w.window.Resize(fyne.NewSize(860, 720))
	return w
}

// Show makes a view and refreshes it.
func (w *Window) Show(maker page.Maker) {
	w.View = page.Join(maker(w.Env))
	w.window.Content().(*kit.Frame).Set(w.View.Content)
	w.View.Refresh()
}

// top is the dialog on show, or else the page, laid out.
func (w *Window) top() fyne.CanvasObject {
	root := w.Canvas().Overlays().Top()
	if root == nil {
		root = w.window.Content()
	}
	root.MinSize()
	return root
}

// Text is every text in the page, or in the dialog over it, one to a line.
func (w *Window) Text() string {
	var all strings.Builder
	kit.Walk(w.top(), func(placed kit.Placed) {
		if text, is := placed.Object.(fmt.Stringer); is {
			all.WriteString(text.String() + "\n")
		}
	})
	return all.String()
}

var rawKey = regexp.MustCompile(`(?m)^[a-z]+(\.[a-z][A-Za-z_]+)+$|\$\{\w+\}`)

// Want fails the test unless every text is on show, and no message is missing from the catalogue.
func (w *Window) Want(texts ...string) {
	w.t.Helper()
	shown := w.Text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			w.t.Fatalf("%q is not on show:\n%s", text, shown)
		}
	}
	for _, key := range rawKey.FindAllString(shown, -1) {
		section, _, _ := strings.Cut(key, ".")
		if _, err := words.ReadSection(assets.Translations(), section); err == nil || key[0] == '$' {
			w.t.Errorf("%s is not in the catalogue", key)
		}
	}
}

// Tap clicks the first control labelled so.
func (w *Window) Tap(label string) { w.t.Helper(); w.TapAfter("", label) }

// TapAfter clicks the first control labelled so that follows a text. An empty
// label is any control, such as the switch of a setting.
func (w *Window) TapAfter(text, label string) {
	w.t.Helper()
	var found fyne.Tappable
	passed := text == ""
	kit.Walk(w.top(), func(placed kit.Placed) {
		passed = passed || reads(placed.Object, text)
		tappable, is := placed.Object.(fyne.Tappable)
		if is && passed && (found == nil || label != "" && contains(found, placed.Object)) && (label == "" || holds(placed.Object, label)) {
			found = tappable
		}
	})
	if found == nil {
		w.t.Fatalf("no %q to click after %q:\n%s", label, text, w.Text())
	}
	found.Tapped(&fyne.PointEvent{})
}

// Press gives keys to the first control that follows a text, or to the menu that opens.
func (w *Window) Press(after string, keys ...fyne.KeyName) {
	w.t.Helper()
	var found fyne.Focusable
	passed := after == ""
	kit.Walk(w.top(), func(placed kit.Placed) {
		passed = passed || reads(placed.Object, after)
		if control, is := placed.Object.(fyne.Focusable); is && passed && found == nil {
			found = control
		}
	})
	if found == nil {
		w.t.Fatalf("no control after %q:\n%s", after, w.Text())
	}
	w.Canvas().Focus(found)
	for _, key := range keys {
		w.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

// WantNot fails the test if a text is on show.
func (w *Window) WantNot(text string) {
	w.t.Helper()
	if strings.Contains(w.Text(), text) {
		w.t.Fatalf("%q is on show:\n%s", text, w.Text())
	}
}

// Write makes a file, and the folders above it. A relative path starts at the home folder.
func (w *Window) Write(path, text string) string {
	w.t.Helper()
	if !filepath.IsAbs(path) {
		path = filepath.Join(w.Env.Heed.Layout.Home, path)
	}
	if err := disk.Write(path, []byte(text)); err != nil {
		w.t.Fatal(err)
	}
	return path
}

// Type replaces the text of the field with that placeholder, and presses Enter.
func (w *Window) Type(placeholder, text string) {
	w.t.Helper()
	for _, stop := range kit.Focusables(w.top()) {
		if field, is := stop.(*kit.Field); is && field.PlaceHolder == placeholder {
			field.SetText(text)
			field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
			return
		}
	}
	w.t.Fatalf("no field says %q", placeholder)
}

// Save writes a picture of the page.
func (w *Window) Save(path string) {
	w.t.Helper()
	w.top()
	file, err := os.Create(path)
	if err != nil {
		w.t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, w.Canvas().Capture()); err != nil {
		w.t.Fatal(err)
	}
}

func reads(object fyne.CanvasObject, label string) bool {
	text, is := object.(fmt.Stringer)
	return is && text.String() == label
}

func holds(root fyne.CanvasObject, label string) (found bool) {
	kit.Walk(root, func(placed kit.Placed) { found = found || reads(placed.Object, label) })
	return found
}

func contains(outer fyne.Tappable, inner fyne.CanvasObject) (found bool) {
	kit.Walk(outer.(fyne.CanvasObject), func(placed kit.Placed) { found = found || placed.Object == inner })
	return found
}

// Toasts lists what was confirmed so far.
func (w *Window) Toasts() []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return slices.Clone(w.toasts)
}

// Badge is the count beside a page.
func (w *Window) Badge(id page.ID) int {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.badges[id]
}
