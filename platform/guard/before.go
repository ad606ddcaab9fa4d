package guard

import (
	"cmp"
	"context"
	"time"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/gate"
	"heed/domain/words"
	"heed/platform/advice"
	"heed/platform/agent"
	"heed/platform/recovery"
	"heed/store/journal"
)

func (s *step) judge() *engine.Analysis {
	if s.analyze != nil {
		return s.analyze(s.engine, s.call)
	}
	return s.engine.Analyze(s.call)
}

func (s *step) before() agent.Reply {
	if s.event.Dialogue {
		return agent.Reply{}
	}
	a := s.judge()
	if !a.ReadOnly {
		if s.adapter.Traits().PromptsMeanwhile {
			s.session.ClosePrompts(s.event.Thread) // a call that changes things waits for the one before it
		}
		// An earlier call's pass must not serve this one.
		pass := s.session.Withdraw(Key(s.call))
		if s.earlier = pass; pass.Answered && pass.CallID == s.call.ID && pass.Tool != s.call.Tool && s.session.Issue(Key(s.call), pass) == nil {
			return agent.Reply{} // the same call, announced again as another tool
		}
	}
	if a.Verdict == gate.Deny {
		return s.deny(a)
	}
	if denial := advice.Before(s.Heed, s.call, s.engine.Settings); denial != "" {
		a.Verdict, a.Reason = gate.Deny, words.Say("hook.hopeless")
		s.note(a, journal.Entry{})
		return agent.Reply{Stance: agent.Refuse, Reason: denial}
	}
	if s.leavesSandbox() {
		raise(a, words.Say("hook.leavesSandbox"))
	}
	if a.Verdict == gate.Ask {
		return s.ask(a)
	}
	return s.allow(a)
}

// raise makes a question of a call that the gate had no objection to. No answer to it is remembered.
func raise(a *engine.Analysis, reason words.Phrase) {
	if a.Verdict == gate.Allow {
		a.Reason = reason
	}
	a.Verdict, a.Approved, a.Folders, a.Effects = gate.Ask, false, nil, nil
}

func (s *step) deny(a *engine.Analysis) agent.Reply {
	return s.refuse(a, journal.Entry{}, deniedForModel(s.Heed.Words.Text(a.Reason).EN))
}

func (s *step) allow(a *engine.Analysis) (reply agent.Reply) {
	var entry journal.Entry
	if !a.ReadOnly {
		var err error
		if entry.Snapshot, err = s.keeper.Before(s.engine, a, recovery.Unasked); err != nil {
			s.unsaved = err
			return s.ask(a)
		}
		if pass := s.passFor(a); pass.Widens() {
			_ = s.session.Issue(Key(s.call), pass) // without it the sandbox refuses the write, and says so
		}
	}
	s.note(a, entry)
	if s.mayApprove(a) {
		reply.Stance, reply.Escalate = agent.Approve, !a.ReadOnly && s.reachesOut(a)
	}
	return reply
}

// mayApprove leaves to the agent its prompts about the web, and a plan's promise to change nothing.
func (s *step) mayApprove(a *engine.Analysis) bool {
	return a.Verdict == gate.Allow && a.Approved && s.call.Kind != action.InertCall && (a.ReadOnly || !s.event.Planning)
}

// permission answers a prompt of the agent's own, for a call that has been through before.
func (s *step) permission() agent.Reply {
	if s.event.Dialogue {
		return agent.Reply{}
	}
	pass, _ := s.session.Pass(Key(s.call))
	switch {
	case pass.Answered:
		return agent.Reply{Stance: agent.Approve}
	case pass.Prompted:
		return agent.Reply{} // this prompt is Heed's own question
	}
	s.call.FullAccess = true // it asks for more than the agent's mode gives
	a := s.judge()
	switch {
	case a.Verdict == gate.Deny:
		return s.deny(a)
	case s.mayApprove(a) && !s.adapter.Traits().ApprovesEarly:
		return agent.Reply{Stance: agent.Approve}
	}
	if s.adapter.Traits().PromptsMeanwhile {
		defer s.whilePromptOpen()()
	}
	return s.ask(a)
}

// whilePromptOpen ends the step's wait once the person has answered in the agent itself.
func (s *step) whilePromptOpen() (stop func()) {
	const pulse = 100 * time.Millisecond
	key := Key(s.call)
	ctx, cancel := context.WithCancel(s.ctx)
	if s.ctx = ctx; s.session.OpenPrompt(key, s.event.Thread) == nil {
		go func() {
			for ctx.Err() == nil && s.session.PromptOpen(key) {
				time.Sleep(pulse)
			}
			cancel()
		}()
	}
	return func() { cancel(); s.session.ClosePrompt(key) }
}

// note records a decision. A full disk must not change it.
func (s *step) note(a *engine.Analysis, entry journal.Entry) {
	entry.Agent, entry.Session, entry.Project = s.call.Agent, s.call.Session, s.project()
	entry.Summary, entry.Verdict, entry.Reason = s.call.Summary(), a.Verdict, a.Reason
	_ = journal.Open(s.Heed.Paths).Append(entry)
}

func (s *step) project() string { return cmp.Or(s.engine.Places.Project, s.call.Cwd) }
