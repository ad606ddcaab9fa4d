// Package socket carries a Preview from a hook to the window and the choice back.
//
// A connection holds one request. The answer goes down the connection that
// asked, so nothing a caller can send answers another caller's Preview, and a
// caller that hangs up takes its card with it.
package socket

import (
	"os"
	"path/filepath"
	"time"

	"heed/domain/preview"
	"heed/store/paths"
)

const protocolVersion = 1

// MaxRequest is the size limit of a Preview on the wire, in bytes.
const MaxRequest = 16 << 20

// maxReplies limits all that the window sends on one connection.
const maxReplies = 1 << 20

// greeting is how long either end waits for the other's first message.
const greeting = 30 * time.Second

type verb string

const (
	ask   verb = "ask"
	raise verb = "raise"
	ping  verb = "ping"
)

type request struct {
	Version int           `json:"version"`
	Verb    verb          `json:"verb"`
	Card    *preview.Card `json:"card,omitempty"`
	// Wait stands in for the card's deadline, since a remote machine's clock may differ.
	Wait time.Duration `json:"wait,omitempty"`
}

// reply is sent once, empty, to accept a request, and again to answer a card.
type reply struct {
	Answer *preview.Answer `json:"answer,omitempty"`
	Error  string          `json:"error,omitempty"`
}

// Path is where the window listens: HEED_SOCKET, or in Heed's own state folder,
// which no project, work folder, temp folder or cache reaches.
func Path(where paths.Paths) string {
	if path := os.Getenv("HEED_SOCKET"); path != "" {
		return path
	}
	return filepath.Join(where.State, "window.sock")
}
