// Package guard is the hook's flow. A call goes one way: judged, put to the
// person if need be, saved for, recorded, answered; and once it has run, observed.
package guard

import (
	"context"
	"fmt"
	"time"

	"heed/domain/action"
	"heed/domain/engine"
	"heed/domain/policy"
	"heed/domain/preview"
	"heed/platform/agent"
	"heed/platform/assembly"
	"heed/platform/recovery"
	"heed/platform/sandbox"
	"heed/platform/tmux"
	"heed/store/projects"
	"heed/store/sessions"
)

// Guard answers hook events.
type Guard struct {
	Heed *assembly.Heed
	// Ask puts a card to the person. If nil, the window does.
	Ask func(context.Context, preview.Card) (preview.Answer, error)
	// analyze stands in for the engine's in tests of Heed's own failures.
	analyze func(*engine.Engine, action.Call) *engine.Analysis
}

// step is one event on its way through.
type step struct {
	Guard
	ctx     context.Context
	adapter agent.Adapter
	event   agent.Event
	call    action.Call
	keeper  *recovery.Keeper
	session sessions.Session
	record  sessions.Record
	engine  *engine.Engine
	// fault is a file of Heed's that could not be read.
	fault error
	// unsaved is why the work that the call would destroy could not be saved.
	unsaved error
	// earlier is the pass that the same call was last given. Retried is set once its answer has been used again.
	earlier sessions.Pass
	retried bool
}

// Handle answers one event. Ctx ends when the agent stops waiting. Whatever goes
// wrong, a call that is about to run is asked about or refused, never let through.
func (g Guard) Handle(ctx context.Context, adapter agent.Adapter, event agent.Event) (reply agent.Reply) {
	if event.Moment == agent.Other {
		return reply
	}
	s := &step{Guard: g, ctx: ctx, adapter: adapter, event: event, call: event.Call, keeper: recovery.New(g.Heed)}
	s.keeper.Raised = s.wakeWindow
	defer func() {
		if cause := recover(); cause != nil && event.Moment == agent.Before {
			reply = s.afterFailure(fmt.Sprint(cause))
		}
	}()
	s.joinSession()
	if s.assemble(); !s.engine.Settings.Enabled {
		return reply
	}
	s.noteSession()
	switch event.Moment {
	case agent.SessionStart:
		return s.start()
	case agent.Turn:
		return s.turn()
	case agent.Before:
		_ = sessions.Open(g.Heed.Paths).NoteCall(s.call.Agent, time.Now()) // only the agent's status misses it
		return s.before()
	case agent.Permission:
		return s.permission()
	case agent.After:
		return s.after()
	case agent.Stop:
		s.settle()
	}
	return reply
}

// joinSession finds the session's grants and the project it belongs to.
func (s *step) joinSession() {
	s.session = sessions.Open(s.Heed.Paths).Of(s.call.Agent, s.call.Session)
	s.record, _ = s.session.Load() // without it nothing is granted, and the person is asked again
	switch {
	case s.call.ProjectDir != "":
	case s.event.Origin != "":
		// Where there can be no project, the origin says so, and the engine looks around each call.
		if s.call.ProjectDir = s.Heed.ProjectAround(s.event.Origin); s.call.ProjectDir == "" {
			s.call.ProjectDir = s.event.Origin
		}
	default:
		s.call.ProjectDir = s.record.ProjectDir
	}
}

// assemble reads the settings, the project and the machine afresh.
func (s *step) assemble() {
	s.engine, s.fault = s.Heed.Engine(s.call, s.record.Grants)
	launched := s.event.Wrapped || s.adapter.Traits().Enforcer == agent.HeedSandbox
	s.engine.Confined = s.engine.Settings.Sandbox && launched && sandbox.Mechanism() != ""
}

func (s *step) settings() policy.Settings {
	if s.engine == nil {
		return policy.Defaults()
	}
	return s.engine.Settings
}

// noteSession lists a project the first time an agent works there, and leaves
// word of it for the launcher, which the agent does not tell.
func (s *step) noteSession() {
	if s.call.Session == "" {
		return
	}
	_ = tmux.Note(s.Heed.Paths, s.call) // only the Sessions page misses it
	project := s.engine.Places.Project
	if s.record.ProjectDir == s.call.ProjectDir && s.record.Listed == project {
		return
	}
	// Neither failure bears on the verdict, and the next call tries again.
	_ = projects.Open(s.Heed.Paths).Register(project)
	_ = s.session.Update(func(record *sessions.Record) { record.ProjectDir, record.Listed = s.call.ProjectDir, project })
}
