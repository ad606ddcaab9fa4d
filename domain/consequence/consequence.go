// Package consequence says what an action would cost the person: rules match
// findings against state, and selection keeps the few that are worth reading.
package consequence

import (
	"heed/domain/state"
	"heed/domain/words"
)

// Level grades severity and recoverability.
type Level string

// The levels, as rules spell them.
const (
	High   Level = "high"
	Medium Level = "medium"
	Low    Level = "low"
)

// Mark says how far a consequence can be trusted, which follows from its tier.
type Mark string

// The marks. A computed consequence has none.
const (
	Inference     Mark = "inference"
	ValueJudgment Mark = "value_judgment"
)

// Consequence is one rule's prediction about one action.
type Consequence struct {
	Rule string `json:"rule"`
	// Finding is the index of the first finding it is about.
	Finding int    `json:"finding"`
	Target  string `json:"target,omitempty"`
	Type    string `json:"type"`

	Dimension string     `json:"dimension"`
	Interest  words.Text `json:"interest"`
	Item      string     `json:"item,omitempty"`
	Tier      string     `json:"tier"`
	Mark      Mark       `json:"mark,omitempty"`

	Severity       Level   `json:"severity"`
	Recoverability Level   `json:"recoverability"`
	Confidence     float64 `json:"confidence"`
	Relevance      float64 `json:"relevance"`

	Life      words.Text `json:"life"`
	Technical words.Text `json:"technical"`

	// Stake is the part of the work at stake that the rule is about, and Options what it says each answer costs.
	Stake   state.Stake `json:"-"`
	Options []Option    `json:"-"`
}
