// Package recovery is the hook's part in undo and Reports: it saves before a
// call, and afterwards sets what happened beside what was predicted.
package recovery

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"time"

	"heed/domain/action"
	"heed/domain/calibration"
	"heed/domain/change"
	"heed/domain/engine"
	"heed/domain/gate"
	"heed/domain/secret"
	"heed/domain/words"
	"heed/platform/assembly"
	"heed/platform/vault"
	"heed/store/pending"
	"heed/store/reports"
	"heed/store/snapshots"
)

// Consent says on whose word a call runs.
type Consent int

// The consents.
const (
	// Unasked is a call that Heed had no objection to.
	Unasked Consent = iota
	// BackUp is a call that the person approved, to be saved for first.
	BackUp
	// RunOnly is a call that they approved without a backup of what the Preview named.
	RunOnly
	// LeftToAgent is a call that the agent's own prompt may still stop.
	LeftToAgent
)

// Keeper saves before calls and reports on them after.
type Keeper struct {
	// Raised is called when a loss awaits the person's attention in the window. It may be nil.
	Raised func()

	heed *assembly.Heed
	open pending.Store
}

// New touches nothing.
func New(heed *assembly.Heed) *Keeper { return &Keeper{heed: heed, open: pending.Open(heed.Paths)} }

// Before saves what a call could take and notes what is predicted of it. It
// returns the snapshot's ID, if it made one. An error means that only-copy work
// could not be saved, so the call must not run unasked.
func (k *Keeper) Before(eng *engine.Engine, a *engine.Analysis, consent Consent) (id string, err error) {
	open := pending.Call{Record: recordOf(eng, a), Editing: a.Editing(), Undecided: consent == LeftToAgent}
	if consent != Unasked {
		open.Record.Answer = calibration.Approved
	}
	if a.Save || slices.ContainsFunc(a.Findings, func(finding gate.Finding) bool { return finding.Save }) {
		snapshot, err := k.save(eng, a, consent)
		if err != nil && consent != RunOnly {
			return "", err
		}
		open.Record.Snapshot, open.Blind = snapshot.ID, len(snapshot.Roots) > 0
	}
	open.Forecasts, open.Notable = eng.Forecast(a, consent != Unasked)
	for i, forecast := range open.Forecasts {
		open.Forecasts[i].Prediction = reports.WithoutSecrets(forecast.Prediction)
		for _, path := range forecast.Paths {
			if open.Stamps == nil {
				open.Stamps = map[change.Name]snapshots.Stamp{}
			}
			open.Stamps[path] = stampOf(path)
		}
	}
	if open.Record.Snapshot != "" || open.Notable {
		_ = k.open.Put(a.Call, open) // that costs a Report, and undo works without it
	}
	return open.Record.Snapshot, nil
}

// projectOf is where a call's snapshot and Report are filed.
func projectOf(eng *engine.Engine, a *engine.Analysis) string {
	return cmp.Or(eng.Places.Project, eng.Places.Expand(a.Call.Cwd, ""))
}

func recordOf(eng *engine.Engine, a *engine.Analysis) calibration.Record {
	return calibration.Record{
		Time: time.Now().UTC(), Agent: a.Call.Agent, Session: a.Call.Session, Project: projectOf(eng, a), Summary: secret.Summary(a.Call.Summary()),
	}
}

func stampOf(path change.Name) snapshots.Stamp {
	if info, err := os.Lstat(string(path)); err == nil {
		return snapshots.StampOf(info)
	}
	return snapshots.Stamp{}
}

func (k *Keeper) save(eng *engine.Engine, a *engine.Analysis, consent Consent) (snapshots.Snapshot, error) {
	request := vault.Request{Holdings: eng.Holdings(a), Needed: map[string]bool{}, Declined: map[string]bool{}}
	if len(request.Holdings.Files)+len(request.Holdings.Repositories) == 0 {
		return snapshots.Snapshot{}, nil
	}
	request.Snapshot = snapshots.Snapshot{
		Kind: snapshots.Routine, Project: change.Name(projectOf(eng, a)), Agent: a.Call.Agent,
		Summary: secret.Summary(a.Call.Summary()), FileTool: a.Call.Kind == action.FileCall,
	}
	for _, finding := range a.Findings {
		request.Snapshot.Pushes = request.Snapshot.Pushes || finding.Type == action.ForcePush
		request.NeedsHistory = request.NeedsHistory || len(finding.Stake.Commits) > 0 && consent != RunOnly
		for _, file := range finding.Stake.Files {
			if consent != RunOnly {
				request.Needed[file.Path] = !file.Minor()
			} else if finding.Verdict == gate.Ask {
				request.Declined[file.Path] = true
			}
		}
	}
	request.Snapshot.Swept, request.Snapshot.Missing = swept(a, request.Holdings.Roots)
	if consent == BackUp || consent == LeftToAgent {
		request.Snapshot.Kind = snapshots.Approved
	} else if len(request.Declined) > 0 {
		request.Snapshot.Kind = snapshots.Declined
	}
	store := vault.Open(k.heed.Paths, eng.Settings.Snapshots)
	snapshot, err := store.Save(request)
	if err == nil && store.Store.Usage().Bytes > store.Limits.Total {
		k.tidy(eng.Settings, eng.Fault)
	}
	return snapshot, err
}

// swept says where a call may delete committed files, and which were gone before it.
func swept(a *engine.Analysis, roots []string) (folders, missing []change.Name) {
	const most = 200 // beyond it, they are left to git
	for _, root := range roots {
		folders = append(folders, change.Name(root))
	}
	for _, finding := range a.Findings {
		if len(roots) == 0 && finding.Type == action.Delete && finding.Sweep && finding.Zone.Covered() && len(folders) < most {
			folders = append(folders, change.Name(finding.Target))
		}
	}
	gone := a.Missing()
	if len(folders) == 0 || len(gone) > most {
		return nil, nil
	}
	for _, path := range gone {
		missing = append(missing, change.Name(path))
	}
	return folders, missing
}

// Refused records the predictions about a call that never ran.
func (k *Keeper) Refused(eng *engine.Engine, a *engine.Analysis) error {
	k.open.Take(a.Call) // it may have been let through at an earlier moment
	forecasts, _ := eng.Forecast(a, true)
	record := recordOf(eng, a)
	if a.Verdict != gate.Deny {
		record.Answer = calibration.Refused
	}
	record, worth := engine.Report(record, forecasts, calibration.Observation{Refused: true})
	if !worth {
		return nil
	}
	return reports.Open(k.heed.Paths, eng.Settings.ReportDir).Append(record)
}

// Explain says in people's words why Before failed.
func (k *Keeper) Explain(err error) words.Phrase {
	gap, isGap := errors.AsType[*vault.GapError](err)
	switch {
	case isGap && gap.Gap == snapshots.Unreadable:
		return words.Say("report.unsaved.unreadable", "path", gap.Path)
	case isGap:
		return words.Say("report.unsaved.large", "path", gap.Path, "size", words.Size(gap.Size))
	}
	return words.Say("report.unsaved.store", "cause", err.Error())
}
