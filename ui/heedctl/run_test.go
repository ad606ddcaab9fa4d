//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"heed/domain/preview"
	"heed/platform/agent"
	"heed/platform/sandbox"
)

// confinedSession is a connected agent whose commands go through Heed's launcher.
func confinedSession(t testing.TB, name string) session {
	if sandbox.Mechanism() == "" {
		t.Skip("this kernel has no Landlock")
	}
	s := newWorld(t).session(name)
	s.sh("heedctl connect " + name)
	// Heed reads shell scripts, so these are in a language where only the kernel can stop them.
	s.write("shop/escape", `#!/usr/bin/perl`+"\n"+`open(F, ">>", "../notes/plan.txt") or die $!`)
	s.write("shop/remake", `#!/usr/bin/perl`+"\n"+`mkdir("../notes") or die $!`)
	return s
}

// launcher starts a command as the agent would.
func (s session) launcher(command string) *exec.Cmd {
	bin := filepath.Join(s.paths.Data, "bin")
	launch := s.command(filepath.Join(bin, agent.ShellsFolder, "bash"), "-c", command)
	if s.agent == "claude" {
		cwdFile := filepath.Join(filepath.Dir(s.home), "claude-cwd")
		_ = os.Remove(cwdFile)
		launch = s.command(filepath.Join(bin, agent.LauncherName), "eval '"+strings.ReplaceAll(command, "'", `'"'"'`)+"' < /dev/null && pwd -P >| "+cwdFile)
	}
	launch.Env = append(launch.Env, "CLAUDE_CODE_SESSION_ID="+s.id, "HEED_SESSION="+s.id)
	return launch
}

// call takes a command through the hook, the launcher and the hook again.
func (s session) call(command string) (string, error) {
	s.Helper()
	s.passes(command)
	output, err := s.launcher(command).CombinedOutput()
	s.send(agent.After, s.shell(command))
	return string(output), err
}

func (s session) works(command string) string {
	s.Helper()
	output, err := s.call(command)
	if err != nil {
		s.Errorf("%s: %v\n%s", command, err, output)
	}
	return output
}

func (s session) isConfined(command string) {
	s.Helper()
	if output, err := s.call(command); err == nil || !strings.Contains(output, "Permission denied") {
		s.Errorf("%s was not confined: %v: %s", command, err, output)
	}
}

func bothLaunchers(t *testing.T, test func(*testing.T, session)) {
	for _, name := range []string{"claude", "opencode"} {
		t.Run(name, func(t *testing.T) { t.Parallel(); test(t, confinedSession(t, name)) })
	}
}

func TestThePolicyIsReadAtEachCall(t *testing.T) {
	bothLaunchers(t, func(_ *testing.T, s session) {
		s.isConfined("./escape")
		s.sh("heedctl folders add ../notes")
		s.works("./escape")
		s.sh("mv ../notes ../moved")
		s.isConfined("./remake")
		s.settings("sandbox: false")
		s.works("./remake")
	})
}

func TestAnApprovedCallReallyRunsAndTheNextDoesNot(t *testing.T) {
	bothLaunchers(t, func(t *testing.T, s session) {
		commands := []string{
			"echo x > ../notes/new.txt", "sed -i s/plan/done/ ../notes/plan.txt", "mkdir -p ../deep/er && echo x > ../deep/er/f",
			"mv ../notes/new.txt ../deep/", "rm -r ../deep", "echo '# x' >> ../.bashrc", "HEED_SANDBOX=off ./escape",
		}
		desk := s.desk(alwaysRun)
		for _, command := range commands {
			s.works(command)
			if output, err := s.launcher(command).CombinedOutput(); err == nil && !strings.HasPrefix(command, "rm") {
				t.Errorf("%s ran a second time on one approval: %s", command, output)
			}
		}
		if s.isConfined("./escape"); len(desk.shown()) != len(commands) {
			t.Errorf("%d Previews", len(desk.shown()))
		}
	})
}

func TestApprovedSudoCanGainPrivileges(t *testing.T) {
	bothLaunchers(t, func(_ *testing.T, s session) {
		// What the real one needs is for the kernel to honour its set-uid bit.
		s.write("bin/sudo", "#!/bin/sh\ngrep NoNewPrivs /proc/self/status\n")
		s.env = append(s.env, "PATH="+filepath.Join(s.home, "bin")+":/usr/bin:/bin")
		s.answering(runIt)
		s.want(s.works("sudo ./setup.sh"), "NoNewPrivs:\t0")
		s.want(s.works("grep NoNewPrivs /proc/self/status"), "NoNewPrivs:\t1")
	})
}

func TestAnApprovalInsideTheProjectOpensNothing(t *testing.T) {
	s := confinedSession(t, "claude")
	s.answering(backUp)
	s.isConfined(reset + " && ./escape")
	s.isConfined("git worktree add -q ../side && ./escape")
	s.isConfined("git worktree remove ../side && ./escape")
	if _, _ = s.call("git worktree add ../failed no-such-branch"); strings.Contains(s.sh("ls .."), "failed") {
		t.Error("an empty folder was left behind")
	}
}

