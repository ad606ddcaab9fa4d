// Package agent speaks each coding agent's hook protocol. An Adapter turns the
// agent's payload into an Event and a Reply into the agent's answer, so nothing
// else in Heed knows an agent's or a tool's name.
package agent

import "heed/domain/action"

// Moment is the point in an agent's work at which a hook fires.
type Moment string

// The moments. The zero value is an event Heed has no use for.
const (
	Other        Moment = ""
	SessionStart Moment = "start"
	// Turn is the person sending a message.
	Turn Moment = "turn"
	// Before is a call about to run.
	Before Moment = "before"
	// Permission is the agent about to raise its own prompt for a call.
	Permission Moment = "permission"
	// After is a call that has run.
	After Moment = "after"
	// Stop is the agent finishing its turn.
	Stop Moment = "stop"
)

// Event is one hook event, in terms that are the same for every agent.
type Event struct {
	Moment Moment
	// Name is the agent's own name for the event.
	Name string
	// Call has only its agent, session and folders set unless a tool is involved.
	Call action.Call
	// Origin is the folder the session works from, where the event says. A call's
	// own folder does not make a project of wherever the model points it.
	Origin string
	// Wrapped is set when the agent was started with Wrap.
	Wrapped bool
	// Planning is set when the person has told the agent to change nothing yet.
	Planning bool
	// Dialogue is set when the tool is a question to the person, such as a plan
	// to accept. Only they can answer it, and only in the agent.
	Dialogue bool
	// Thread names the subagent that makes the call, if one does.
	Thread string
	// Result is set at After.
	Result Result
}

// Outcome says how a call ended.
type Outcome string

// The outcomes. The zero value is an agent that does not say.
const (
	UnknownOutcome Outcome = ""
	Succeeded      Outcome = "succeeded"
	Failed         Outcome = "failed"
)

// Result is what came of a call.
type Result struct {
	// Output is what a command printed on both streams, or a tool's error. It is
	// empty for a file tool that worked.
	Output  string
	Outcome Outcome
	// StoppedBySandbox is set when the output shows the agent's own sandbox refusing a write.
	StoppedBySandbox bool
	// Running is set for a command that goes on in the background.
	Running bool
	// Sandbox is the agent's own sandbox mode, where the payload has it:
	// "read-only", "workspace-write" or "danger-full-access".
	Sandbox string
}

// Stance is Heed's position on a call.
type Stance string

// The stances. The zero value leaves the call to the agent's own rules.
const (
	NoObjection Stance = ""
	// Approve lets the call run without the agent's own prompt.
	Approve Stance = "approve"
	// Prompt has the agent ask the person. An agent that cannot is told Refuse.
	Prompt Stance = "prompt"
	Refuse Stance = "refuse"
)

// Reply is Heed's answer to an event.
type Reply struct {
	Stance Stance
	// Escalate goes with Approve when the call has to reach beyond the project,
	// where the agent's own sandbox would stop it.
	Escalate bool
	// Reason goes with Refuse to the model, and with Prompt to the person.
	Reason string
	// Context is text for the model.
	Context string
	// Notice is text for the person, where the agent can show one.
	Notice string
	// Folders and Shell go to a plugin as its agent starts: the work folders, and
	// the sandbox's launcher.
	Folders []string
	Shell   string
}
