package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"heed/ui/e2e/screen"
)

func TestAnAgentThatStopsBeingGuardedIsShownAndRepaired(t *testing.T) {
	s := screen.New(t)
	shop := filepath.Dir(s.Write("shop-api/main.go", ""))
	s.Write(".claude/settings.json", "{\n  \"model\": \"opus\"\n}\n")
	s.Write(".gemini/settings.json", "{}\n")
	s.Write(".codex/config.toml", "")
	s.Settings("theme: light")
	s.Start()
	window := s.Main()
	window.Click("Agents")
	window.See("No agent is guarded yet")
	window.Shot("agents-empty")

	window.ClickAfter("Claude Code", "Connect")
	window.See("Changes in ~/.claude/settings.json")
	window.Shot("agents-connect")
	window.Click("Make these changes")
	window.See("Connected, no call yet")
	s.Write("event.json", fmt.Sprintf(`{"hook_event_name":"PreToolUse","session_id":"s","cwd":%q,"tool_name":"Bash","tool_input":{"command":"ls"}}`, shop))
	s.Run("sh", "-ec", "heedctl hook claude < event.json; heedctl connect codex gemini; : > .codex/config.toml")
	window.See("Guarded", "just now", "Codex does not trust Heed's hooks")
	window.Shot("agents-crowded")

	s.Settings("theme: dark\nlanguage: zh")
	window.See("重新连接")
	window.Resize(1, 1)
	window.Shot("agents-dark-zh-small")
	window.Click("重新连接")
	window.See("进行这些更改")
	window.Click("更改 ~/.codex/config.toml")
	window.See("trusted_hash")
	window.Shot("agents-repair-small")
	window.Click("进行这些更改")
	window.Gone("未受保护")

	s.Settings("theme: dark")
	window.Resize(1000, 860)
	window.Click("Projects")
	window.Click("shop-api")
	window.See("Checked from the command's text only")
	window.Shot("agents-in-project")
	window.Click("Add folder")
	s.Pick(filepath.Dir(s.Write("shop-docs/index.md", "")))
	s.Until("Codex's own list has the folder", func() bool {
		text, _ := os.ReadFile(filepath.Join(shop, ".codex", "config.toml"))
		return strings.Contains(string(text), "shop-docs")
	})
}
