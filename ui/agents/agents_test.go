package agents

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"heed/store/sessions"
	"heed/ui/page"
	"heed/ui/page/pagetest"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o700); err != nil {
		t.Fatal(err)
	}
}

// newWindow has Claude Code's settings, and a heedctl that only starts.
func newWindow(t *testing.T, settings string) (w *pagetest.Window, path string) {
	test.NewTempApp(t)
	home, programs := t.TempDir(), t.TempDir()
	for _, name := range []string{"CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "DSH_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, "")
	}
	t.Setenv("PATH", programs)
	write(t, filepath.Join(programs, "heedctl"), "#!/bin/sh\n")
	path = filepath.Join(home, ".claude", "settings.json")
	write(t, path, settings)
	return pagetest.New(t, home), path
}

func read(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func TestConnectingShowsTheChangeAndDisconnectingTakesItBack(t *testing.T) {
	const own = "{\n  \"env\": {\n    \"MY_API_KEY\": \"k9Qx7Lm2Zp4Rt8Vw1Yb3\"\n  }\n}\n"
	w, path := newWindow(t, own)
	w.Show(Page)
	w.Want("No agent is guarded yet", "Not found on this machine")

	w.TapAfter("Claude Code", "Connect")
	w.Tap("Changes in ~/.claude/settings.json")
	w.Want(`"PreToolUse"`, "MY_API_KEY")
	if strings.Contains(w.Text(), "k9Qx7") {
		t.Error("the person's key is on show")
	}
	if w.Tap("Cancel"); read(path) != own {
		t.Fatal("cancelling changed the file")
	}

	w.TapAfter("Claude Code", "Connect")
	w.Tap("Make these changes")
	w.Want("Connected, no call yet", "Heed cannot see")
	if err := sessions.Open(w.Env.Heed.Paths).NoteCall("claude", time.Now()); err != nil {
		t.Fatal(err)
	}
	w.View.Refresh()
	w.Want("Guarded", "just now")

	w.Tap("Disconnect")
	w.Tap("Make these changes")
	if w.Want("No agent is guarded yet"); read(path) != own {
		t.Errorf("the file was left as %s", read(path))
	}
}

func TestAMissingHookIsShownAndRepaired(t *testing.T) {
	w, _ := newWindow(t, "{}")
	w.Show(Page)
	w.TapAfter("Claude Code", "Connect")
	w.Tap("Make these changes")
	if err := os.Remove(filepath.Join(w.Env.Heed.Paths.Data, "bin", "heedctl")); err != nil {
		t.Fatal(err)
	}
	w.Tap("Check again")
	if w.Want("Connected, but not guarded", "does not run"); w.Badge(page.Agents) != 1 {
		t.Errorf("the side bar counts %d", w.Badge(page.Agents))
	}
	w.Tap("Connect again")
	if w.Want("Connected, no call yet"); w.Badge(page.Agents) != 0 {
		t.Errorf("the side bar counts %d", w.Badge(page.Agents))
	}
}

func TestBrokenSettingsAreExplainedAtFirstRun(t *testing.T) {
	w, _ := newWindow(t, "{\n  \"model\": \n}")
	w.Show(FirstRun)
	if w.Tap("See why"); w.Opened != "agents" {
		t.Errorf("opened %q", w.Opened)
	}
	w.Show(Page)
	w.Want("cannot be read", "line 3")
}

func TestAProjectSaysWhoEnforcesItsFolders(t *testing.T) {
	w, _ := newWindow(t, "{}")
	w.Show(Page)
	w.TapAfter("Gemini CLI", "Connect")
	w.Tap("Make these changes")
	w.Show(func(env *page.Env) page.View { return InProject(env, t.TempDir()) })
	w.Want("Checked from the command's text only", "restart it after a change", "does not trust")
}
