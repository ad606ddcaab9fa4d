// Package journal records every decision: what was called, what Heed said and
// what the person answered.
package journal

import (
	"time"

	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/secret"
	"heed/domain/words"
	"heed/store/paths"
	"heed/store/records"
)

// Answerer says who settled a call that was asked about.
type Answerer string

// The ways a question ends.
const (
	InWindow   Answerer = "window"
	InSlack    Answerer = "slack"
	InTerminal Answerer = "terminal" // heedctl approve
	InAgent    Answerer = "agent"    // handed to the agent's own prompt, so the answer is unknown
	TimedOut   Answerer = "timeout"
	Nobody     Answerer = "nobody" // there was no way to ask, or the window went away
)

// Entry is one decision.
type Entry struct {
	Time time.Time `json:"time"`
	// Agent is the adapter's name, such as "claude".
	Agent   string `json:"agent"`
	Session string `json:"session,omitempty"`
	// Project is the project's root, or the working folder when there is none.
	Project string `json:"project"`
	// Summary is action.Call.Summary.
	Summary string `json:"summary"`
	// Verdict and Reason are the gate's, whatever the answer was.
	Verdict gate.Verdict `json:"verdict"`
	Reason  words.Phrase `json:"reason,omitzero"`

	Answer     preview.Choice `json:"answer,omitempty"`
	Span       preview.Span   `json:"span,omitempty"`
	AnsweredBy Answerer       `json:"answeredBy,omitempty"`
	// Snapshot is the ID of what was saved before the call.
	Snapshot string `json:"snapshot,omitempty"`
}

// Journal is the log of decisions. Newest, Latest and Follow read it.
type Journal struct{ records.Log[Entry] }

// Open touches nothing.
func Open(where paths.Paths) Journal { return Journal{records.New[Entry](where.State, "journal")} }

// Append records a decision, without its secrets. A zero Time means now.
func (j Journal) Append(entry Entry) error {
	if entry.Time.IsZero() {
		entry.Time = time.Now()
	}
	entry.Time = entry.Time.UTC() // which also spares loading the local zone
	entry.Summary = secret.Summary(entry.Summary)
	args := make([]string, len(entry.Reason.Args))
	for i, arg := range entry.Reason.Args {
		args[i] = secret.Summary(arg)
	}
	entry.Reason.Args = args
	return j.AppendJSON(entry.line())
}
