package gate

import (
	"cmp"
	"slices"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
)

// Gate judges the steps of one call.
type Gate struct {
	*state.Survey
	// Protect denies what would destroy the machine or the session. Without it, that is asked about.
	Protect bool
	// Granted are the effects the person has already allowed.
	Granted []policy.Effect
}

// Judge gives one step its verdict.
func (g Gate) Judge(step state.Step) Finding {
	finding := Finding{Action: step.Action, Stake: step.Stake, Verdict: Allow}
	switch step.Kind {
	case action.PathTarget:
		g.judgePath(&finding)
	case action.RefTarget:
		g.judgeHistory(&finding)
	default:
		g.judgeEffect(&finding)
	}
	if finding.Verdict == Ask && finding.Unresolved {
		finding.Once = true
	}
	if finding.Verdict == Ask && !finding.Once && slices.Contains(g.Granted, finding.Effect()) {
		finding.Verdict, finding.Remembered = Allow, true
		finding.Reason = words.Say("gate.remembered")
	}
	return finding
}

// judgeEffect judges the actions that are on neither a file nor a repository.
func (g Gate) judgeEffect(f *Finding) {
	switch f.Type {
	case action.Egress:
	case action.Opaque:
		f.Save, f.Reason = true, f.say(g, "opaque")
	case action.Uninspectable:
		f.ask(f.say(g, f.Detail))
		f.Save, f.Once = true, true
	case action.Elevate, action.ChangeHeed:
		f.ask(f.sayType(g))
		f.Once, f.System = true, f.Type == action.Elevate
	case action.UnknownTool:
		f.ask(f.sayType(g))
		f.Save = true
	case action.Power, action.EraseDisk, action.NetworkDown:
		g.deny(f, f.sayType(g))
	case action.Kill, action.ChangeService:
		g.judgeProcess(f)
	default:
		f.ask(f.sayType(g))
		f.System = options.In("system user schedule resource disk network package", f.Type.Family())
	}
}

func (g Gate) judgeProcess(f *Finding) {
	switch role := state.Role(f.Detail); role {
	case state.OwnProcess:
		f.Reason = f.say(g, "ownProcess")
	case state.CoreProcess, state.SessionProcess:
		g.deny(f, f.say(g, string(role)+"Process"))
	default:
		f.ask(f.sayType(g))
		f.System = true
	}
}

// deny refuses what would destroy this machine or session. Another machine's
// end leaves the person able to answer, and a guess is no ground for a refusal.
func (g Gate) deny(f *Finding, reason words.Phrase) {
	f.ask(reason)
	f.System, f.Once = true, true
	if g.Protect && f.Remote == "" && !f.Unresolved {
		f.Verdict = Deny
	}
}

func (f *Finding) ask(reason words.Phrase) { f.Verdict, f.Reason = Ask, reason }

func (f *Finding) sayType(g Gate) words.Phrase { return f.say(g, string(f.Type)) }

// say words a reason about the finding's target.
func (f *Finding) say(g Gate, key string) words.Phrase {
	return words.Say("gate."+key, "target", g.Name(f.Action), "detail", f.Detail, "remote", f.Remote)
}

// Name is an action's target as a sentence names it.
func (g Gate) Name(done action.Action) string {
	name := cmp.Or(done.Target, done.Source)
	switch {
	case done.Remote == "" && (done.Kind == action.PathTarget || done.Type == action.Record):
		name = g.Places.Near(name)
	case done.Scope != "" && done.Kind != action.RefTarget && done.Kind != action.PathTarget:
		name += " (" + done.Scope + ")"
	}
	if done.Remote != "" {
		name = done.Remote + ": " + name
	}
	return words.Clip(name, maxName)
}

// maxName keeps a reason a sentence. The whole command is always shown beside it.
const maxName = 160
