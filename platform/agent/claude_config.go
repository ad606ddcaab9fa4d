package agent

import (
	"path/filepath"
	"runtime"
	"strings"

	"heed/platform/configfile"
)

// LauncherName is the name under which heedctl acts as Claude Code's shell prefix.
const LauncherName = "heed-shell"

const claudePrefix = "CLAUDE_CODE_SHELL_PREFIX"

func claudeSettings(site Site) string { return filepath.Join(site.Homes.Claude, "settings.json") }

func isLauncher(prefix string) bool { return filepath.Base(prefix) == LauncherName }

func (claude) Connect(draft *configfile.Draft, site Site) error {
	return draft.EditJSON(claudeSettings(site), configfile.Strict, func(settings *configfile.JSON) error {
		for _, event := range claudeEvents {
			// A hook with args is started directly, not through a shell or the shell prefix.
			ours := handler{Type: "command", Command: site.Hook, Args: []string{"hook", "claude"}, Timeout: hookSeconds}
			if event.moment == Before {
				ours.OnFailure = "block"
			}
			if err := addHook(settings, event.name, "claude", ours); err != nil {
				return err
			}
		}
		prefix := settings.Get("env", claudePrefix).String()
		switch {
		case site.Launcher != "" && (prefix == "" || isLauncher(prefix)):
			return settings.Set(site.Launcher, "env", claudePrefix)
		case isLauncher(prefix):
			settings.Delete("env", claudePrefix)
		}
		return nil
	})
}

func (claude) Disconnect(draft *configfile.Draft, site Site) error {
	return draft.EditJSON(claudeSettings(site), configfile.Strict, func(settings *configfile.JSON) error {
		removeHooks(settings, "claude")
		if isLauncher(settings.Get("env", claudePrefix).String()) {
			settings.Delete("env", claudePrefix)
		}
		return nil
	})
}

func (c claude) Inspect(site Site, projects []string) (problems []Problem) {
	managed := claudeManagedSettings()
	files := []string{managed, claudeSettings(site)}
	for _, project := range projects {
		files = append(files, filepath.Join(project, ".claude", "settings.json"), filepath.Join(project, filepath.FromSlash(c.FolderFile())))
	}
	for _, path := range files {
		settings, _ := configfile.ReadJSON(path, configfile.Strict) // Claude Code too skips a file it cannot read
		if settings.Get("disableAllHooks").Bool() {
			problems = append(problems, NewProblem(Unguarded, "hooksOff", "path", path, "key", "disableAllHooks"))
		}
		if path == managed && settings.Get("allowManagedHooksOnly").Bool() {
			problems = append(problems, NewProblem(Unguarded, "managedOnly", "path", path))
		}
		if prefix := settings.Get("env." + claudePrefix); prefix.Exists() && !isLauncher(prefix.String()) && site.Launcher != "" {
			problems = append(problems, NewProblem(Unconfined, "prefixTaken", "path", path, "key", claudePrefix))
		}
	}
	return problems
}

func claudeManagedSettings() string {
	switch runtime.GOOS {
	case "darwin":
		return "/Library/Application Support/ClaudeCode/managed-settings.json"
	case "windows":
		return `C:\Program Files\ClaudeCode\managed-settings.json`
	}
	return "/etc/claude-code/managed-settings.json"
}

func (claude) FolderFile() string { return ".claude/settings.local.json" }

func (claude) ShareFolders(draft *configfile.Draft, _ Site, path string, ours, wanted []string) (nowOurs []string, err error) {
	err = draft.EditJSON(path, configfile.Strict, func(settings *configfile.JSON) error {
		nowOurs, err = shareInJSON(settings, ours, wanted, "permissions", "additionalDirectories")
		return err
	})
	return nowOurs, err
}

// claudeCwdFile returns the file in which a tool's script ends by noting its
// folder. Hooks and MCP servers, which the prefix also wraps, have none.
func claudeCwdFile(script string) string {
	const note = " && pwd -P >| "
	i := strings.LastIndex(script, note)
	if i < 0 {
		return ""
	}
	return strings.Trim(script[i+len(note):], `'"`)
}
