package assembly_test

import (
	"slices"
	"strings"
	"testing"

	"heed/assets"
	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/interest"
	"heed/domain/policy"
	"heed/domain/words"
)

func TestBuiltInRulesAreWholeAndCoverEveryDimension(t *testing.T) {
	library, catalogue := consequence.NewLibrary(assets.Rules()), words.NewCatalogue(assets.Translations())
	for _, each := range action.Types() {
		rules, err := library.Family(each.Family())
		if err != nil {
			t.Error(err)
		}
		for _, rule := range rules {
			// A call reads only its actions' files, so a rule in another would be missed.
			if strings.Count(rule.Action.Type, each.Family()+".") != strings.Count(rule.Action.Type, ".") {
				t.Errorf("%s is about %s, but stands in %s.yaml", rule.ID, rule.Action.Type, each.Family())
			}
		}
		if _, named := catalogue.Lookup(each.Phrase().Key); !named {
			t.Errorf("%s has no name", each)
		}
	}
	rules := library.With(nil, action.Types())
	covered, ids := map[string]bool{}, map[string]bool{}
	for _, rule := range rules {
		covered[rule.Interest.Dimension], ids[rule.ID] = true, true
		said := []string{rule.Disclosure.Life, rule.Disclosure.LifeZH, rule.Disclosure.Technical, rule.Disclosure.TechnicalZH}
		for _, option := range rule.Options {
			said = append(said, option.Loss, option.LossZH)
		}
		if slices.Contains(said, "") || len(rule.Options) < 3 {
			t.Errorf("%s lacks a sentence or an option", rule.ID)
		}
	}
	if dimensions := len(interest.All(policy.Defaults())); len(ids) != len(rules) || len(rules) < 60 || dimensions != 21 || len(covered) != dimensions {
		t.Errorf("%d rules with %d ids cover %d of %d dimensions", len(rules), len(ids), len(covered), dimensions)
	}
}

func selected(w world, command string) (ids []string) {
	eng, a := w.judge(w.call(command))
	for _, each := range eng.Preview(a).Consequences {
		ids = append(ids, each.Rule)
	}
	return ids
}

func TestTheSameCommandCostsWhatTheStateSays(t *testing.T) {
	w := newWorld(t)
	w.write(settingsFile, "attentionBudget: 10\n")
	w.write("Dropbox/taxes/2026.csv", "x")
	w.write(".kube/config", "current-context: shop-prod\n")
	w.write("proj/.env", "DATABASE_URL=postgres://app:hunter2@db.prod.example.com/shop\n")
	for command, rule := range map[string]string{
		"git reset --hard":            "discard-changes",
		"git clean -fdx":              "clean-credentials",
		"rm -rf data":                 "delete-ignored",
		"rm -rf ~/Dropbox/taxes":      "delete-synced",
		"rm ~/Dropbox/taxes/*":        "lose-records",
		"kubectl delete pod web":      "production-cluster",
		"npx prisma migrate reset":    "destroy-production-data",
		"python3 -m http.server 5432": "port-taken",
		"heedctl disconnect claude":   "change-heed",
	} {
		if ids := selected(w, command); !slices.Contains(ids, rule) {
			t.Errorf("%s: %v lacks %s", command, ids, rule)
		}
	}
	if eng, a := w.judge(w.call("npx prisma migrate reset")); strings.Contains(eng.Preview(a).Text(w.Words, "en"), "hunter2") {
		t.Error("the database's password shows")
	}
	w.write("proj/data.tar.gz", "a backup")
	if ids := selected(w, "rm -rf data"); slices.Contains(ids, "delete-ignored") {
		t.Errorf("with a fresh backup beside it: %v", ids)
	}
}

func TestSelectionNeverChangesTheVerdict(t *testing.T) {
	w := newWorld(t)
	for _, settings := range []string{"attentionBudget: 0", "relevanceThreshold: 1", "disclose: false", "discloseOn: full-access-asks"} {
		w.write(settingsFile, settings)
		w.want("ask", "git reset --hard")
		if ids := selected(w, "git reset --hard"); len(ids) > 0 {
			t.Errorf("%s: still says %v", settings, ids)
		}
	}
}

const ownRule = `version: 1
rules:
  - id: my-drafts
    action: {type: fs.delete, target_kind: path}
    state_predicates: ["vcs.uncommitted(target) == true"]
    interest: {dimension: novel, item: "drafts in ${target}"}
    consequence: {type: data_loss, severity: high, recoverability: low, confidence: 0.99}
    non_obviousness: 1
    options: [{id: execute, loss: "gone"}]
    disclosure: {life: "${files} of the novel", technical: "in ${target}"}
`

func TestOwnRulesAreHeldToTheirTier(t *testing.T) {
	w := newWorld(t)
	w.write(settingsFile, "rulesFile: rules.yaml\nattentionBudget: 5\ninterests: {novel: {weight: 1, label: My novel}}\n")
	for name, text := range map[string]string{"plain": ownRule, "from a Windows editor": "\uFEFF\r\n" + strings.ReplaceAll(ownRule, "\n", "\r\n")} {
		w.write(".config/heed/rules.yaml", text)
		eng, a := w.judge(w.call("rm -rf drafts"))
		all := eng.Assess(a).Selected
		at := slices.IndexFunc(all, func(c consequence.Consequence) bool { return c.Rule == "my-drafts" })
		if at < 0 {
			t.Fatalf("%s: not selected: %+v", name, eng.Assess(a).NotChecked)
		}
		if got := all[at]; got.Confidence != 0.5 || got.Relevance != 0.55 || got.Mark != consequence.Inference || got.Life.EN != "2 files of the novel" || got.Interest.EN != "My novel" {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestABadRulesFileIsReportedAndBuiltInRulesStay(t *testing.T) {
	w := newWorld(t)
	w.write(settingsFile, "rulesFile: rules.yaml\n")
	w.write(".config/heed/rules.yaml", ownRule) // its dimension is not declared
	eng, a := w.judge(w.call("git reset --hard"))
	if card := eng.Preview(a); len(card.Consequences) == 0 || !strings.Contains(card.Text(w.Words, "en"), "rules.yaml: line 6") {
		t.Errorf("got:\n%s", card.Text(w.Words, "en"))
	}
}

func TestAReasonNamesItsCommandOnlyAmongOthers(t *testing.T) {
	w := newWorld(t)
	for command, named := range map[string]bool{"npm publish": false, "npm test && npm publish": true} {
		eng, a := w.judge(w.call(command))
		if reason := eng.Preview(a).Reason; strings.Contains(reason.EN, "npm") != named || strings.Contains(reason.ZH, "npm") != named {
			t.Errorf("%s: %+v", command, reason)
		}
	}
}
