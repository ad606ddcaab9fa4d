// Package previews is the Preview window: the first card of the queue, and the
// rules that keep stray keys and clicks from approving it.
package previews

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"heed/domain/preview"
	"heed/domain/queue"
	"heed/domain/words"
	"heed/ui/kit"
	"heed/ui/page"
)

const (
	width, margin = 760, 24
	// tallest fits a small laptop's screen; past it the card scrolls.
	tallest = 680
	// A new card ignores approvals for firstFrame and then guard. The two are
	// timed apart so that a slow first frame does not use the guard up.
	firstFrame, guard = 100 * time.Millisecond, 500 * time.Millisecond
)

// Desktop is what the window needs from around it.
type Desktop struct {
	// Float makes a window first shown during show stay on top, without the keyboard.
	Float func(show func())
	// After calls then on the UI thread, after a delay.
	After func(delay time.Duration, then func())
	// Appeared is called when a card arrives and none was on show.
	Appeared func()
}

// Window shows one card at a time. It belongs to the UI thread.
type Window struct {
	env     *page.Env
	desktop Desktop
	window  fyne.Window
	frame   *kit.Frame
	machine string

	ticket   *queue.Ticket
	body     Body
	choices  *choices
	progress *kit.Text
	// passed counts the cards since the queue was last empty.
	passed int
	armed  bool
	// pressed is the key that went down last. A held key repeats without going down again.
	pressed fyne.KeyName
	ticking bool
}

// New prepares the window and shows nothing.
func New(env *page.Env, window fyne.Window, around Desktop) *Window {
	w := &Window{desktop: around, window: window, frame: kit.NewFrame(fyne.NewSize(640, 340))}
	own := *env
	own.Host, w.env = copier{env.Host}, &own
	w.machine, _ = os.Hostname() // without it, every card names its machine
	window.SetPadded(false)
	window.SetContent(w.frame)
	window.CenterOnScreen()
	window.SetCloseIntercept(func() { w.choose(w.ticket, preview.Reject) })

	canvas := window.Canvas()
	canvas.SetOnTypedKey(w.key)
	if keyed, is := canvas.(desktop.Canvas); is {
		keyed.SetOnKeyDown(func(key *fyne.KeyEvent) { w.pressed = key.Name })
	}
	shortcut := func(key fyne.KeyName, extra fyne.KeyModifier, action func()) {
		canvas.AddShortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | extra}, func(fyne.Shortcut) {
			if w.fresh(key) {
				action()
			}
		})
	}
	for _, enter := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter} {
		shortcut(enter, 0, func() { w.choose(w.ticket, w.choices.safest) })
		shortcut(enter, fyne.KeyModifierShift, func() { w.choose(w.ticket, preview.Run) })
	}
	shortcut(fyne.KeyE, 0, func() { w.choose(w.ticket, preview.Rewrite) })
	shortcut(fyne.KeyD, 0, func() { w.body.Details.Toggle() })
	return w
}

// copier keeps "Copied" out of the main window, which may be hidden.
type copier struct{ page.Host }

func (copier) Toast(string) {}

func (w *Window) fresh(key fyne.KeyName) bool {
	was := w.pressed
	w.pressed = ""
	return was == key && w.ticket != nil
}

func (w *Window) key(key *fyne.KeyEvent) {
	if key.Name != fyne.KeyEscape {
		kit.ScrollKey(w.frame, key.Name)
	} else if w.fresh(key.Name) {
		w.choose(w.ticket, preview.Reject)
	}
}

func (w *Window) choose(ticket *queue.Ticket, choice preview.Choice) {
	if ticket != nil && ticket == w.ticket && (w.armed || !choice.Runs()) && w.env.Queue.Answer(ticket, w.choices.answer(choice)) {
		w.Update()
	}
}

// Update follows the queue.
func (w *Window) Update() {
	first, _ := w.env.Queue.First()
	switch previous := w.ticket; {
	case first == nil && previous == nil:
	case first == nil:
		w.ticket, w.passed, w.body, w.choices = nil, 0, Body{}, nil
		w.window.Hide()
		w.frame.Set()
	case first == previous:
		w.count()
	default:
		w.ticket, w.armed, w.choices = first, false, nil
		w.passed++
		if w.Redraw(); previous == nil {
			w.appear()
		}
		w.desktop.After(firstFrame, func() { w.desktop.After(guard, func() { w.arm(first) }) })
		w.tick()
	}
}

