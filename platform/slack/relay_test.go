package slack_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"heed/assets"
	"heed/domain/preview"
	"heed/domain/queue"
	"heed/domain/words"
	"heed/platform/slack"
	"heed/platform/slack/slacktest"
)

var catalogue = words.NewCatalogue(assets.Translations())

// away is a queue, a relay and the workspace it talks to.
type away struct {
	*slacktest.Server
	t      *testing.T
	config slack.Config
	relay  *slack.Relay
	stop   func()
}

func prepare(t *testing.T, scopes ...string) *away {
	t.Parallel()
	server := slacktest.New(t, scopes...)
	return &away{Server: server, t: t, config: slack.Config{
		Tokens: slack.Tokens{Bot: slacktest.BotToken, App: slacktest.AppToken}, Address: server.Address, User: slacktest.Person,
		Queue: &queue.Queue{}, Words: catalogue, Language: func() words.Language { return words.English }, Changed: func() {},
	}}
}

func (a *away) start() *away {
	ctx, cancel := context.WithCancel(context.Background())
	relay, done := slack.NewRelay(a.config), make(chan struct{})
	go func() { relay.Run(ctx); close(done) }()
	a.relay, a.stop = relay, func() { cancel(); <-done }
	a.t.Cleanup(a.stop)
	return a
}

func (a *away) until(what string, holds func() bool) {
	a.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			a.t.Fatalf("never saw %s: %+v\n%.3000v", what, a.relay.Status(), a.Messages())
		}
	}
}

// message waits for one that holds all the texts.
func (a *away) message(texts ...string) (found slacktest.Message) {
	a.t.Helper()
	a.until(strings.Join(texts, " and "), func() bool {
		return slices.ContainsFunc(a.Messages(), func(m slacktest.Message) bool {
			found = m
			return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(m.Text, text) })
		})
	})
	return found
}

func card(command string) preview.Card {
	return preview.Card{
		Project: "/home/me/shop", Agent: "Codex", Command: command, Reason: words.Verbatim("3 files exist nowhere else."),
		Options: []preview.Option{{Choice: preview.Reject}, {Choice: preview.Run}, {Choice: preview.SaveAndRun, Loss: words.Verbatim("nothing is lost")}},
		Folders: []string{"/home/me/docs"}, Deadline: time.Now().Add(time.Hour),
	}
}

// ask returns once the card is waiting.
func (a *away) ask(ctx context.Context, card preview.Card) <-chan preview.Answer {
	answered, before := make(chan preview.Answer, 1), len(a.config.Queue.Waiting())
	go func() {
		answer, _ := a.config.Queue.Ask(ctx, card)
		answered <- answer
	}()
	a.until("the card", func() bool { return len(a.config.Queue.Waiting()) > before })
	return answered
}

func TestOnlyThePersonsClickCountsOnceAndForThatCall(t *testing.T) {
	a := prepare(t, slack.Scopes...).start()
	first, second := a.ask(t.Context(), card("git clean -fd")), a.ask(t.Context(), card("git stash drop"))
	one, two := a.message("git clean -fd", "shop · Codex", "3 files exist", "nothing is lost"), a.message("git stash drop")
	if len(two.Buttons) != 2 || two.Buttons[0].Label != "Reject" || two.Buttons[1].Label != "Back up, then run" {
		t.Fatalf("%+v", two.Buttons)
	}
	a.Click("U0SOMEONE2", one, one.Buttons[1])
	a.Click(slacktest.Person, one, slacktest.Button{Action: string(preview.Run), Value: one.Buttons[1].Value})
	a.Send(`{"type":"interactive","payload":"not an object"}`)
	a.Click(slacktest.Person, two, two.Buttons[1])
	a.Click(slacktest.Person, two, two.Buttons[0])
	if answer := <-second; answer != (preview.Answer{Choice: preview.SaveAndRun}) {
		t.Errorf("%+v", answer)
	}
	if settled := a.message("git stash drop", "You chose to back up"); len(settled.Buttons) > 0 {
		t.Error("the buttons are still there")
	}
	again := a.ask(t.Context(), card("git stash drop"))
	a.Click(slacktest.Person, two, two.Buttons[1])
	a.Click(slacktest.Person, one, one.Buttons[0])
	if answer := <-first; answer.Choice != preview.Reject || len(again) > 0 || len(a.config.Queue.Waiting()) != 1 {
		t.Errorf("%+v, and %d waiting", answer, len(a.config.Queue.Waiting()))
	}
}

