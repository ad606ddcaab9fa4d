package guard

import (
	"slices"

	"heed/domain/action"
	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/words"
	"heed/platform/agent"
	"heed/store/journal"
	"heed/store/sessions"
)

// afterFailure asks about a call that Heed broke down on. It uses no engine,
// which may be what broke.
func (s *step) afterFailure(cause string) agent.Reply {
	writes := slices.ContainsFunc(s.call.Files, func(file action.FileOp) bool { return file.Type != action.Read })
	if s.call.Kind == action.InertCall || s.call.Kind == action.FileCall && !writes {
		return agent.Reply{}
	}
	reason := words.Say("hook.failed", "cause", cause)
	card := s.stamp(preview.Card{
		Project: s.call.Cwd, Agent: s.call.AgentName, Cwd: s.call.Cwd, Command: s.call.Summary(),
		Reason: s.Heed.Words.Text(reason), Options: s.plainOptions("hook.runUnchecked"),
	})
	answer, err := s.show(card)
	entry := journal.Entry{
		Agent: s.call.Agent, Session: s.call.Session, Project: s.call.Cwd, Summary: s.call.Summary(),
		Verdict: gate.Ask, Reason: reason, Answer: answer.Choice, AnsweredBy: journal.InWindow,
	}
	reply := agent.Reply{Stance: agent.Refuse, Reason: rejectedForModel(card, answer)}
	switch {
	case err != nil && s.adapter.Traits().Prompts:
		entry.AnsweredBy, reply = journal.InAgent, agent.Reply{Stance: agent.Prompt, Reason: card.Reason.In(s.language())}
	case err != nil:
		entry.AnsweredBy, reply.Reason = journal.Nobody, interruptedForModel(card, err)
	case answer.Choice.Runs():
		reply = agent.Reply{Stance: agent.Approve}
		_ = s.session.Issue(Key(s.call), sessions.Pass{Answered: true}) // without it the agent may ask again
	}
	_ = journal.Open(s.Heed.Paths).Append(entry) // the answer stands without its record
	return reply
}
