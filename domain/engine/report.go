package engine

import (
	"slices"
	"strings"

	"heed/domain/action"
	"heed/domain/calibration"
	"heed/domain/change"
	"heed/domain/consequence"
	"heed/domain/gate"
	"heed/domain/policy"
)

// maxWatched is how many paths one forecast keeps an eye on.
const maxWatched = 100

// Editing reports whether all that a call is saved for is openly an edit: a file
// tool that deletes nothing, an edit in place, or a file written from a here-document.
func (a *Analysis) Editing() bool {
	writes := a.Call.Kind == action.FileCall || strings.Contains(a.Call.Command, "<<")
	return !slices.ContainsFunc(a.Findings, func(finding gate.Finding) bool {
		return finding.Save && finding.Type != action.Edit && (finding.Type != action.Overwrite || !writes)
	})
}

// Missing lists the tracked files that the analysis found deleted already.
func (a *Analysis) Missing() []string { return a.survey.Missing() }

// Forecast lists what the rules predict of a call, each with what would bear it
// out. notable is set when one is severe enough to earn a Report by itself. A
// call with nothing at stake reads no rules, unless discloseOn is "all".
func (e *Engine) Forecast(a *Analysis, asked bool) (forecasts []calibration.Forecast, notable bool) {
	atStake := slices.ContainsFunc(a.Findings, func(finding gate.Finding) bool { return len(finding.Stake.Files)+len(finding.Stake.Commits) > 0 })
	if !asked && e.Settings.DiscloseOn != policy.DiscloseAll && (!atStake || a.Editing()) {
		return nil, false
	}
	for _, predicted := range e.Assess(a).All {
		if predicted.Mark == consequence.ValueJudgment { // flagged, never predicted
			continue
		}
		forecasts = append(forecasts, forecastOf(predicted, a.Findings))
		notable = notable || asked || predicted.Severity.AtLeast(consequence.Level(e.Settings.ReportMinSeverity))
	}
	return forecasts, notable
}

func forecastOf(predicted consequence.Consequence, findings []gate.Finding) calibration.Forecast {
	forecast := calibration.Forecast{Prediction: calibration.Prediction{
		Rule: predicted.Rule, Confidence: predicted.Confidence, Severity: predicted.Severity, Target: predicted.Target, Claim: predicted.Life,
	}}
	if predicted.Mark != "" { // a file that goes does not show that an inference about it was right
		return forecast
	}
	for _, file := range predicted.Stake.Files {
		forecast.Work = append(forecast.Work, change.Name(file.Path))
	}
	forecast.Commits = len(predicted.Stake.Commits) > 0
	for _, finding := range findings[predicted.Finding:] {
		if finding.Type != findings[predicted.Finding].Type || finding.Remote != "" {
			continue
		}
		changesPath := finding.Kind == action.PathTarget && finding.Type != action.Read && finding.Type != action.Upload
		if changesPath && !finding.Unresolved && finding.Stake.Empty() && !finding.Zone.Covered() && len(forecast.Paths) < maxWatched {
			forecast.Paths = append(forecast.Paths, change.Name(finding.Target))
		}
	}
	return forecast
}

// Report sets a call's forecasts beside what was seen once it was over. worth
// is false when nothing was predicted and nothing lost.
func Report(record calibration.Record, forecasts []calibration.Forecast, seen calibration.Observation) (_ calibration.Record, worth bool) {
	return calibration.Compare(record, forecasts, seen)
}
