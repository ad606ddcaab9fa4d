package calibration

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"
)

// Counts has a number for each of Outcomes.
type Counts [len(Outcomes)]int

// Total adds them up.
func (c Counts) Total() (total int) {
	for _, count := range c {
		total += count
	}
	return total
}

// Of returns one outcome's number.
func (c Counts) Of(outcome Outcome) int { return c[outcome.Index()] }

// Score is how a set of predictions did, of those that were put to the test.
type Score struct {
	Tested, CameTrue int
	percentSum       int
}

func (s *Score) add(claim Claim) {
	s.Tested, s.percentSum = s.Tested+1, s.percentSum+int(claim.Percent)
	if claim.Outcome == matchIndex {
		s.CameTrue++
	}
}

// Stated is the mean confidence, from 0 to 1.
func (s Score) Stated() float64 { return float64(s.percentSum) / float64(100*max(1, s.Tested)) }

// Actual is the share that came true.
func (s Score) Actual() float64 { return float64(s.CameTrue) / float64(max(1, s.Tested)) }

// Interval is Wilson's 95% interval for Actual, which stays honest for small samples.
func (s Score) Interval() (low, high float64) {
	if s.Tested == 0 {
		return 0, 1
	}
	const z = 1.96
	n, share := float64(s.Tested), s.Actual()
	centre, spread := share+z*z/(2*n), z*math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	return max(0, (centre-spread)/(1+z*z/n)), min(1, (centre+spread)/(1+z*z/n))
}

// EnoughCases is the fewest that a rule is judged on.
const EnoughCases = 5

// RuleScore is one rule's record.
type RuleScore struct {
	Rule string
	Score
	// Fired counts its predictions, Asked those that were put to the person, and Approved those they let run.
	Fired, Asked, Approved int
}

// OverConfident reports whether the predictions are wrong more often than chance
// explains, and by enough to matter.
func (s Score) OverConfident() bool {
	const margin = 0.05
	_, high := s.Interval()
	return s.Tested >= EnoughCases && s.Stated() > high && s.Stated()-s.Actual() > margin
}

// AlwaysApproved reports whether asking about the rule has never changed anything.
func (r RuleScore) AlwaysApproved() bool { return r.Asked >= EnoughCases && r.Approved == r.Asked }

// Summary is everything the Reports page draws.
type Summary struct {
	Outcomes Counts
	// Caught counts the destroyed things that had been saved.
	Caught int
	Step   Step
	// Periods follow each other without gaps, oldest first.
	Periods []Period
	Bands   [Bands]Score
	// Rules has the ones that need attention first, then the busiest.
	Rules []RuleScore
}

// Tested counts the predictions that were put to the test, and those that came true.
func (s Summary) Tested() (tested, cameTrue int) {
	for _, band := range s.Bands {
		tested, cameTrue = tested+band.Tested, cameTrue+band.CameTrue
	}
	return tested, cameTrue
}

// Summarize scans the records that pass a filter. Days begin as they do in now's zone.
func (t Table) Summarize(filter Filter, now time.Time) Summary {
	first, last, count := t.extent(filter)
	var summary Summary
	if count == 0 {
		return summary
	}
	if !filter.From.IsZero() { // the range that was asked for, even where it is empty
		first, last = filter.From.Unix(), max(last, min(now.Unix(), cmp.Or(filter.To, now).Unix()-1))
	}
	summary.Step, summary.Periods = periods(time.Unix(first, 0).In(now.Location()), time.Unix(last, 0))
	starts := make([]int64, len(summary.Periods), len(summary.Periods)+1)
	for i, period := range summary.Periods {
		starts[i] = period.From.Unix()
	}
	starts = append(starts, math.MaxInt64)
	rules, period := map[string]*RuleScore{}, 0
	for _, block := range t {
		sieve, possible := filter.in(block)
		if !possible {
			continue
		}
		scores := make([]*RuleScore, len(block.Names))
		sieve.each(block, func(_ int, row *Row, claims []Claim) {
			if int64(row.Time) < starts[period] || int64(row.Time) >= starts[period+1] {
				period, _ = slices.BinarySearch(starts, int64(row.Time)+1)
				period = max(0, period-1)
			}
			summary.Outcomes[row.Outcome]++
			summary.Periods[period].Counts[row.Outcome]++
			summary.Caught += int(row.Saved)
			for _, claim := range claims {
				if !sieve.passesClaim(claim) {
					continue
				}
				if name := block.Names[claim.Rule]; scores[claim.Rule] == nil {
					rules[name] = cmp.Or(rules[name], &RuleScore{Rule: name})
					scores[claim.Rule] = rules[name]
				}
				summary.count(scores[claim.Rule], row, claim)
			}
		})
	}
	summary.Rules = ranked(rules)
	return summary
}

func (s *Summary) count(rule *RuleScore, row *Row, claim Claim) {
	if rule.Fired++; row.Asked {
		rule.Asked++
	}
	if row.Approved {
		rule.Approved++
	}
	if claim.tested() {
		rule.add(claim)
		s.Bands[BandOf(claim.Percent)-1].add(claim)
	}
}

func (t Table) extent(filter Filter) (first, last int64, count int) {
	first, last = math.MaxInt64, math.MinInt64
	for _, block := range t {
		if sieve, possible := filter.in(block); possible {
			sieve.each(block, func(_ int, row *Row, _ []Claim) {
				first, last, count = min(first, int64(row.Time)), max(last, int64(row.Time)), count+1
			})
		}
	}
	return first, last, count
}

func ranked(rules map[string]*RuleScore) (scores []RuleScore) {
	for _, score := range rules {
		scores = append(scores, *score)
	}
	urgency := func(score RuleScore) int {
		switch {
		case score.OverConfident():
			return 0
		case score.AlwaysApproved():
			return 1
		}
		return 2
	}
	slices.SortFunc(scores, func(a, b RuleScore) int {
		return cmp.Or(cmp.Compare(urgency(a), urgency(b)), cmp.Compare(b.Fired, a.Fired), strings.Compare(a.Rule, b.Rule))
	})
	return scores
}
