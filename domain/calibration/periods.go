package calibration

import "time"

// Step is the length of a chart's periods.
type Step int

// The steps, from the shortest.
const (
	Hour Step = iota
	Day
	Week
	Month
	Year
)

// Period is one bar of the chart of outcomes over time.
type Period struct {
	From, To time.Time
	Counts   Counts
}

// A chart has at least fewPeriods, and takes a longer step past manyPeriods.
const (
	fewPeriods  = 12
	manyPeriods = 62
)

// periods covers first to last with the shortest step that keeps them few, in first's zone.
func periods(first, last time.Time) (step Step, all []Period) {
	for step = Hour; ; step++ {
		all = all[:0]
		for from := step.start(first); !from.After(last) && (len(all) <= manyPeriods || step == Year); from = all[len(all)-1].To {
			all = append(all, Period{From: from, To: step.after(from)})
		}
		if len(all) <= manyPeriods || step == Year {
			break
		}
	}
	for step == Hour && len(all) < fewPeriods {
		all = append([]Period{{From: all[0].From.Add(-time.Hour), To: all[0].From}}, all...)
	}
	return step, all
}

func (s Step) start(at time.Time) time.Time {
	year, month, day := at.Date()
	switch s {
	case Hour:
		return at.Add(-time.Duration(at.Minute()*60+at.Second()) * time.Second)
	case Week:
		day -= (int(at.Weekday()) + 6) % 7 // Monday
	case Month:
		day = 1
	case Year:
		month, day = time.January, 1
	}
	return time.Date(year, month, day, 0, 0, 0, 0, at.Location())
}

func (s Step) after(start time.Time) time.Time {
	if s == Hour {
		return start.Add(time.Hour)
	}
	// Well into the next period and back to its start, since days are not all of one length.
	hours := [...]time.Duration{Day: 36, Week: 8 * 24, Month: 45 * 24, Year: 400 * 24}
	return s.start(start.Add(hours[s] * time.Hour))
}
