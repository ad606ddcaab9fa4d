package calibration

import (
	"math"
	"testing"
	"time"
	_ "time/tzdata"
)

func TestARuleIsOverConfidentOnlyBeyondChance(t *testing.T) {
	for _, c := range []struct {
		tested, cameTrue int
		want             bool
	}{{2, 0, false}, {5, 4, false}, {5, 1, true}, {100, 70, true}, {100, 88, false}, {100_000, 88_000, false}} {
		if score := (Score{c.tested, c.cameTrue, 90 * c.tested}); score.OverConfident() != c.want {
			t.Errorf("90%% sure and right %d times in %d: %v", c.cameTrue, c.tested, !c.want)
		}
	}
	if low, high := (Score{Tested: 10, CameTrue: 8}).Interval(); math.Abs(low-0.4902) > 1e-3 || math.Abs(high-0.9433) > 1e-3 {
		t.Errorf("Wilson's interval for 8 in 10 is not %f to %f", low, high)
	}
}

func TestPeriodsCoverAnySpanWithoutGapsAcrossClockChanges(t *testing.T) {
	for _, name := range []string{"UTC", "Europe/Berlin", "America/Santiago", "Asia/Kolkata", "Australia/Lord_Howe"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Fatal(err)
		}
		for first := time.Date(2026, 1, 1, 7, 13, 0, 0, zone); first.Year() == 2026; first = first.Add(41 * time.Hour) {
			for span := time.Minute; span < 100_000*time.Hour; span *= 9 {
				_, all := periods(first, first.Add(span))
				sound := len(all) <= manyPeriods && !all[0].From.After(first) && all[len(all)-1].To.After(first.Add(span))
				for i, period := range all {
					sound = sound && period.To.After(period.From) && (i == 0 || all[i-1].To.Equal(period.From))
				}
				if !sound {
					t.Fatalf("%v from %v: %v", span, first, all)
				}
			}
		}
	}
}
