package sessions

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// IDLength is how much of a call's key a person types.
const IDLength = 8

// RefusalLife is how long a refused call can be approved, and then how long the approval waits for it.
const RefusalLife = 24 * time.Hour

// Refusal is a call that nobody could be asked about.
type Refusal struct {
	// Key names the call: its agent, its folder and what it does.
	Key     string    `json:"key"`
	Time    time.Time `json:"time"`
	Agent   string    `json:"agent"`
	Project string    `json:"project"`
	// Summary is the whole call and Preview the question as text, both without secrets.
	Summary string `json:"summary"`
	Preview string `json:"preview"`
	// Stake is what was at stake, so that an approval covers no more than was shown.
	Stake    []string `json:"stake"`
	Approved bool     `json:"approved"`
}

// ID is what the person gives to heedctl approve.
func (r Refusal) ID() string { return r.Key[:min(IDLength, len(r.Key))] }

func (s Store) refusalPath(id string) string { return filepath.Join(s.folder, "refused-"+id+".json") }

// Refuse stores a refusal, in place of an earlier one of the same call.
func (s Store) Refuse(refusal Refusal) error { return write(s.refusalPath(refusal.ID()), refusal) }

// Refusal returns the refused call with an id.
func (s Store) Refusal(id string, now time.Time) (Refusal, error) {
	id = strings.ToLower(strings.TrimSpace(id))
	if len(id) != IDLength || strings.Trim(id, "0123456789abcdef") != "" {
		return Refusal{}, fmt.Errorf("%q is not an id: one has %d letters and digits", id, IDLength)
	}
	refusal, err := read[Refusal](s.refusalPath(id))
	if errors.Is(err, fs.ErrNotExist) || err == nil && now.Sub(refusal.Time) > RefusalLife {
		return Refusal{}, fmt.Errorf("no refused call has the id %s: it has been let through already, or is more than a day old", id)
	}
	return refusal, err
}

// Refusals lists the calls that can still be approved, newest first.
func (s Store) Refusals(now time.Time) (all []Refusal) {
	entries, _ := os.ReadDir(s.folder) // with no folder there are none
	for _, entry := range entries {
		id := strings.TrimSuffix(strings.TrimPrefix(entry.Name(), "refused-"), ".json")
		if refusal, err := s.Refusal(id, now); err == nil {
			all = append(all, refusal)
		}
	}
	slices.SortFunc(all, func(a, b Refusal) int { return b.Time.Compare(a.Time) })
	return all
}

// Approve lets the call through once, as it stood when the person was shown it.
func (s Store) Approve(shown Refusal, now time.Time) error {
	shown.Approved, shown.Time = true, now
	return s.Refuse(shown)
}

// TakeApproval returns the approval of a call once.
func (s Store) TakeApproval(key string, now time.Time) (Refusal, bool) {
	refusal, err := s.Refusal(Refusal{Key: key}.ID(), now)
	if err != nil || refusal.Key != key || !refusal.Approved || os.Remove(s.refusalPath(refusal.ID())) != nil {
		return Refusal{}, false
	}
	return refusal, true
}