func (w *Window) arm(ticket *queue.Ticket) {
	if ticket == w.ticket {
		w.armed = true
		w.choices.setArmed(true)
	}
}

func (w *Window) appear() {
	// Fyne makes the native window inside its first Show, and measures the content just before mapping it.
	w.frame.OnMeasure = func() {
		if id, found := page.X11(w.window); found {
			w.frame.OnMeasure = nil
			id.DeclineFocus()
		}
	}
	w.frame.OnMeasure()
	w.desktop.Float(w.window.Show)
	w.frame.OnMeasure = nil
	if id, found := page.X11(w.window); found {
		id.KeepAbove()
	}
	w.desktop.Appeared()
}

// Redraw makes the card anew, as after a change of language or theme.
func (w *Window) Redraw() {
	if w.ticket == nil {
		return
	}
	env, ticket := w.env, w.ticket
	w.window.Canvas().Unfocus()
	w.window.SetTitle(env.T("previews.title"))
	w.body, w.progress = NewBody(env, ticket.Card), kit.Note("").Line()
	w.body.Details.OnToggled = w.fit
	earlier := w.choices
	w.choices = newChoices(env, ticket.Card, func(choice preview.Choice) { w.choose(ticket, choice) }, w.fit)
	if w.choices.setArmed(w.armed); earlier != nil {
		w.choices.note.SetText(earlier.note.Text)
	}
	w.count()
	w.frame.Fill(kit.Colors.Surface, 0)
	w.frame.Set(kit.Column(0, w.heading(ticket.Card), kit.Divider(),
		kit.Grow(kit.NewScroll(w.body.Content.Inset(18, margin, 14, margin))), kit.Divider(), w.choices.content))
	w.fit()
}

func (w *Window) heading(card preview.Card) fyne.CanvasObject {
	return kit.Row(8, kit.Grow(kit.Row(8,
		kit.Glyph(kit.IconFolder, 16, kit.Accent.Ink()), kit.Strong(words.VisibleLine(filepath.Base(card.Project))).Line(),
		kit.If(card.Agent != "", kit.Note("·  "+card.Agent).Line()),
		kit.If(card.Host != "" && card.Host != w.machine, kit.Badge(kit.Accent, kit.IconServer, card.Host)),
		kit.If(card.System, kit.Badge(kit.Caution, kit.IconSettings, w.env.T("previews.system"))),
	)), w.progress).Pad(0, margin).Height(44).Fill(kit.Colors.Page, 0)
}

func (w *Window) fit() {
	size := fyne.NewSize(width, min(max(w.frame.Measure(width).Height, w.frame.MinSize().Height), tallest))
	if size != w.window.Canvas().Size() {
		w.window.Resize(size)
	}
}

func (w *Window) tick() {
	if w.ticking {
		return
	}
	w.ticking = true
	w.desktop.After(time.Second, func() {
		if w.ticking = false; w.ticket != nil {
			w.count()
			w.tick()
		}
	})
}

func (w *Window) count() {
	var place, left string
	if _, waiting := w.env.Queue.First(); w.passed+waiting > 2 {
		place = w.env.T("previews.place", "place", page.Number(w.passed), "total", page.Number(w.passed+waiting-1))
	}
	tone := kit.Muted
	if deadline := w.ticket.Card.Deadline; !deadline.IsZero() {
		if left = w.env.T("previews.left", "time", clock(time.Until(deadline))); time.Until(deadline) < time.Minute {
			tone = kit.Caution
		}
	}
	if place != "" && left != "" {
		place += "  ·  "
	}
	w.progress.Tone(tone).SetText(place + left)
}

func clock(left time.Duration) string {
	seconds := int(max(left, 0).Round(time.Second).Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Focus gives the card on show the keyboard, and reports whether there is one.
func (w *Window) Focus() bool {
	if w.ticket != nil {
		page.Activate(w.window)
	}
	return w.ticket != nil
}
