package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"heed/platform/recovery/scene"
	"heed/store/reports/sample"
	"heed/ui/e2e/screen"
)

// tourRecovery photographs what is on show in the other theme and language, and in the smallest window.
func tourRecovery(s *screen.Screen, name, english, chinese string) {
	window := s.Main()
	if window.Shot(name); os.Getenv("HEED_SHOTS") == "" {
		return
	}
	window.Resize(1, 1)
	window.Shot(name + "-small")
	window.Resize(1080, 720)
	s.Settings("theme: dark\nlanguage: zh")
	window.See(chinese)
	window.Shot(name + "-dark-zh")
	s.Settings("theme: light\nlanguage: en")
	window.See(english)
}

func TestLostWorkIsRestoredByClicking(t *testing.T) {
	s := screen.New(t)
	s.Start()
	window := s.Main()
	window.Click("Recovery")
	window.See("Nothing has needed saving yet")
	window.Shot("recovery-empty")
	window.Click("Projects")

	shop := scene.In(t, s.Home, "shop-api", scene.Dirty)
	shop.CallAs("npm test", "true")
	shop.Call("sed -i s/spring/summer/ drafts/plan.md")
	shop.Agent = "codex"
	shop.Call("git branch -D feature")
	shop.Agent = "claude"
	shop.CallAs("npx prettier --write .", "echo 'ask finance about rounding rules' > notes.txt; sed -i s/launch/Launch/ drafts/plan.md")
	before := shop.Work()
	shop.CallAs("make distclean", "git reset -q --hard; git clean -qfdx")

	window.Click("Recovery")
	window.See("This call took 5 things", "make distclean", "src/cart.go", "New")
	tourRecovery(s, "recovery", "This call took 5 things", "这次调用毁掉了 5 项")

	window.Click("src/cart.go")
	window.See("in the saved copy only")
	window.Shot("recovery-difference")
	window.Click("Restore")
	window.See("Restore all 4")

	window.Click("Restore to…")
	s.Pick(filepath.Dir(s.Write("rescued/keep", "")))
	window.See("Restored into ~/rescued/shop-api-")
	if copies, _ := filepath.Glob(filepath.Join(s.Home, "rescued", "shop-api-*", "drafts", "plan.md")); len(copies) != 1 {
		t.Errorf("copies elsewhere: %q", copies)
	}

	window.Click("Restore all 4")
	window.See("What this call took is back.")
	window.Shot("recovery-restored")
	if after := shop.Work(); after != before {
		t.Errorf("the work was\n%s\nand is\n%s", before, after)
	}
}

func TestReportsLeadFromAChartToOneRecord(t *testing.T) {
	s := screen.New(t)
	s.Start()
	window := s.Main()
	window.Click("Reports")
	window.See("No reports yet")
	window.Shot("reports-empty")

	sample.Write(t, s.Paths, 640, 21_000, 28)
	window.See("Outcomes over time", "21,000")
	tourRecovery(s, "reports", "Outcomes over time", "结果随时间的变化")

	window.Click("CSV")
	s.Pick(filepath.Dir(s.Write("exports/keep", "")))
	window.See("Exported to ~/exports/heed-reports-")

	window.Focus()
	s.Key("Page_Down")
	window.Click("60–69%")
	window.See("Records", "60–69% sure", "cp .env.example .env")
	window.Shot("reports-records")
	window.Click("cp .env.example .env")
	window.See("Predicted", "Observed", "overwrite-ignored")
	window.Shot("reports-record")
	s.Key("Escape", "Escape")
	window.See("Over-confident", "Always approved")
	window.Shot("reports-reliability")
	s.Key("End")
	window.Shot("reports-rules")
}
