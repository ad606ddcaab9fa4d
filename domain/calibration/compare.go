package calibration

import (
	"slices"
	"strconv"

	"heed/domain/change"
	"heed/domain/words"
)

// Forecast is a prediction and what would bear it out. With none of Work,
// Commits and Paths, nothing on this machine can.
type Forecast struct {
	Prediction
	// Work and Commits are the only-copy files and commits said to be at stake.
	Work    []change.Name `json:"work,omitempty"`
	Commits bool          `json:"commits,omitempty"`
	// Paths are said to change in any way.
	Paths []change.Name `json:"paths,omitempty"`
}

// Observation is what was seen once a call was over.
type Observation struct {
	// Refused is set when the call never ran, and Late when its end was never announced.
	Refused, Late bool
	// Watched is set when the only-copy work was listed before and looked at after.
	Watched bool
	Changes []change.Change
	// Changed are those of the forecasts' Paths that are not as they were.
	Changed []change.Name
	// Editing is set for a call that is openly an edit. What it replaces is no surprise.
	Editing bool
}

// Compare fills a record in. worth is false when nothing was predicted and nothing lost.
func Compare(record Record, forecasts []Forecast, seen Observation) (_ Record, worth bool) {
	changes := change.Distinct(seen.Changes)
	foreseen := make([]bool, len(changes))
	for _, forecast := range forecasts {
		forecast.Outcome = judge(forecast, seen, changes, foreseen)
		record.Predictions = append(record.Predictions, forecast.Prediction)
	}
	surprise := false
	for i, one := range changes {
		surprise = surprise || one.Fate.Lost() && !foreseen[i] && !seen.Editing
		if len(record.Observed) < MaxObserved {
			record.Observed = append(record.Observed, Observed{one.Subject, one.Fate, string(one.Name), foreseen[i]})
		}
	}
	for _, path := range seen.Changed {
		if len(record.Observed) < MaxObserved && !slices.ContainsFunc(changes, func(one change.Change) bool { return one.Name == path }) {
			record.Observed = append(record.Observed, Observed{change.File, change.Edited, string(path), true})
		}
	}
	tally := change.Count(changes)
	record.Lost, record.Saved = tally.Lost, tally.Lost-tally.Unsaved
	record.Outcome = overall(record.Predictions, seen, surprise)
	record.Hint = hint(record)
	return record, len(forecasts) > 0 || surprise
}

func judge(forecast Forecast, seen Observation, changes []change.Change, foreseen []bool) Outcome {
	work := make(map[change.Name]bool, len(forecast.Work))
	for _, path := range forecast.Work {
		work[path] = true
	}
	came := slices.ContainsFunc(forecast.Paths, func(path change.Name) bool { return slices.Contains(seen.Changed, path) })
	for i, one := range changes {
		inGit := one.Subject != change.File && one.Subject != change.Staged
		if one.Fate.Taken() && (work[one.Name] || forecast.Commits && inGit) {
			came, foreseen[i] = true, true
		}
	}
	switch {
	case seen.Refused:
		return Rejected
	case seen.Late:
		return Unobserved
	case came:
		return Match
	case len(forecast.Paths) > 0 || seen.Watched && (len(forecast.Work) > 0 || forecast.Commits):
		return FalseAlarm
	}
	return Unobserved
}

func overall(predictions []Prediction, seen Observation, surprise bool) Outcome {
	if seen.Refused {
		return Rejected
	}
	if surprise && !seen.Late {
		return Unpredicted
	}
	for _, outcome := range [...]Outcome{Match, FalseAlarm} {
		if slices.ContainsFunc(predictions, func(one Prediction) bool { return one.Outcome == outcome }) {
			return outcome
		}
	}
	return Unobserved
}

func hint(record Record) words.Phrase {
	switch {
	case record.Saved > 0 && record.Saved == record.Lost:
		return words.Say("report.hint.restore", "snapshot", record.Snapshot)
	case record.Saved > 0:
		return words.Say("report.hint.partly", "snapshot", record.Snapshot, "count", strconv.Itoa(record.Lost-record.Saved))
	case record.Lost > 0:
		return words.Say("report.hint.unsaved")
	case record.Outcome == Match:
		return words.Say("report.hint.changed")
	case record.Outcome == Unobserved:
		return words.Say("report.hint.unobserved")
	}
	return words.Say("report.hint.nothing")
}
