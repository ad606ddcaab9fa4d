// Package engine is Heed's judgment behind three verbs: analyze a call, preview
// what it would cost, and report what it did.
package engine

import (
	"slices"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/folder"
	"heed/domain/gate"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
)

// Engine judges calls for one project. It keeps nothing between them.
type Engine struct {
	Settings policy.Settings
	Places   folder.Map
	Words    *words.Catalogue
	Library  *consequence.Library
	// OwnRules reads the person's rulesFile. It may be nil.
	OwnRules func() ([]consequence.Rule, error)
	// Machine starts a look at the machine, with a fresh time budget.
	Machine func() state.Machine
	// Granted are the effects the person has allowed, for this project or this session.
	Granted []policy.Effect
	// Confined is set when Heed's sandbox will run the call. sudo cannot work there unless approved, so it is asked about.
	Confined bool
	// Fault is a file of Heed's that could not be read. With one, only read-only calls pass.
	Fault error
}

// Survey starts a fresh look at the machine.
func (e *Engine) Survey() *state.Survey { return state.NewSurvey(e.Places, e.Machine()) }

// Rules lists the person's own rules, then every built-in one. With a bad
// rulesFile it lists the built-in ones, and the error names the line.
func (e *Engine) Rules() ([]consequence.Rule, error) { return e.rulesFor(action.Types()) }

func (e *Engine) rulesFor(types []action.Type) ([]consequence.Rule, error) {
	var own []consequence.Rule
	var err error
	if e.OwnRules != nil {
		own, err = e.OwnRules()
	}
	return e.Library.With(own, types), err
}

// Discloses reports whether the settings ask for a call's consequences to be told.
func (e *Engine) Discloses(a *Analysis) bool {
	switch {
	case !e.Settings.Disclose:
		return false
	case e.Settings.DiscloseOn == policy.DiscloseAll:
		return true
	}
	return a.Verdict != gate.Allow && (e.Settings.DiscloseOn == policy.DiscloseAsks || a.Call.FullAccess)
}

// Assess tries the rules on a call, whatever Discloses says.
func (e *Engine) Assess(a *Analysis) consequence.Assessment {
	if a.assessed == nil {
		rules, err := e.rulesFor(a.types())
		assessment := consequence.Assessor{Settings: e.Settings, Survey: a.survey, Words: e.Words, Cwd: a.Call.Cwd}.Assess(rules, a.Findings)
		if err != nil {
			assessment.NotChecked = append(assessment.NotChecked, words.Say("card.blind.rulesFile", "cause", err.Error()))
		}
		a.assessed = &assessment
	}
	return *a.assessed
}

// Holdings lists the only-copy work to save before a call. It rests on what
// the analysis saw, so a call that has waited for an answer is analyzed again first.
func (e *Engine) Holdings(a *Analysis) state.Holdings {
	var holdings state.Holdings
	if a.savesAll {
		holdings = a.survey.Holdings(e.Places.Covered())
	}
	stake := state.Stake{Files: holdings.Files, Partial: holdings.Partial}
	repositories := holdings.Repositories
	for _, finding := range a.Findings {
		if !finding.Save {
			continue
		}
		stake.Add(finding.Stake)
		for _, commit := range finding.Stake.Commits {
			repositories = append(repositories, commit.Repository)
		}
		if finding.Type.Family() == "vcs" && !finding.Unresolved && finding.Remote == "" && finding.Scope != "" {
			repositories = append(repositories, a.survey.RepositoryAround(finding.Scope))
		}
	}
	// A file that only the index holds is saved with its repository.
	holdings.Files = slices.DeleteFunc(stake.Distinct().Files, func(file state.File) bool { return a.survey.Stat(file.Path) == nil })
	holdings.Partial = stake.Partial
	holdings.Repositories = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(repositories))), func(root string) bool { return root == "" })
	return holdings
}
