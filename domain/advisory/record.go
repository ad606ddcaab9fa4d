package advisory

import (
	"slices"
	"time"

	"heed/domain/folder"
)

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

	// Pane, Outcome and Attempts belong to the sentinel's events, whose Case is the event's name.
	Pane     string `json:"pane,omitempty"`
	Outcome  string `json:"outcome,omitempty"`
	Attempts int    `json:"attempts,omitempty"`
}

// The states of a sandbox failure.
const (
	Open    = "open"
	Cleared = "cleared"
	NotTold = "withheld"
)

// State sums a record up in a word: one of the states, or the outcome of a sentinel's event.
func (r Record) State() string {
	switch {
	case r.Outcome != "":
		return r.Outcome
	case !r.Cleared.IsZero():
		return Cleared
	case r.Withheld != "":
		return NotTold
	}
	return Open
}

// Concerns reports whether the record's agent worked in a project, in a part of it, or in a folder around it.
func (r Record) Concerns(root string) bool {
	return folder.Within(root, r.Project) || folder.Within(r.Project, root)
}

// Filter chooses records. An empty field lets all through.
type Filter struct{ Project, Agent, Family string }

// Apply returns the records that pass, in order.
func (f Filter) Apply(records []Record) []Record {
	return slices.DeleteFunc(slices.Clone(records), func(r Record) bool {
		return f.Project != "" && r.Project != f.Project || f.Agent != "" && r.Agent != f.Agent || f.Family != "" && r.Family != f.Family
	})
}
