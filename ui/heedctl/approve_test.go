//go:build linux

package main

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"heed/platform/agent"
)

func (s session) refusedID(command string) string {
	s.Helper()
	reason := s.stops(command)
	found := regexp.MustCompile(`heedctl approve (\w{8})`).FindStringSubmatch(reason)
	if found == nil {
		s.Fatalf("no id in %s", reason)
	}
	return found[1]
}

// atTerminal runs a script at a terminal of its own, among processes of its own:
// whoever runs these tests may be an agent.
func (w *world) atTerminal(script, typed string) (string, error) {
	w.Helper()
	command := w.command("bwrap", "--dev-bind", "/", "/", "--unshare-pid", "--proc", "/proc", "sh", "-c", script)
	terminal, err := pty.Start(command)
	if err != nil {
		w.Fatal(err)
	}
	defer terminal.Close()
	_, _ = terminal.WriteString(typed)
	output, _ := io.ReadAll(terminal) // a terminal ends with an error
	return string(output), command.Wait()
}

func (w *world) approve(id string) string {
	w.Helper()
	output, err := w.atTerminal("heedctl approve "+id, "y\n")
	if err != nil {
		w.Fatalf("%v: %s", err, output)
	}
	return output
}

func TestWithoutADesktopOneCallIsApprovedInATerminal(t *testing.T) {
	everyAgent(t, func(t *testing.T, s session) {
		reply := s.before(reset)
		if s.want(reply.Reason, "app.txt"); (reply.Stance == agent.Prompt) != (s.agent == "claude") {
			t.Errorf("stance %q", reply.Stance)
		}
		id := s.refusedID(reset)
		s.want(s.sh("heedctl approve"), id, reset)
		s.want(s.approve(id), reset, "app.txt", "Approved")
		s.stops(reset + " && git clean -fd")
		s.id = "run again"
		s.passes(reset)
		s.stops(reset)
		s.sh(reset + " && heedctl undo")
		s.want(s.read("shop/app.txt"), "precious")
	})
}

func TestClaudeCodesOwnPromptIsSavedForFirst(t *testing.T) {
	s := newWorld(t).session("claude")
	s.want(s.stops(reset), "heedctl undo")
	s.sh(reset + " && heedctl undo")
	s.want(s.read("shop/app.txt"), "precious")
}

func TestAnApprovalCoversOnlyWhatWasShown(t *testing.T) {
	s := newWorld(t).session("codex")
	const sweep = reset + " && git clean -fd"
	s.approve(s.refusedID(sweep))
	s.write("shop/late.txt", "new")
	s.want(s.stops(sweep), "late.txt")
}

func TestOnlyThePersonApproves(t *testing.T) {
	s := newWorld(t).session("codex")
	approve := "heedctl approve " + s.refusedID(reset)
	s.sh("cp /bin/sh ../codex")
	for script, want := range map[string]string{
		"echo y | " + approve: "has none", "CLAUDECODE=1 " + approve: "under an agent", "heedctl run -- " + approve: "under an agent",
		"../codex -c '" + approve + "; exit $?'": "under an agent (codex)", "read line; " + approve: "not approved",
		"heedctl approve 00000000": "no refused call", "heedctl approve ../../x": "is not an id",
	} {
		if output, err := s.atTerminal(script, "y\n\n"); err == nil || !strings.Contains(output, want) {
			t.Errorf("%s: %v: %s", script, err, output)
		}
	}
	s.stops(reset)
}

// startSSHServer serves the remote world's home on loopback, as an ordinary user
// who exists only for it. It returns the start of an ssh command line.
func startSSHServer(remote *world) []string {
	unpacked, _ := filepath.Abs("../../.cache/sshd/usr/sbin/sshd")
	sshd, err := exec.LookPath("/usr/sbin/sshd")
	if err != nil {
		if sshd, err = exec.LookPath(unpacked); err != nil {
			remote.Skip("sshd is not installed; `make test` unpacks one")
		}
	}
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		remote.Fatal(err)
	}
	address := spare.Addr().(*net.TCPAddr)
	_ = spare.Close()
	remote.sh("cd .. && ssh-keygen -qt ed25519 -N '' -f host && ssh-keygen -qt ed25519 -N '' -f key")
	users := remote.write("passwd", "sam:*:1000:1000::"+remote.home+":/bin/sh\n")
	config := remote.write("sshd_config", fmt.Sprintf(
		"ListenAddress %s\nHostKey %[2]s/host\nAuthorizedKeysFile %[2]s/key.pub\nPidFile none\nStrictModes no\nPasswordAuthentication no\n", address, remote.home))
	asSam := []string{"--dev-bind", "/", "/", "--unshare-user", "--uid", "1000", "--gid", "1000", "--ro-bind", users, "/etc/passwd", "--die-with-parent"}
	server := remote.command("bwrap", append(asSam, sshd, "-Df", config, "-E", filepath.Join(remote.home, "log"))...)
	if err := server.Start(); err != nil {
		remote.Fatal(err)
	}
	remote.Cleanup(func() { _ = server.Process.Kill(); _ = server.Wait() })
	for deadline := time.Now().Add(time.Minute); !strings.Contains(remote.read("log"), "listening"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			remote.Fatalf("sshd did not start: %s", remote.read("log"))
		}
	}
	known := remote.write("known_hosts", fmt.Sprintf("[127.0.0.1]:%d %s", address.Port, remote.read("host.pub")))
	return []string{
		"ssh", "-F", os.DevNull, "-i", filepath.Join(remote.home, "key"), "-p", fmt.Sprint(address.Port), "-o", "BatchMode=yes",
		"-o", "IdentitiesOnly=yes", "-o", "UserKnownHostsFile=" + known, "-o", "ExitOnForwardFailure=yes",
	}
}

func TestARemotePreviewReachesTheDesk(t *testing.T) {
	remote, local := newWorld(t), newWorld(t)
	ssh := startSSHServer(remote)
	s := remote.session("codex")
	ask := func(socketName string) agent.Reply {
		far := filepath.Join(remote.home, socketName)
		command := local.command(ssh[0], append(ssh[1:], "-R", far+":"+filepath.Join(local.paths.State, "window.sock"),
			"sam@127.0.0.1", "HEED_SOCKET="+far, filepath.Join(programs, "heedctl"), "hook", "codex")...)
		command.Stdin = strings.NewReader(s.payload(agent.Before, s.shell(reset)))
		output, err := command.Output()
		if err != nil {
			t.Fatalf("%v\n%s", err, remote.read("log"))
		}
		return replyIn(output)
	}
	s.want(ask("first.sock").Reason, "heedctl approve")

	desk := local.answering(reject, backUp)
	s.want(ask("second.sock").Reason, "The user rejected")
	if reply := ask("third.sock"); stopped(reply) || desk.shown()[1].Project != remote.project {
		t.Fatalf("%+v", reply)
	}
	remote.sh(reset + " && heedctl undo")
	s.want(remote.read("shop/app.txt"), "precious")
}
