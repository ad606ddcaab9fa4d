// Package preview is the question put to a person and the answer that comes
// back. Both cross the socket as JSON.
package preview

import (
	"time"

	"heed/domain/consequence"
	"heed/domain/state"
	"heed/domain/words"
)

// Choice is one way to answer.
type Choice string

// The choices, as rules spell them in options.
const (
	Reject Choice = "reject"
	// Rewrite rejects the call and tells the model a safer way.
	Rewrite    Choice = "rewrite"
	Run        Choice = "execute"
	SaveAndRun Choice = "backup_then_execute"
)

// Runs reports whether the choice lets the call through.
func (c Choice) Runs() bool { return c == Run || c == SaveAndRun }

// Span is how long an approval holds.
type Span string

// The spans. The zero value is this call only.
const (
	Once       Span = ""
	ForSession Span = "session"
	ForProject Span = "project"
)

// Option is a choice on offer and what it costs.
type Option struct {
	Choice Choice     `json:"choice"`
	Loss   words.Text `json:"loss"`
	// Command is the safer way that Rewrite suggests, when Heed knows one.
	Command string `json:"command,omitempty"`
}

// Card is one Preview. Text that came from the agent is in it as it came;
// whoever shows a card makes it visible first.
type Card struct {
	ID string `json:"id"`
	// Project is the project's root, or the working folder when there is none.
	Project string `json:"project"`
	// Host names the machine the call runs on.
	Host    string `json:"host,omitempty"`
	Agent   string `json:"agent"`
	Cwd     string `json:"cwd,omitempty"`
	Command string `json:"command"`
	System  bool   `json:"system,omitempty"`

	// Reason is the gate's. It is there even when no consequence is.
	Reason words.Text `json:"reason"`
	// Consequences are the selected ones, most relevant first, then the flagged ones.
	Consequences []consequence.Consequence `json:"consequences"`

	// Files and Commits list the first of the work at stake; the counts cover all of it.
	Files       []state.File   `json:"files,omitempty"`
	Commits     []state.Commit `json:"commits,omitempty"`
	FileCount   int            `json:"fileCount,omitempty"`
	CommitCount int            `json:"commitCount,omitempty"`
	Bytes       int64          `json:"bytes,omitempty"`

	Checked    []words.Text `json:"checked"`
	NotChecked []words.Text `json:"notChecked"`

	// Options are in the order shown. The last is the safest way to run.
	Options []Option `json:"options"`
	// Folders are offered as work folders. Otherwise Remember, when set, says
	// what a longer Span would cover. With neither, only Once is on offer.
	Folders  []string   `json:"folders,omitempty"`
	Remember words.Text `json:"remember,omitzero"`

	// Deadline is when the caller stops waiting and rejects.
	Deadline time.Time `json:"deadline"`
}

// Answer is the person's reply to a card.
type Answer struct {
	Choice Choice `json:"choice"`
	Span   Span   `json:"span,omitempty"`
	// Note is what the person typed for the model.
	Note string `json:"note,omitempty"`
}
