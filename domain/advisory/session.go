package advisory

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"time"

	"heed/domain/action"
)

// Limits on what one session remembers. Past them the oldest is forgotten.
const (
	maxEpisodes = 64
	maxWatched  = 256
)

// Session is what one agent session has met and been told.
type Session struct {
	// Advised lists the families that the model has heard about.
	Advised  []string  `json:"advised,omitempty"`
	Episodes []Episode `json:"episodes,omitempty"`
	// Failures counts those that enforceAfter applies to, and Spent the denials
	// since a watched call last succeeded.
	Failures int `json:"failures,omitempty"`
	Spent    int `json:"spent,omitempty"`
}

// Episode is a record and the calls seen to fail that way, by CallKey.
type Episode struct {
	Record  Record   `json:"record"`
	Watched []string `json:"watched,omitempty"`
}

// Digest names some texts in a way that gives none of them away.
func Digest(texts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00")))
	return hex.EncodeToString(sum[:8])
}

// CallKey identifies a call by its tool and canonical arguments.
func CallKey(call action.Call) string { return Digest(call.Tool, call.Input) }

// SessionKey identifies a call's agent session. Without an id, the folder stands in.
func SessionKey(call action.Call) string {
	if call.Session == "" {
		return Digest(call.Agent, "", call.Cwd)
	}
	return Digest(call.Agent, call.Session)
}

// Observe counts a failure, given as a record of its own with Last set. It
// returns the record as it now stands, and whether to tell the model.
func (s *Session) Observe(call action.Call, seen Record) (record Record, tell bool) {
	seen.ID = Digest(SessionKey(call), seen.Family, seen.Case, seen.Folder, string(seen.Withheld))
	seen.First, seen.Count = seen.Last, 1
	episode := Episode{}
	if index := slices.IndexFunc(s.Episodes, func(e Episode) bool { return e.Record.ID == seen.ID }); index >= 0 {
		episode = s.Episodes[index]
		seen.First, seen.Count, seen.Denials = episode.Record.First, episode.Record.Count+1, episode.Record.Denials
		s.Episodes = slices.Delete(s.Episodes, index, index+1)
	}
	episode.Record = seen
	if key := CallKey(call); !slices.Contains(episode.Watched, key) {
		episode.Watched = keepLatest(append(episode.Watched, key), maxWatched)
	}
	s.Episodes = keepLatest(append(s.Episodes, episode), maxEpisodes)
	if seen.Enforced {
		s.Failures++
	}
	if tell = seen.Withheld == "" && !slices.Contains(s.Advised, seen.Family); tell {
		s.Advised = append(s.Advised, seen.Family)
	}
	return seen, tell
}

func keepLatest[T any](list []T, limit int) []T { return list[max(0, len(list)-limit):] }

// Succeed stops watching a call in every family, re-arms the denials if it was
// one they applied to, and returns the records that have thereby cleared.
// An agent may give no exit status, so a call whose output still holds the line has not succeeded.
func (s *Session) Succeed(call action.Call, output string, now time.Time) (cleared []Record) {
	key := CallKey(call)
	for i := range s.Episodes {
		episode := &s.Episodes[i]
		index := slices.Index(episode.Watched, key)
		if index < 0 || strings.Contains(output, episode.Record.Line) {
			continue
		}
		episode.Watched = slices.Delete(episode.Watched, index, index+1)
		episode.Record.Cleared = now
		if episode.Record.Enforced {
			s.Spent = 0
		}
		cleared = append(cleared, episode.Record)
	}
	return cleared
}

// Deny spends a denial on a call that has been watched failing, once the
// session has failed enforceAfter times and while the budget lasts.
func (s *Session) Deny(call action.Call, enforceAfter, maxDenials int) (record Record, denied bool) {
	if enforceAfter <= 0 || s.Failures < enforceAfter || s.Spent >= maxDenials {
		return Record{}, false
	}
	key := CallKey(call)
	for i := range slices.Backward(s.Episodes) {
		if episode := &s.Episodes[i]; episode.Record.Enforced && slices.Contains(episode.Watched, key) {
			s.Spent++
			episode.Record.Denials++
			return episode.Record, true
		}
	}
	return Record{}, false
}
