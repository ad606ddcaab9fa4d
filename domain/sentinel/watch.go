package sentinel

import (
	"strconv"
	"time"

	"heed/domain/words"
)

const (
	// StuckTicks is how many ticks in a row must show the same idle text.
	StuckTicks = 2
	// MaxAttempts is the most times Enter is pressed for one text.
	MaxAttempts = 4
	// MinTick is the shortest time between two looks.
	MinTick = 10 * time.Millisecond
)

// State is what a pane is doing.
type State string

// The states.
const (
	Working State = "working"
	Waiting State = "waiting"
	// Asking is waiting at a menu or a permission question.
	Asking State = "asking"
	Stuck  State = "stuck"
)

// Kind names an event.
type Kind string

// The kinds of event.
const (
	Noticed           Kind = "stuck-input"
	Attempt           Kind = "submit-attempt"
	GhostSkip         Kind = "ghost-text-skip"
	InconclusiveCheck Kind = "ghost-check-inconclusive"
)

// Outcome is what came of an event.
type Outcome string

// The outcomes.
const (
	Reported  Outcome = "reported"
	Skipped   Outcome = "skipped"
	Pressed   Outcome = "pressed"
	Submitted Outcome = "submitted"
	GaveUp    Outcome = "gave-up"
	Failed    Outcome = "failed"
	// Resolved is stuck text that someone else has since submitted or changed.
	Resolved Outcome = "resolved"
)

// Event is the one event of one stuck text. It is amended as more is learnt.
type Event struct {
	Text string
	// Since is when the text was first seen.
	Since    time.Time
	Kind     Kind
	Outcome  Outcome
	Attempts int
}

// Phrase says in a sentence what was done.
func (e Event) Phrase() words.Phrase {
	if e.Kind != Attempt && e.Outcome != Resolved {
		return words.Say("sessions.event." + string(e.Kind))
	}
	return words.Say("sessions.event."+string(e.Outcome), "count", strconv.Itoa(e.Attempts), "most", strconv.Itoa(MaxAttempts))
}

// Terminal is a pane that the sentinel may take a second look at.
type Terminal interface {
	// Styled captures the pane with its escapes.
	Styled() (string, error)
	PressEnter() error
}

// Watch follows one pane from tick to tick. The zero value has seen nothing.
type Watch struct {
	State State
	// Event is about the text now at the prompt. It has no Kind until that is stuck.
	Event Event
	ticks int
	ghost bool
}

// Tick takes one look at a pane, and presses Enter if submit allows it and the
// text is stuck and real. It returns the event if that is new or has changed.
func (w *Watch) Tick(now time.Time, screen Screen, terminal Terminal, submit bool) (event Event, changed bool) {
	before := w.Event
	replaced := screen.Prompt && !sameText(screen.Text, w.Event.Text)
	if w.Event.Outcome == Pressed && (replaced || !screen.Prompt && (screen.Working || screen.Asking)) {
		w.Event.Outcome = Submitted
	} else if replaced && (w.Event.Outcome == Reported || w.Event.Outcome == GaveUp || w.Event.Outcome == Failed) {
		w.Event.Outcome = Resolved
	}
	event = w.Event
	if replaced {
		*w = Watch{Event: Event{Text: screen.Text, Since: now}}
	}
	w.State, w.ticks = Waiting, w.ticks+1
	switch {
	case screen.Asking:
		w.State, w.ticks = Asking, 0
	case screen.Working:
		w.State, w.ticks = Working, 0
	case screen.Text == "":
		w.ticks = 0
	case w.ticks >= StuckTicks:
		w.handleStuck(terminal, submit)
		event = w.Event
	}
	return event, event != before
}

func (w *Watch) handleStuck(terminal Terminal, submit bool) {
	event := &w.Event
	if w.ghost {
		return
	}
	w.State = Stuck
	if event.Attempts == MaxAttempts {
		if event.Outcome != Failed {
			event.Outcome = GaveUp
		}
		return
	}
	if !submit && (event.Kind == Noticed || event.Kind == Attempt) {
		return
	}
	presentation := Inconclusive
	if styled, err := terminal.Styled(); err == nil {
		presentation = Classify(event.Text, styled)
	}
	w.ghost = presentation == Ghost
	switch {
	case w.ghost && event.Attempts > 0:
		// The text went, and the agent has suggested the same again.
		w.State, event.Outcome = Waiting, Submitted
	case w.ghost:
		w.State, event.Kind, event.Outcome = Waiting, GhostSkip, Skipped
	case presentation == Inconclusive:
		if event.Kind == "" {
			event.Kind, event.Outcome = InconclusiveCheck, Skipped
		}
	case !submit:
		event.Kind, event.Outcome = Noticed, Reported
	default:
		event.Kind, event.Outcome = Attempt, Pressed
		event.Attempts++
		if terminal.PressEnter() != nil {
			event.Outcome = Failed
		}
	}
}
