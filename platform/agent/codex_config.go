package agent

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"heed/platform/configfile"
)

// codexConfig is the part of config.toml that bears on Heed.
type codexConfig struct {
	SandboxMode string `toml:"sandbox_mode"`
	Features    struct {
		Hooks *bool `toml:"hooks"`
	} `toml:"features"`
	Hooks struct {
		State map[string]codexHookState `toml:"state"`
	} `toml:"hooks"`
	Projects map[string]struct {
		TrustLevel string `toml:"trust_level"`
	} `toml:"projects"`
	Workspace struct {
		WritableRoots []string `toml:"writable_roots"`
	} `toml:"sandbox_workspace_write"`
}

type codexHookState struct {
	TrustedHash string `toml:"trusted_hash"`
	Enabled     *bool  `toml:"enabled"`
}

func codexHooksFile(site Site) string  { return filepath.Join(site.Homes.Codex, "hooks.json") }
func codexConfigFile(site Site) string { return filepath.Join(site.Homes.Codex, "config.toml") }

func readCodexConfig(draft *configfile.Draft, path string) (config codexConfig, err error) {
	err = draft.Edit(path, func(text string) (string, error) { return text, configfile.ReadTOML(text, &config) })
	return config, err
}

func codexHandler(site Site, event hookEvent) handler {
	ours := handler{Type: "command", Command: hookCommand(site.Hook, "codex"), Timeout: hookSeconds}
	if event.moment == Before {
		ours.OnFailure = "block"
	}
	return ours
}

func snakeCase(name string) string {
	var snake strings.Builder
	for i, r := range name {
		if unicode.IsUpper(r) && i > 0 {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(r))
	}
	return snake.String()
}

// codexStateKey is the name under which Codex notes its trust in a handler.
func codexStateKey(site Site, event string, at slot) string {
	return fmt.Sprintf("%s:%s:%d:%d", codexHooksFile(site), snakeCase(event), at.group, at.handler)
}

// codexHash is what Codex compares: SHA-256 of compact JSON with sorted keys.
func codexHash(event string, h handler) string {
	entry := object{}.raw("async", []byte("false")).raw("command", []byte(configfile.TOMLString(h.Command))).
		text("onFailure", h.OnFailure).raw("timeout", []byte(strconv.Itoa(h.Timeout))).text("type", h.Type)
	group := object{}.text("event_name", snakeCase(event)).raw("hooks", slices.Concat([]byte("["), entry, []byte("]")))
	return fmt.Sprintf("sha256:%x", sha256.Sum256(group))
}

// Connect also writes Codex's trust in the new handlers, and in no others.
// Without it, codex exec skips them without a word.
func (codex) Connect(draft *configfile.Draft, site Site) error {
	return editCodexHooks(draft, site, func(hooks *configfile.JSON, event hookEvent) error {
		return addHook(hooks, event.name, "codex", codexHandler(site, event))
	})
}

func (codex) Disconnect(draft *configfile.Draft, site Site) error {
	return editCodexHooks(draft, site, func(hooks *configfile.JSON, event hookEvent) error {
		removeHook(hooks, event.name, "codex")
		return nil
	})
}

// editCodexHooks keeps Codex's trust in step with an edit. Trust is noted by
// position, so it has to follow each of the person's handlers that moves.
func editCodexHooks(draft *configfile.Draft, site Site, edit func(*configfile.JSON, hookEvent) error) error {
	config, err := readCodexConfig(draft, codexConfigFile(site))
	if err != nil {
		return err
	}
	states := map[string]codexHookState{}
	err = draft.EditJSON(codexHooksFile(site), configfile.Strict, func(hooks *configfile.JSON) error {
		for _, event := range codexEvents {
			key := func(at slot) string { return codexStateKey(site, event.name, at) }
			ours, theirs := slots(hooks, event.name, "codex", true), slots(hooks, event.name, "codex", false)
			if err := edit(hooks, event); err != nil {
				return err
			}
			for _, at := range slices.Concat(ours, theirs) {
				states[key(at)] = codexHookState{}
			}
			for i, at := range slots(hooks, event.name, "codex", false) {
				states[key(at)] = config.Hooks.State[key(theirs[i])]
			}
			for _, at := range slots(hooks, event.name, "codex", true) {
				states[key(at)] = codexHookState{TrustedHash: codexHash(event.name, codexHandler(site, event))}
			}
		}
		return nil
	})
	for _, key := range slices.Sorted(maps.Keys(states)) {
		if err == nil {
			err = writeCodexState(draft, site, key, config.Hooks.State[key], states[key])
		}
	}
	return err
}

