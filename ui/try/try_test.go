package try

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"

	"heed/platform/sample"
	"heed/ui/page/pagetest"
)

func TestACommandIsJudgedAgainstTheChosenProjectAndNeverRun(t *testing.T) {
	test.NewTempApp(t)
	w := pagetest.New(t, t.TempDir())
	w.Show(Page)
	w.Tap("rm -rf node_modules")
	w.Want("Heed would not object", "build output")
	w.Tap("npm test")
	w.Want("Heed would save your work")
	w.Tap(sample.Command)
	w.Want("Heed would ask you first", "src/checkout.js", "exist only here", "Worth showing", "git stash -u")

	thesis := w.Write("paper/src/thesis.tex", "words")
	w.View.Open(filepath.Dir(filepath.Dir(thesis)))
	w.View.Refresh()
	w.Tap("rm -rf src")
	w.Want("paper", "Delete · src", "src/thesis.tex")
	if _, err := os.Stat(thesis); err != nil {
		t.Error(err)
	}
}
