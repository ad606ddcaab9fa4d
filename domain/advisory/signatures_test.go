package advisory_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heed/assets"
	"heed/domain/action"
	"heed/domain/advisory"
	"heed/domain/folder"
	"heed/platform/assembly"
	"heed/store/paths"
)

var library = advisory.NewLibrary(assets.AdvisoryMarks, assets.Advisories())

// newMachine is a scratch home with the project ~/shop and the files named.
func newMachine(t testing.TB, files ...string) advisory.Machine {
	layout := assembly.New(paths.Under(t.TempDir())).Layout
	for _, name := range append(files, "shop/.git/HEAD") {
		write(t, filepath.Join(layout.Home, name), "")
	}
	return advisory.Machine{
		Map:      folder.Map{Layout: layout, Project: filepath.Join(layout.Home, "shop")},
		Writable: func(path string) bool { return !strings.Contains(path, "theirs") },
	}
}

func write(t testing.TB, path, text string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func recognize(t testing.TB, machine advisory.Machine, command string, result advisory.Result) []advisory.Failure {
	t.Helper()
	call := action.Call{Agent: "codex", Kind: action.ShellCall, Command: command, Cwd: machine.Project}
	failures, err := library.Recognize(call, result, machine)
	if err != nil {
		t.Fatal(err)
	}
	return failures
}

func failed(output string) advisory.Result {
	return advisory.Result{Output: output, Outcome: advisory.Failed, Mode: "workspace-write"}
}

var signatures = []struct{ line, want, code, path string }{
	{`SetNamedSecurityInfoW failed (Win32 5): grantWrite(D:\ws)`, "acl-provisioning/apply-denied", "5", `D:\ws`},
	{`SetNamedSecurityInfoW failed (Win32 5): grantWrite(C:\My (old) 项目)`, "acl-provisioning/apply-denied", "5", `C:\My (old) 项目`},
	{`SetNamedSecurityInfoW failed (Win32 5)`, "acl-provisioning/apply-denied", "5", ""},
	{`SetNamedSecurityInfoW failed (Win32 50): grantWrite(E:\ws)`, "acl-provisioning/apply-other", "50", `E:\ws`},
	{`GetNamedSecurityInfoW failed (Win32 5): D:\ws`, "acl-provisioning/read-denied", "5", `D:\ws`},
	{`SetNamedSecurityInfoW failed: 5`, "windows-owner/not-the-owner", "5", ""},
	{`write ACE grant failed on D:\ws: SetNamedSecurityInfoW failed: 5`, "windows-owner/not-the-owner", "5", `D:\ws`},
	{`SetNamedSecurityInfoW failed for E:\ws\.git: 5`, "windows-owner/not-the-owner", "5", `E:\ws\.git`},
	{`PTY shell exited during startup`, "pty-startup/exited", "", ""},
	{`bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted`, "apparmor-userns/loopback", "", ""},
	{`bwrap: No permissions to create new namespace`, "container-seccomp/no-namespace", "", ""},
	{`bwrap: No permissions to creating new namespace, likely because the kernel does not allow it.`, "container-seccomp/no-namespace", "", ""},
	{`bwrap: No permissions to create a new namespace, likely because the kernel does not allow it.`, "container-seccomp/no-namespace", "", ""},
	{`bwrap: Can't mount proc on /newroot/proc: Operation not permitted`, "container-proc/masked-proc", "", ""},
	{`error running landlock: Sandbox(LandlockRestrict)`, "no-landlock/not-enforced", "", ""},
	{`error applying legacy Linux sandbox restrictions: Sandbox(LandlockRestrict)`, "no-landlock/not-enforced", "", ""},
	{`sandbox-exec: sandbox_apply: Operation not permitted`, "nested-seatbelt/nested", "", ""},
	{`x509: OSStatus -26276`, "macos-trust/trustd", "", ""},
	{`Get "https://example.com/user": tls: failed to verify certificate: x509: OSStatus -26276`, "macos-trust/trustd", "", ""},
	{`CreateProcessAsUserW failed: 1312`, "store-powershell/logon-session", "1312", ""},
	{`windows sandbox: runner error: CreateProcessAsUserW failed: 1312`, "store-powershell/logon-session", "1312", ""},
	{`fatal: Unable to create '.git/index.lock': Operation not permitted`, "git-read-only/lock", "", ".git/index.lock"},
	{`fatal: Unable to create '.git/index.lock': Read-only file system`, "git-read-only/lock", "", ".git/index.lock"},
	{`致命错误：不能创建 '.git/index.lock'：只读文件系统`, "git-read-only/lock", "", ".git/index.lock"},
}

func TestEverySignatureIsRecognisedAsAgentsDeliverIt(t *testing.T) {
	machine := newMachine(t)
	for _, s := range signatures {
		for _, form := range []string{"%s", "%s\r\n", "Error: %s", "Exit code 1\n%s", "[stderr]\n%s\n[exit code: 1]",
			`Error: sandbox mode "read-only" is requested but no sandbox backend is usable on this host. Runner failure: windows-acl-run: %s`, "building\n\x1b[31m%s\x1b[0m\n"} {
			output := strings.Replace(form, "%s", s.line, 1)
			got := recognize(t, machine, "make", failed(output))
			if len(got) != 1 || got[0].Family+"/"+got[0].Case != s.want || got[0].Code != s.code || got[0].Path != s.path || got[0].Withheld != "" {
				t.Errorf("%q: %+v", output, got)
			}
		}
		if got := recognize(t, machine, "ls", failed(s.line)); len(got) != 1 {
			t.Errorf("a command that only reads can fail to start too: %q", s.line)
		}
	}
}

func TestAQuotedSignatureGetsNoAdvisory(t *testing.T) {
	machine := newMachine(t)
	for _, s := range signatures {
		write(t, filepath.Join(machine.Project, "old.log"), "started\n"+s.line+"\n")
		for _, c := range []struct {
			command, output string
			outcome         advisory.Outcome
		}{
			{"make", s.line, advisory.Succeeded},
			{"cat old.log", s.line, advisory.Unknown},
			{"./show old.log; exit 1", "started\n" + s.line, advisory.Failed},
			{"journalctl -u agent | tail", "started\n" + s.line, advisory.Unknown},
			{"gh issue view 7", "title: broken\n" + s.line, advisory.Unknown},
			{"python3 - <<'END'\nprint('''" + s.line + "''')\nexit(1)\nEND", s.line, advisory.Failed},
			{"make", "2026-03-01T10:00:00Z " + s.line, advisory.Failed},
			{"make", "docs/help.md:12:" + s.line, advisory.Failed},
			{"make", "+" + s.line, advisory.Failed},
			{"make", "> " + s.line, advisory.Failed},
			{"make", `{"error":"` + s.line + `"}`, advisory.Failed},
			{"make", "Expected: " + s.line, advisory.Failed},
			{"make", "The report says `" + s.line + "` at every start.", advisory.Failed},
		} {
			if got := recognize(t, machine, c.command, advisory.Result{Output: c.output, Outcome: c.outcome, Mode: "read-only"}); len(got) > 0 {
				t.Errorf("%q printing %q: %+v", c.command, c.output, got)
			}
		}
	}
}

func TestNeighbouringFailuresGetNoAdvisory(t *testing.T) {
	machine := newMachine(t, "theirs/.git/HEAD")
	for _, line := range []string{
		`SetEntriesInAclW failed (Win32 5): grantWrite(D:\ws)`,
		`SetFileSecurityW failed (Win32 5): grantWrite(D:\ws)`,
		`SetNamedSecurityInfoW failed: 50`,
		`SetNamedSecurityInfoW sandbox dir failed: 5`,
		`PTY shell did not reach readiness before startup timeout`,
		`PTY shell exited during startup of the second job`,
		`bwrap: loopback: Failed RTM_NEWADDR: No child processes`,
		`bwrap: Creating new namespace failed: nesting depth or /proc/sys/user/max_*_namespaces exceeded (ENOSPC)`,
		`bwrap: Can't mount proc on /newroot/proc: No such file or directory`,
		`error running landlock: Sandbox(SeccompInstall)`,
		`src/lib.rs: variant LandlockRestrict is never constructed`,
		`sandbox-exec: sandbox_apply: Invalid argument`,
		`tls: failed to verify certificate: x509: OSStatus -262760`,
		`tls: failed to verify certificate: x509: certificate signed by unknown authority`,
		`CreateProcessAsUserW failed: 13120`,
		`CreateProcessAsUserW failed: 2`,
		`fatal: Unable to create '.git/index.lock': File exists.`,
		`fatal: Unable to create '../theirs/.git/index.lock': Read-only file system`,
		`fatal: Unable to create '.git/index.lock': Permission denied`,
	} {
		if got := recognize(t, machine, "make", failed(line)); len(got) > 0 {
			t.Errorf("%q: %+v", line, got)
		}
	}
	other := action.Call{Agent: "claude", Kind: action.ShellCall, Command: "make"}
	if got, _ := library.Recognize(other, failed("SetNamedSecurityInfoW failed: 5"), machine); len(got) > 0 {
		t.Errorf("Codex's line from another agent: %+v", got)
	}
}

func TestThePersistentShellIsBlamedOnlyUnderAConfiningMode(t *testing.T) {
	for mode, want := range map[string]advisory.Withheld{
		"read-only": "", "workspace-write": "", "danger-full-access": advisory.ModeUnconfined, "": advisory.ModeUnknown, "later-mode": advisory.ModeUnknown,
	} {
		got := recognize(t, newMachine(t), "pwd", advisory.Result{Output: "Error: PTY shell exited during startup", Outcome: advisory.Failed, Mode: mode})
		if len(got) != 1 || got[0].Withheld != want {
			t.Errorf("%q: %+v", mode, got)
		}
	}
}

func TestASignatureIsFoundWhereverItStandsInLongOutput(t *testing.T) {
	machine, filler := newMachine(t), strings.Repeat("ok  \tshop/cart\t0.01s\n", 5000)
	for _, s := range signatures {
		for shift := range 2 * advisory.MinMark {
			if got := recognize(t, machine, "make", failed(filler+strings.Repeat("\n", shift)+s.line)); len(got) != 1 {
				t.Fatalf("%q at %d: %+v", s.line, shift, got)
			}
		}
	}
	quoted := strings.Repeat("> "+signatures[0].line+"\n", 500)
	if got := recognize(t, machine, "make", failed(quoted+filler+signatures[0].line)); len(got) != 1 {
		t.Errorf("after many quotations: %+v", got)
	}
	if got := recognize(t, machine, "make", failed(signatures[0].line+strings.Repeat("x", advisory.MaxLine))); len(got) > 0 {
		t.Errorf("a line past the limit: %+v", got)
	}
}

func TestEveryFamilyIsCompleteInBothLanguages(t *testing.T) {
	files, _ := fs.Glob(assets.Advisories(), "*.yaml")
	if len(files) < 13 {
		t.Fatalf("families: %q", files)
	}
	for _, file := range files {
		family, err := library.Family(strings.TrimSuffix(file, ".yaml"))
		if err != nil {
			t.Fatal(err)
		}
		matched := family.ID != advisory.StuckInput
		if matched != strings.Contains(assets.AdvisoryMarks, "\n"+family.ID+"\t") || matched && family.ID != advisory.NotAWorkFolder && len(family.Sources) == 0 {
			t.Errorf("%s lacks a mark or a source", file)
		}
		for _, c := range family.Cases {
			d := library.Explain(advisory.Record{Failure: advisory.Failure{Family: family.ID, Case: c.ID, Path: `D:\ws`, Folder: "/docs"}, Project: "/shop"})
			texts := append(slices.Clone(d.Mistakes), d.Title, d.Cause)
			for _, step := range slices.Concat(d.Check, d.Remedy) {
				texts = append(texts, step.Text)
			}
			for _, text := range texts {
				if text.EN == "" || text.ZH == "" || strings.Contains(text.EN+text.ZH, "${") {
					t.Errorf("%s %s: %+v", file, c.ID, text)
				}
			}
			if matched && (len(d.Check) == 0 || len(d.Remedy) == 0 || len(d.Mistakes) == 0 || c.Conduct == "") {
				t.Errorf("%s %s lacks a part", file, c.ID)
			}
		}
	}
	for line := range strings.Lines(assets.AdvisoryMarks) {
		if _, mark, found := strings.Cut(strings.TrimSuffix(line, "\n"), "\t"); found && len(mark) < advisory.MinMark {
			t.Errorf("the mark %q is too short to be found", mark)
		}
	}
}

func FuzzRecognize(f *testing.F) {
	for _, s := range signatures {
		f.Add("cd .. && make | tee log", s.line)
	}
	f.Add("touch ../docs/a", "touch: cannot touch '../docs/a': Read-only file system")
	machine := newMachine(f, "docs/b")
	f.Fuzz(func(t *testing.T, command, output string) {
		for _, failure := range recognize(t, machine, command, failed(output)) {
			if strings.ContainsAny(failure.Line, "\r\n") || len(failure.Line) > advisory.MaxLine {
				t.Errorf("%q is not one line", failure.Line)
			}
			if library.Explain(advisory.Record{Failure: failure}).Cause.EN == "" {
				t.Errorf("%+v has no diagnosis", failure)
			}
		}
	})
}

func BenchmarkTenMegabytes(b *testing.B) {
	machine := newMachine(b, "docs/b")
	for _, c := range []struct{ name, line string }{
		{"build", "ok  \tshop/internal/cart\t0.012s\tcoverage: 81.2% of statements in the permitted packages\n"},
		{"denials", "find: '/var/lib/private/cache': Permission denied\n"},
		{"one-line", "ermission denied"},
	} {
		result := failed(strings.Repeat(c.line, 10<<20/len(c.line)) + "\n" + signatures[0].line)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if len(recognize(b, machine, "make", result)) != 1 {
					b.Fatal("the last line was missed")
				}
			}
		})
	}
}
