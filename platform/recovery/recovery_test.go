package recovery_test

import (
	"strings"
	"testing"

	"heed/domain/calibration"
	"heed/domain/policy"
	"heed/platform/recovery"
	"heed/platform/recovery/scene"
	"heed/store/reports"
)

func recorded(t *testing.T, s *scene.Scene) []calibration.Record {
	t.Helper()
	records, skipped, err := reports.Open(s.Heed.Paths, "").Latest(100, func(calibration.Record) bool { return true })
	if err != nil || skipped > 0 {
		t.Fatal(err, skipped)
	}
	return records
}

func alerts(s *scene.Scene) int {
	ids, _ := s.Vault().Store.Alerts()
	return len(ids)
}

func TestEachCallGetsItsOutcomeAndOnlySurprisesAlert(t *testing.T) {
	for _, c := range []struct {
		command, really string
		outcome         calibration.Outcome
		lost, alerts    int
	}{
		{"git reset --hard", "git reset --hard", calibration.Match, 2, 0},
		{"git reset --hard", "exit 1", calibration.FalseAlarm, 0, 0},
		{"rm -r drafts && false", "rm -r drafts && false", calibration.Match, 1, 0},
		{"git branch -D feature", "git branch -D feature", calibration.Match, 1, 0},
		{"rm notes.txt", "rm notes.txt", calibration.Match, 1, 1},
		{"make distclean", "git clean -fdx", calibration.Unpredicted, 3, 1},
		{"rm -r drafts; make distclean", "git clean -fdx", calibration.Unpredicted, 3, 1},
		{"git push --force origin main", "true", calibration.Unobserved, 0, 0},
		{"make", "true", "", 0, 0},
		{"sed -i s/a/b/ notes.txt", "echo other > notes.txt", "", 0, 0},
		{"cat > notes.txt <<EOF\nnew\nEOF", "echo new > notes.txt", "", 0, 0},
	} {
		t.Run(c.command+" as "+c.really, func(t *testing.T) {
			t.Parallel()
			s := scene.New(t, scene.Dirty)
			s.CallAs(c.command, c.really)
			var record calibration.Record
			if records := recorded(t, s); len(records) > 0 {
				record = records[0]
			}
			if record.Outcome != c.outcome || record.Lost != c.lost || record.Saved != c.lost || alerts(s) != c.alerts {
				t.Errorf("%d alerts and %+v", alerts(s), record)
			}
		})
	}
}

func TestACallThatNeverRanIsNoMatch(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	if err := s.Keeper.Refused(s.Judge("git reset --hard")); err != nil {
		t.Fatal(err)
	}
	eng, a := s.Judge("git clean -fd")
	if _, err := s.Keeper.Before(eng, a, recovery.LeftToAgent); err != nil {
		t.Fatal(err)
	}
	if err := s.Keeper.Settle("claude", "s"); err != nil {
		t.Fatal(err)
	}
	records := recorded(t, s)
	if len(records) != 2 || records[0].Outcome != calibration.Rejected || records[1].Outcome != calibration.Rejected {
		t.Errorf("%+v", records)
	}
}

func TestABackgroundJobIsObservedWhenTheTurnEnds(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	eng, a := s.Judge("make watch")
	id, err := s.Keeper.Before(eng, a, recovery.Unasked)
	s.CallAs("npm test", "true")
	s.Sh("rm notes.txt")
	if err != nil || s.Keeper.Settle("claude", "s") != nil || alerts(s) != 1 || s.Undo().Snapshot.ID != id {
		t.Errorf("%v, %d alerts", err, alerts(s))
	}
}

func TestUndoWorksWhenTheAgentDiedDuringTheCall(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	before := s.Work()
	eng, a := s.Judge("make distclean")
	if _, err := s.Keeper.Before(eng, a, recovery.Unasked); err != nil {
		t.Fatal(err)
	}
	s.Sh("git clean -qfdx")
	if s.Undo(); s.Work() != before {
		t.Errorf("the work is now\n%s", s.Work())
	}
}

func TestRunningWithoutABackupStoresNoneOfWhatWasNamed(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	eng, a := s.Judge("rm -r drafts && make")
	if _, err := s.Keeper.Before(eng, a, recovery.RunOnly); err != nil {
		t.Fatal(err)
	}
	s.Sh("rm -r drafts notes.txt; ! grep -r 'launch plan' ../.local")
	if _, err := s.Keeper.After(a.Call, false); err != nil {
		t.Fatal(err)
	}
	if record := recorded(t, s)[0]; record.Lost != 2 || record.Saved != 1 || record.Hint.Key != "report.hint.partly" {
		t.Errorf("%+v", record)
	}
}

func TestTheModelHearsAReportOnlyIfThatIsSet(t *testing.T) {
	for _, set := range []bool{false, true} {
		s := scene.New(t, scene.Dirty)
		s.Set(func(settings *policy.Settings) { settings.ReportExecuted = set })
		eng, a := s.Judge("rm notes.txt")
		id, _ := s.Keeper.Before(eng, a, recovery.Unasked)
		s.Sh("rm notes.txt")
		report, err := s.Keeper.After(a.Call, false)
		if told := strings.Contains(report, "notes.txt: Deleted") && strings.Contains(report, "snapshots restore "+id); err != nil || told != set || !set && report != "" {
			t.Errorf("with reportExecuted %v: %q, %v", set, report, err)
		}
	}
}

func TestRecordsHoldNoSecretAndNoContent(t *testing.T) {
	s := scene.New(t, scene.Dirty)
	const token = "ghp_0123456789abcdefghijABCDEFGHIJ012345"
	eng, a := s.Judge("GITHUB_TOKEN=" + token + " make distclean; rm -r drafts; cat > notes.txt <<EOF\nprivate thought\nEOF")
	if _, err := s.Keeper.Before(eng, a, recovery.BackUp); err != nil {
		t.Fatal(err)
	}
	const leaks = "! grep -rE '" + token + "|private thought|launch plan|local-shop' ../.local/state ../.local/share/heed/snapshots/projects"
	s.Sh(leaks)
	s.Sh("git clean -qfdx")
	if _, err := s.Keeper.After(a.Call, false); err != nil || len(recorded(t, s)) != 1 {
		t.Fatal(err)
	}
	s.Sh(leaks)
}
