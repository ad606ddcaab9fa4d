// Package advisory recognises sandbox failures that name no cause, and explains
// them. Begin at Library.Recognize; Session keeps count of what one agent
// session has met and been told.
package advisory

import "heed/domain/folder"

// Outcome is how a call ended, as far as its agent says.
type Outcome string

// The outcomes.
const (
	Unknown   Outcome = ""
	Succeeded Outcome = "succeeded"
	Failed    Outcome = "failed"
)

// Result is what came of a call.
type Result struct {
	// Output is everything the tool printed, and the agent's error text.
	Output  string
	Outcome Outcome
	// Mode is the agent's own sandbox mode, and empty when the agent does not say.
	Mode string
	// Confined is set when the call ran in Heed's sandbox.
	Confined bool
	// Approved is set when the person approved the call, and the agent's own sandbox stopped it
	// all the same. The model is then meant to ask that sandbox's leave, not to give up.
	Approved bool
}

// Withheld is why a recognised failure was not explained to the model.
type Withheld string

// The reasons.
const (
	ModeUnknown    Withheld = "mode-unknown"
	ModeUnconfined Withheld = "mode-does-not-confine"
)

// doubt says why the agent's own sandbox cannot be blamed, if it cannot.
func (r Result) doubt() Withheld {
	switch r.Mode {
	case "read-only", "workspace-write":
		return ""
	case "danger-full-access":
		return ModeUnconfined
	}
	return ModeUnknown
}

// Machine is what a failure is checked against. It is consulted only for output
// that holds a signature.
type Machine struct {
	folder.Map
	// Writable reports whether Heed, which no sandbox confines, may write an existing path.
	Writable func(path string) bool
}
