// Package program says what running a program would do. This package is the
// machinery; its subpackages are the tables, and package known joins them.
//
// An ordinary program is one Program entry. Only those whose arguments are a
// language of their own, such as find or git, need a function.
package program

import (
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/state"
)

// The limits of analysis. A call past one of them is asked about.
const (
	// MaxCommands is how many simple commands are followed, loops and scripts included.
	MaxCommands = 20_000
	// MaxDepth is how deep wrappers, scripts and substitutions may nest.
	MaxDepth = 32
	// MaxItems is how many names a loop or xargs is followed for, one by one.
	// Beyond it they are treated together, as names from the folder they share.
	MaxItems = 2_000
	// maxListed is how many folders wildcards may list.
	maxListed = 50_000
)

// Why a call cannot be inspected, as the Detail of an Uninspectable action.
const (
	UnknownText    = "unknownText"
	UnknownCommand = "unknownCommand"
	Unparseable    = "unparseable"
	TooLong        = "tooLong"
	TooDeep        = "tooDeep"
	TooMany        = "tooMany"
	TooSlow        = "tooSlow"
)

// Trace collects what one tool call would do.
type Trace struct {
	Steps []state.Step
	// Rough asks that nothing be listed, which is enough to see that a call only
	// reads. Deferred is set when that left something out.
	Rough, Deferred bool
	// Inconclusive is set when what was left out may be all that a program acts on.
	Inconclusive bool
	// Unproven is set when the call may do or reveal more than its steps say.
	Unproven bool
	// Presumed is set when a step was judged on the strength of an earlier one, which could yet fail.
	Presumed bool
	// Computed is set when what the call destroys rests on values that the real shell, or git, may work out otherwise.
	Computed bool
	// Altered holds the files whose content or mode a step has changed in place, which the world does not follow.
	Altered map[string]bool
	// Elevates is set when the call uses sudo or its kin.
	Elevates bool
	// Stopped is set once a limit has been reached.
	Stopped bool
	// Killed lists the processes that earlier steps end.
	Killed []int
	// Substituted holds the cargo of each <(...), by its file.
	Substituted map[string]Cargo

	// Find looks a program up in the tables.
	Find func(name string) *Program
	// Interpret runs shell text as a child of a call, and sets its output and status.
	Interpret func(parent *Call, dialect action.Dialect, text string, args []string)

	commands, listed int
	glancing         bool
	// uneventful counts the file steps that put nothing at stake.
	uneventful int
}

// Origin says how an argument came to be.
type Origin uint8

// The origins.
const (
	Typed Origin = iota
	// FromListing came from a wildcard or another program's output.
	FromListing
	// FromStar came from a wildcard that takes all of a folder.
	FromStar
)

// Care is how strictly a command is read.
type Care uint8

// The degrees of care.
const (
	// Typed commands are read strictly: what cannot be resolved is asked about.
	Strict Care = iota
	// InScript is for a script that is saved for anyway. Only its plain calls count.
	InScript
	// InTask is for a project's own tasks, such as npm scripts. What they do to
	// the project's files is saved for and not asked about.
	InTask
)

// Remote is another machine or a container.
type Remote struct {
	Name string
	// Container is set when its system is disposable, and Throwaway when its files are too.
	Container, Throwaway bool
	// Mounts maps its folders to this machine's.
	Mounts map[string]string
}

// Context is what a command inherits from whatever runs it.
type Context struct {
	*Trace
	World *state.World
	// Dir is the working folder. It may hold stand-ins.
	Dir   string
	Env   func(name string) (value string, set bool)
	Stdin Stream
	// Fed is the cargo of Stdin.
	Fed     Cargo
	Origins map[string]Origin
	Remote  *Remote
	Care    Care
	// Source is the simple command as typed.
	Source string
	// Computes is set when the shell works out some of the command's words.
	Computes bool
	// Unlikely is set for what runs only if a command that should succeed fails.
	Unlikely bool
	Elevated bool
	Depth    int
}

// Status is how a command ends, as far as that is known.
type Status uint8

// The statuses.
const (
	Undecided Status = iota
	Succeeds
	Fails
)

// Call is one run of a program.
type Call struct {
	Context
	Name string
	Args []string
	options.Parsed
	Program *Program

	Out    Stream
	Cargo  Cargo
	Status Status
	// Fallible is set when the program may fail and leave everything as it was.
	Fallible bool
	// Endless is set when the output never ends.
	Endless bool
}

