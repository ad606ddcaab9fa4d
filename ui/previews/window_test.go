package previews

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"heed/domain/preview"
	"heed/domain/words"
	"heed/ui/page"
	"heed/ui/page/pagetest"
)

// desk is a Preview window whose clock the test moves.
type desk struct {
	*pagetest.Window
	previews *Window
	timers   []func()
}

func newDesk(t *testing.T) *desk {
	test.NewTempApp(t)
	d := &desk{Window: pagetest.New(t, t.TempDir())}
	d.previews = New(d.Env, fyne.CurrentApp().Driver().AllWindows()[len(fyne.CurrentApp().Driver().AllWindows())-1], Desktop{
		Float: func(show func()) { show() }, Appeared: func() {},
		After: func(_ time.Duration, then func()) { d.timers = append(d.timers, then) },
	})
	return d
}

func (d *desk) wait() {
	for range 2 {
		due := d.timers
		d.timers = nil
		for _, then := range due {
			then()
		}
	}
}

func (d *desk) ask(t *testing.T, card preview.Card) <-chan preview.Answer {
	answers, arrived := make(chan preview.Answer, 1), make(chan bool, 2)
	defer d.Env.Queue.Watch(func() { arrived <- true })()
	go func() { answer, _ := d.Env.Queue.Ask(t.Context(), card); answers <- answer }()
	<-arrived
	d.previews.Update()
	return answers
}

func runnable(command string) preview.Card {
	return preview.Card{Command: command, Reason: words.Verbatim("Because."), Options: []preview.Option{{Choice: preview.Reject}, {Choice: preview.Run}}}
}

func TestEachNewCardIgnoresApprovalsAtFirstButNotRejections(t *testing.T) {
	d := newDesk(t)
	first, second := d.ask(t, runnable("first")), d.ask(t, runnable("second"))
	d.Tap("Run")
	d.Want("first", "1 of 2")
	d.wait()
	d.Tap("Run")
	d.Tap("Run")
	d.Want("second", "2 of 2")
	d.Tap("Reject")
	if a, b := <-first, <-second; a.Choice != preview.Run || b.Choice != preview.Reject {
		t.Errorf("got %v and %v", a, b)
	}
}

func TestAnEarlierCardsTimerDoesNotArmTheNext(t *testing.T) {
	d := newDesk(t)
	d.ask(t, runnable("first"))
	d.ask(t, runnable("second"))
	earlier := len(d.timers)
	d.Tap("Reject")
	d.timers = d.timers[:earlier]
	d.wait()
	d.Tap("Run")
	d.Want("second")
}

func TestOnlyARunCarriesALastingSpan(t *testing.T) {
	d := newDesk(t)
	card := runnable("touch /srv/docs/a")
	card.Folders = []string{"/srv/docs"}
	for label, want := range map[string]preview.Answer{"Run": {Choice: preview.Run, Span: preview.ForProject}, "Reject": {Choice: preview.Reject}} {
		answer := d.ask(t, card)
		d.wait()
		d.Want("/srv/docs this once")
		d.Tap("Always for this project")
		d.Want("/srv/docs becomes a work folder")
		if d.Tap(label); <-answer != want {
			t.Errorf("%s did not give %v", label, want)
		}
	}
}

func TestARedrawKeepsWhatThePersonEntered(t *testing.T) {
	d := newDesk(t)
	answer := d.ask(t, runnable("ls"))
	d.Type("A note for the agent (optional)", "not now")
	d.previews.Redraw()
	if d.Tap("Reject"); (<-answer).Note != "not now" {
		t.Error("the note was lost")
	}
}

func TestHiddenCharactersAndLongCommandsAreSpelledOut(t *testing.T) {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(func(env *page.Env) page.View {
		return page.View{Content: NewBody(env, runnable("echo **a**\u202e\u200b\x1b[2K\r"+strings.Repeat("\n", 40)+"rm -r src")).Content}
	})
	w.Want("echo **a**<U+202E><U+200B><U+001B>[2K<U+000D>", "rm -r src", "35 more lines")
}
