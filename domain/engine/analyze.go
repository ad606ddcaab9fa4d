package engine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/program"
	"heed/domain/program/known"
	"heed/domain/state"
	"heed/domain/words"
)

// Analysis is a call, what it would do and the verdict on it.
type Analysis struct {
	Call action.Call
	gate.Decision
	Findings []gate.Finding

	survey *state.Survey
	// savesAll is set when the call may destroy more than its findings name.
	savesAll bool
	assessed *consequence.Assessment
}

// Analyze works out what a call would do, without running any part of it.
func (e *Engine) Analyze(call action.Call) *Analysis {
	done := make(chan *Analysis, 1)
	go func() { done <- e.analyze(call, e.Survey()) }()
	select {
	case a := <-done:
		return a
	case <-time.After(patience):
		a := &Analysis{Call: call, survey: e.Survey()}
		a.doubt(words.Say("gate." + program.TooSlow))
		return a
	}
}

// patience bounds an analysis that is stuck where it cannot check its budget,
// as on a dead network mount. An agent runs the call when its hook times out.
const patience = 30 * time.Second

func (e *Engine) analyze(call action.Call, survey *state.Survey) (a *Analysis) {
	a = &Analysis{Call: call, survey: survey}
	defer func() {
		if cause := recover(); cause != nil {
			a.Findings = nil
			a.doubt(words.Say("gate.failed", "cause", fmt.Sprint(cause)))
		}
	}()
	// Most calls only read, which shows without listing any folder.
	trace := e.trace(call, survey, true)
	listed := false
	if trace.Deferred && (trace.Inconclusive || slices.ContainsFunc(trace.Steps, func(step state.Step) bool { return step.Type != action.Read })) {
		rough := trace
		trace = e.trace(call, survey, false)
		listed = slices.ContainsFunc(slices.Concat(rough.Steps, trace.Steps), func(step state.Step) bool { return step.Type.Destroys() })
	}
	judge := gate.Gate{Survey: survey, Protect: e.Settings.ProtectSessionAndSystem, Granted: e.Granted}
	for _, step := range distinct(trace.Steps) {
		finding := judge.Judge(step)
		a.Findings = append(a.Findings, finding)
		a.savesAll = a.savesAll || finding.Save && (finding.Unresolved || finding.Kind == action.ProgramTarget || finding.Kind == action.ToolTarget)
	}
	if trace.Elevates && e.Confined && !slices.ContainsFunc(a.Findings, func(f gate.Finding) bool { return f.Verdict != gate.Allow || f.Remembered }) {
		sudo := action.Action{Type: action.Elevate, Kind: action.ProgramTarget, Target: call.Summary(), Elevated: true}
		a.Findings = append(a.Findings, judge.Judge(state.Step{Action: sudo}))
	}
	remembered := slices.ContainsFunc(a.Findings, func(f gate.Finding) bool { return f.Remembered })
	a.Decision = judge.Decide(a.Findings, !trace.Unproven && (!trace.Elevates || remembered) && call.Kind != action.InertCall)
	switch {
	case trace.Presumed: // an earlier step that keeps the work, such as a stash, could yet fail
		a.saveAll("gate.presumed")
	case (listed || trace.Computed) && (a.Verdict == gate.Allow || a.Save): // the real run may come to other files than Heed did
		a.saveAll("gate.computed")
	}
	if e.Fault != nil && !a.ReadOnly && a.Verdict != gate.Deny {
		a.doubt(words.Say("gate.broken", "cause", e.Fault.Error()))
	}
	a.Approved = a.Approved && e.Fault == nil
	return a
}

func (a *Analysis) saveAll(why string) {
	if a.Save, a.savesAll = true, true; a.Reason.Key == "gate.nothingAtStake" || a.ReadOnly {
		a.Reason = words.Say(why)
	}
	a.Approved, a.ReadOnly = a.Approved && !a.ReadOnly, false
}

// doubt asks about a call that Heed cannot vouch for.
func (a *Analysis) doubt(reason words.Phrase) {
	a.Decision, a.savesAll = gate.Decision{Verdict: gate.Ask, Reason: reason, Save: true, System: a.System}, true
}

