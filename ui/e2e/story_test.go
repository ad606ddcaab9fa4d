package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heed/platform/sample"
	"heed/ui/e2e/screen"
)

func sampleProject(s *screen.Screen, name string) string {
	root := filepath.Join(s.Home, "code", name)
	if err := sample.Make(root); err != nil {
		s.T.Fatal(err)
	}
	return root
}

// claudeCalls starts the hook as Claude Code does before a shell command.
func claudeCalls(s *screen.Screen, project, command string) *screen.Process {
	quoted := func(text string) string { data, _ := json.Marshal(text); return string(data) }
	hook := s.Command("heedctl", "hook", "claude")
	hook.Dir, hook.Stdin = project, strings.NewReader(`{"session_id":"one","hook_event_name":"PreToolUse","permission_mode":"bypassPermissions",`+
		`"tool_name":"Bash","cwd":`+quoted(project)+`,"tool_input":{"command":`+quoted(command)+`}}`)
	return s.Spawn(hook)
}

func replyOf(s *screen.Screen, hook *screen.Process) string {
	s.T.Helper()
	s.Until("the hook answers", hook.Ended)
	return hook.Output()
}

func wantReply(s *screen.Screen, hook *screen.Process, parts ...string) {
	s.T.Helper()
	for _, part := range parts {
		if reply := replyOf(s, hook); !strings.Contains(reply, part) {
			s.T.Fatalf("the hook's reply lacks %q: %s", part, reply)
		}
	}
}

const allowed, denied = `"permissionDecision":"allow"`, `"permissionDecision":"deny"`

func TestAHookStartsTheWindowAndApprovedWorkComesBack(t *testing.T) {
	s := screen.New(t)
	s.Settings("theme: light")
	shop, window := sampleProject(s, "shop-api"), s.Preview()

	hook := claudeCalls(s, shop, sample.Command)
	window.Armed("src/checkout.js")
	window.See("notes.txt", "never committed", "+112")
	window.Shot("preview")
	if s.Main().Shown() {
		t.Error("the main window opened too")
	}
	window.Focus()
	s.Key("Escape")
	wantReply(s, hook, denied, "src/checkout.js")

	hook = claudeCalls(s, shop, sample.Command)
	window.Click("Back up, then run")
	wantReply(s, hook, allowed)
	s.Run("git", "-C", shop, "reset", "--hard")
	s.Run("git", "-C", shop, "clean", "-fd")
	s.Run("heedctl", "undo", "--project", shop)
	if text, err := os.ReadFile(filepath.Join(shop, "notes.txt")); err != nil || !strings.Contains(string(text), "refunds") {
		t.Fatalf("the notes did not come back: %v", err)
	}

	s.Run("heed")
	s.Main().Click("Activity")
	s.Main().See("You approved it", "You rejected it")
}

func TestAFolderGrantedInAPreviewIsListedAtOnceAndRemovalHolds(t *testing.T) {
	s := screen.New(t)
	shop, main := sampleProject(s, "shop-api"), s.Main()
	s.Write("notes/plan.md", "")
	s.Start()
	hook := claudeCalls(s, shop, "echo done >> ~/notes/plan.md")
	s.Preview().Click("Always for this project")
	s.Preview().Shot("preview-folder")
	s.Preview().Click("Run")
	wantReply(s, hook, allowed)
	main.Click("shop-api")
	main.See("~/notes")
	wantReply(s, claudeCalls(s, shop, "echo more >> ~/notes/plan.md"), allowed)

	main.ClickAfter("~/notes", "Remove")
	main.See("no longer a work folder")
	hook = claudeCalls(s, shop, "echo again >> ~/notes/plan.md")
	s.Preview().See("echo again")
	s.Preview().Close()
	wantReply(s, hook, denied)
}

func TestTheFirstRunShowsARealPreview(t *testing.T) {
	s := screen.New(t)
	s.Settings("theme: light")
	s.Write(".claude/settings.json", "{}")
	if err := os.Remove(s.Welcomed()); err != nil {
		t.Fatal(err)
	}
	s.Start()
	main := s.Main()
	main.See("Welcome to Heed", "Claude Code")
	main.Shot("welcome")
	main.Click("Show me a Preview")
	s.Preview().See("src/checkout.js")
	s.Preview().Click("Back up, then run")
	main.See("Heed would save the files")
	main.Click("Done")
	main.Gone("Get started")
	s.Key("ctrl+q")
	s.Until("Heed quits", s.Heed.Ended)
	s.Start()
	main.See("No projects yet")
}
