// Package gate decides: allow, ask or deny. It judges each action by where it
// lands and what it would destroy, and the call gets the strictest verdict.
package gate

import (
	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
)

// Verdict is the gate's answer.
type Verdict string

// The verdicts. Allow means no objection: the agent's own rules still apply.
const (
	Allow Verdict = "allow"
	Ask   Verdict = "ask"
	Deny  Verdict = "deny"
)

// Finding is one action, the state it meets and the gate's judgment of it.
type Finding struct {
	action.Action
	// Zone is where a path target lies.
	Zone  folder.Zone `json:"zone,omitempty"`
	Stake state.Stake `json:"stake,omitzero"`

	Verdict Verdict      `json:"verdict"`
	Reason  words.Phrase `json:"reason,omitzero"`
	// Save is set when only-copy work must be saved before the action runs.
	Save bool `json:"save,omitempty"`
	// Loses is set when it is asked about for the work it would sweep away.
	Loses bool `json:"loses,omitempty"`
	// System is set when the action concerns the machine and not the project.
	System bool `json:"system,omitempty"`
	// Once is set when an approval of it must never be remembered.
	Once bool `json:"once,omitempty"`
	// Remembered is set when an earlier answer turned an ask into an allow.
	Remembered bool `json:"remembered,omitempty"`
}

// Effect is what an answer to this finding would be remembered for.
func (f Finding) Effect() policy.Effect {
	place := f.Target
	if f.Scope != "" && f.Scope != f.Target && f.Kind != action.PathTarget {
		place += " in " + f.Scope
	}
	if f.Remote != "" {
		place += " on " + f.Remote
	}
	return policy.Effect{Type: f.Type, Place: place}
}

// Decision is the gate's answer for a whole call.
type Decision struct {
	Verdict Verdict
	Reason  words.Phrase
	// Save is set when only-copy work must be saved before the call runs.
	Save bool
	// Approved is set on an allow that Heed may give on the person's behalf: the
	// call is proved read-only and free of secrets, or does only what they granted.
	Approved bool
	// ReadOnly is set when the call changes nothing.
	ReadOnly bool
	// System is set when the call asks about the machine; such Previews go first.
	System bool
	// Folders are the folders outside the project which, as work folders, would
	// cover the call's writes. Each has passed folder.Layout.Refuse.
	Folders []string
	// Effects are what "remember" would cover. It is empty when it may not be offered.
	Effects []policy.Effect
}
