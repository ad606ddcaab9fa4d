package agent

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"heed/platform/configfile"
)

// ownFiles are configurations as people have them, relative to the home folder.
var ownFiles = map[string]map[string]string{
	"claude": {".claude/settings.json": `{
    "model": "opus",
    "env": {"EDITOR": "vi"},
    "hooks": {
        "PreToolUse": [
            {"matcher": "Bash", "hooks": [{"type": "command", "command": "mine.sh && echo <ok>"}]}
        ]
    }
}`},
	"codex": {
		".codex/hooks.json":  "{\n\t\"hooks\": {\n\t\t\"Stop\": [{\"hooks\": [{\"type\": \"command\", \"command\": \"mine.sh\"}]}]\n\t}\n}\n",
		".codex/config.toml": "# mine\nmodel = \"gpt\" # really\n\n[tui]\ntheme = \"dark\"",
	},
	"gemini":   {".gemini/settings.json": "// mine\n{\n  /* look */\n  \"ui\": {\"theme\": \"dark\"} // really\n}\n"},
	"dsh":      {".dsh/cordis.patch.yml": "# mine\n- id: web\n  disabled: !!js process.env.CI # really\n"},
	"opencode": {".config/opencode/opencode.jsonc": "{ // mine\n}\n"},
}

type testHome struct {
	*testing.T
	path string
	site Site
}

func newHome(t *testing.T, files map[string]string) testHome {
	for _, name := range []string{"CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "DSH_HOME", "XDG_CONFIG_HOME"} {
		t.Setenv(name, "")
	}
	home := testHome{T: t, path: t.TempDir()}
	home.site = Site{Homes: HomesIn(home.path), Hook: "/opt/o'brien & co/heedctl", Launcher: "/opt/" + LauncherName}
	for name, text := range files {
		home.write(name, text)
	}
	return home
}

func (h testHome) write(name, text string) {
	h.change(func(draft *configfile.Draft, _ Site) error { return draft.Put(filepath.Join(h.path, name), text) })
}

func (h testHome) change(edit func(*configfile.Draft, Site) error) int {
	h.Helper()
	var draft configfile.Draft
	if err := edit(&draft, h.site); err != nil {
		h.Fatal(err)
	}
	if err := draft.Apply(); err != nil {
		h.Fatal(err)
	}
	return len(draft.Changes())
}

func (h testHome) files() map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(h.path), ".", func(name string, _ fs.DirEntry, _ error) error {
		if text, err := os.ReadFile(filepath.Join(h.path, name)); err == nil {
			files[name] = string(text)
		}
		return nil
	})
	return files
}

func TestDisconnectingRestoresEveryByte(t *testing.T) {
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		for _, newline := range []string{"\n", "\r\n"} {
			own := maps.Clone(ownFiles[adapter.Traits().Name])
			for name, text := range own {
				own[name] = strings.ReplaceAll(text, "\n", newline)
			}
			home := newHome(t, own)
			if home.change(adapter.Connect) == 0 || home.change(adapter.Connect) != 0 {
				t.Error("connecting should change something once")
			}
			for name := range own {
				text := home.files()[name]
				if !strings.Contains(text, "mine") || strings.Count(text, "\n") != strings.Count(text, newline) {
					t.Errorf("connected %s:\n%q", name, text)
				}
			}
			if problems := adapter.Inspect(home.site, nil); len(problems) > 0 {
				t.Errorf("problems: %v", problems)
			}
			home.change(adapter.Disconnect)
			if diff := cmp.Diff(own, home.files()); diff != "" || home.change(adapter.Disconnect) != 0 {
				t.Errorf("after disconnecting:\n%s", diff)
			}
		}
	})
}

func TestConnectingAgainRepairsAMovedHook(t *testing.T) {
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		home := newHome(t, nil)
		home.change(adapter.Connect)
		want := home.files()
		moved := home
		moved.site.Hook = "/elsewhere/heedctl"
		moved.change(adapter.Connect)
		home.change(adapter.Connect)
		if diff := cmp.Diff(want, home.files()); diff != "" {
			t.Error(diff)
		}
	})
}

func TestAFileTheAgentCannotReadIsLeftAlone(t *testing.T) {
	for _, test := range []struct {
		adapter           Adapter
		name, text, cause string
	}{
		{claude{}, ".claude/settings.json", "{\n\"a\": }", "line 2"},
		{claude{}, ".claude/settings.json", "{\n\n// note\n}", "line 3"},
		{claude{}, ".claude/settings.json", "[]", "JSON object"},
		{claude{}, ".claude/settings.json", `{"hooks": []}`, `"hooks" should be an object`},
		{claude{}, ".claude/settings.json", strings.Repeat("[", 100_000), "nests"},
		{gemini{}, ".gemini/settings.json", "{\"a\": 1,\n}", "line 1: a comma"},
		{codex{}, ".codex/config.toml", "a = 1\nb = \n", "line 2"},
		{codex{}, ".codex/config.toml", "hooks = { state = {} }\n", "inline"},
		{deepSeek{}, ".dsh/cordis.patch.yml", "id: x\n", "list"},
		{deepSeek{}, ".dsh/cordis.patch.yml", "[{id: x}]\n", "line of its own"},
	} {
		home := newHome(t, map[string]string{test.name: test.text})
		err := test.adapter.Connect(new(configfile.Draft), home.site)
		if err == nil || !strings.Contains(err.Error(), test.cause) || !strings.Contains(err.Error(), test.name) {
			t.Errorf("%.40q: got %v, want %q", test.text, err, test.cause)
		}
	}
}

