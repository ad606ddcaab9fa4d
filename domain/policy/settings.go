// Package policy is what the person has chosen: settings for all projects, and
// each project's work folders and remembered answers.
package policy

import "time"

// DiscloseOn says which calls have their consequences worked out.
type DiscloseOn string

// The values of discloseOn.
const (
	DiscloseFullAccessAsks DiscloseOn = "full-access-asks"
	DiscloseAsks           DiscloseOn = "asks"
	DiscloseAll            DiscloseOn = "all"
)

// Settings is settings.yaml.
type Settings struct {
	Enabled                  bool     `yaml:"enabled"`
	ProjectRoots             []string `yaml:"projectRoots"`
	IncludeSessionCwd        bool     `yaml:"includeSessionCwd"`
	PrioritizeSystemRequests bool     `yaml:"prioritizeSystemRequests"`
	ProtectSessionAndSystem  bool     `yaml:"protectSessionAndSystem"`
	WritableDirs             []string `yaml:"writableDirs"`
	// Sandbox confines agents' commands to the project and its work folders.
	Sandbox       bool          `yaml:"sandbox"`
	AnswerTimeout time.Duration `yaml:"answerTimeout"`

	Disclose           bool                `yaml:"disclose"`
	DiscloseOn         DiscloseOn          `yaml:"discloseOn"`
	AttentionBudget    int                 `yaml:"attentionBudget"`
	RelevanceThreshold float64             `yaml:"relevanceThreshold"`
	Interests          map[string]Interest `yaml:"interests"`
	RulesFile          string              `yaml:"rulesFile"`

	ReportMinSeverity string `yaml:"reportMinSeverity"`
	ReportExecuted    bool   `yaml:"reportExecuted"`
	// ReportDir is empty for Heed's state folder.
	ReportDir string `yaml:"reportDir"`

	// EnforceAfter is 0 for never.
	EnforceAfter int `yaml:"enforceAfter"`
	MaxDenials   int `yaml:"maxDenials"`

	Snapshots Snapshots `yaml:"snapshots"`
	Sentinel  Sentinel  `yaml:"sentinel"`
	Slack     Slack     `yaml:"slack"`

	// Language is "auto", "en" or "zh", and Theme "auto", "light" or "dark".
	Language string `yaml:"language"`
	Theme    string `yaml:"theme"`
}

// Interest changes a built-in dimension or declares a new one. What is left
// out keeps its default.
type Interest struct {
	Weight *float64 `yaml:"weight,omitempty" json:"weight,omitempty"`
	Tier   string   `yaml:"tier,omitempty" json:"tier,omitempty"`
	Label  string   `yaml:"label,omitempty" json:"label,omitempty"`
}

// Snapshots limits what Heed keeps.
type Snapshots struct {
	MaxTotalMB int64 `yaml:"maxTotalMB"`
	MaxFileMB  int64 `yaml:"maxFileMB"`
	MaxDays    int   `yaml:"maxDays"`
}

// Sentinel is the watch for input that was typed and never submitted.
type Sentinel struct {
	Enabled bool          `yaml:"enabled"`
	Tick    time.Duration `yaml:"tick"`
}

// Slack sends Previews that nobody answers to one person.
type Slack struct {
	Enabled bool          `yaml:"enabled"`
	User    string        `yaml:"user"`
	After   time.Duration `yaml:"after"`
}

// Defaults are the settings of someone who has changed nothing.
func Defaults() Settings {
	return Settings{
		Enabled:                  true,
		IncludeSessionCwd:        true,
		PrioritizeSystemRequests: true,
		ProtectSessionAndSystem:  true,
		Sandbox:                  true,
		AnswerTimeout:            10 * time.Minute,
		Disclose:                 true,
		DiscloseOn:               DiscloseAsks,
		AttentionBudget:          2,
		RelevanceThreshold:       0.3,
		ReportMinSeverity:        "high",
		MaxDenials:               2,
		Snapshots:                Snapshots{MaxTotalMB: 4000, MaxFileMB: 250, MaxDays: 14},
		Sentinel:                 Sentinel{Tick: 10 * time.Second},
		Slack:                    Slack{After: 2 * time.Minute},
		Language:                 "auto",
		Theme:                    "auto",
	}
}
