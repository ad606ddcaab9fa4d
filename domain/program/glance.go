package program

import (
	"slices"

	"heed/domain/action"
	"heed/domain/state"
)

// maxGlanced is how many simple commands a glance follows.
const maxGlanced = 2_000

// Glance reads code of which not every part may run, for an opaque call. Only
// what destroys or publishes beyond the reach of a snapshot counts. The reading
// changes no world, and stops without a question at a limit.
func (c *Call) Glance(read func(*Call)) {
	inner := *c
	inner.World, inner.Care = c.World.Fork(), InTask
	if c.glancing {
		read(&inner)
		return
	}
	inner.Trace = &Trace{Find: c.Find, Interpret: c.Interpret, glancing: true, commands: MaxCommands - maxGlanced}
	read(&inner)
	c.Steps = append(c.Steps, slices.DeleteFunc(inner.Steps, func(step state.Step) bool { return !c.beyondRepair(step) })...)
}

// beyondRepair reports a step that a snapshot would not undo.
func (c *Context) beyondRepair(step state.Step) bool {
	switch step.Type {
	case action.Delete, action.Overwrite, action.Discard, action.Clean:
		zone := c.World.Places.Zone(step.Target)
		return step.Stake.Exists && (!zone.Covered() && !zone.Scratch() || step.Type == action.Delete && c.holdsHistory(step.Target))
	case action.ForcePush, action.EraseDisk, action.DestroyData, action.DeleteVolume, action.DeleteCluster, action.DeleteCloud,
		action.DeleteAccount, action.Publish, action.Unpublish:
		return true
	}
	return false
}
