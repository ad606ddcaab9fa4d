package guard

import (
	"errors"
	"strings"
	"time"

	"heed/domain/engine"
	"heed/domain/preview"
	"heed/domain/secret"
	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/recovery"
	"heed/store/journal"
	"heed/store/sessions"
)

// withoutWindow hands the question to the agent's own prompt if it has one that
// is safe, and otherwise refuses. Either way the person can approve the call later.
func (s *step) withoutWindow(a *engine.Analysis, card preview.Card, stake []string, cause error) agent.Reply {
	prompts := s.adapter.Traits().Prompts
	var saved string
	if prompts && s.unsaved == nil {
		// Heed will not hear the answer, so it takes it for "back up, then run".
		if saved, s.unsaved = s.save(a, recovery.LeftToAgent); s.unsaved != nil {
			card = s.card(a, false)
		}
	}
	id := s.keepRefusal(card, stake)
	if !prompts {
		reason := nobodyForModel(card.Text(s.Heed.Words, words.English), id)
		return s.refuse(a, journal.Entry{AnsweredBy: journal.Nobody}, reason)
	}
	pass := s.passFor(a)
	pass.Prompted = true
	_ = s.session.Issue(Key(s.call), pass) // without it the sandbox refuses the write, and says so
	s.note(a, journal.Entry{AnsweredBy: journal.InAgent, Snapshot: saved})
	lines := []string{strings.TrimSpace(card.Text(s.Heed.Words, s.language()))}
	if saved != "" && card.FileCount+card.CommitCount > 0 {
		lines = append(lines, s.say(words.Say("hook.savedFirst")))
	}
	if failed, tried := errors.AsType[startError](cause); tried {
		lines = append(lines, s.say(words.Say("hook.windowFailed", "cause", failed.cause.Error())))
	}
	if id != "" {
		lines = append(lines, s.say(words.Say("hook.approveLater", "id", id)))
	}
	return agent.Reply{Stance: agent.Prompt, Reason: strings.Join(lines, "\n")}
}

// keepRefusal returns the id for heedctl approve, or "" if it cannot be stored.
func (s *step) keepRefusal(card preview.Card, stake []string) string {
	refusal := sessions.Refusal{
		Key: retryKey(s.call), Time: time.Now(), Agent: s.call.AgentName, Project: s.project(),
		Summary: secret.Redact(card.Command), Preview: secret.Redact(card.Text(s.Heed.Words, s.language())), Stake: fingerprints(stake),
	}
	if sessions.Open(s.Heed.Paths).Refuse(refusal) != nil {
		return ""
	}
	return refusal.ID()
}

// approvedInTerminal uses up an approval from heedctl approve, which stands for
// the safest way to run and covers no more than was shown there.
func (s *step) approvedInTerminal(card preview.Card, stake []string) (preview.Answer, bool) {
	refusal, approved := sessions.Open(s.Heed.Paths).TakeApproval(retryKey(s.call), time.Now())
	if !approved || !covers(refusal.Stake, stake) {
		return preview.Answer{}, false
	}
	return preview.Answer{Choice: card.Options[len(card.Options)-1].Choice}, true
}
