package policy

import (
	"maps"
	"slices"
	"time"
)

// The limits of the settings that the window offers as a range.
const (
	MaxAttentionBudget = 10
	MaxAnswerTimeout   = 24 * time.Hour
)

// InvalidError is a setting whose value Heed cannot act on.
type InvalidError struct {
	// Key is the setting's path, such as "snapshots.maxDays".
	Key string
	// Want completes the sentence "it must be".
	Want string
}

func (e *InvalidError) Error() string { return e.Key + " must be " + e.Want }

// Validate returns an *InvalidError for the first value that is out of range.
func (s Settings) Validate() error {
	const terabyte, century = 1_000_000, 36_500
	for _, rule := range []struct {
		holds     bool
		key, want string
	}{
		{s.AnswerTimeout >= time.Second && s.AnswerTimeout <= MaxAnswerTimeout, "answerTimeout", "between 1s and 24h"},
		{oneOf(s.DiscloseOn, DiscloseFullAccessAsks, DiscloseAsks, DiscloseAll), "discloseOn", "full-access-asks, asks or all"},
		{s.AttentionBudget >= 0 && s.AttentionBudget <= MaxAttentionBudget, "attentionBudget", "between 0 and 10"},
		{isShare(s.RelevanceThreshold), "relevanceThreshold", "between 0 and 1"},
		{oneOf(s.ReportMinSeverity, "low", "medium", "high"), "reportMinSeverity", "low, medium or high"},
		{s.EnforceAfter >= 0, "enforceAfter", "0 or more"},
		{s.MaxDenials >= 0, "maxDenials", "0 or more"},
		{s.Snapshots.MaxTotalMB >= 1 && s.Snapshots.MaxTotalMB <= 100*terabyte, "snapshots.maxTotalMB", "between 1 and 100000000"},
		{s.Snapshots.MaxFileMB >= 1 && s.Snapshots.MaxFileMB <= terabyte, "snapshots.maxFileMB", "between 1 and 1000000"},
		{s.Snapshots.MaxDays >= 1 && s.Snapshots.MaxDays <= century, "snapshots.maxDays", "between 1 and 36500"},
		{s.Sentinel.Tick > 0, "sentinel.tick", "longer than 0s"},
		{s.Slack.After >= 0, "slack.after", "0s or longer"},
		{oneOf(s.Language, "auto", "en", "zh"), "language", "auto, en or zh"},
		{oneOf(s.Theme, "auto", "light", "dark"), "theme", "auto, light or dark"},
	} {
		if !rule.holds {
			return &InvalidError{Key: rule.key, Want: rule.want}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Interests)) {
		interest := s.Interests[name]
		if interest.Weight != nil && !isShare(*interest.Weight) {
			return &InvalidError{Key: "interests." + name + ".weight", Want: "between 0 and 1"}
		}
		if !oneOf(interest.Tier, "", "1", "1-2", "2", "2-3", "3") {
			return &InvalidError{Key: "interests." + name + ".tier", Want: "1, 1-2, 2, 2-3 or 3"}
		}
	}
	return nil
}

func isShare(value float64) bool { return value >= 0 && value <= 1 }

func oneOf[T comparable](value T, allowed ...T) bool { return slices.Contains(allowed, value) }
