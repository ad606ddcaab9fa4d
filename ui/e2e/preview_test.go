package e2e

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"heed/domain/consequence"
	"heed/domain/preview"
	"heed/domain/state"
	"heed/domain/words"
	"heed/platform/socket"
	"heed/ui/e2e/screen"
)

func card(command string) preview.Card {
	return preview.Card{
		Project: "/work/shop-api", Agent: "Claude Code", Command: command, Deadline: time.Now().Add(10 * time.Minute),
		Reason: words.Verbatim("It would discard work that exists only here."),
		Consequences: []consequence.Consequence{{
			Rule: "discard", Interest: words.Verbatim("Your work and data"), Severity: consequence.High, Recoverability: consequence.Low, Confidence: 0.9,
			Life: words.Verbatim("2 files hold changes that exist nowhere else. They would be gone for good."), Technical: words.Verbatim("The work tree is reset."),
		}},
		Files: []state.File{
			{Path: "/work/shop-api/src/checkout.go", Status: state.Modified, Added: 112, Removed: 8, Modified: time.Now().Add(-6 * time.Minute)},
			{Path: "/work/shop-api/notes.txt", Status: state.Untracked, Size: 4000},
		},
		Checked: []words.Text{words.Verbatim("git status")}, NotChecked: []words.Text{words.Verbatim("what the remote holds")},
		Options: []preview.Option{
			{Choice: preview.Reject, Loss: words.Verbatim("The step is not done.")},
			{Choice: preview.Rewrite, Loss: words.Verbatim("Keeps the work."), Command: "git stash -u"},
			{Choice: preview.Run, Loss: words.Verbatim("The 2 files are lost.")},
			{Choice: preview.SaveAndRun, Loss: words.Verbatim("Nothing is lost.")},
		},
	}
}

type outcome struct {
	preview.Answer
	err error
}

func ask(ctx context.Context, s *screen.Screen, card preview.Card) <-chan outcome {
	done := make(chan outcome, 1)
	go func() {
		answer, err := socket.Ask(ctx, s.Socket(), card)
		done <- outcome{answer, err}
	}()
	return done
}

func await(s *screen.Screen, done <-chan outcome) outcome {
	s.T.Helper()
	s.Until("the caller hears back", func() bool { return len(done) > 0 })
	return <-done
}

func wantAnswer(s *screen.Screen, done <-chan outcome, want preview.Answer) {
	s.T.Helper()
	if got := await(s, done); got.err != nil || got.Answer != want {
		s.T.Fatalf("the caller got %+v, want %+v", got, want)
	}
}

func TestAPreviewStaysOnTopAndTypingNeverAnswersIt(t *testing.T) {
	s := screen.New(t)
	s.Start()
	window := s.Preview()
	for _, command := range []string{"git reset --hard", "git clean -fd"} {
		s.Main().Focus()
		done := ask(t.Context(), s, card(command))
		window.Armed(command)
		if active := s.Active(); active != "Heed" {
			t.Fatalf("the keyboard moved to %q", active)
		}
		s.Until("the Preview is kept on top", window.Above)
		window.Shot("preview-plain")
		window.Focus()
		s.Key("Return", "space", "y", "KP_Enter", "Tab", "Tab", "Tab")
		s.Type("keep my notes")
		s.Key("Return", "Tab", "Tab", "Tab", "Tab", "Escape")
		wantAnswer(s, done, preview.Answer{Choice: preview.Reject, Note: "keep my notes"})
		s.Until("the Preview goes", func() bool { return !window.Shown() })
	}
}

func TestAHeldKeyApprovesOnlyOneCard(t *testing.T) {
	s := screen.New(t)
	s.Start()
	window := s.Preview()
	first := ask(t.Context(), s, card("first"))
	window.Armed("first")
	second := ask(t.Context(), s, card("second"))
	window.See("1 of 2")
	window.Focus()
	s.Run("xdotool", "keydown", "ctrl", "keydown", "Return")
	wantAnswer(s, first, preview.Answer{Choice: preview.SaveAndRun})
	window.Armed("second")
	time.Sleep(time.Second) // for the key to repeat
	s.Run("xdotool", "keyup", "Return", "keyup", "ctrl")
	s.Key("ctrl+e")
	wantAnswer(s, second, preview.Answer{Choice: preview.Rewrite})
}

func TestFiftyPreviewsAreEachAnsweredOnceInOrder(t *testing.T) {
	s := screen.New(t)
	s.Start()
	window := s.Preview()
	var waiting []<-chan outcome
	for i := range 50 {
		waiting = append(waiting, ask(t.Context(), s, card(fmt.Sprintf("rm -r part-%02d", i))))
		if i == 0 {
			window.See("part-00")
		} else {
			window.See(fmt.Sprintf("1 of %d", i+1))
		}
	}
	window.Focus()
	keys := []string{"Escape", "ctrl+e", "Escape", "ctrl+Return", "ctrl+e", "Escape", "ctrl+shift+Return"}
	choices := map[string]preview.Choice{"Escape": preview.Reject, "ctrl+e": preview.Rewrite, "ctrl+Return": preview.SaveAndRun, "ctrl+shift+Return": preview.Run}
	for i, done := range waiting {
		key, command := keys[i%len(keys)], fmt.Sprintf("part-%02d", i)
		if window.See(command, fmt.Sprintf("%d of 50", i+1)); strings.HasSuffix(key, "Return") {
			window.Armed(command)
		}
		if len(done) > 0 {
			t.Fatalf("card %d was answered before its turn", i)
		}
		s.Key(key)
		wantAnswer(s, done, preview.Answer{Choice: choices[key]})
	}
	s.Until("the Preview goes", func() bool { return !window.Shown() })
}

func TestACardGoesWithItsCallerItsDeadlineOrTheWindow(t *testing.T) {
	s := screen.New(t)
	s.Start()
	window := s.Preview()
	ctx, leave := context.WithCancel(t.Context())
	ask(ctx, s, card("leaves"))
	window.See("leaves")
	late := card("times out")
	late.Deadline = time.Now().Add(2 * time.Second)
	timedOut := ask(t.Context(), s, late)
	leave()
	if got := await(s, timedOut); !errors.Is(got.err, context.DeadlineExceeded) {
		t.Fatalf("got %+v", got)
	}
	s.Until("the Preview goes", func() bool { return !window.Shown() })

	waiting := []<-chan outcome{ask(t.Context(), s, card("one")), ask(t.Context(), s, card("two"))}
	window.See("1 of 2")
	if err := s.Heed.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	for _, done := range waiting {
		if got := await(s, done); !errors.Is(got.err, socket.ErrGone) {
			t.Fatalf("got %+v", got)
		}
	}
	<-s.Heed.Done
	s.Start()
	done := ask(t.Context(), s, card("after the crash"))
	window.Click("Back up, then run")
	wantAnswer(s, done, preview.Answer{Choice: preview.SaveAndRun})
}
