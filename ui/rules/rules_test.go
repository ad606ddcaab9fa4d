package rules

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"

	"heed/domain/action"
	"heed/domain/consequence"
	"heed/domain/policy"
	"heed/ui/page/pagetest"
)

func TestRulesAreSearchedReadAndReplaced(t *testing.T) {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(Page)
	w.Type("Search rules", "xyzzy")
	w.Want("Nothing matches")
	w.View.Open("delete-uncommitted")
	w.Want("vcs.modified(target)", "weight 1.00", "Back up, then run")

	eng, _ := w.Env.Heed.Engine(action.Call{}, policy.Grants{})
	all, _ := eng.Rules()
	for _, rule := range all {
		if copied, err := consequence.Parse([]byte(source(rule)), func(string) bool { return true }); err != nil || copied[0].Disclosure != rule.Disclosure {
			t.Fatalf("%s cannot be copied into a rules file: %v", rule.ID, err)
		}
	}
	own := all[0]
	own.ID, own.Disclosure.Life = "my-rule", "My own sentence."
	path := w.Write("rules.yaml", source(own))
	w.UpdateSettings(func(s *policy.Settings) { s.RulesFile = path })
	w.Type("Search rules", "own sentence")
	w.Want("my-rule", "Yours", "1 rule")

	w.Write(path, strings.Replace(source(own), "severity: ", "severity: very", 1))
	w.Type("Search rules", "")
	w.View.Refresh()
	w.Want("Your rules are not in use", "line ", "delete-uncommitted")
}
