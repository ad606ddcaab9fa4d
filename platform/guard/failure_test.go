package guard

import (
	"context"
	"strings"
	"testing"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/preview"
	"heed/platform/agent"
	"heed/platform/assembly"
	"heed/platform/socket"
	"heed/store/paths"
)

func TestWhenHeedItselfFailsThePersonIsAsked(t *testing.T) {
	const cause = "a fault of Heed's"
	home := t.TempDir()
	guard := Guard{Heed: assembly.New(paths.Under(home)), analyze: func(*engine.Engine, action.Call) *engine.Analysis { panic(cause) }}
	handle := func(name string, kind action.Kind, choice preview.Choice, err error) agent.Reply {
		adapter, _ := agent.Named(name)
		guard.Ask = func(_ context.Context, card preview.Card) (preview.Answer, error) {
			if !strings.Contains(card.Reason.EN, cause) || card.Command != "make" {
				t.Errorf("the card says %q about %q", card.Reason.EN, card.Command)
			}
			return preview.Answer{Choice: choice}, err
		}
		call := action.Call{Agent: name, Kind: kind, Command: "make", Cwd: home}
		return guard.Handle(t.Context(), adapter, agent.Event{Moment: agent.Before, Call: call})
	}
	for i, got := range [][2]agent.Stance{
		{handle("codex", action.ShellCall, preview.Reject, nil).Stance, agent.Refuse},
		{handle("codex", action.ShellCall, preview.Run, nil).Stance, agent.Approve},
		{handle("codex", action.ShellCall, "", socket.ErrNoWindow).Stance, agent.Refuse},
		{handle("claude", action.ShellCall, "", socket.ErrNoWindow).Stance, agent.Prompt},
		{handle("codex", action.InertCall, "", nil).Stance, agent.NoObjection},
	} {
		if got[0] != got[1] {
			t.Errorf("case %d: %q, want %q", i, got[0], got[1])
		}
	}
}
