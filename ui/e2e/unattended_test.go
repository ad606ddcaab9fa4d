package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heed/platform/slack"
	"heed/platform/slack/slacktest"
	"heed/ui/e2e/screen"
)

func needPrograms(t *testing.T, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed; `make test` installs it", program)
		}
	}
}

// paneAgent calls the hook from a tmux pane, draws a prompt, and starts work at the first Enter.
func paneAgent(s *screen.Screen, name, project, above, typed string) {
	socket := filepath.Join(s.Home, "tmux")
	s.T.Cleanup(func() { _ = s.Command("tmux", "-S", socket, "kill-server").Run() })
	s.Run("tmux", "-u", "-f", os.DevNull, "-S", socket, "new-session", "-d", "-s", project, "-c", filepath.Dir(s.Write(project+"/main.go", "")), "sh", "-c", `
		printf '{"hook_event_name":"SessionStart","session_id":"%s","cwd":"%s"}' "$TMUX_PANE" "$PWD" | heedctl hook "$0" >/dev/null
		draw() { printf '\033[H\033[2J%s\n────────\n❯ %s\033[0m\n────────\n' "$1" "$2"; }
		stty -echo; draw "$1" "$2"
		while read -r _; do echo >> entered; draw '✻ Thinking… (1s)' ''; done`, name, above, typed)
}

func TestStuckInputIsShownAndSubmittedOnlyWhereAllowed(t *testing.T) {
	needPrograms(t, "tmux")
	s := screen.New(t)
	s.Settings("sentinel: {tick: 1s}")
	paneAgent(s, "claude", "billing", "● Done.", "run the migration on staging and tell me what changed")
	paneAgent(s, "claude", "mobile-app", "● Done.", "\x1b[2mpush it to main")
	paneAgent(s, "codex", "shop-api", "• Working (3s • esc to interrupt)", "")
	paneAgent(s, "gemini", "website", "Do you want to proceed?", "")
	entered := func(project string) string {
		keys, _ := os.ReadFile(filepath.Join(s.Home, project, "entered"))
		return string(keys)
	}
	s.Start()
	window := s.Main()
	window.Click("Sessions")
	window.See("Sessions are not being watched")
	window.Shot("sessions-off")
	window.Click("Start watching")
	window.See("4 sessions", "Stuck", "Working", "Waiting for an answer", "Heed has pressed nothing", "The agent's own suggestion")
	window.Shot("sessions")
	if entered("billing") != "" {
		t.Fatal("watching pressed a key")
	}

	window.ClickAfter("mobile-app", "")
	window.ClickAfter("billing", "")
	window.Gone("run the migration")
	window.Click("Advisories")
	window.Click("run the migration on staging and tell me what changed")
	window.See("Submitted", "so Heed pressed Enter")
	window.Shot("advisory-submitted")
	if entered("billing") != "\n" || entered("mobile-app") != "" {
		t.Errorf("Enter reached the typed text %d times and the suggestion %d", len(entered("billing")), len(entered("mobile-app")))
	}
}

// startKeyring gives the desktop a session bus and a real, unlocked keyring in the scratch home.
func startKeyring(s *screen.Screen) {
	address := s.Env[slices.IndexFunc(s.Env, func(entry string) bool { return strings.HasPrefix(entry, "DBUS_SESSION_BUS_ADDRESS=") })]
	_, address, _ = strings.Cut(address, "=")
	config := s.Write("bus.conf", `<busconfig><type>session</type><listen>`+address+`</listen>
		<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`)
	answers := func(name string) func() bool {
		return func() bool {
			return s.Command("dbus-send", "--print-reply", "--dest="+name, "/", "org.freedesktop.DBus.Peer.Ping").Run() == nil
		}
	}
	s.Spawn(s.Command("dbus-daemon", "--nofork", "--config-file", config))
	s.Until("the bus starts", answers("org.freedesktop.DBus"))
	keyring := s.Command("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
	keyring.Stdin = strings.NewReader("made-up")
	s.Spawn(keyring)
	s.Until("the keyring starts", answers("org.freedesktop.secrets"))
}

func TestSlackIsSetUpInSettingsAndAnswersARealHook(t *testing.T) {
	needPrograms(t, "dbus-daemon", "dbus-send", "gnome-keyring-daemon")
	s := screen.New(t)
	workspace := slacktest.New(t, slack.Scopes...)
	s.Env = append(s.Env, "HEED_PROBE_SLACK="+workspace.Address)
	startKeyring(s)
	s.Settings("slack: {after: 0s}")
	s.Start()
	window := s.Main()
	window.Click("Sessions")
	window.Click("Set up")
	window.ClickAfter("Send unanswered Previews to Slack", "")
	window.TabTo("Connect")
	s.Key("Return")
	window.See("A bot token begins with xoxb-")
	window.Shot("slack-setup")
	for _, field := range [][2]string{{"xoxb-…", slacktest.BotToken}, {"xapp-…", slacktest.AppToken}, {"U012AB3CD", slacktest.Person}} {
		window.Click(field[0])
		s.Type(field[1])
	}
	s.Key("Return")
	window.See("Connected to Slack", "Signed in to Northern Shop as heed", "found none, as it should")
	window.Click("Check again")
	s.Until("a second self-check", func() bool { return workspace.Calls("files.info") > 1 })
	window.Shot("slack-connected")
	if found, _ := s.Command("grep", "-rl", "made-up", s.Home).Output(); len(found) > 0 {
		t.Errorf("a token can be read in %s", found)
	}

	notes := s.Write("shop-api/notes.txt", "the only copy")
	s.Run("git", "init", "-q", filepath.Dir(notes))
	hook := s.Command("heedctl", "hook", "codex")
	hook.Stdin = strings.NewReader(fmt.Sprintf(`{"hook_event_name":"PreToolUse","session_id":"one","cwd":%q,"tool_name":"Bash","tool_input":{"command":"git clean -fd"}}`, filepath.Dir(notes)))
	call := s.Spawn(hook)
	s.Preview().See("git clean -fd")
	s.Until("the direct message", func() bool { return len(workspace.Messages()) > 0 })
	message := workspace.Messages()[0]
	if !strings.Contains(message.Text, "notes.txt") {
		t.Error(message.Text)
	}
	workspace.Click(slacktest.Person, message, message.Buttons[1])
	s.Until("the hook answers and the Preview goes", func() bool { return call.Ended() && !s.Preview().Shown() })
	if saved := s.Run("heedctl", "snapshots", "list", "--project", filepath.Dir(notes)); strings.Contains(call.Output(), "deny") || !strings.Contains(saved, "git clean") {
		t.Errorf("the hook said %q, and saved:\n%s", call.Output(), saved)
	}

	window.Click("Change")
	window.TabTo("Forget the tokens")
	s.Key("Return")
	window.ClickAfter("Cancel", "Forget the tokens")
	window.See("The tokens are kept in your system's keyring")
}