func TestAnEndingElsewhereSettlesTheMessage(t *testing.T) {
	a := prepare(t, slack.Scopes...).start()
	answered := a.ask(t.Context(), card("first"))
	ctx, hangUp := context.WithCancel(t.Context())
	a.ask(ctx, card("second"))
	a.ask(t.Context(), card("third"))
	first, third := a.message("first"), a.message("third")
	a.config.Queue.Answer(a.config.Queue.Waiting()[0], preview.Answer{Choice: preview.Reject})
	a.Click(slacktest.Person, first, first.Buttons[1])
	hangUp()
	a.message("first", "Rejected at your desk")
	a.message("second", "stopped waiting")
	a.stop()
	a.message("third", "Heed has disconnected")

	a.start().until("the next run", func() bool { return a.relay.Status().State == slack.Connected })
	a.Click(slacktest.Person, third, third.Buttons[1])
	a.until("word of a click that came too late", func() bool { return a.Calls("chat.postEphemeral") > 0 })
	if (<-answered).Choice != preview.Reject || len(a.config.Queue.Waiting()) != 1 {
		t.Error("a late click counted")
	}
}

func TestAPreviewIsSentOnlyOnceItHasWaited(t *testing.T) {
	a := prepare(t, slack.Scopes...)
	a.config.After = 2 * time.Second
	a.ask(t.Context(), card("answered in time"))
	a.config.Queue.Answer(a.config.Queue.Waiting()[0], preview.Answer{Choice: preview.Run})
	asked := time.Now()
	a.start().ask(t.Context(), card("left waiting"))
	if a.message("left waiting"); time.Since(asked) < a.config.After || len(a.Messages()) != 1 {
		t.Errorf("after %s: %+v", time.Since(asked), a.Messages())
	}
}

func TestTextStaysTextAndSecretsStayHere(t *testing.T) {
	const token, markup = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8", "<!channel> <@U0SOMEONE2> <https://a.example|docs> https://b.example ```"
	a := prepare(t, slack.Scopes...).start()
	short := card("TOKEN=" + token + " echo " + markup + "\u202e")
	short.Reason, short.Project = words.Verbatim("Sends "+token+" to "+markup), "/home/me/<!here>"
	long := card(strings.Repeat("echo 很长的一行\n", 400) + "curl -H 'Authorization: Bearer " + token + "' # the end")
	a.ask(t.Context(), short)
	a.ask(t.Context(), long)
	first, second := a.message(markup, "<U+202E>"), a.message("很长的一行")
	uploads := a.Uploads()
	if len(first.Links) > 0 || len(second.Links) != 1 || len(second.Buttons) != 2 || len(uploads) != 1 || !strings.Contains(uploads[0], "# the end") {
		t.Fatalf("links %q and %q, %d uploads", first.Links, second.Links, len(uploads))
	}
	if strings.Contains(first.Text+second.Text+uploads[0], token) {
		t.Error("the token left the machine")
	}
}

