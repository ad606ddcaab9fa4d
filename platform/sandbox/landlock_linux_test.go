package sandbox

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const policyVariable = "HEED_TEST_POLICY"

// TestMain becomes a confined shell when a test starts it again with a policy.
func TestMain(m *testing.M) {
	if text := os.Getenv(policyVariable); text != "" {
		var policy Policy
		err := json.Unmarshal([]byte(text), &policy)
		if err == nil {
			err = Exec(policy, "/bin/sh", []string{"sh", "-ec", os.Args[1]})
		}
		fmt.Println(err)
		os.Exit(99)
	}
	os.Exit(m.Run())
}

// world is a scratch folder with a project, a work folder and things outside them.
func world(t *testing.T) (top string, policy Policy) {
	if Mechanism() == "" {
		t.Skip("this kernel has no Landlock")
	}
	top = t.TempDir()
	setUp := exec.Command("sh", "-ec", "mkdir -p project/sub work outside temp/home temp/other; echo kept > outside/file; ln -s ../outside project/link")
	if setUp.Dir = top; setUp.Run() != nil {
		t.Fatal("cannot make the folders")
	}
	in := func(name string) string { return filepath.Join(top, name) }
	return top, Policy{Writable: []string{in("project"), in("work"), in("gone"), in("temp")}, Protected: []string{in("temp/home")}}
}

func confined(top string, policy Policy, script string) (string, error) {
	text, _ := json.Marshal(policy)
	self, _ := os.Executable()
	command := exec.Command(self, script)
	command.Dir, command.Env = top, append(os.Environ(), policyVariable+"="+string(text))
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestWritesInsideThePolicyWork(t *testing.T) {
	top, policy := world(t)
	script := `echo a > project/a; mv project/a project/sub/a; mv project/sub/a work/a; ln work/a project/b; ln -s b project/c
		mkfifo project/pipe; : > work/a; rm -r project/sub; echo a > temp/other/a; echo a > /dev/null; cat outside/file > /dev/stdout`
	if output, err := confined(top, policy, script); err != nil || output != "kept\n" {
		t.Errorf("%v: %s", err, output)
	}
}

func TestWritesOutsideItFail(t *testing.T) {
	top, policy := world(t)
	for _, script := range []string{
		"echo x > outside/new", "echo x >> outside/file", "rm outside/file", "truncate -s 0 outside/file", "mkdir outside/d",
		"mv outside/file project/", "ln outside/file project/hard", "echo x > project/link/file", "echo x > project/../outside/file",
		"mkdir gone", "rmdir work", "mv project moved", "echo x > temp/home/file", "mv temp/home temp/other/home",
		"sh -c 'sh -c \"echo x > outside/file\"'",
	} {
		output, err := confined(top, policy, script)
		if err == nil || !strings.Contains(output, "Permission denied") && !strings.Contains(output, "cross-device") {
			t.Errorf("%s: %v: %s", script, err, output)
		}
	}
	if text, _ := os.ReadFile(filepath.Join(top, "outside", "file")); string(text) != "kept\n" {
		t.Errorf("the file outside now holds %q", text)
	}
}

func TestAWorkFolderSwappedForALinkOpensNothing(t *testing.T) {
	top, policy := world(t)
	policy.Writable = append(policy.Writable, filepath.Join(top, "project", "sub"))
	if output, err := confined(top, policy, "rmdir project/sub; ln -s ../outside project/sub"); err != nil {
		t.Fatal(output)
	}
	if _, err := confined(top, policy, "echo x > project/sub/file"); err == nil {
		t.Error("the link led out of the sandbox")
	}
}

func TestAnApprovalOpensItsFolder(t *testing.T) {
	top, policy := world(t)
	approved := policy.With([]string{filepath.Join(top, "temp", "home")})
	if output, err := confined(top, approved, "echo x > temp/home/file; ! echo x > outside/file"); err != nil {
		t.Error(output)
	}
}
