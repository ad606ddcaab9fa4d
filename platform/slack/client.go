// Package slack sends Previews that nobody answers to one person, over Socket
// Mode, and brings that person's click back. Begin at Relay. Only the window
// imports it, so the hook does not pay for it.
package slack

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"

	api "github.com/slack-go/slack"

	"heed/domain/secret"
	"heed/domain/words"
)

const (
	// spacing keeps each method within the tightest limit of those that Heed
	// calls: 50 a minute, and one message a second in a conversation.
	spacing  = 1200 * time.Millisecond
	patience = 20 * time.Second
)

func newClient(tokens Tokens, address string) *api.Client {
	return api.New(tokens.Bot, api.OptionAppLevelToken(tokens.App), api.OptionAPIURL(cmp.Or(address, api.APIURL)),
		api.OptionHTTPClient(&pacer{client: http.Client{Timeout: patience}, next: map[string]time.Time{}}))
}

// pacer holds each request until its method may be called. That also slows the
// library's reconnecting, which has no pause when Slack hangs up at once.
type pacer struct {
	client http.Client
	mutex  sync.Mutex
	next   map[string]time.Time
}

func (p *pacer) Do(request *http.Request) (*http.Response, error) {
	method := path.Base(request.URL.Path)
	if !strings.Contains(request.URL.Path, "/api/") {
		method = "upload"
	}
	if !sleep(request.Context(), p.reserve(method, spacing)) {
		return nil, request.Context().Err()
	}
	response, err := p.client.Do(request)
	if err == nil && response.StatusCode == http.StatusTooManyRequests {
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After")) // without it, the caller's own pause holds
		p.reserve(method, time.Duration(seconds)*time.Second)
	}
	return response, err
}

// reserve takes a method's next turn, for so long, and returns the wait for it.
func (p *pacer) reserve(method string, length time.Duration) time.Duration {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	wait := max(0, time.Until(p.next[method]))
	p.next[method] = time.Now().Add(wait + length)
	return wait
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}

// errorCode is Slack's own code for a failure. It is empty when Slack gave none, as in an outage.
func errorCode(err error) string {
	refusal, _ := errors.AsType[api.SlackErrorResponse](err)
	return refusal.Err
}

// explain says what went wrong, and what to do where Heed knows.
func explain(err error) words.Phrase {
	if _, limited := errors.AsType[*api.RateLimitedError](err); limited {
		return words.Say("slack.problem.limited")
	}
	switch code := errorCode(err); code {
	case "":
		return words.Say("slack.problem.unreachable", "cause", secret.Redact(err.Error()))
	case "invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive", "not_allowed_token_type":
		return words.Say("slack.problem.token", "code", code)
	case "missing_scope":
		return words.Say("slack.problem.scope")
	case "user_not_found", "user_disabled", "user_not_visible", "cannot_dm_bot":
		return words.Say("slack.problem.user", "code", code)
	default:
		return words.Say("slack.problem.other", "code", code)
	}
}
