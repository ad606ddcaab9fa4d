package advisory

import "time"

// StuckInput is the family of the sentinel's events.
const StuckInput = "stuck-input"

// Record is one cause in one agent session, as the Advisories page shows it.
type Record struct {
	ID string `json:"id"`
	Failure
	Agent     string `json:"agent,omitempty"`
	AgentName string `json:"agentName,omitempty"`
	Session   string `json:"session,omitempty"`
	// Project is the project's root, or the working folder when there is none.
	Project string `json:"project,omitempty"`
	// Command is the latest call that failed this way.
	Command string `json:"command,omitempty"`

	First time.Time `json:"first"`
	Last  time.Time `json:"last"`
	Count int       `json:"count"`
	// Told is what the model was told. It is empty when the advisory was
	// withheld, or the session had already heard about this family.
	Told    string `json:"told,omitempty"`
	Denials int    `json:"denials"`
	// Cleared is when a call that had failed this way succeeded.
	Cleared time.Time `json:"cleared,omitzero"`
	Unread  bool      `json:"unread"`

	// Pane and Outcome belong to the sentinel's events, whose Case is the event's name.
	Pane    string `json:"pane,omitempty"`
	Outcome string `json:"outcome,omitempty"`
}

// State sums a record up in a word: "open", "cleared", "withheld", or the
// outcome of a sentinel's event.
func (r Record) State() string {
	switch {
	case r.Outcome != "":
		return r.Outcome
	case !r.Cleared.IsZero():
		return "cleared"
	case r.Withheld != "":
		return "withheld"
	}
	return "open"
}
