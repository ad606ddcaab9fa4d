package consequence

import (
	"cmp"
	"math"
	"slices"

	"heed/domain/gate"
	"heed/domain/interest"
	"heed/domain/policy"
	"heed/domain/state"
	"heed/domain/words"
)

// Assessment is what the rules say about one call.
type Assessment struct {
	// All are the rules that matched, the most relevant first. Selected are the ones worth reading.
	All, Selected []Consequence
	// NotChecked names what a rule needed and could not find out.
	NotChecked []words.Phrase
}

// Assessor tries rules on findings.
type Assessor struct {
	Settings policy.Settings
	Survey   *state.Survey
	Words    *words.Catalogue
	// Cwd is where a safer command would run.
	Cwd string
}

// Assess gives one consequence for each rule that matches, about all the findings it matches.
func (a Assessor) Assess(rules []Rule, findings []gate.Finding) Assessment {
	var assessment Assessment
	for i := range rules {
		rule := &rules[i]
		var matched []int
		var stake state.Stake
		for at, finding := range findings {
			if !rule.concerns(finding.Action) {
				continue
			}
			tried := subject{finding, a.Survey}
			if assessment.holds(rule, &tried) {
				stake.Add(tried.Stake)
				matched = append(matched, at)
			}
		}
		if len(matched) > 0 {
			assessment.All = append(assessment.All, a.predict(rule, findings, matched, stake.Distinct()))
		}
	}
	slices.SortStableFunc(assessment.All, func(x, y Consequence) int { return cmp.Compare(y.Relevance, x.Relevance) })
	assessment.Selected = Select(assessment.All, a.Settings.AttentionBudget, a.Settings.RelevanceThreshold)
	return assessment
}

// holds tries a rule's predicates in order, so that a costly one runs only when the others hold.
func (a *Assessment) holds(rule *Rule, tried *subject) bool {
	var blind []words.Phrase
	for _, test := range rule.tests {
		before := tried.Stake
		switch answer := test.decide(tried, test); {
		case answer == undecided:
			blind = append(blind, words.Say("card.blind."+test.blind))
		case answer != truthOf(test.want):
			return false
		case answer == no:
			tried.Stake = before
		}
	}
	for _, phrase := range blind {
		if !slices.ContainsFunc(a.NotChecked, func(other words.Phrase) bool { return other.Key == phrase.Key }) {
			a.NotChecked = append(a.NotChecked, phrase)
		}
	}
	return len(blind) == 0
}

// predict scores a match. The tier's limits are applied here, whatever the rule's author claimed.
func (a Assessor) predict(rule *Rule, findings []gate.Finding, matched []int, stake state.Stake) Consequence {
	// The sentence names a target that is asked about, if any is.
	at := matched[max(0, slices.IndexFunc(matched, func(at int) bool { return findings[at].Verdict != gate.Allow }))]
	finding := findings[at]
	dimension, _ := interest.Of(a.Settings, rule.Interest.Dimension)
	cost, facts := rule.Consequence, facts{a, finding, stake}
	predicted := Consequence{
		Rule: rule.ID, Finding: at, Target: finding.Target, Type: cost.Type,
		Dimension: dimension.Name, Interest: dimension.Label(a.Words), Tier: string(dimension.Tier),
		Severity: cost.Severity, Recoverability: cost.Recoverability, Confidence: min(cost.Confidence, dimension.Tier.Cap()),
		Item: facts.fill(words.Verbatim(rule.Interest.Item)).EN, Life: facts.fill(rule.Disclosure.Plain()), Technical: facts.fill(rule.Disclosure.Exact()),
		Stake: stake,
	}
	switch {
	case !dimension.Tier.Ranked():
		predicted.Mark = ValueJudgment
	case dimension.Tier == interest.Inferred:
		predicted.Mark = Inference
	}
	if dimension.Tier.Ranked() {
		const places = 1e4 // so that 0.3 is not 0.29999999999999993
		relevance := dimension.Weight * Loss(cost.Severity, cost.Recoverability) * predicted.Confidence * rule.NonObviousness
		predicted.Relevance = math.Round(relevance*places) / places
	}
	for _, option := range rule.Options {
		loss := facts.fill(option.Text())
		predicted.Options = append(predicted.Options, Option{option.ID, loss.EN, loss.ZH, facts.command(option.Command, findings, matched)})
	}
	return predicted
}

// Select keeps the most relevant consequences within the budget, then the flagged ones. They must be sorted.
func Select(all []Consequence, budget int, threshold float64) []Consequence {
	var ranked, flagged []Consequence
	for _, each := range all {
		switch {
		case each.Mark == ValueJudgment:
			flagged = append(flagged, each)
		case len(ranked) < budget && each.Relevance >= threshold:
			ranked = append(ranked, each)
		}
	}
	return append(ranked, flagged...)
}
