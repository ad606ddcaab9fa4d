package agent

import (
	"os"
	"path/filepath"

	"heed/domain/folder"
)

// Homes are the folders in which the agents keep their configuration.
type Homes struct {
	Claude, Codex, Gemini, DeepSeek, OpenCode string
}

// HomesIn finds the agents' folders for a home folder. It honours each agent's
// own variable for moving its folder, and touches no disk.
func HomesIn(home string) Homes {
	return Homes{
		Claude:   variableOr("CLAUDE_CONFIG_DIR", filepath.Join(home, ".claude")),
		Codex:    variableOr("CODEX_HOME", filepath.Join(home, ".codex")),
		Gemini:   filepath.Join(variableOr("GEMINI_CLI_HOME", home), ".gemini"),
		DeepSeek: variableOr("DSH_HOME", filepath.Join(home, ".dsh")),
		OpenCode: filepath.Join(variableOr("XDG_CONFIG_HOME", filepath.Join(home, ".config")), "opencode"),
	}
}

func variableOr(name, fallback string) string {
	if value := os.Getenv(name); filepath.IsAbs(value) {
		return filepath.Clean(value)
	}
	return fallback
}

// Places is where all agents keep their own files. It touches no disk.
func Places(home string) folder.AgentPlaces {
	const slash = string(filepath.Separator)
	in := HomesIn(home)
	return folder.AgentPlaces{
		Config: []string{in.Claude, in.Codex, in.Gemini, in.DeepSeek, in.OpenCode},
		Hooks: []string{
			in.Claude + slash + "settings.json",
			in.Codex + slash + "hooks.json", in.Codex + slash + "config.toml",
			in.Gemini + slash + "settings.json", in.Gemini + slash + "trustedFolders.json",
			in.DeepSeek + slash + "cordis.patch.yml", in.DeepSeek + slash + "heed.mjs",
			in.OpenCode + slash + "plugins", in.OpenCode + slash + "opencode.json", in.OpenCode + slash + "opencode.jsonc",
		},
		ProjectHooks: []string{
			".claude/settings.json", ".claude/settings.local.json", ".codex/config.toml", ".codex/hooks.json",
			".gemini/settings.json",
		},
		Notes: []string{
			in.Claude + slash + "plans", in.Claude + slash + "projects", in.Claude + slash + "todos",
			in.Codex + slash + "memories", in.Gemini + slash + "tmp",
		},
	}
}