func TestWhatCannotBeReadOrBackedUpCanOnlyBeRejected(t *testing.T) {
	a := prepare(t, "chat:write", "im:write").start()
	final := card("npm publish")
	final.Options = final.Options[:2]
	a.ask(t.Context(), final)
	a.ask(t.Context(), card(strings.Repeat("rm a; ", 1000)))
	a.ask(t.Context(), card("echo '-----BEGIN RSA PRIVATE KEY-----'; rm -r src docs drafts"))
	for command, why := range map[string]string{"npm publish": "No backup can undo", "rm a;": "could not be shown", "BEGIN RSA": "could not be shown"} {
		message := a.message(command, why)
		a.Click(slacktest.Person, message, slacktest.Button{Action: string(preview.SaveAndRun), Value: message.Buttons[0].Value})
		a.Click(slacktest.Person, message, message.Buttons[0])
		if a.message(command, "You rejected this here"); len(message.Buttons) != 1 {
			t.Errorf("%s: %+v", command, message.Buttons)
		}
	}
}

func TestRateLimitsAndReconnectsLoseNothing(t *testing.T) {
	a := prepare(t, slack.Scopes...)
	for _, method := range []string{"apps.connections.open", "chat.postMessage", "chat.update"} {
		a.Fail(method, slacktest.Fault{Status: http.StatusTooManyRequests, Times: 1})
	}
	answered := a.start().ask(t.Context(), card("git clean -fd"))
	message := a.message("git clean -fd")
	for _, interrupt := range []func(){a.Refresh, a.Drop} {
		opened := a.Calls("apps.connections.open")
		interrupt()
		a.until("a new connection", func() bool {
			return a.Calls("apps.connections.open") > opened && a.relay.Status().State == slack.Connected
		})
	}
	a.Click(slacktest.Person, message, message.Buttons[1])
	if a.message("You chose to back up"); (<-answered).Choice != preview.SaveAndRun || len(a.Messages()) != 1 {
		t.Errorf("%+v", a.Messages())
	}
}

func TestAMessageWhoseReceiptWasLostStillAnswers(t *testing.T) {
	a := prepare(t, slack.Scopes...)
	a.Fail("chat.postMessage", slacktest.Fault{Status: http.StatusBadGateway, Lost: true})
	answered := a.start().ask(t.Context(), card("git clean -fd"))
	message := a.message("git clean -fd")
	a.Click(slacktest.Person, message, message.Buttons[0])
	if a.message("You rejected this here"); (<-answered).Choice != preview.Reject {
		t.Error("not rejected")
	}
}

func TestAnOutageNeitherHoldsUpNorAnswersAPreview(t *testing.T) {
	for name, fault := range map[string]slacktest.Fault{"hang": {Hang: true}, "500": {Status: 500}, "revoked": {Code: "token_revoked"}} {
		t.Run(name, func(t *testing.T) {
			a := prepare(t, slack.Scopes...)
			a.Fail("chat.postMessage", fault)
			answered := a.start().ask(t.Context(), card("git clean -fd"))
			a.until("a try", func() bool {
				return a.Calls("chat.postMessage") > 0 && (fault.Hang || a.relay.Status().Problem.Key != "")
			})
			if len(answered) > 0 || !a.config.Queue.Answer(a.config.Queue.Waiting()[0], preview.Answer{Choice: preview.Run}) || (<-answered).Choice != preview.Run {
				t.Error("the desk's answer did not count")
			}
		})
	}
}

func TestAFloodIsSentAtSlacksPaceAndUpToTheLimit(t *testing.T) {
	a := prepare(t, slack.Scopes...)
	for i := range slack.MaxOpen + 1 {
		a.ask(t.Context(), card(fmt.Sprintf("call %d.", i)))
	}
	began := time.Now()
	last := a.start().message(fmt.Sprintf("call %d.", slack.MaxOpen-1))
	if time.Since(began) < (slack.MaxOpen-1)*time.Second {
		t.Errorf("%d messages in %s", slack.MaxOpen, time.Since(began))
	}
	a.Click(slacktest.Person, last, last.Buttons[0])
	a.message(fmt.Sprintf("call %d.", slack.MaxOpen))
	if a.Calls("chat.update") != 1 {
		t.Error("one past the limit was sent before any was settled")
	}
}
