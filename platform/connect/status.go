package connect

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"heed/domain/words"
	"heed/platform/agent"
	"heed/platform/sandbox"
	"heed/store/journal"
	"heed/store/projects"
	"heed/store/sessions"
	"heed/store/settings"
)

// Status is what is true of one agent now.
type Status struct {
	Adapter agent.Adapter
	agent.Traits
	Found, Connected bool
	// Trusted is unset while the agent waits to be told to trust the hook or a folder.
	Trusted bool
	// LastCall is when a call of the agent's last reached Heed. It is zero if none has.
	LastCall time.Time
	// Enforcing is what enforces work folders, which may be less than Traits.Enforcer.
	Enforcing agent.Enforcer
	Problems  []agent.Problem
	// Repairable is set when connecting again would put a problem right.
	Repairable bool
}

// Guarded reports whether the agent's calls reach Heed, as far as its files show.
func (s Status) Guarded() bool { return s.Connected && !s.has(agent.Unguarded) && s.Trusted }

// Failing reports an agent that the person may take for guarded, and that is not.
func (s Status) Failing() bool { return s.has(agent.Unguarded) || s.has(agent.Untrusted) }

func (s Status) has(kind agent.ProblemKind) bool {
	return slices.ContainsFunc(s.Problems, func(problem agent.Problem) bool { return problem.Kind == kind })
}

// State sums the status up in a few words. A connection that no call has
// crossed is not said to work.
func (s Status) State() words.Phrase {
	switch {
	case s.Guarded() && s.LastCall.IsZero():
		return words.Say("status.state.waiting")
	case s.Guarded():
		return words.Say("status.state.guarded")
	case s.Connected:
		return words.Say("status.state.broken")
	case s.Found:
		return words.Say("status.state.unconnected")
	}
	return words.Say("status.state.absent")
}

// Enforcement says who enforces work folders.
func (s Status) Enforcement() words.Phrase {
	if s.Wrappable && sandbox.Mechanism() != "" {
		return words.Say("status.enforcer.wrappable", "name", s.Name)
	}
	return words.Say("status.enforcer."+string(s.Enforcing), "agent", s.Title, "mechanism", sandbox.Mechanism())
}

// Blind says what Heed cannot see of the agent.
func (s Status) Blind() words.Phrase { return words.Say("status.blind." + s.Name) }

// Found names the agents whose program or configuration folder is on this machine.
func (c Connector) Found() (names []string) {
	for _, adapter := range agent.All() {
		traits := adapter.Traits()
		if _, missing := exec.LookPath(traits.Name); missing == nil || isFolder(traits.Folder(c.site.Homes)) {
			names = append(names, traits.Name)
		}
	}
	return names
}

// Statuses looks at every agent, in the given projects or, with none, in those it has lately worked in.
func (c Connector) Statuses(roots ...string) []Status {
	listed := sync.OnceValue(c.allRoots)
	shared, found := sync.OnceValue(func() []agent.Problem { return c.sharedProblems(roots) }), c.Found()
	var all []Status
	for _, adapter := range agent.All() {
		status := Status{Adapter: adapter, Traits: adapter.Traits(), Enforcing: agent.TextOnly}
		status.Found, status.LastCall = slices.Contains(found, status.Name), sessions.Open(c.paths).LastCall(status.Name)
		var err error
		if status.Connected, err = c.Connected(adapter); err != nil {
			status.Problems = []agent.Problem{agent.NewProblem(agent.Unguarded, "unreadable", "cause", err.Error())}
		} else if status.Connected && len(roots) > 0 {
			c.inspect(&status, roots, shared())
		} else if status.Connected {
			c.inspect(&status, c.workedIn(status.Name, listed), shared())
		}
		all = append(all, status)
	}
	return all
}

