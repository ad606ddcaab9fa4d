package consequence

import (
	"heed/domain/action"
	"heed/domain/options"
	"heed/domain/words"
)

// Rule predicts one cost of one kind of action, in the states its predicates describe.
type Rule struct {
	ID     string `yaml:"id"`
	Action struct {
		// Type may list alternatives with bars, and use * as in "cloud.*".
		Type       string            `yaml:"type"`
		TargetKind action.TargetKind `yaml:"target_kind"`
	} `yaml:"action"`
	Predicates []string `yaml:"state_predicates"`
	Interest   struct {
		Dimension string `yaml:"dimension"`
		Item      string `yaml:"item"`
	} `yaml:"interest"`
	Consequence struct {
		Type           string  `yaml:"type"`
		Severity       Level   `yaml:"severity"`
		Recoverability Level   `yaml:"recoverability"`
		Confidence     float64 `yaml:"confidence"`
	} `yaml:"consequence"`
	NonObviousness float64    `yaml:"non_obviousness"`
	Options        []Option   `yaml:"options"`
	Disclosure     Disclosure `yaml:"disclosure"`

	// Own is set for a rule from the person's rulesFile.
	Own bool `yaml:"-"`

	tests []test
}

// Option is what one answer would cost.
type Option struct {
	// ID is a preview.Choice.
	ID     string `yaml:"id"`
	Loss   string `yaml:"loss"`
	LossZH string `yaml:"loss_zh"`
	// Command is a safer way, on a rewrite. It is offered only if it passes the gate.
	Command string `yaml:"command"`
}

// Text is the loss in each language.
func (o Option) Text() words.Text { return words.Text{EN: o.Loss, ZH: o.LossZH} }

// Disclosure says the consequence twice: in everyday words, and exactly.
type Disclosure struct {
	Life        string `yaml:"life"`
	Technical   string `yaml:"technical"`
	LifeZH      string `yaml:"life_zh"`
	TechnicalZH string `yaml:"technical_zh"`
}

// Plain is the everyday sentence in each language.
func (d Disclosure) Plain() words.Text { return words.Text{EN: d.Life, ZH: d.LifeZH} }

// Exact is the technical sentence in each language.
func (d Disclosure) Exact() words.Text { return words.Text{EN: d.Technical, ZH: d.TechnicalZH} }

func (r *Rule) concerns(done action.Action) bool {
	return options.Like(r.Action.Type, string(done.Type)) && (r.Action.TargetKind == "" || r.Action.TargetKind == done.Kind)
}

// Loss is the share of an interest that the consequence takes, with the effort of getting the rest back.
func Loss(severity, recoverability Level) float64 {
	return recoverability.pick(0.1, 0.5, 0.9)*severity.pick(1, 0.6, 0.3) + recoverability.pick(0.05, 0.1, 0.2)
}

func (l Level) pick(high, medium, low float64) float64 {
	switch l {
	case High:
		return high
	case Medium:
		return medium
	}
	return low
}

func (l Level) valid() bool { return l == High || l == Medium || l == Low }

// AtLeast reports whether l is as high as other.
func (l Level) AtLeast(other Level) bool { return l.pick(2, 1, 0) >= other.pick(2, 1, 0) }
