package slack

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	api "github.com/slack-go/slack"

	"heed/domain/preview"
	"heed/domain/queue"
	"heed/domain/words"
)

const (
	// MaxOpen is the most unanswered Previews in Slack at once. The rest follow as these are settled.
	MaxOpen   = 20
	maxClosed = 1000
	// uploadTries and updateTries bound what is not worth trying for ever. A question is tried while it waits.
	uploadTries = 3
	updateTries = 20
	longestRest = time.Minute
	leaving     = 2 * time.Second
)

// post is one Preview's message. The relay's mutex guards link, stamp and ending.
type post struct {
	letter
	ticket *queue.Ticket
	// key is in its buttons. It is random, so a click can mean no other call.
	key string
	// stamp is Slack's name for the message, once it is sent.
	stamp, file, link, ending string
	failures                  int
}

// send makes one request at a time, and looks at the queue again before each.
func (r *Relay) send(ctx context.Context) {
	for failures := 0; ctx.Err() == nil; {
		next, wait := r.plan()
		if next == nil {
			select {
			case <-ctx.Done():
			case <-r.wake:
			case <-time.After(wait):
			}
			continue
		}
		err := r.advance(ctx, next)
		switch {
		case ctx.Err() != nil:
		case err != nil:
			next.failures, failures = next.failures+1, failures+1
			r.report(func(s *Status) { s.Problem = explain(err) })
			rest := min(time.Second<<min(failures-1, 6), longestRest)
			if limited, is := errors.AsType[*api.RateLimitedError](err); is {
				rest = limited.RetryAfter
			}
			sleep(ctx, rest)
		case failures > 0:
			failures = 0
			r.report(func(s *Status) { s.Problem = words.Phrase{} })
		}
	}
}

// plan returns the post to work on, or else how long until a Preview is due.
func (r *Relay) plan() (next *post, wait time.Duration) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	waiting, open := r.Queue.Waiting(), 0
	r.posts = slices.DeleteFunc(r.posts, func(p *post) bool {
		if slices.Contains(waiting, p.ticket) {
			open++
			return false
		}
		if p.ending == "" {
			p.ending, p.failures = endingOf(p.ticket), 0
		}
		return p.stamp == "" || p.failures >= updateTries
	})
	wait = time.Hour
	for _, ticket := range waiting {
		if due := time.Until(ticket.Arrived.Add(r.After)); due > 0 {
			wait = min(wait, due)
		} else if open < MaxOpen && !slices.ContainsFunc(r.posts, func(p *post) bool { return p.ticket == ticket }) {
			r.posts, open = append(r.posts, &post{ticket: ticket, key: rand.Text()}), open+1
		}
	}
	for _, p := range r.posts {
		// Without the socket, a question's buttons would do nothing.
		hasWork := p.ending != "" || p.stamp == "" && r.status.State == Connected
		if hasWork && (next == nil || p.failures < next.failures) {
			next = p
		}
	}
	return next, wait
}

// endingOf says how a Preview ended that was not answered in Slack.
func endingOf(ticket *queue.Ticket) string {
	answer, answered := ticket.Outcome()
	switch deadline := ticket.Card.Deadline; {
	case answered && answer.Choice == preview.Rewrite:
		return "desk." + string(preview.Reject)
	case answered:
		return "desk." + string(answer.Choice)
	case !deadline.IsZero() && time.Until(deadline) < time.Second:
		return "expired"
	}
	return "withdrawn"
}

// advance takes a post one step on: upload, link, question, and at last its ending.
func (r *Relay) advance(ctx context.Context, p *post) error {
	channel, err := r.conversation(ctx)
	if err != nil {
		return err
	}
	if p.details == "" {
		written := writeLetter(p.ticket.Card, r.Words, r.Language())
		r.edit(func() { p.letter = written })
	}
	var stamp, ending string
	r.edit(func() { stamp, ending = p.stamp, p.ending })
	switch uploading := !p.fits() && p.link == "" && p.failures < uploadTries; {
	case ending != "":
		if _, _, _, err = r.client.UpdateMessageContext(ctx, channel, stamp, r.settled(p, ending)); err == nil || errorCode(err) == "message_not_found" {
			r.close(p)
			return nil
		}
	case uploading && p.file == "":
		p.file, err = r.upload(ctx, channel, cut(p.whole(), maxUpload))
	case uploading:
		var file *api.File
		if file, _, _, err = r.client.GetFileInfoContext(ctx, p.file, 1, 1); err == nil && file.Permalink == "" {
			err = errors.New("files.info gave no link")
		} else if err == nil {
			r.edit(func() { p.link = file.Permalink })
		}
	default:
		if _, stamp, err = r.client.PostMessageContext(ctx, channel, r.question(p)); err == nil && stamp == "" {
			err = errors.New("chat.postMessage named no message")
		}
		r.edit(func() { p.stamp = cmp.Or(p.stamp, stamp) })
	}
	return err
}

// upload shares the file in the conversation, since one that is not shared only its uploader can open.
func (r *Relay) upload(ctx context.Context, channel, text string) (id string, err error) {
	file, err := r.client.UploadFileContext(ctx, api.UploadFileParameters{
		Channel: channel, Content: text, FileSize: len(text), Filename: "preview.txt", Title: r.say("slack.message.fileTitle"), SnippetType: "text",
	})
	if err != nil {
		return "", err
	}
	return file.ID, nil
}

func (r *Relay) edit(change func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change()
}

func (r *Relay) close(p *post) {
	r.edit(func() {
		r.posts = slices.DeleteFunc(r.posts, func(other *post) bool { return other == p })
		r.closed = append(r.closed[max(0, len(r.closed)+1-maxClosed):], p.key)
	})
}

// leave settles the messages it can in a moment. A click on any other is told that it came too late.
func (r *Relay) leave(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), leaving)
	defer cancel()
	r.plan()
	for _, p := range r.posts {
		if p.stamp != "" {
			_, _, _, _ = r.client.UpdateMessageContext(ctx, r.channel, p.stamp, r.settled(p, cmp.Or(p.ending, "left")))
		}
	}
}