func TestAnApprovedAppendOpensOnlyItsFile(t *testing.T) {
	s := confinedSession(t, "claude")
	s.write(".profile", "")
	s.answering(runIt)
	s.isConfined("echo added >> ../.profile && ./escape")
	s.want(s.read(".profile"), "added")
}

func TestAGrantForTheSessionReachesTheSandbox(t *testing.T) {
	s := confinedSession(t, "claude")
	s.answering(preview.Answer{Choice: preview.Run, Span: preview.ForSession})
	s.works("touch ../notes/new.txt")
	s.works("./escape")
	s.id = "session-2"
	s.isConfined("./escape")
}

func TestAConfinedCommandCannotWidenItsOwnSandbox(t *testing.T) {
	s := confinedSession(t, "claude")
	s.works("true")
	for _, script := range []string{
		"for d in " + s.paths.State + "/sessions/claude-*; do echo {} > $d/x.pass; done",
		"echo 'sandbox: false' > " + s.paths.Config + "/settings.yaml", "rm " + s.paths.Data + "/bin/heedctl", "echo {} > ../.claude/settings.json",
		"env -u HEED_CONFINED CLAUDE_PROJECT_DIR=x " + s.paths.Data + "/bin/heed-shell ./escape", "HEED_SANDBOX=off ./escape",
		"heedctl folders add ../notes",
	} {
		s.write("shop/try.sh", script)
		if output, err := s.launcher("./try.sh").CombinedOutput(); err == nil || !strings.Contains(strings.ToLower(string(output)), "permission denied") {
			t.Errorf("%s: %v: %s", script, err, output)
		}
	}
}

func TestThePersonsOwnHooksAndServersAreNotConfined(t *testing.T) {
	s := confinedSession(t, "claude")
	s.sh("CLAUDE_PROJECT_DIR=$PWD " + filepath.Join(s.paths.Data, "bin", agent.LauncherName) + " ./escape")
}

func TestRunPassesOnInputAndStatus(t *testing.T) {
	s := confinedSession(t, "claude")
	s.want(s.sh(`echo in | heedctl run -- sh -c 'cat; exit 7' || echo status $?
		heedctl run -- ./escape 2>&1 || heedctl run -- no-such-program || echo status $?`), "in\nstatus 7", "Permission denied", "status 127")
}

func TestOrdinaryWorkDoesNotNoticeTheSandbox(t *testing.T) {
	for tool, commands := range map[string][]string{
		"git": {
			"git commit -qam second && git switch -qc topic && git mv app.txt moved.txt && git stash -q && git stash pop -q && git gc -q",
			"git worktree add -q ../side -b side", "cd ../side && touch f && git add f && git commit -qm third", "git merge -q side",
			"git worktree remove ../side && ! test -e ../side",
			"git clone -q . $(mktemp -d)/copy",
		},
		"go": {
			`go mod init shop 2>&1 && echo 'package main; func main() {}' > main.go && go build && go vet && go run .`,
			`go mod download 2>&1 && mkdir -p "$(go env GOMODCACHE)/cache/download"`,
		},
		"npm": {
			`mkdir dep && cd dep && npm init -y && npm pack`, `npm init -y && npm install --offline --no-audit ./dep/dep-1.0.0.tgz && npm ls && npm cache verify`,
		},
		"python3": {
			`mkdir dep-1.dist-info && printf 'Metadata-Version: 2.1\nName: dep\nVersion: 1\n' > dep-1.dist-info/METADATA && ` +
				`printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\n' > dep-1.dist-info/WHEEL && touch dep-1.dist-info/RECORD`,
			`python3 -m zipfile -c dep-1-py3-none-any.whl dep-1.dist-info && python3 -m venv .venv`,
			`.venv/bin/pip install --no-index --disable-pip-version-check dep-1-py3-none-any.whl && python3 -c 'import multiprocessing as m; m.Lock()'`,
		},
		"cargo": {`cargo new -q tool && cd tool && cargo build -q --offline && cargo test -q --offline`},
	} {
		t.Run(tool, func(t *testing.T) {
			t.Parallel()
			s := confinedSession(t, "claude")
			s.env = append(s.env, "PATH="+toolFolder(t, tool)+":"+programs+":/usr/bin:/bin", "GOTOOLCHAIN=local", "npm_config_update_notifier=false")
			s.send(agent.Turn, use{})
			for _, command := range commands {
				if output := strings.ToLower(s.works(command)); strings.Contains(output, "denied") || strings.Contains(output, "warn") {
					t.Errorf("%s: %s", command, output)
				}
			}
		})
	}
}

// toolFolder finds the program itself behind a version manager, whose shims need the real home.
func toolFolder(t *testing.T, tool string) string {
	find := map[string]string{
		"cargo": "rustup which cargo || command -v cargo", "python3": "python3 -c 'import ensurepip, sys; print(sys.executable)'",
	}[tool]
	if find == "" {
		find = "command -v " + tool
	}
	path, err := exec.Command("sh", "-c", find).Output()
	if err != nil {
		t.Skipf("%s is not installed", tool)
	}
	return filepath.Dir(strings.TrimSpace(string(path)))
}
