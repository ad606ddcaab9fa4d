package recovery

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"heed/domain/action"
	"heed/domain/calibration"
	"heed/domain/change"
	"heed/domain/engine"
	"heed/domain/policy"
	"heed/domain/words"
	"heed/platform/vault"
	"heed/store/pending"
	"heed/store/reports"
	"heed/store/settings"
	"heed/store/snapshots"
)

// abandoned is how long a call stays open once its agent has fallen silent.
const abandoned = 6 * time.Hour

// After looks at what a call did. It returns the Report for the model, which is
// empty unless reportExecuted is set.
func (k *Keeper) After(call action.Call, failed bool) (report string, err error) {
	open, found := k.open.Take(call)
	if !found {
		return "", nil
	}
	eng, _ := k.heed.Engine(call, policy.Grants{}) // it is usable whatever is broken, and the hook reports that
	open.Record.Failed = failed
	record, err := k.close(open, eng.Settings, vault.Look{Elsewhere: func() (paths []string) {
		for _, file := range eng.Survey().Holdings(eng.Places.Covered()).Files {
			paths = append(paths, file.Path)
		}
		return paths
	}})
	k.tidy(eng.Settings, eng.Fault)
	if record == nil || !eng.Settings.ReportExecuted {
		return "", err
	}
	return k.forModel(*record), err
}

// Settle closes the calls of a turn that has ended without word of them, and
// those that other sessions have abandoned.
func (k *Keeper) Settle(agent, session string) (err error) {
	calls := append(k.open.TakeSession(agent, session), k.open.TakeOlder(time.Now().Add(-abandoned))...)
	current, fault := settings.Open(k.heed.Paths).Load()
	if fault != nil {
		current = policy.Defaults()
	}
	slices.SortFunc(calls, func(a, b pending.Call) int { return a.Record.Time.Compare(b.Record.Time) })
	for _, open := range calls {
		_, closeErr := k.close(open, current, vault.Look{Late: true, Running: !open.Undecided && time.Since(open.Record.Time) < abandoned})
		err = errors.Join(err, closeErr)
	}
	k.tidy(current, fault)
	return err
}

// tidy does nothing while a fault has the defaults standing in, which must not cut a larger store down.
func (k *Keeper) tidy(current policy.Settings, fault error) {
	if fault == nil {
		store := vault.Open(k.heed.Paths, current.Snapshots)
		_ = store.Store.Tidy(store.Limits, time.Now()) // the next call tries again
	}
}

// close stores a call's result and Report. The record is nil if it earned none.
func (k *Keeper) close(open pending.Call, current policy.Settings, look vault.Look) (*calibration.Record, error) {
	seen := calibration.Observation{Late: look.Late, Editing: open.Editing}
	for path, stamp := range open.Stamps {
		if stampOf(path) != stamp {
			seen.Changed = append(seen.Changed, path)
		}
	}
	slices.Sort(seen.Changed)
	store := vault.Open(k.heed.Paths, current.Snapshots)
	var err error
	if open.Record.Snapshot != "" {
		seen.Changes, seen.Watched, err = observe(store, open.Record, look)
	}
	if open.Undecided && look.Late && len(seen.Changes)+len(seen.Changed) == 0 {
		seen.Refused, open.Record.Answer = true, calibration.Refused // an agent says nothing of a call that its prompt stopped
	}
	record, worth := engine.Report(open.Record, open.Forecasts, seen)
	destroyed := record.Lost > 0 && !open.Editing
	if destroyed && record.Answer == "" || record.Outcome == calibration.Unpredicted && open.Blind {
		if err = errors.Join(err, store.Store.Raise(record.Snapshot)); k.Raised != nil {
			k.Raised()
		}
	}
	if !destroyed && (!worth || !open.Notable) {
		return nil, err
	}
	return &record, errors.Join(err, reports.Open(k.heed.Paths, current.ReportDir).Append(record))
}

func observe(store vault.Vault, record calibration.Record, look vault.Look) (changes []change.Change, watched bool, err error) {
	release, err := store.Store.Hold()
	if err != nil {
		return nil, false, err
	}
	defer release()
	snapshot, err := store.Store.Load(record.Project, record.Snapshot)
	switch {
	case errors.Is(err, snapshots.ErrNotFound):
		return nil, false, nil
	case err != nil:
		return nil, false, err
	case snapshot.Result != nil: // a restore came first, and looking now would show nothing
		changes, err = store.Changes(snapshot)
		return changes, err == nil, err
	}
	if changes, err = store.Observe(snapshot, look); err != nil {
		return nil, false, err
	}
	return changes, true, store.Store.SetResult(&snapshot, changes, look.Late)
}

func (k *Keeper) forModel(record calibration.Record) string {
	say := func(key string, args ...string) string { return k.heed.Words.Text(words.Say(key, args...)).EN }
	lines := []string{say("report.model.title", "outcome", say("report.outcome."+string(record.Outcome)))}
	for _, prediction := range record.Predictions {
		lines = append(lines, say("report.model.predicted", "claim", words.VisibleLine(prediction.Claim.EN),
			"percent", strconv.Itoa(int(calibration.Percent(prediction.Confidence)))))
	}
	for _, observed := range record.Observed {
		lines = append(lines, say("report.model.observed", "name", words.VisibleLine(observed.Name), "fate", say("report.fate."+string(observed.Fate))))
	}
	return strings.Join(append(lines, k.heed.Words.Text(record.Hint).EN), "\n")
}