// Getenv returns a variable's value, or "".
func (c *Context) Getenv(name string) string {
	value, _ := c.Env(name)
	return value
}

// Setenv sets variables, given as NAME=value, for what the context runs.
func (c *Context) Setenv(assignments ...string) {
	outer := c.Env
	for _, assignment := range assignments {
		name, _, _ := strings.Cut(assignment, "=")
		c.NoteVariable(name)
	}
	c.Env = func(name string) (string, bool) {
		for _, assignment := range slices.Backward(assignments) {
			if value, found := strings.CutPrefix(assignment, name+"="); found {
				return value, true
			}
		}
		return outer(name)
	}
}

// NoteVariable records that a variable was set. One in capitals may steer a
// program, as PATH and GIT_EXTERNAL_DIFF do, so the call is no longer proved.
func (t *Trace) NoteVariable(name string) {
	if name != strings.ToLower(name) && !options.Like("LANG LC_* TZ NO_COLOR COLUMNS IFS", name) {
		t.Unproven = true
	}
}

// Count admits one more command, and reports whether analysis goes on.
func (c *Context) Count() bool {
	c.commands++
	switch {
	case c.Stopped:
	case c.commands > MaxCommands || c.World.Overgrown():
		c.Stop(TooMany)
	case c.Depth > MaxDepth:
		c.Stop(TooDeep)
	case c.commands%64 == 0 && c.World.Expired():
		c.Stop(TooSlow)
	}
	return !c.Stopped
}

// Stop ends analysis at a limit. What follows is unseen, so even a script gets no leniency.
func (c *Context) Stop(limit string) {
	if !c.Stopped {
		c.Stopped = true
		c.Steps = append(c.Steps, state.Step{Action: action.Action{Type: action.Uninspectable, Kind: action.ProgramTarget, Detail: limit}})
	}
}

// Skim reports whether a listing may be left out for now, and notes that it was.
func (t *Trace) Skim() bool {
	t.Deferred = t.Deferred || t.Rough
	return t.Rough
}

// Hedge makes a stream safe to act on. One that rests on a listing that was
// left out may lack any name, and a command that is given too few would look harmless.
func (t *Trace) Hedge(stream Stream) Stream {
	if !t.Rough {
		return stream
	}
	return func() string {
		if text := stream.String(); !t.Deferred {
			return text
		}
		return Lines([]string{Unknown, Unknown})
	}
}

// Exec runs another program in this one's place: its output and status become this call's.
func (c *Call) Exec(argv ...string) {
	inner := Run(c.Context, argv)
	c.Out, c.Cargo, c.Status, c.Fallible, c.Endless = inner.Out, inner.Cargo, inner.Status, inner.Fallible, inner.Endless
}

// ExecTool is Exec for a tool that a runner looks up among a project's packages.
// What that runs is opaque, whatever the tables say of the name.
func (c *Call) ExecTool(argv ...string) {
	c.RunOpaque()
	c.Exec(argv...)
}

// OnRemote makes what the context runs happen in dir on another machine.
func (c *Context) OnRemote(remote *Remote, dir string) {
	c.Remote, c.Dir, c.Unproven = remote, dir, true
	c.Env = func(name string) (string, bool) { return "~", name == "HOME" }
}

// Shell runs text in a child shell.
func (c *Call) Shell(text string, args ...string) { c.Interpret(c, action.Bash, text, args) }

// Mark records how some arguments came to be, for what the context runs.
func (c *Context) Mark(origin Origin, args ...string) {
	if c.Origins == nil {
		c.Origins = map[string]Origin{}
	}
	for _, arg := range args {
		c.Origins[arg] = origin
	}
}

// StatusOf is the status of a test whose answer is known.
func StatusOf(holds bool) Status {
	if holds {
		return Succeeds
	}
	return Fails
}

// Not is the status of the opposite test.
func (s Status) Not() Status {
	if s == Undecided {
		return s
	}
	return StatusOf(s == Fails)
}

// And is the status of two tests that must both hold.
func (s Status) And(other Status) Status {
	if s == Fails || other == Fails {
		return Fails
	}
	return min(s, other)
}

// Or is the status of two tests of which one must hold.
func (s Status) Or(other Status) Status { return s.Not().And(other.Not()).Not() }