// Unsaved turns an allow into a question, for a call whose only-copy work could not be saved.
func (a *Analysis) Unsaved(cause error) {
	a.Verdict, a.Reason, a.Approved = gate.Ask, words.Say("gate.unsaved", "cause", cause.Error()), false
}

func (a *Analysis) types() (types []action.Type) {
	for _, finding := range a.Findings {
		if !slices.Contains(types, finding.Type) {
			types = append(types, finding.Type)
		}
	}
	return types
}

// Looked lists the collectors that have run.
func (a *Analysis) Looked() []state.Collector {
	var looked []state.Collector
	for _, collector := range state.Collectors() {
		if a.survey.Looked[collector] {
			looked = append(looked, collector)
		}
	}
	return looked
}

func (e *Engine) trace(call action.Call, survey *state.Survey, rough bool) *program.Trace {
	trace := &program.Trace{Rough: rough, Find: known.Find, Interpret: known.Interpret}
	root := &program.Call{Context: program.Context{
		Trace: trace, World: survey.World(), Dir: cmp.Or(call.Cwd, call.ProjectDir, program.Unknown),
		Env: func(name string) (string, bool) {
			if name == "HOME" {
				return e.Places.Home, true
			}
			return survey.Host.Getenv(name)
		},
	}}
	switch call.Kind {
	case action.ShellCall:
		known.InterpretCall(root, call.Dialect, call.Command)
	case action.FileCall:
		root.Source = call.Summary()
		for _, file := range call.Files {
			if root.Count() {
				e.traceFile(&root.Context, file)
			}
		}
	case action.InertCall:
	default:
		root.Do(action.UnknownTool, call.Tool)
	}
	if root.World.Overgrown() {
		root.Stop(program.TooMany)
	}
	return trace
}

func (e *Engine) traceFile(c *program.Context, file action.FileOp) {
	expand := func(path string) string {
		if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
			return e.Places.Home + path[1:]
		}
		return cmp.Or(path, program.Unknown)
	}
	switch path := expand(file.Path); file.Type {
	case action.Read:
		c.Read(path, c.World.IsDir(c.Locate(path, true).Path))
	case action.Overwrite:
		c.Overwrite(path, program.Text(program.Unknown))
	case action.Delete:
		c.Delete(path, true)
	case action.Move:
		c.Transfer(path, expand(file.To), program.Transfer{Move: true})
	default:
		c.Edit(path)
	}
}

// distinct merges the steps that several branches of a command have in common.
func distinct(steps []state.Step) []state.Step {
	if len(steps) < 2 {
		return steps
	}
	var merged []state.Step
	places, repeated := map[action.Action]int{}, map[int]bool{}
	for _, step := range steps {
		if at, seen := places[step.Action]; seen {
			merged[at].Stake.Add(step.Stake)
			repeated[at] = true
			continue
		}
		step.Stake.Files, step.Stake.Commits = slices.Clip(step.Stake.Files), slices.Clip(step.Stake.Commits)
		places[step.Action], merged = len(merged), append(merged, step)
	}
	for at := range repeated {
		merged[at].Stake = merged[at].Stake.Distinct()
	}
	return merged
}

// Exceeds reports whether more is at stake now than when the person was asked.
func (a *Analysis) Exceeds(earlier *Analysis) bool {
	return a.Verdict.Stricter(earlier.Verdict) || !a.Within(earlier.Stake())
}

// Within reports whether all that is at stake is in an earlier Stake.
func (a *Analysis) Within(stake []string) bool {
	return !slices.ContainsFunc(a.Stake(), func(key string) bool {
		_, found := slices.BinarySearch(stake, key)
		return !found
	})
}

// Stake names each thing that an answer to the call is about, sorted.
func (a *Analysis) Stake() []string {
	var keys []string
	for _, finding := range a.Findings {
		if finding.Verdict == gate.Allow {
			continue
		}
		keys = append(keys, fmt.Sprint(finding.Effect()))
		for _, commit := range finding.Stake.Commits {
			keys = append(keys, commit.ID)
		}
		for _, file := range finding.Stake.Files {
			switch {
			case file.Minor():
			case file.Status == state.Ignored: // a running program may write it all the time
				keys = append(keys, file.Path)
			default:
				keys = append(keys, fmt.Sprint(file.Path, file.Size, file.Modified.UnixNano()))
			}
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}
