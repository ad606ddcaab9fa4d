package program

import (
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/folder"
	"heed/domain/state"
)

// maxUneventful is how many harmless file steps are kept, so that deleting a
// cache of 50,000 files does not make 50,000 findings.
const maxUneventful = 64

// Do records an action on something other than a file.
func (c *Context) Do(does action.Type, target string) {
	c.Emit(action.Action{Type: does, Target: target}, state.Stake{})
}

// Opaque records a program whose effect the command line does not show.
func (c *Context) Opaque(name string) {
	c.World.Uncertain = true
	c.Do(action.Opaque, name)
}

// CannotInspect records text that will be run and cannot be read.
func (c *Context) CannotInspect(why string) {
	c.World.Uncertain = true
	c.Emit(action.Action{Type: action.Uninspectable, Detail: why}, state.Stake{})
}

// Emit records one action and what it would destroy.
func (c *Context) Emit(done action.Action, stake state.Stake) {
	done.Kind, done.Source, done.Elevated = done.Type.TargetKind(), c.Source, c.Elevated
	done.Target, done.Scope = Show(done.Target), Show(done.Scope)
	if c.Remote != nil && done.Remote == "" && done.Kind != action.PathTarget {
		if c.Remote.Container && disposable(done.Type) {
			done.Type, done.Kind = action.Opaque, action.ProgramTarget
		}
		done.Remote = Show(c.Remote.Name)
	}
	if done.Type == action.Edit || done.Type == action.Permissions {
		if c.Altered == nil {
			c.Altered = map[string]bool{}
		}
		c.Altered[done.Target] = true
	}
	if step := (state.Step{Action: done, Stake: stake}); c.Unlikely && !c.beyondRepair(step) {
		c.Unproven = true
		c.Computed = c.Computed || !slices.Contains([]action.Type{action.Read, action.Write, action.Record, action.Egress}, done.Type)
		return
	}
	if c.overlooks(done) || c.isUneventful(done, stake) {
		return
	}
	if done.Type.Sweeps() {
		c.MaySweep()
	}
	c.Steps = append(c.Steps, state.Step{Action: done, Stake: stake})
}

// MaySweep notes a command that destroys whatever its words name, even if here they came to nothing.
func (c *Context) MaySweep() { c.Computed = c.Computed || c.Computes }

// Weigh applies a step to the world and returns what it destroys.
func (c *Context) Weigh(does action.Type, apply func() state.Stake) state.Stake {
	kept := c.World.HasKept()
	stake := apply()
	c.Presumed = c.Presumed || kept && stake.Exists && does != action.Move && does != action.Record
	return stake
}

// disposable reports the changes that end with the container they are made in.
func disposable(does action.Type) bool {
	switch does.TargetKind() {
	case action.ProcessTarget, action.ServiceTarget, action.SystemTarget, action.PortTarget:
		return true
	}
	return does == action.GlobalInstall || does == action.GlobalRemove || does == action.ChangeUser || does == action.Elevate
}

// overlooks applies the leniency of scripts and tasks, whose run is already recorded as opaque.
func (c *Context) overlooks(done action.Action) bool {
	switch {
	case c.Care == Strict:
		return false
	case done.Type == action.Read || done.Type == action.Uninspectable || done.Unresolved:
		return true
	case c.Care == InScript:
		return false
	case done.Kind == action.PathTarget:
		return done.Type != action.Upload && c.World.Places.Zone(done.Target).Covered() && !c.holdsHistory(done.Target)
	}
	return done.Type == action.Listen
}

func (c *Context) holdsHistory(path string) bool {
	return folder.Within(path, c.World.Places.Project) || strings.HasSuffix(path, ".git")
}

func (c *Context) isUneventful(done action.Action, stake state.Stake) bool {
	if done.Kind != action.PathTarget || !stake.Empty() || done.Unresolved || done.Remote != "" || done.Type == action.Upload || done.Type == action.Move {
		return false
	}
	if zone := c.World.Places.Zone(done.Target); zone != folder.InProject && !zone.Scratch() || c.World.Places.Vital(done.Target) {
		return false
	}
	c.uneventful++
	c.Unproven = c.Unproven || c.uneventful > maxUneventful
	return c.uneventful > maxUneventful && (done.Type == action.Read || c.lastChanges())
}

// lastChanges reports whether the trace already shows that the call changes something.
func (c *Context) lastChanges() bool {
	return len(c.Steps) > 0 && c.Steps[len(c.Steps)-1].Type != action.Read
}
