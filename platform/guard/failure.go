package guard

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/gate"
	"heed/domain/preview"
	"heed/domain/words"
	"heed/platform/agent"
	"heed/store/journal"
	"heed/store/sessions"
)

// judgeLimit is far past the engine's own budget. It is reached by a fault, or a disk that has stopped answering.
const judgeLimit = time.Minute

// judge analyzes the call. It panics, for Handle to recover, if that fails or never ends.
func (s *step) judge() *engine.Analysis {
	analyze, limit := s.analyze, cmp.Or(s.limit, judgeLimit)
	if analyze == nil {
		analyze = (*engine.Engine).Analyze
	}
	eng, call, done := s.engine, s.call, make(chan *engine.Analysis, 1)
	go func() { done <- analyze(eng, call) }() // the engine recovers from its own panics
	select {
	case a := <-done:
		return a
	case <-time.After(limit):
		panic(fmt.Sprint("it had not finished after ", limit))
	}
}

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
