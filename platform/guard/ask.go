package guard

import (
	"context"
	"crypto/rand"
	"errors"
	"os"
	"slices"
	"time"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/recovery"
	"heed/platform/socket"
	"heed/store/journal"
)

// maxRounds bounds the questions about one call whose stake keeps growing.
const maxRounds = 4

// agentAsks is the reason for a question that is not Heed's own.
const agentAsks = "hook.agentAsks"

var errKeepsChanging = errors.New("what it would destroy changed each time the user answered")

// ask puts a call to the person until an answer holds for the machine as it then is.
func (s *step) ask(a *engine.Analysis) agent.Reply {
	var card preview.Card
	for round := range maxRounds {
		shown := a.Stake()
		card = s.card(a, round > 0 && s.unsaved == nil)
		answer, by, err := s.answer(card, shown)
		if err != nil {
			return s.unanswered(a, card, shown, err)
		}
		entry := journal.Entry{Answer: answer.Choice, Span: answer.Span, AnsweredBy: by}
		if !answer.Choice.Runs() {
			return s.refuse(a, entry, rejectedForModel(card, answer))
		}
		// The person may have taken minutes, in which files were written and links moved.
		asked := a
		s.assemble()
		if a = s.judge(); a.Verdict == gate.Deny {
			return s.deny(a)
		}
		if !a.Within(shown) {
			continue
		}
		if entry.Snapshot, s.unsaved = s.save(a, s.consent(asked, card, answer)); s.unsaved != nil {
			continue
		}
		s.note(asked, entry)
		return s.letThrough(a, asked, answer)
	}
	return s.refuse(a, journal.Entry{AnsweredBy: journal.Nobody}, interruptedForModel(card, errKeepsChanging))
}

// consent takes "run" for declining a backup only where the person was told that there would be none.
func (s *step) consent(asked *engine.Analysis, card preview.Card, answer preview.Answer) recovery.Consent {
	if asked.Reason.Key == agentAsks {
		return recovery.Unasked // the person was told of no loss, so one must still be reported to them
	}
	offered := slices.ContainsFunc(card.Options, func(option preview.Option) bool { return option.Choice == preview.SaveAndRun })
	if answer.Choice == preview.Run && (offered || s.unsaved != nil) {
		return recovery.RunOnly
	}
	return recovery.BackUp
}

func (s *step) save(a *engine.Analysis, consent recovery.Consent) (snapshot string, err error) {
	if a.ReadOnly {
		return "", nil
	}
	return s.keeper.Before(s.engine, a, consent)
}

// card is the question about a call. It gives the call a reason if the gate had none.
func (s *step) card(a *engine.Analysis, changed bool) preview.Card {
	switch {
	case s.unsaved != nil:
		raise(a, words.Phrase{})
		a.Reason = s.keeper.Explain(s.unsaved)
	case s.leavesSandbox():
		raise(a, words.Say("hook.leavesSandbox"))
	case a.Verdict == gate.Allow:
		raise(a, words.Say(agentAsks, "agent", s.call.AgentName))
	}
	card := s.engine.Preview(a)
	// An agent's own prompt shows what a file tool would write, so Heed's must too.
	if s.call.Kind != action.ShellCall && (s.call.Kind != action.FileCall || s.event.Moment == agent.Permission) {
		card.Command += arguments(s.call.Input)
	}
	switch {
	case s.unsaved != nil:
		card.Options = s.plainOptions("hook.runUnsaved")
	case a.Reason.Key == agentAsks:
		card.Options = s.plainOptions("hook.runAsUsual")
	case changed:
		card.Reason = join(s.Heed.Words.Text(words.Say("hook.changed")), card.Reason)
	}
	if s.leavesSandbox() && a.Reason.Key != "hook.leavesSandbox" {
		card.Reason = join(card.Reason, s.Heed.Words.Text(words.Say("hook.leavesSandbox")))
	}
	return s.stamp(card)
}

func join(first, second words.Text) words.Text {
	return words.Text{EN: first.EN + " " + second.EN, ZH: first.In(words.Chinese) + second.In(words.Chinese)}
}

// plainOptions are the choices where no backup can be offered.
func (s *step) plainOptions(runLoss string) []preview.Option {
	return []preview.Option{
		{Choice: preview.Reject, Loss: s.Heed.Words.Text(words.Say("hook.notDone"))},
		{Choice: preview.Run, Loss: s.Heed.Words.Text(words.Say(runLoss))},
	}
}

func (s *step) stamp(card preview.Card) preview.Card {
	card.ID, card.Deadline = rand.Text(), time.Now().Add(s.settings().AnswerTimeout)
	card.Host, _ = os.Hostname() // a card without one is taken to be from this machine
	return card
}

func (s *step) answer(card preview.Card, stake []string) (preview.Answer, journal.Answerer, error) {
	if s.earlier.Retry && !s.retried && covers(s.earlier.Stake, stake) {
		s.retried = true
		return preview.Answer{Choice: s.earlier.Choice}, journal.InWindow, nil
	}
	if answer, approved := s.approvedInTerminal(card, stake); approved {
		return answer, journal.InTerminal, nil
	}
	answer, err := s.show(card)
	return answer, journal.InWindow, err
}

func (s *step) refuse(a *engine.Analysis, entry journal.Entry, reason string) agent.Reply {
	s.session.Withdraw(Key(s.call))
	s.note(a, entry)
	_ = s.keeper.Refused(s.engine, a) // the refusal stands without its record
	return agent.Reply{Stance: agent.Refuse, Reason: reason}
}

func (s *step) unanswered(a *engine.Analysis, card preview.Card, stake []string, cause error) agent.Reply {
	switch {
	case errors.Is(cause, context.DeadlineExceeded):
		return s.refuse(a, journal.Entry{AnsweredBy: journal.TimedOut}, unansweredForModel(card, s.settings().AnswerTimeout))
	case s.event.Moment == agent.Permission:
		return agent.Reply{} // the agent's own prompt stands
	case errors.Is(cause, socket.ErrNoWindow):
		return s.withoutWindow(a, card, stake, cause)
	case errors.Is(cause, context.Canceled):
		cause = errors.New("the agent stopped waiting")
	}
	return s.refuse(a, journal.Entry{AnsweredBy: journal.Nobody}, interruptedForModel(card, cause))
}

// letThrough acts on an approval: a is the call as it stands, and asked as the person saw it.
func (s *step) letThrough(a, asked *engine.Analysis, answer preview.Answer) agent.Reply {
	reply := agent.Reply{Stance: agent.Approve, Escalate: s.reachesOut(a)}
	pass := s.passFor(a)
	if pass.Answered = true; s.adapter.Traits().Enforcer == agent.OwnSandbox && !pass.Unconfined && !s.retried {
		pass.Choice, pass.Stake = answer.Choice, fingerprints(a.Stake())
	}
	if err := errors.Join(s.session.Issue(Key(s.call), pass), s.grant(asked, answer.Span)); err != nil {
		reply.Notice = s.say(words.Say("hook.notStored", "cause", err.Error()))
	}
	return reply
}
