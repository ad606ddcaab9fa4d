package rules

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"gopkg.in/yaml.v3"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/interest"
	"heed/domain/preview"
	"heed/domain/words"
	"heed/ui/kit"
	"heed/ui/page"
	"heed/ui/previews"
)

// sentence names in brackets what a Preview would fill in.
func (p *rules) sentence(text words.Text) string {
	return words.Fill(p.env.In(text), func(name string) (string, bool) {
		if name == "git" {
			return name, true
		}
		if entry, found := p.env.Heed.Words.Lookup("rules.blank." + name); found {
			name = p.env.In(entry.Text)
		}
		return "[" + name + "]", true
	})
}

func (p *rules) actions(rule consequence.Rule) string {
	var names []string
	for kind := range strings.SplitSeq(rule.Action.Type, "|") {
		names = append(names, p.env.Effect(action.Type(strings.TrimSpace(kind)), ""))
	}
	return strings.Join(names, " · ")
}

func (p *rules) describe(rule consequence.Rule) *kit.Box {
	env, dimension, stated := p.env, p.interestOf(rule), rule.Consequence
	graded := consequence.Consequence{
		Interest: dimension.Label(env.Heed.Words), Severity: stated.Severity, Recoverability: stated.Recoverability,
		Confidence: min(stated.Confidence, dimension.Tier.Cap()),
	}
	loss := consequence.Loss(stated.Severity, stated.Recoverability)
	score := env.T("rules.score", "relevance", hundredths(dimension.Weight*loss*graded.Confidence*rule.NonObviousness), "weight", hundredths(dimension.Weight),
		"loss", hundredths(loss), "confidence", hundredths(graded.Confidence), "hidden", hundredths(rule.NonObviousness))
	if !dimension.Tier.Ranked() {
		graded.Mark, score = consequence.ValueJudgment, env.Say(dimension.Tier.About())
	} else if dimension.Tier == interest.Inferred {
		graded.Mark = consequence.Inference
	}
	plain := func(text string) fyne.CanvasObject { return kit.Note(text).Tone(kit.Plain) }
	part := func(key string, content ...fyne.CanvasObject) fyne.CanvasObject {
		return kit.Column(4, append([]fyne.CanvasObject{kit.Label(env.T(key))}, content...)...)
	}
	var conditions, costs []fyne.CanvasObject
	for _, predicate := range rule.Predicates {
		conditions = append(conditions, kit.If(predicate != "always()", kit.Mono(predicate).Tone(kit.Accent)))
	}
	for _, option := range slices.SortedFunc(slices.Values(rule.Options), inPreviewOrder) {
		costs = append(costs, kit.Fact(env.T("previews.choice."+option.ID), kit.Column(0, plain(page.Capital(p.sentence(option.Text()))),
			kit.If(option.Command != "", kit.Mono(p.sentence(words.Verbatim(option.Command))).Tone(kit.Accent)))))
	}
	return kit.Column(16,
		kit.Column(8, kit.Mono(rule.ID).Tone(kit.Muted), kit.Heading(p.sentence(rule.Disclosure.Plain())), previews.Grades(env, graded)),
		part("rules.technical", plain(p.sentence(rule.Disclosure.Exact()))),
		part("rules.when", plain(p.actions(rule)), kit.Column(2, conditions...)),
		kit.If(len(costs) > 0, part("rules.costs", costs...)),
		part("rules.relevance", plain(score)),
		kit.NewDisclosure(env.T("rules.asYAML"), func() fyne.CanvasObject {
			return kit.Column(8, kit.Note(env.T("rules.replace")), env.Code(source(rule), 14))
		}))
}

func inPreviewOrder(a, b consequence.Option) int {
	return slices.Index(previews.Order, preview.Choice(a.ID)) - slices.Index(previews.Order, preview.Choice(b.ID))
}

func hundredths(value float64) string { return fmt.Sprintf("%.2f", value) }

// source is a whole rules file that holds the rule.
func source(rule consequence.Rule) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	_ = encoder.Encode(struct { // it was read from YAML
		Version int
		Rules   []consequence.Rule
	}{1, []consequence.Rule{rule}})
	return text.String()
}