func (c Connector) inspect(status *Status, roots []string, shared []agent.Problem) {
	status.Problems = slices.Concat(shared, status.Adapter.Inspect(c.site, roots))
	changes, err := c.PlanConnect(status.Adapter)
	if err != nil {
		status.Problems = append(status.Problems, agent.NewProblem(agent.Unguarded, "unreadable", "cause", err.Error()))
	} else if len(changes) > 0 && !slices.ContainsFunc(status.Problems, named("hookUntrusted")) {
		status.Problems = append(status.Problems, agent.NewProblem(agent.Unguarded, "altered", "path", changes[0].Path))
	}
	record, _ := c.links.Load() // sharedProblems reports it
	for _, root := range roots {
		if _, _, err := c.planShare(status.Adapter, record, root, c.workFolders(root)); err != nil {
			status.Problems = append(status.Problems, agent.NewProblem(agent.Advice, "foldersNotShared", "cause", err.Error(), "agent", status.Title))
		}
	}
	if status.Enforcer != agent.HeedSandbox {
		status.Problems = slices.DeleteFunc(status.Problems, named("sandboxOff"))
	}
	status.Trusted = !status.has(agent.Untrusted)
	status.Repairable = len(changes) > 0 || slices.ContainsFunc(status.Problems, named("hookBroken", "hookOlder"))
	if !status.has(agent.Unconfined) && (status.Enforcer == agent.OwnSandbox || c.site.Launcher != "" && status.Guarded()) {
		status.Enforcing = status.Enforcer
	}
}

func named(names ...string) func(agent.Problem) bool {
	return func(problem agent.Problem) bool {
		return slices.ContainsFunc(names, func(name string) bool { return problem.What.Key == "status."+name })
	}
}

// maxProjectsNamed keeps a long list of projects from burying an agent's status.
const maxProjectsNamed = 20

// workedIn narrows a list of projects to those the agent was lately seen in. Another
// agent's project says nothing about this one.
func (c Connector) workedIn(name string, listed func() []string) (seen []string) {
	const lookBack = 5000
	count := 0
	_, _ = journal.Open(c.paths).Newest(func(entry journal.Entry) bool { // what cannot be read names no project
		if entry.Agent == name && !slices.Contains(seen, entry.Project) && slices.Contains(listed(), entry.Project) {
			seen = append(seen, entry.Project)
		}
		count++
		return count < lookBack && len(seen) < maxProjectsNamed
	})
	return seen
}

// sharedProblems are those of Heed itself, which every connected agent has.
func (c Connector) sharedProblems(roots []string) (problems []agent.Problem) {
	add := func(kind agent.ProblemKind, name string, args ...string) {
		problems = append(problems, agent.NewProblem(kind, name, args...))
	}
	if err := c.tryHook(); err != nil {
		add(agent.Unguarded, "hookBroken", "path", c.site.Hook, "cause", err.Error())
	} else if source, err := c.source(); err == nil && !sameBuild(source, c.site.Hook) {
		add(agent.Advice, "hookOlder", "path", source)
	}
	chosen, err := settings.Open(c.paths).Load()
	_, unreadable := c.links.Load()
	faults := []error{err, unreadable}
	for _, root := range roots {
		_, err := projects.Open(c.paths).Load(root)
		faults = append(faults, err)
	}
	for _, fault := range faults {
		if fault != nil {
			add(agent.Advice, "ownFileBroken", "cause", fault.Error())
		}
	}
	if !chosen.Enabled {
		add(agent.Unguarded, "paused")
	}
	if !chosen.Sandbox && c.site.Launcher != "" {
		add(agent.Unconfined, "sandboxOff")
	}
	return problems
}

// tryHook starts the hook, since a program that is there may still not run.
func (c Connector) tryHook() error {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	err := exec.CommandContext(ctx, c.site.Hook, "--version").Run()
	for _, launcher := range c.launchers() {
		if err == nil {
			_, err = os.Stat(launcher)
		}
	}
	if cause := errors.Unwrap(err); cause != nil {
		return cause
	}
	return err
}

// Configuration lists the files that decide whether agents are guarded.
func (c Connector) Configuration() []string {
	return append([]string{c.site.Hook, settings.Open(c.paths).Path}, c.layout.Agents.Hooks...)
}

// Watched adds to those the files that change as calls arrive and folders are shared.
func (c Connector) Watched() []string {
	return append(c.Configuration(), sessions.Open(c.paths).LastCallFolder(), c.links.Path)
}
