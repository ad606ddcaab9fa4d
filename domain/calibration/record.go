// Package calibration sets what Heed predicted beside what happened: one Record
// for a call, and a Summary of many that shows how far the rules can be trusted.
package calibration

import (
	"time"

	"heed/domain/change"
	"heed/domain/consequence"
	"heed/domain/words"
)

// Outcome is how a prediction, or a whole call, turned out.
type Outcome string

// The outcomes. The last two say nothing about a rule, and are never matches.
const (
	Match       Outcome = "match"
	FalseAlarm  Outcome = "false_alarm"
	Unpredicted Outcome = "unpredicted_change"
	Rejected    Outcome = "rejected"
	Unobserved  Outcome = "unobserved"
)

// Outcomes lists them in the order charts stack them.
var Outcomes = [...]Outcome{Match, FalseAlarm, Unpredicted, Rejected, Unobserved}

// Answer is what the person said to a call. The zero value is that they were not asked.
type Answer string

// The answers.
const (
	Approved Answer = "approved"
	Refused  Answer = "refused"
)

// Prediction is one rule's claim about a call.
type Prediction struct {
	Rule       string            `json:"rule"`
	Confidence float64           `json:"confidence"`
	Outcome    Outcome           `json:"outcome"`
	Severity   consequence.Level `json:"severity"`
	Target     string            `json:"target,omitempty"`
	// Claim is the consequence in the words of the Preview.
	Claim words.Text `json:"claim,omitzero"`
}

// Observed is one change that was seen. It names things and holds no content.
type Observed struct {
	Subject change.Subject `json:"subject"`
	Fate    change.Fate    `json:"fate"`
	Name    string         `json:"name"`
	// Foreseen is set when a prediction covered it.
	Foreseen bool `json:"foreseen,omitempty"`
}

// MaxObserved is how many changes a record names. Its counts cover all.
const MaxObserved = 20

// Record is the Report on one call.
type Record struct {
	Time    time.Time `json:"time"`
	Agent   string    `json:"agent"`
	Project string    `json:"project"`
	Outcome Outcome   `json:"outcome"`
	Answer  Answer    `json:"answer,omitempty"`
	// Lost counts the only-copy things that the call destroyed, and Saved those that have a copy.
	Lost        int          `json:"lost,omitempty"`
	Saved       int          `json:"saved,omitempty"`
	Predictions []Prediction `json:"predictions,omitempty"`

	Session string `json:"session,omitempty"`
	// Summary is the call, without secrets.
	Summary  string     `json:"summary"`
	Failed   bool       `json:"failed,omitempty"`
	Observed []Observed `json:"observed,omitempty"`
	Snapshot string     `json:"snapshot,omitempty"`
	// Hint says how to recover.
	Hint words.Phrase `json:"hint,omitzero"`
}
