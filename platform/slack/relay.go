package slack

import (
	"context"
	"slices"
	"sync"
	"time"

	api "github.com/slack-go/slack"

	"heed/domain/queue"
	"heed/domain/words"
)

// State is how the connection stands.
type State string

// The states. Connecting goes on trying, and Refused has given up on the app-level token.
const (
	Connecting State = "connecting"
	Connected  State = "connected"
	Refused    State = "refused"
)

// Status is what the person is shown about the relay.
type Status struct {
	State State
	// Problem is the latest failure, until the same thing next succeeds.
	Problem words.Phrase
	// Checks is the latest self-check, made at Checked.
	Checks   []Check
	Checked  time.Time
	Checking bool
}

// Passed reports a self-check with no failure.
func (s Status) Passed() bool {
	return len(s.Checks) > 0 && !slices.ContainsFunc(s.Checks, func(check Check) bool { return !check.Passed })
}

// Config is what a relay needs.
type Config struct {
	Tokens Tokens
	// Address is the Web API's. Empty is Slack's own.
	Address string
	// User is the member ID of the one person who is asked, After a Preview has waited so long.
	User  string
	After time.Duration

	Queue    *queue.Queue
	Words    *words.Catalogue
	Language func() words.Language
	// Changed is called on any goroutine when the status has changed.
	Changed func()
}

// Relay watches the queue from outside, so nothing that Slack does or fails to
// do can hold a Preview up. It is safe for concurrent use.
type Relay struct {
	Config
	client *api.Client
	// wake and check each hold at most one request, for the sender and the self-check.
	wake, check chan struct{}

	mutex   sync.Mutex
	status  Status
	channel string
	posts   []*post
	// closed holds the keys of the latest settled posts, whose repeated clicks need no reply.
	closed []string
}

// NewRelay connects to nothing yet.
func NewRelay(config Config) *Relay {
	return &Relay{
		Config: config, client: newClient(config.Tokens, config.Address), status: Status{State: Connecting},
		wake: make(chan struct{}, 1), check: make(chan struct{}, 1),
	}
}

// Run relays until ctx ends, and then takes the buttons off what it has sent.
func (r *Relay) Run(ctx context.Context) {
	defer r.Queue.Watch(func() { signal(r.wake) })()
	r.Check()
	var parts sync.WaitGroup
	parts.Go(func() { r.listen(ctx, &parts) })
	parts.Go(func() { r.send(ctx) })
	for {
		select {
		case <-ctx.Done():
			parts.Wait()
			r.leave(ctx)
			return
		case <-r.check:
			r.report(func(s *Status) { s.Checking = true })
			checks := r.selfCheck(ctx)
			r.report(func(s *Status) { s.Checks, s.Checked, s.Checking = checks, time.Now(), false })
		}
	}
}

// Check asks for a self-check, and does not wait for it.
func (r *Relay) Check() { signal(r.check) }

// Status is how things stand.
func (r *Relay) Status() Status {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.status
}

func (r *Relay) report(change func(*Status)) {
	r.mutex.Lock()
	change(&r.status)
	r.mutex.Unlock()
	r.Changed()
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func (r *Relay) say(key string, args ...string) string {
	return r.Words.Text(words.Say(key, args...)).In(r.Language())
}

// conversation is the direct message channel with the person.
func (r *Relay) conversation(ctx context.Context) (string, error) {
	r.mutex.Lock()
	known := r.channel
	r.mutex.Unlock()
	if known != "" {
		return known, nil
	}
	opened, _, _, err := r.client.OpenConversationContext(ctx, &api.OpenConversationParameters{Users: []string{r.User}})
	if err != nil {
		return "", err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.channel = opened.ID
	return r.channel, nil
}
