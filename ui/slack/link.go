// Package slack is Slack's section of the Settings page, and the service that
// keeps a relay running while Slack is turned on.
package slack

import (
	"context"
	"sync"

	"heed/domain/policy"
	"heed/platform/slack"
	"heed/ui/page"
)

// address is the Web API's. Only a test build can point it away from Slack.
var address string

// Link is the connection to Slack. It is safe for concurrent use.
type Link struct {
	// again asks the service to read the tokens afresh.
	again chan struct{}

	mutex sync.Mutex
	now   standing
	// section and summary redraw those views. They belong to the UI thread.
	section, summary func()
}

// standing is how far the service got. Its zero value has not read the keyring yet.
type standing struct {
	read, hasTokens bool
	keyring         error
	relay           *slack.Relay
}

// NewLink connects to nothing.
func NewLink() *Link {
	return &Link{again: make(chan struct{}, 1), section: func() {}, summary: func() {}}
}

// Run touches neither the keyring nor the network while Slack is turned off.
func (l *Link) Run(ctx context.Context, env *page.Env) {
	for ctx.Err() == nil {
		settings := env.Settings().Slack
		turn, end := context.WithCancel(ctx)
		var ended sync.WaitGroup
		if l.set(env, standing{}); settings.Enabled {
			ended.Go(func() { l.connect(turn, env, settings) })
		}
		l.awaitChange(ctx, env, settings)
		end()
		ended.Wait()
	}
}

func (l *Link) awaitChange(ctx context.Context, env *page.Env, from policy.Slack) {
	for changed := env.SettingsChanged(); env.Settings().Slack == from; changed = env.SettingsChanged() {
		select {
		case <-ctx.Done():
			return
		case <-l.again:
			return
		case <-changed:
		}
	}
}

func (l *Link) connect(ctx context.Context, env *page.Env, settings policy.Slack) {
	tokens, err := loadTokens(ctx)
	found := standing{read: true, hasTokens: tokens.Complete(), keyring: err}
	if found.hasTokens && slack.IsMemberID(settings.User) {
		found.relay = slack.NewRelay(slack.Config{
			Tokens: tokens, Address: address, User: settings.User, After: settings.After,
			Queue: env.Queue, Words: env.Heed.Words, Language: env.Language, Changed: func() { l.redraw(env) },
		})
	}
	if l.set(env, found); found.relay != nil {
		found.relay.Run(ctx)
	}
}

// loadTokens does not let a keyring that waits to be unlocked keep Heed from quitting.
func loadTokens(ctx context.Context) (slack.Tokens, error) {
	type loaded struct {
		tokens slack.Tokens
		err    error
	}
	done := make(chan loaded, 1)
	go func() {
		tokens, err := slack.LoadTokens()
		done <- loaded{tokens, err}
	}()
	select {
	case <-ctx.Done():
		return slack.Tokens{}, nil
	case result := <-done:
		return result.tokens, result.err
	}
}

func (l *Link) restart() {
	select {
	case l.again <- struct{}{}:
	default:
	}
}

func (l *Link) set(env *page.Env, now standing) {
	l.mutex.Lock()
	l.now = now
	l.mutex.Unlock()
	l.redraw(env)
}

func (l *Link) standing() standing {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.now
}

// broken reports what only the person can mend.
func (s standing) broken() bool {
	if s.relay == nil {
		return s.read
	}
	status := s.relay.Status()
	return status.State == slack.Refused || len(status.Checks) > 0 && !status.Passed()
}

func (l *Link) redraw(env *page.Env) {
	// Someone who is about to walk away should not have to open Settings to learn that Slack will not reach them.
	problems := 0
	if l.standing().broken() {
		problems = 1
	}
	env.SetBadge(page.Settings, problems)
	env.Background(func() func() { return func() { l.section(); l.summary() } })
}
