package advisory_test

import (
	"strings"
	"testing"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/assets"
	"heed/domain/advisory"
	"heed/domain/words"
)

func TestPathsAreQuotedForTheirShellOrLeftOut(t *testing.T) {
	for _, c := range []struct {
		shell      advisory.Shell
		path, want string
	}{
		{advisory.Sh, "/a b/$(x)", `'/a b/$(x)'`},
		{advisory.Sh, "/a\nb", ""},
		{advisory.Sh, "~/my docs", `~/'my docs'`},
		{advisory.Sh, "-rf", ""},
		{advisory.Cmd, `D:\a & b`, `"D:\a & b"`},
		{advisory.Cmd, `D:\`, `"D:\."`},
		{advisory.Cmd, `D:\%PATH%`, ""},
		{advisory.Cmd, `D:\a" & b`, ""},
		{advisory.PowerShell, `D:\it's $(x)`, `'D:\it''s $(x)'`},
		{advisory.PowerShell, `D:\”’`, `'D:\”’’'`},
		{advisory.PowerShell, `/grant`, ""},
	} {
		if got, safe := c.shell.Quote(c.path); safe != (c.want != "") || safe && got != c.want {
			t.Errorf("%s %q: %q, %v", c.shell, c.path, got, safe)
		}
	}
}

func TestTheACLAdvisorySaysAllThatIsNeeded(t *testing.T) {
	record := advisory.Record{Failure: advisory.Failure{Family: "acl-provisioning", Case: "apply-denied", Path: `D:\my ws`}}
	told := library.Explain(record).ForModel(words.NewCatalogue(assets.Translations()), "the line")
	for _, want := range []string{
		"> the line", "WRITE_OWNER", "not a privilege", "no elevation", `icacls "D:\my ws"` + "\n",
		`icacls "D:\my ws" /grant "%USERNAME%:(OI)(CI)(WO)"`, "takeown", "icacls /reset", "Do not retry",
	} {
		if !strings.Contains(told, want) {
			t.Errorf("%q is missing from:\n%s", want, told)
		}
	}
}

func FuzzAQuotedPathIsOneWord(f *testing.F) {
	f.Add("/a b/it's `x` $y *")
	f.Fuzz(func(t *testing.T, path string) {
		quoted, safe := advisory.Sh.Quote(path)
		if !safe || strings.HasPrefix(path, "~") {
			return
		}
		file, err := syntax.NewParser().Parse(strings.NewReader("ls "+quoted), "")
		if err != nil || len(file.Stmts) != 1 {
			t.Fatalf("%s: %v", quoted, err)
		}
		if argv, err := expand.Fields(nil, file.Stmts[0].Cmd.(*syntax.CallExpr).Args...); err != nil || len(argv) != 2 || argv[1] != path {
			t.Errorf("%s reads as %q: %v", quoted, argv, err)
		}
	})
}
