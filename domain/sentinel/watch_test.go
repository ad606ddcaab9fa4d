package sentinel_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"heed/domain/sentinel"
)

// pane is a terminal whose screen a test sets. styled, if set, is what a second look finds.
type pane struct {
	sentinel.Watch
	screen, styled string
	broken, submit bool
	presses        int
	events         []string
}

func (p *pane) Styled() (string, error) {
	if p.broken {
		return p.screen, errors.New("no capture")
	}
	if p.styled != "" {
		return p.styled, nil
	}
	return p.screen, nil
}

func (p *pane) PressEnter() error {
	p.presses++
	return nil
}

func (p *pane) show(screen string, ticks int) {
	p.screen = screen
	for range ticks {
		if event, changed := p.Tick(time.Now(), sentinel.Read(plain(screen)), p, p.submit); changed {
			p.events = append(p.events, string(event.Kind)+" "+string(event.Outcome))
		}
	}
}

func (p *pane) expect(t *testing.T, state sentinel.State, presses int, events ...string) {
	t.Helper()
	if p.State != state || p.presses != presses || !slices.Equal(slices.Compact(p.events), events) {
		t.Fatalf("%s after %d presses with %q; want %s, %d, %q", p.State, p.presses, p.events, state, presses, events)
	}
}

func TestStuckTextIsSubmittedOnTheSecondTick(t *testing.T) {
	p := &pane{submit: true}
	p.show(framed("fix it"), 1)
	p.expect(t, sentinel.Waiting, 0)
	p.show(framed("fix it"), 1)
	p.expect(t, sentinel.Stuck, 1, "submit-attempt pressed")
	p.show("✻ Thinking… (1s)\n"+framed(""), 5)
	p.expect(t, sentinel.Working, 1, "submit-attempt pressed", "submit-attempt submitted")
}

func TestWatchingOnlyReportsUntilTheSwitchIsOn(t *testing.T) {
	p := &pane{}
	p.show(framed("fix it"), 10)
	p.expect(t, sentinel.Stuck, 0, "stuck-input reported")
	if len(p.events) != 1 {
		t.Fatalf("events: %q", p.events)
	}
	p.submit = true
	p.show(framed("fix it"), 1)
	p.expect(t, sentinel.Stuck, 1, "stuck-input reported", "submit-attempt pressed")
}

func TestTextThatThePersonSubmitsIsNoLongerReported(t *testing.T) {
	p := &pane{}
	p.show(framed("fix it"), 3)
	p.show(framed(""), 3)
	p.expect(t, sentinel.Waiting, 0, "stuck-input reported", "stuck-input resolved")
}

func TestFourAttemptsForOneTextWhateverComesBetween(t *testing.T) {
	p := &pane{submit: true}
	for range 5 {
		p.show(framed("fix it"), 3)
		p.show("", 1)
		p.show("esc to interrupt\n"+framed("fix\n  it"), 1)
	}
	p.expect(t, sentinel.Working, 4, "submit-attempt pressed", "submit-attempt gave-up")
	p.show(framed("fix that"), 2)
	if p.presses != 5 {
		t.Errorf("new text got %d presses", p.presses-4)
	}
}

func TestTypingWorkAndQuestionsAreNotStuck(t *testing.T) {
	p := &pane{submit: true}
	for _, text := range []string{"f", "fi", "fix"} {
		p.show(framed(text), 1)
	}
	p.show("• Working (3s • esc to interrupt)\n"+framed("fix"), 5)
	p.expect(t, sentinel.Working, 0)
	p.show("Do you want to proceed?\n❯ 1. Yes\n  2. No\n", 5)
	p.show(framed("/cl"), 5)
	p.expect(t, sentinel.Asking, 0)
}

func TestGhostTextIsLeftAloneUntilItChanges(t *testing.T) {
	p := &pane{submit: true}
	p.show(framed("\x1b[0;2mpush it"), 10)
	p.show(framed("push it"), 10)
	p.expect(t, sentinel.Waiting, 0, "ghost-text-skip skipped")
	if len(p.events) != 1 {
		t.Fatalf("events: %q", p.events)
	}
	p.show(framed("push it now"), 2)
	p.expect(t, sentinel.Stuck, 1, "ghost-text-skip skipped", "submit-attempt pressed")
}

func TestDoubtPressesNothingAndLooksAgain(t *testing.T) {
	for name, p := range map[string]*pane{
		"failed capture": {broken: true},
		"frames differ":  {styled: framed("fix it now")},
		"mixed":          {styled: framed("fix \x1b[2mit")},
		"bad escape":     {styled: framed("\x1b[38mfix it")},
	} {
		t.Run(name, func(t *testing.T) {
			p.submit = true
			p.show(framed("fix it"), 10)
			p.expect(t, sentinel.Stuck, 0, "ghost-check-inconclusive skipped")
			if len(p.events) != 1 {
				t.Fatalf("events: %q", p.events)
			}
			p.broken, p.styled = false, ""
			p.show(framed("fix it"), 1)
			p.expect(t, sentinel.Stuck, 1, "ghost-check-inconclusive skipped", "submit-attempt pressed")
		})
	}
}

func TestEveryPressHasItsOwnCheck(t *testing.T) {
	p := &pane{submit: true}
	p.show(framed("go on"), 2)
	p.show(framed("\x1b[2mgo on"), 5)
	p.expect(t, sentinel.Waiting, 1, "submit-attempt pressed", "submit-attempt submitted")
}
