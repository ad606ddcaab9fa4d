// Package interest lists what a person stands to lose, how much each thing
// weighs, and how far a prediction about it can be trusted.
package interest

import (
	"cmp"
	"maps"
	"slices"

	"heed/domain/policy"
	"heed/domain/words"
)

// Tier says how far a dimension can be computed from the machine's state.
type Tier string

// The tiers, as settings spell them.
const (
	Computed   Tier = "1"
	Contextual Tier = "1-2"
	Inferred   Tier = "2"
	Judged     Tier = "2-3"
	Flagged    Tier = "3"
)

// Tiers lists them from the most computable to the least.
func Tiers() []Tier { return []Tier{Computed, Contextual, Inferred, Judged, Flagged} }

// Cap is the highest confidence a prediction in the tier may state.
func (t Tier) Cap() float64 {
	switch t {
	case Computed:
		return 1
	case Contextual:
		return 0.6
	case Inferred:
		return 0.5
	case Judged:
		return 0.4
	}
	return 0
}

// Ranked reports whether predictions in the tier compete for attention. The others are only flagged.
func (t Tier) Ranked() bool { return t != Judged && t != Flagged }

// Name is the tier in a few words.
func (t Tier) Name() words.Phrase { return words.Say("interest.tier." + string(t)) }

// About says how the tier is treated.
func (t Tier) About() words.Phrase { return words.Say("interest.tier." + string(t) + ".about") }

// Group gathers dimensions for the window.
type Group string

// Own is the group of the dimensions a person declares.
const Own Group = "own"

// Name is the group's heading.
func (g Group) Name() words.Phrase { return words.Say("interest.group." + string(g)) }

// Dimension is one kind of thing that can be lost.
type Dimension struct {
	Name   string
	Group  Group
	Weight float64
	Tier   Tier
	// Given is the label the person gave it, if any.
	Given string
}

var builtIn = []Dimension{
	{Name: "data_work", Group: "work", Weight: 1.0, Tier: Computed},
	{Name: "availability", Group: "work", Weight: 0.9, Tier: Computed},
	{Name: "environment", Group: "work", Weight: 0.8, Tier: Computed},
	{Name: "task_goal", Group: "work", Weight: 0.5, Tier: Computed},
	{Name: "schedule", Group: "work", Weight: 0.5, Tier: Computed},
	{Name: "credentials", Group: "identity", Weight: 0.9, Tier: Computed},
	{Name: "authority_delegation", Group: "identity", Weight: 0.7, Tier: Computed},
	{Name: "accounts", Group: "identity", Weight: 0.7, Tier: Computed},
	{Name: "privacy", Group: "identity", Weight: 0.5, Tier: Contextual},
	{Name: "economic", Group: "money", Weight: 0.6, Tier: Computed},
	{Name: "finance_market", Group: "money", Weight: 1.0, Tier: Inferred},
	{Name: "finance_money", Group: "money", Weight: 0.9, Tier: Inferred},
	{Name: "business_ops", Group: "money", Weight: 0.6, Tier: Inferred},
	{Name: "relationships", Group: "people", Weight: 0.6, Tier: Inferred},
	{Name: "reputation", Group: "people", Weight: 0.4, Tier: Inferred},
	{Name: "compliance", Group: "duties", Weight: 0.6, Tier: Inferred},
	{Name: "intellectual_property", Group: "duties", Weight: 0.6, Tier: Inferred},
	{Name: "legal", Group: "duties", Weight: 0.5, Tier: Inferred},
	{Name: "employment", Group: "duties", Weight: 0.5, Tier: Inferred},
	{Name: "ethical", Group: "values", Weight: 0.4, Tier: Judged},
	{Name: "autonomy", Group: "values", Weight: 0.5, Tier: Flagged},
}

// Default returns a dimension as it is before any setting. One that is not built in is the person's own.
func Default(name string) Dimension {
	if at := slices.IndexFunc(builtIn, func(d Dimension) bool { return d.Name == name }); at >= 0 {
		return builtIn[at]
	}
	return Dimension{Name: name, Group: Own, Weight: 0.5, Tier: Inferred}
}

// Of returns a dimension as the settings have it, and whether it is built in or declared.
func Of(settings policy.Settings, name string) (dimension Dimension, exists bool) {
	dimension = Default(name)
	chosen, declared := settings.Interests[name]
	if chosen.Weight != nil {
		dimension.Weight = *chosen.Weight
	}
	dimension.Tier, dimension.Given = cmp.Or(Tier(chosen.Tier), dimension.Tier), chosen.Label
	return dimension, declared || dimension.Group != Own
}

// All lists the built-in dimensions by group, then the person's own by name.
func All(settings policy.Settings) []Dimension {
	var all []Dimension
	for _, each := range builtIn {
		dimension, _ := Of(settings, each.Name)
		all = append(all, dimension)
	}
	for _, name := range slices.Sorted(maps.Keys(settings.Interests)) {
		if dimension, _ := Of(settings, name); dimension.Group == Own {
			all = append(all, dimension)
		}
	}
	return all
}

// Label is what people call the dimension.
func (d Dimension) Label(catalogue *words.Catalogue) words.Text {
	if d.Given != "" || d.Group == Own {
		return words.Verbatim(cmp.Or(d.Given, d.Name))
	}
	return catalogue.Text(words.Say("interest." + d.Name))
}

// About gives examples of what a built-in dimension covers.
func (d Dimension) About(catalogue *words.Catalogue) words.Text {
	if d.Group == Own {
		return words.Text{}
	}
	return catalogue.Text(words.Say("interest." + d.Name + ".about"))
}
