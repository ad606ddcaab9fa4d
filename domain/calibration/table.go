package calibration

import (
	"iter"
	"math"
	"slices"
	"strings"
	"time"
)

// Block holds what filters and charts need of a run of records, in about 24
// bytes each and without pointers, so that a million are scanned in milliseconds.
// The run must be short enough for its names and claims to be numbered in 16 bits.
type Block struct {
	// Names are the projects, agents and rules that rows and claims number.
	Names  []string
	Rows   []Row
	Claims []Claim
	// Skipped counts the lines that were not records.
	Skipped int

	numbers map[string]uint16
}

// Row is one record, or one decision of the journal.
type Row struct {
	// Time is in seconds since 1970, and Offset says where in its block's text the record starts.
	Time           uint32
	Offset         uint32
	Project, Agent uint16
	Saved          uint16
	// ClaimsEnd is where the row's claims end, and the next row's begin.
	ClaimsEnd uint16
	// Outcome is an index into Outcomes.
	Outcome         uint8
	Asked, Approved bool
}

// Claim is one prediction.
type Claim struct {
	Rule             uint16
	Percent, Outcome uint8
}

// Number returns a name's number, giving it one if need be. It keeps a copy of the name.
func (b *Block) Number(name string) uint16 {
	number, known := b.numbers[name]
	if !known {
		if b.numbers == nil {
			b.numbers = map[string]uint16{}
		}
		number, b.Names = uint16(len(b.Names)), append(b.Names, strings.Clone(name))
		b.numbers[b.Names[number]] = number
	}
	return number
}

// Index returns an outcome's place in Outcomes, or -1.
func (o Outcome) Index() int { return slices.Index(Outcomes[:], o) }

// Percent is a confidence as claims hold it.
func Percent(confidence float64) uint8 { return uint8(math.Round(100 * min(1, max(0, confidence)))) }

// Table is blocks, newest first.
type Table []*Block

// Place is where a row is in a table.
type Place struct{ Block, Row uint32 }

// Bands is how many ranges confidence is divided into.
const Bands = 10

// BandOf numbers a confidence's range from 1. The last includes 100%.
func BandOf(percent uint8) int { return min(Bands, int(percent)/(100/Bands)+1) }

// Filter picks records. What is left zero does not filter.
type Filter struct {
	Project, Agent, Rule string
	Outcome              Outcome
	// From is included and To is not.
	From, To time.Time
	// Band picks the records with a prediction in that range of confidence that was put to the test.
	Band int
}

// Within narrows the filter's dates to those it shares with a period.
func (f *Filter) Within(period Period) {
	if period.From.After(f.From) {
		f.From = period.From
	}
	if f.To.IsZero() || period.To.Before(f.To) {
		f.To = period.To
	}
}

// anyName stands for a filter left zero.
const anyName = -1

// sieve is a filter in one block's numbers.
type sieve struct {
	project, agent, rule, outcome int64
	from, to                      int64
	band                          int
}

func (f Filter) in(block *Block) (s sieve, possible bool) {
	possible = true
	number := func(name string) int64 {
		if name == "" {
			return anyName
		}
		index := slices.Index(block.Names, name)
		possible = possible && index >= 0
		return int64(index)
	}
	s = sieve{number(f.Project), number(f.Agent), number(f.Rule), int64(f.Outcome.Index()), math.MinInt64, math.MaxInt64, f.Band}
	if !f.From.IsZero() {
		s.from = f.From.Unix()
	}
	if !f.To.IsZero() {
		s.to = f.To.Unix()
	}
	return s, possible
}

func (s *sieve) passesRow(row *Row) bool {
	return int64(row.Time) >= s.from && int64(row.Time) < s.to && (s.project == anyName || s.project == int64(row.Project)) &&
		(s.agent == anyName || s.agent == int64(row.Agent)) && (s.outcome == anyName || s.outcome == int64(row.Outcome))
}

func (s *sieve) passesClaim(claim Claim) bool {
	return (s.rule == anyName || s.rule == int64(claim.Rule)) && (s.band == 0 || claim.tested() && s.band == BandOf(claim.Percent))
}

// The places in Outcomes of the two that test a prediction.
const (
	matchIndex = iota
	falseAlarmIndex
)

func (c Claim) tested() bool { return c.Outcome <= falseAlarmIndex }

// each visits a block's rows that pass, newest first, with all their claims.
func (s *sieve) each(block *Block, visit func(index int, row *Row, claims []Claim)) {
	for i := len(block.Rows) - 1; i >= 0; i-- {
		row := &block.Rows[i]
		if !s.passesRow(row) {
			continue
		}
		var start uint16
		if i > 0 {
			start = block.Rows[i-1].ClaimsEnd
		}
		if claims := block.Claims[start:row.ClaimsEnd]; s.rule == anyName && s.band == 0 || slices.ContainsFunc(claims, s.passesClaim) {
			visit(i, row, claims)
		}
	}
}

// Places yields where the records that pass a filter are, newest first.
func (t Table) Places(filter Filter) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		wanted := true
		for b := 0; b < len(t) && wanted; b++ {
			if sieve, possible := filter.in(t[b]); possible {
				sieve.each(t[b], func(index int, _ *Row, _ []Claim) { wanted = wanted && yield(Place{uint32(b), uint32(index)}) })
			}
		}
	}
}

// Stretch is the part of some places that follows the first skip, and is at most limit long.
func Stretch(places iter.Seq[Place], skip, limit int) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		passed := 0
		for place := range places {
			if passed++; passed > skip && (passed-skip > limit || !yield(place)) {
				return
			}
		}
	}
}

// Count is how many records pass a filter.
func (t Table) Count(filter Filter) int {
	_, _, count := t.extent(filter)
	return count
}

// Calls counts the journal's rows that pass a filter's project, agent and dates.
func (t Table) Calls(filter Filter) (seen, asked int) {
	filter.Rule, filter.Outcome, filter.Band = "", "", 0
	for _, block := range t {
		if sieve, possible := filter.in(block); possible {
			sieve.each(block, func(_ int, row *Row, _ []Claim) {
				if seen++; row.Asked {
					asked++
				}
			})
		}
	}
	return seen, asked
}

// Choices are the values that a filter can take, each in order.
type Choices struct{ Projects, Agents, Rules []string }

// Choices lists the names in use.
func (t Table) Choices() (choices Choices) {
	for _, block := range t {
		used := make([][3]bool, len(block.Names))
		for i := range block.Rows {
			used[block.Rows[i].Project][0], used[block.Rows[i].Agent][1] = true, true
		}
		for _, claim := range block.Claims {
			used[claim.Rule][2] = true
		}
		for number, name := range block.Names {
			for kind, list := range [...]*[]string{&choices.Projects, &choices.Agents, &choices.Rules} {
				if at, found := slices.BinarySearch(*list, name); used[number][kind] && !found && name != "" {
					*list = slices.Insert(*list, at, name)
				}
			}
		}
	}
	return choices
}

// Size counts the rows and the lines that were skipped.
func (t Table) Size() (rows, skipped int) {
	for _, block := range t {
		rows, skipped = rows+len(block.Rows), skipped+block.Skipped
	}
	return rows, skipped
}