func TestAnotherShellPrefixIsKeptAndReported(t *testing.T) {
	home := newHome(t, map[string]string{".claude/settings.json": `{"env": {"CLAUDE_CODE_SHELL_PREFIX": "/bin/audit"}}`})
	home.change(claude{}.Connect)
	problems := claude{}.Inspect(home.site, nil)
	if len(problems) != 1 || problems[0].Kind != Unconfined || !strings.Contains(home.files()[".claude/settings.json"], "/bin/audit") {
		t.Errorf("%v", problems)
	}
}

func TestCodexKeepsTrustingAHookThatMovesUp(t *testing.T) {
	home := newHome(t, nil)
	home.change(codex{}.Connect)
	home.change(func(draft *configfile.Draft, site Site) error {
		if err := writeCodexState(draft, site, codexStateKey(site, "Stop", slot{1, 0}), codexHookState{}, codexHookState{TrustedHash: "theirs"}); err != nil {
			return err
		}
		return draft.EditJSON(codexHooksFile(site), configfile.Strict, func(hooks *configfile.JSON) error {
			return hooks.Append(handlerGroup{Hooks: []handler{{Command: "mine.sh"}}}, "hooks", "Stop")
		})
	})
	home.change(codex{}.Disconnect)
	config, _ := readCodexConfig(new(configfile.Draft), codexConfigFile(home.site))
	if want := (map[string]codexHookState{codexStateKey(home.site, "Stop", slot{}): {TrustedHash: "theirs"}}); !maps.Equal(config.Hooks.State, want) {
		t.Errorf("%v", config.Hooks.State)
	}
}

func TestSilentWaysOfRunningUnguardedAreFound(t *testing.T) {
	for _, test := range []struct {
		adapter          Adapter
		name, text, want string
	}{
		{claude{}, "app/.claude/settings.local.json", `{"disableAllHooks": true}`, "status.hooksOff"},
		{codex{}, ".codex/config.toml", "# trust is gone\n", "status.hookUntrusted"},
		{codex{}, "app/.codex/config.toml", "[features]\nhooks = false\n", "status.hooksOff"},
		{gemini{}, ".gemini/trustedFolders.json", `{"HOME": "TRUST_FOLDER", "HOME/app": "DO_NOT_TRUST"}`, "status.folderUntrusted"},
		{gemini{}, "app/.gemini/settings.json", `{"hooksConfig": {"disabled": ["heed"]}}`, "status.hooksOff"},
	} {
		home := newHome(t, nil)
		home.change(test.adapter.Connect)
		home.write(test.name, strings.ReplaceAll(test.text, "HOME", home.path))
		problems := test.adapter.Inspect(home.site, []string{filepath.Join(home.path, "app")})
		if !slices.ContainsFunc(problems, func(problem Problem) bool { return problem.What.Key == test.want }) {
			t.Errorf("%s: %v", test.name, problems)
		}
	}
}

func TestSharedFoldersLeaveThePersonsOwn(t *testing.T) {
	own := map[string]string{
		".claude/settings.local.json": `{"permissions": {"additionalDirectories": ["/theirs"]}}`,
		".gemini/settings.json":       `{"context": {"includeDirectories": ["/theirs"]}}`,
		".codex/config.toml":          "[sandbox_workspace_write]\nwritable_roots = [\"/theirs\"] # mine\n",
	}
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		sharer, shares := adapter.(FolderSharer)
		if !shares {
			t.Skip("the agent has no such file")
		}
		name := "app/" + sharer.FolderFile()
		home := newHome(t, map[string]string{name: own[sharer.FolderFile()]})
		var ours []string
		share := func(wanted ...string) string {
			home.change(func(draft *configfile.Draft, site Site) (err error) {
				ours, err = sharer.ShareFolders(draft, site, filepath.Join(home.path, name), ours, wanted)
				return err
			})
			return home.files()[name]
		}
		if text := share("/theirs", "/a", "/b"); strings.Count(text, "/theirs") != 1 || !slices.Equal(ours, []string{"/a", "/b"}) {
			t.Errorf("%v in %s", ours, text)
		}
		if text := share("/b"); strings.Contains(text, `"/a"`) || !strings.Contains(text, `"/b"`) {
			t.Error(text)
		}
		if text := share(); text != own[sharer.FolderFile()] {
			t.Error(text)
		}
	})
}
