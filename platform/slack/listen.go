package slack

import (
	"context"
	"slices"
	"sync"
	"time"

	api "github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"heed/domain/preview"
	"heed/domain/words"
)

const (
	maxEnvelope = 1 << 20
	// checkLife is how long a passed self-check stands for a new connection too.
	checkLife = time.Minute
)

// listen keeps the socket open. The library reconnects, and returns only for a refused token.
func (r *Relay) listen(ctx context.Context, parts *sync.WaitGroup) {
	socket := socketmode.New(r.client, socketmode.OptionReadLimit(maxEnvelope))
	ended := make(chan error, 1)
	parts.Go(func() { ended <- socket.RunContext(ctx) })
	for {
		select {
		case err := <-ended:
			if ctx.Err() == nil {
				r.report(func(s *Status) { s.State, s.Problem = Refused, explainSocket(err) })
			}
			return
		case event := <-socket.Events:
			if event.Request != nil && event.Request.EnvelopeID != "" {
				_ = socket.AckCtx(ctx, event.Request.EnvelopeID, nil) // Slack sends it again, and a repeat does nothing
			}
			r.handle(ctx, event, parts)
		}
	}
}

func explainSocket(err error) words.Phrase {
	if said := explain(err); said.Key != "slack.problem.token" && said.Key != "slack.problem.scope" {
		return said
	}
	return words.Say("slack.problem.appToken", "code", errorCode(err))
}

func (r *Relay) handle(ctx context.Context, event socketmode.Event, parts *sync.WaitGroup) {
	switch data := event.Data.(type) {
	case *api.ConnectingEvent:
		r.report(func(s *Status) { s.State = Connecting })
	case *api.ConnectionErrorEvent:
		r.report(func(s *Status) { s.Problem = explainSocket(data.ErrorObj) })
	case api.InteractionCallback:
		if stale := r.clicked(data); stale {
			parts.Go(func() {
				// The message stays as it is: it may be another machine's, if two share one app.
				_, _ = r.client.PostEphemeralContext(ctx, data.Channel.ID, r.User, api.MsgOptionText(r.say("slack.message.stale"), true))
			})
		}
	}
	if event.Type == socketmode.EventTypeHello {
		r.report(func(s *Status) { s.State, s.Problem = Connected, words.Phrase{} })
		if status := r.Status(); !status.Checking && !status.Checked.IsZero() && (!status.Passed() || time.Since(status.Checked) > checkLife) {
			r.Check()
		}
		signal(r.wake)
	}
}

// clicked answers a Preview if the click is the person's, on a button that was
// offered for it. It reports a click of theirs on a message that it does not know.
func (r *Relay) clicked(click api.InteractionCallback) (stale bool) {
	actions := click.ActionCallback.BlockActions
	if click.Type != api.InteractionTypeBlockActions || click.User.ID != r.User || len(actions) != 1 {
		return false
	}
	key, choice := actions[0].Value, preview.Choice(actions[0].ActionID)
	// The lock is held across the answer so that the sender, woken by it, finds the ending set.
	r.mutex.Lock()
	defer r.mutex.Unlock()
	at := slices.IndexFunc(r.posts, func(p *post) bool { return p.key == key })
	if at < 0 {
		return !slices.Contains(r.closed, key)
	}
	p := r.posts[at]
	offered := choice == preview.Reject || choice == preview.SaveAndRun && p.runnable(p.link)
	if offered && click.Channel.ID == r.channel && r.Queue.Answer(p.ticket, preview.Answer{Choice: choice}) {
		p.ending = "here." + string(choice)
		if p.stamp == "" {
			p.stamp = click.Container.MessageTs // the message arrived, though Slack's reply to it did not
		}
	}
	return false
}
