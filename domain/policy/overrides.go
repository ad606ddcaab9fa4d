package policy

import "maps"

// Overrides are the settings that one project sets for itself. What is left
// out follows settings.yaml.
type Overrides struct {
	Enabled                 *bool               `json:"enabled,omitempty"`
	Sandbox                 *bool               `json:"sandbox,omitempty"`
	ProtectSessionAndSystem *bool               `json:"protectSessionAndSystem,omitempty"`
	Disclose                *bool               `json:"disclose,omitempty"`
	AttentionBudget         *int                `json:"attentionBudget,omitempty"`
	RelevanceThreshold      *float64            `json:"relevanceThreshold,omitempty"`
	ReportExecuted          *bool               `json:"reportExecuted,omitempty"`
	RulesFile               *string             `json:"rulesFile,omitempty"`
	Interests               map[string]Interest `json:"interests,omitempty"`
}

// With returns the settings as a project with these overrides sees them.
func (s Settings) With(o Overrides) Settings {
	override(&s.Enabled, o.Enabled)
	override(&s.Sandbox, o.Sandbox)
	override(&s.ProtectSessionAndSystem, o.ProtectSessionAndSystem)
	override(&s.Disclose, o.Disclose)
	override(&s.AttentionBudget, o.AttentionBudget)
	override(&s.RelevanceThreshold, o.RelevanceThreshold)
	override(&s.ReportExecuted, o.ReportExecuted)
	override(&s.RulesFile, o.RulesFile)
	if len(o.Interests) > 0 {
		merged := map[string]Interest{}
		maps.Copy(merged, s.Interests)
		maps.Copy(merged, o.Interests)
		s.Interests = merged
	}
	return s
}

func override[T any](setting, own *T) {
	if own != nil {
		*setting = *own
	}
}