func writeCodexState(draft *configfile.Draft, site Site, key string, old, state codexHookState) error {
	return draft.Edit(codexConfigFile(site), func(text string) (_ string, err error) {
		put := func(name, was, value string) {
			switch {
			case err != nil || value == was:
			case value == "":
				text, err = configfile.DeleteTOML(text, "hooks", "state", key, name)
			default:
				text, err = configfile.SetTOML(text, value, "hooks", "state", key, name)
			}
		}
		oldHash, oldEnabled := old.literals()
		hash, enabled := state.literals()
		put("trusted_hash", oldHash, hash)
		put("enabled", oldEnabled, enabled)
		return text, err
	})
}

func (s codexHookState) literals() (hash, enabled string) {
	if s.TrustedHash != "" {
		hash = configfile.TOMLString(s.TrustedHash)
	}
	if s.Enabled != nil && !*s.Enabled {
		enabled = "false"
	}
	return hash, enabled
}

func (c codex) Inspect(site Site, projects []string) (problems []Problem) {
	var draft configfile.Draft
	files := []string{codexConfigFile(site)}
	for _, project := range projects {
		files = append(files, filepath.Join(project, filepath.FromSlash(c.FolderFile())))
	}
	user, _ := readCodexConfig(&draft, files[0])
	for i, path := range files {
		config, _ := readCodexConfig(&draft, path) // Codex itself refuses to start with a broken one
		if i > 0 && user.Projects[projects[i-1]].TrustLevel != "trusted" && len(config.Workspace.WritableRoots) > 0 {
			problems = append(problems, NewProblem(Advice, "projectUntrusted", "path", projects[i-1]))
		}
		if config.Features.Hooks != nil && !*config.Features.Hooks {
			problems = append(problems, NewProblem(Unguarded, "hooksOff", "path", path, "key", "features.hooks"))
		}
		if config.SandboxMode == "danger-full-access" {
			problems = append(problems, NewProblem(Unconfined, "ownSandboxOff", "path", path))
		}
	}
	if c.Connect(&draft, site) == nil && slices.ContainsFunc(draft.Changes(), func(change configfile.Change) bool { return change.Path == files[0] }) {
		problems = append(problems, NewProblem(Untrusted, "hookUntrusted"))
	}
	return problems
}

func (codex) FolderFile() string { return ".codex/config.toml" }

// ShareFolders repeats the person's own roots in a list that Heed starts,
// because a project's list replaces theirs.
func (codex) ShareFolders(draft *configfile.Draft, site Site, path string, ours, wanted []string) (nowOurs []string, err error) {
	project, err := readCodexConfig(draft, path)
	if err != nil {
		return nil, err
	}
	listed := project.Workspace.WritableRoots
	roots := slices.DeleteFunc(slices.Clone(listed), func(root string) bool { return slices.Contains(ours, root) })
	if len(roots) == 0 && len(wanted) > 0 {
		user, _ := readCodexConfig(new(configfile.Draft), codexConfigFile(site)) // a broken one is reported with the connection
		wanted = slices.Concat(user.Workspace.WritableRoots, wanted)
	}
	for _, folder := range wanted {
		if !slices.Contains(roots, folder) {
			roots, nowOurs = append(roots, folder), append(nowOurs, folder)
		}
	}
	if slices.Equal(roots, listed) {
		return nowOurs, nil
	}
	return nowOurs, draft.Edit(path, func(text string) (string, error) {
		if len(roots) == 0 {
			return configfile.DeleteTOML(text, "sandbox_workspace_write", "writable_roots")
		}
		for i, root := range roots {
			roots[i] = configfile.TOMLString(root)
		}
		return configfile.SetTOML(text, "["+strings.Join(roots, ", ")+"]", "sandbox_workspace_write", "writable_roots")
	})
}
