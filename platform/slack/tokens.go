package slack

import (
	"errors"
	"os"
	"strings"

	"github.com/zalando/go-keyring"
)

// The variables that stand in for the keyring. They are Heed's own, so that a
// token meant for another Slack app is never picked up.
const (
	BotVariable = "HEED_SLACK_BOT_TOKEN"
	AppVariable = "HEED_SLACK_APP_TOKEN"
)

const (
	keyringService = "Heed"
	botEntry       = "slack-bot-token"
	appEntry       = "slack-app-token"
	maxToken       = 512
)

// Tokens are a Slack app's two secrets. They are never written to a file.
type Tokens struct {
	// Bot calls the Web API, and App opens the socket.
	Bot, App string
}

// Complete reports whether both are there.
func (t Tokens) Complete() bool { return t.Bot != "" && t.App != "" }

// IsBotToken reports text in the form of a bot token.
func IsBotToken(text string) bool { return isToken(text, "xoxb-") }

// IsAppToken reports text in the form of an app-level token.
func IsAppToken(text string) bool { return isToken(text, "xapp-") }

func isToken(text, prefix string) bool {
	return len(text) > len(prefix) && len(text) <= maxToken && strings.HasPrefix(text, prefix) &&
		!strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' })
}

// EnvironmentTokens are those in the variables. When complete, they are the ones used.
func EnvironmentTokens() Tokens {
	return Tokens{Bot: strings.TrimSpace(os.Getenv(BotVariable)), App: strings.TrimSpace(os.Getenv(AppVariable))}
}

// LoadTokens may wait while the person unlocks their keyring. Having none is no error.
func LoadTokens() (Tokens, error) {
	tokens := EnvironmentTokens()
	for entry, token := range map[string]*string{botEntry: &tokens.Bot, appEntry: &tokens.App} {
		if *token != "" {
			continue
		}
		var err error
		if *token, err = keyring.Get(keyringService, entry); err != nil && !errors.Is(err, keyring.ErrNotFound) {
			return Tokens{}, err
		}
	}
	return tokens, nil
}

// SaveTokens puts them in the system's keyring. An empty one keeps what is there.
func SaveTokens(tokens Tokens) error {
	for entry, token := range map[string]string{botEntry: tokens.Bot, appEntry: tokens.App} {
		if token == "" {
			continue
		}
		if err := keyring.Set(keyringService, entry, token); err != nil {
			return err
		}
	}
	return nil
}

// ForgetTokens takes both out of the keyring.
func ForgetTokens() error {
	for _, entry := range []string{botEntry, appEntry} {
		if err := keyring.Delete(keyringService, entry); err != nil && !errors.Is(err, keyring.ErrNotFound) {
			return err
		}
	}
	return nil
}
