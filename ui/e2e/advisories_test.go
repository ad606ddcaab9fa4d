package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"heed/platform/agent"
	"heed/platform/sandbox"
	"heed/ui/e2e/screen"
)

// confinedCall takes a command through the hook, Heed's sandbox and the hook again, as OpenCode
// does. It returns what the command printed and what the hook told the model.
func confinedCall(s *screen.Screen, project, command string) (output, told string) {
	s.T.Helper()
	hook := func(event, result string) string {
		run := s.Command("heedctl", "hook", "opencode")
		run.Stdin = strings.NewReader(fmt.Sprintf(`{"hook":%q,"directory":%q,"input":{"tool":"bash","sessionID":"one","callID":"c","args":{"command":%q}},`+
			`"output":{"args":{"command":%[3]q}%s}}`, event, project, command, result))
		answer, err := run.Output()
		if err != nil {
			s.T.Fatal(err)
		}
		return string(answer)
	}
	hook("tool.execute.before", "")
	shell := s.Command(filepath.Join(s.Paths.Data, "bin", agent.ShellsFolder, "bash"), "-c", command)
	shell.Dir, shell.Env = project, append([]string{"HEED_SESSION=one"}, s.Env...)
	printed, _ := shell.CombinedOutput()
	return string(printed), hook("tool.execute.after", fmt.Sprintf(`,"output":%s,"metadata":{"exit":%d}`, strconv.QuoteToASCII(string(printed)), shell.ProcessState.ExitCode()))
}

func TestARefusedWriteEndsInAWorkFolderAndAPassingRetry(t *testing.T) {
	if sandbox.Mechanism() == "" {
		t.Skip(sandbox.ErrUnavailable)
	}
	s := screen.New(t)
	// Heed reads shell scripts before they run, so this one is in a language where only the kernel can stop it.
	script := s.Write("shop-api/build-docs", "#!/usr/bin/perl\n"+`open(F, ">", $_) or die "cannot write $_: $!\n" for "../shop-docs/api.md"`)
	if err := os.Chmod(script, 0o700); err != nil {
		t.Fatal(err)
	}
	project, docs := filepath.Dir(script), filepath.Dir(s.Write("shop-docs/index.md", ""))
	s.Run("heedctl", "connect", "opencode")
	s.Start()
	window := s.Main()
	window.Click("Advisories")
	window.See("No advisories")
	window.Shot("advisories-empty")

	if output, told := confinedCall(s, project, "./build-docs"); !strings.Contains(told, "you need "+docs+" as a work folder") {
		t.Fatalf("it printed %q, and the model was told %q", output, told)
	}
	if _, told := confinedCall(s, project, "./build-docs"); strings.Contains(told, "advisory") {
		t.Errorf("told twice: %s", told)
	}
	window.See("The folder is not a work folder", "cannot write ../shop-docs/api.md: Permission denied", "2 times")
	window.Shot("advisory-refused")
	window.Click("Add as work folder")
	window.Shot("advisory-confirm")
	window.Click("Add folder")
	window.See("~/shop-docs is now a work folder")

	output, _ := confinedCall(s, project, "./build-docs")
	if _, err := os.Stat(filepath.Join(docs, "api.md")); err != nil {
		t.Fatal(output, err)
	}
	window.Gone("Not cleared")
	window.Shot("advisory-cleared")
	if listed := s.Run("heedctl", "advisories", "--json"); !strings.Contains(listed, `"state": "cleared"`) {
		t.Error(listed)
	}
}
