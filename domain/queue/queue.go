// Package queue lines up the Previews of all agents, so that a person sees one
// at a time and each is answered exactly once.
package queue

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"heed/domain/preview"
)

// MaxWaiting is the most Previews that can wait at once.
const MaxWaiting = 1000

// ErrFull refuses a Preview past MaxWaiting.
var ErrFull = errors.New("too many Previews are waiting")

// Ticket is one waiting Preview. Its card never changes, and only its holder can answer it.
type Ticket struct {
	Card    preview.Card
	Arrived time.Time
	answer  chan preview.Answer
	outcome atomic.Pointer[preview.Answer]
}

// Outcome is the answer to a ticket that has left the queue. A withdrawn one has none.
func (t *Ticket) Outcome() (answer preview.Answer, answered bool) {
	if given := t.outcome.Load(); given != nil {
		return *given, true
	}
	return answer, false
}

// Queue is safe for concurrent use. The zero value is empty and puts system requests first.
type Queue struct {
	mutex       sync.Mutex
	waiting     []*Ticket
	arrivalOnly bool
	watchers    []*func()
}

// PrioritizeSystem says whether system requests go ahead of others that are waiting.
func (q *Queue) PrioritizeSystem(first bool) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.arrivalOnly = !first
}

// Ask waits for the answer to a card. When ctx ends, the card is withdrawn.
func (q *Queue) Ask(ctx context.Context, card preview.Card) (preview.Answer, error) {
	ticket := &Ticket{Card: card, Arrived: time.Now(), answer: make(chan preview.Answer, 1)}
	if !q.change(func() bool { return q.insert(ticket) }) {
		return preview.Answer{}, ErrFull
	}
	select {
	case answer := <-ticket.answer:
		return answer, nil
	case <-ctx.Done():
		if q.remove(ticket, nil) {
			return preview.Answer{}, ctx.Err()
		}
		return <-ticket.answer, nil
	}
}

func (q *Queue) insert(ticket *Ticket) bool {
	if len(q.waiting) == MaxWaiting {
		return false
	}
	at := len(q.waiting)
	// The first card is on show, and is never replaced.
	for ticket.Card.System && !q.arrivalOnly && at > 1 && !q.waiting[at-1].Card.System {
		at--
	}
	q.waiting = slices.Insert(q.waiting, at, ticket)
	return true
}

// Answer settles a ticket. It reports false if the ticket was already answered
// or withdrawn, or if its card does not offer that answer.
func (q *Queue) Answer(ticket *Ticket, answer preview.Answer) bool {
	if !Offered(ticket.Card, answer) || !q.remove(ticket, &answer) {
		return false
	}
	ticket.answer <- answer
	return true
}

// Offered reports whether a card offers an answer. Every card can be rejected.
func Offered(card preview.Card, answer preview.Answer) bool {
	if answer.Span != preview.Once {
		lasting := len(card.Folders) > 0 || card.Remember.EN != ""
		if !lasting || !answer.Choice.Runs() || answer.Span != preview.ForSession && answer.Span != preview.ForProject {
			return false
		}
	}
	return answer.Choice == preview.Reject ||
		slices.ContainsFunc(card.Options, func(option preview.Option) bool { return option.Choice == answer.Choice })
}

func (q *Queue) remove(ticket *Ticket, outcome *preview.Answer) bool {
	return q.change(func() bool {
		at := slices.Index(q.waiting, ticket)
		if at >= 0 {
			ticket.outcome.Store(outcome)
			q.waiting = slices.Delete(q.waiting, at, at+1)
		}
		return at >= 0
	})
}

// Waiting lists the tickets in order. The first is the one on show.
func (q *Queue) Waiting() []*Ticket {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	return slices.Clone(q.waiting)
}

// First is the ticket on show, or nil, and how many are waiting.
func (q *Queue) First() (first *Ticket, waiting int) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if len(q.waiting) == 0 {
		return nil, 0
	}
	return q.waiting[0], len(q.waiting)
}

// Watch calls changed, on any goroutine, after each arrival and departure
// until stop is called. It must not block.
func (q *Queue) Watch(changed func()) (stop func()) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.watchers = append(q.watchers, &changed)
	return func() {
		q.mutex.Lock()
		defer q.mutex.Unlock()
		q.watchers = slices.DeleteFunc(q.watchers, func(other *func()) bool { return other == &changed })
	}
}

func (q *Queue) change(edit func() bool) bool {
	q.mutex.Lock()
	changed, watchers := edit(), slices.Clone(q.watchers)
	q.mutex.Unlock()
	if changed {
		for _, watcher := range watchers {
			(*watcher)()
		}
	}
	return changed
}
