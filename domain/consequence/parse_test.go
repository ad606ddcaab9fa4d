package consequence

import (
	"math"
	"strings"
	"testing"
)

const sample = `version: 1
rules:
  - id: one
    action: {type: fs.delete, target_kind: path}
    state_predicates: ["vcs.uncommitted(target) == true", "backup.exists(target, max_age: 7d) == false"]
    interest: {dimension: data_work, item: x}
    consequence: {type: data_loss, severity: High, recoverability: low, confidence: 0.9}
    non_obviousness: 0.9
    options: [{id: execute, loss: x}]
    disclosure: {life: x}
`

func onlyWork(dimension string) bool { return dimension == "data_work" }

func TestParseNamesTheLineAndTheCause(t *testing.T) {
	if rules, err := Parse([]byte(sample), onlyWork); err != nil || len(rules[0].tests) != 2 || rules[0].tests[1].maxAge.Hours() != 7*24 || rules[0].tests[1].want {
		t.Fatalf("got %+v, %v", rules, err)
	}
	for _, each := range [][3]string{
		{"fs.delete", "fs.remove", "line 4"},
		{"target_kind: path", "target_kind: port", "line 4"},
		{"vcs.uncommitted", "vcs.dirty", "line 5: rule \"one\": \"vcs.dirty(target) == true\": there is no predicate vcs.dirty"},
		{"7d", "soon", "max_age must be"},
		{"== true", "> 3", "only == true or == false"},
		{"data_work", "work", "line 6"},
		{"0.9}", "90}", "line 7"},
		{"0.9}", ".nan}", "line 7"},
		{"High", "huge", "line 7"},
		{"non_obviousness", "non_obvious", "line 8: unknown key non_obvious"},
		{"id: execute", "id: run", "line 9"},
		{"    disclosure: {life: x}\n", "", "line 3"},
		{"    interest", "\tinterest", "line"},
		{"version: 1", "version: 2", "newer"},
		{"{life: x}\n", "{life: x}\n" + strings.SplitAfterN(sample, "rules:\n", 2)[1], "line 11"},
	} {
		if _, err := Parse([]byte(strings.Replace(sample, each[0], each[1], 1)), onlyWork); err == nil || !strings.Contains(err.Error(), each[2]) {
			t.Errorf("%q for %q: got %v, want %q", each[1], each[0], err, each[2])
		}
	}
}

func TestLoss(t *testing.T) {
	for levels, want := range map[[2]Level]float64{{High, Low}: 1.1, {Medium, Medium}: 0.4, {Low, High}: 0.08} {
		if got := Loss(levels[0], levels[1]); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v: got %v, want %v", levels, got, want)
		}
	}
}

func TestSelectKeepsTheBudgetAndEveryFlag(t *testing.T) {
	all := []Consequence{{Rule: "a", Relevance: 0.9}, {Rule: "b", Relevance: 0.3}, {Rule: "c", Relevance: 0.29}, {Rule: "!", Mark: ValueJudgment}}
	for budget, want := range []string{"!", "a!", "ab!", "ab!"} {
		got := ""
		for _, each := range Select(all, budget, 0.3) {
			got += each.Rule
		}
		if got != want {
			t.Errorf("budget %d: got %s, want %s", budget, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, text []byte) {
		rules, err := Parse(text, onlyWork)
		for _, rule := range rules {
			if err != nil || len(rule.tests) != len(rule.Predicates) || rule.Consequence.Confidence > 1 {
				t.Fatalf("accepted %+v, %v", rule, err)
			}
		}
	})
}
