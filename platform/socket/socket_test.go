package socket

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"heed/domain/preview"
)

func serving(t *testing.T, path string, desk Desk) *Listener {
	t.Helper()
	listener, err := Listen(path)
	if err != nil {
		t.Fatal(err)
	}
	go listener.Serve(desk)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func scratchPath(t *testing.T) string { return filepath.Join(t.TempDir(), "s") }

func answering(answer preview.Answer) Desk {
	return Desk{Ask: func(_ context.Context, card preview.Card) (preview.Answer, error) {
		return preview.Answer{Choice: answer.Choice, Span: answer.Span, Note: card.Command}, nil
	}}
}

func TestACardGoesOneWayAndItsAnswerComesBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("long", 40), "window.sock")
	serving(t, path, answering(preview.Answer{Choice: preview.Reject}))
	answer, err := Ask(t.Context(), path, preview.Card{Command: "ls\n"})
	if err != nil || answer != (preview.Answer{Choice: preview.Reject, Note: "ls\n"}) {
		t.Errorf("%+v, %v", answer, err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("%v, %v", info, err)
	}
}

func TestAnAnswerThatWasNotOfferedIsAnError(t *testing.T) {
	path := scratchPath(t)
	serving(t, path, answering(preview.Answer{Choice: preview.Run, Span: preview.ForProject}))
	if answer, err := Ask(t.Context(), path, preview.Card{Options: []preview.Option{{Choice: preview.Run}}}); err == nil {
		t.Errorf("took %+v", answer)
	}
}

func TestEachEndNoticesTheOtherLeave(t *testing.T) {
	path := scratchPath(t)
	if _, err := Ask(t.Context(), path, preview.Card{}); !errors.Is(err, ErrNoWindow) {
		t.Errorf("with no window: %v", err)
	}
	arrived, withdrawn := make(chan bool, 2), make(chan bool, 2)
	listener := serving(t, path, Desk{Ask: func(ctx context.Context, _ preview.Card) (preview.Answer, error) {
		arrived <- true
		<-ctx.Done()
		withdrawn <- true
		return preview.Answer{}, ctx.Err()
	}})
	leaving, leave := context.WithCancel(t.Context())
	go func() { <-arrived; leave() }()
	if _, err := Ask(leaving, path, preview.Card{}); !errors.Is(err, context.Canceled) {
		t.Errorf("when the caller leaves: %v", err)
	}
	<-withdrawn
	go func() { <-arrived; _ = listener.Close() }()
	if _, err := Ask(t.Context(), path, preview.Card{}); !errors.Is(err, ErrGone) {
		t.Errorf("when the window closes: %v", err)
	}
}

func TestNoAnswerByTheDeadlineIsATimeout(t *testing.T) {
	path := scratchPath(t)
	serving(t, path, Desk{Ask: func(ctx context.Context, _ preview.Card) (preview.Answer, error) {
		<-ctx.Done()
		return preview.Answer{}, ctx.Err()
	}})
	if _, err := Ask(t.Context(), path, preview.Card{Deadline: time.Now().Add(30 * time.Millisecond)}); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}

func TestASecondWindowRaisesTheFirst(t *testing.T) {
	path, raised := scratchPath(t), make(chan bool, 1)
	serving(t, path, Desk{Raise: func() { raised <- true }})
	if _, err := Listen(path); !errors.Is(err, ErrRunning) {
		t.Fatal(err)
	}
	if err := Raise(t.Context(), path); err != nil || !<-raised {
		t.Error(err)
	}
}

func TestOnlyADeadSocketIsReplaced(t *testing.T) {
	path := scratchPath(t)
	dead, err := bind(path)
	if err != nil {
		t.Fatal(err)
	}
	_ = dead.Close()
	serving(t, path, Desk{})
	file := scratchPath(t)
	_ = os.WriteFile(file, []byte("notes"), 0o600)
	if _, err := Listen(file); err == nil || !strings.Contains(err.Error(), "not a socket") {
		t.Error(err)
	}
}

func TestBadRequestsAreRefusedWithTheCause(t *testing.T) {
	for want, request := range map[string]io.Reader{
		"unknown request": strings.NewReader(`{"verb": "answer", "card": {"id": "1"}}`),
		"older than":      strings.NewReader(`{"version": 2, "verb": "ask", "card": []}`),
		"at most 16 MB":   strings.NewReader(`{"verb": "ask", "card": {"command": "` + strings.Repeat("x", MaxRequest) + `"}}`),
	} {
		if _, err := decodeRequest(request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecodeRequest(f *testing.F) {
	f.Add([]byte(`{"version": 1, "verb": "ask", "card": {"command": "ls"}, "wait": 5}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if question, err := decodeRequest(bytes.NewReader(data)); err == nil && question.Verb == ask && question.Card == nil {
			t.Error("a question without a card")
		}
	})
}
