package agent

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"

	"heed/domain/folder"
	"heed/platform/configfile"
)

const geminiHookName = "heed"

func geminiSettings(site Site) string { return filepath.Join(site.Homes.Gemini, "settings.json") }

func (gemini) Connect(draft *configfile.Draft, site Site) error {
	return draft.EditJSON(geminiSettings(site), configfile.WithComments, func(settings *configfile.JSON) error {
		ours := handler{Name: geminiHookName, Type: "command", Command: hookCommand(site.Hook, "gemini"), Timeout: hookSeconds * 1000}
		for _, event := range geminiEvents {
			if err := addHook(settings, event.name, "gemini", ours); err != nil {
				return err
			}
		}
		return nil
	})
}

func (gemini) Disconnect(draft *configfile.Draft, site Site) error {
	return draft.EditJSON(geminiSettings(site), configfile.WithComments, func(settings *configfile.JSON) error {
		removeHooks(settings, "gemini")
		return nil
	})
}

func (g gemini) Inspect(site Site, projects []string) (problems []Problem) {
	files := []string{geminiSettings(site)}
	for _, project := range projects {
		files = append(files, filepath.Join(project, filepath.FromSlash(g.FolderFile())))
	}
	needsTrust := true
	for i, path := range files {
		settings, _ := configfile.ReadJSON(path, configfile.WithComments) // Gemini CLI itself refuses to start with a broken one
		if settings.Get("hooksConfig.enabled").Type == gjson.False {
			problems = append(problems, NewProblem(Unguarded, "hooksOff", "path", path, "key", "hooksConfig.enabled"))
		}
		if slices.ContainsFunc(settings.Get("hooksConfig.disabled").Array(), func(name gjson.Result) bool { return name.Str == geminiHookName }) {
			problems = append(problems, NewProblem(Unguarded, "hooksOff", "path", path, "key", "hooksConfig.disabled"))
		}
		if i == 0 && settings.Get("security.folderTrust.enabled").Type == gjson.False {
			needsTrust = false
		}
	}
	rules, _ := configfile.ReadJSON(filepath.Join(site.Homes.Gemini, "trustedFolders.json"), configfile.WithComments) // none, then
	// No call comes from a folder where the person has declined, so nothing else would name it.
	for path, level := range rules.ForEach {
		if _, gone := os.Stat(path.Str); needsTrust && gone == nil && level.Str == "DO_NOT_TRUST" && !slices.Contains(projects, path.Str) {
			problems = append(problems, NewProblem(Advice, "folderUntrusted", "path", path.Str))
		}
	}
	for _, project := range projects {
		if needsTrust && !geminiTrusts(rules, project) {
			problems = append(problems, NewProblem(Untrusted, "folderUntrusted", "path", project))
		}
	}
	return problems
}

// geminiTrusts applies the longest rule that covers the project.
func geminiTrusts(rules gjson.Result, project string) (trusted bool) {
	longest := -1
	for path, level := range rules.ForEach {
		covered := path.Str
		if level.Str == "TRUST_PARENT" {
			covered = filepath.Dir(covered)
		}
		if filepath.IsAbs(covered) && folder.Within(folder.Resolve(os.Readlink, covered), project) && len(path.Str) > longest {
			longest, trusted = len(path.Str), level.Str == "TRUST_FOLDER" || level.Str == "TRUST_PARENT"
		}
	}
	return trusted
}

func (gemini) FolderFile() string { return ".gemini/settings.json" }

func (gemini) ShareFolders(draft *configfile.Draft, _ Site, path string, ours, wanted []string) (nowOurs []string, err error) {
	err = draft.EditJSON(path, configfile.WithComments, func(settings *configfile.JSON) error {
		nowOurs, err = shareInJSON(settings, ours, wanted, "context", "includeDirectories")
		return err
	})
	return nowOurs, err
}
