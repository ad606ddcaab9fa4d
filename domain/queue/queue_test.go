package queue

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"heed/domain/preview"
)

// arrive asks one card for each letter, in order. Capitals are system requests.
func arrive(ctx context.Context, q *Queue, letters string) {
	for _, letter := range strings.Split(letters, "") {
		go func() { _, _ = q.Ask(ctx, preview.Card{ID: letter, System: letter < "a"}) }()
		synctest.Wait()
	}
}

func order(q *Queue) (letters string) {
	for _, ticket := range q.Waiting() {
		letters += ticket.Card.ID
	}
	return letters
}

func TestSystemRequestsGoFirstButNeverReplaceTheCardOnShow(t *testing.T) {
	for first, want := range map[bool]string{true: "aXYbc", false: "abXcY"} {
		synctest.Test(t, func(t *testing.T) {
			var q Queue
			q.PrioritizeSystem(first)
			if arrive(t.Context(), &q, "abXcY"); order(&q) != want {
				t.Errorf("got %s, want %s", order(&q), want)
			}
		})
	}
}

func TestACardGoesWithItsCaller(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queue
		var changes atomic.Int32
		defer q.Watch(func() { changes.Add(1) })()
		leaving, leave := context.WithCancel(t.Context())
		arrive(leaving, &q, "a")
		arrive(t.Context(), &q, "b")
		gone := q.Waiting()[0]
		leave()
		synctest.Wait()
		if q.Answer(gone, preview.Answer{Choice: preview.Reject}) || order(&q) != "b" || changes.Load() != 3 {
			t.Errorf("waiting %q after %d changes", order(&q), changes.Load())
		}
	})
}

func TestOnlyOneOfManyAnswersCountsAndOnlyIfOffered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queue
		arrive(t.Context(), &q, "a")
		ticket := q.Waiting()[0]
		if q.Answer(ticket, preview.Answer{Choice: preview.Run}) || q.Answer(ticket, preview.Answer{Choice: preview.Reject, Span: preview.ForProject}) {
			t.Error("took an answer that was not on offer")
		}
		var taken atomic.Int32
		var answerers sync.WaitGroup
		for range 20 {
			answerers.Go(func() {
				if q.Answer(ticket, preview.Answer{Choice: preview.Reject}) {
					taken.Add(1)
				}
			})
		}
		if answerers.Wait(); taken.Load() != 1 {
			t.Errorf("%d answers counted", taken.Load())
		}
	})
}

func TestAFullQueueRefuses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var q Queue
		arrive(t.Context(), &q, strings.Repeat("a", MaxWaiting))
		if _, err := q.Ask(t.Context(), preview.Card{}); !errors.Is(err, ErrFull) {
			t.Error(err)
		}
	})
}
