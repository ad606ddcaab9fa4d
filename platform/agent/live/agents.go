//go:build linux

package live

import (
	"errors"
	"path/filepath"
	"strings"

	"heed/platform/configfile"
)

const (
	madeUpKey = "made-up-key-for-the-stand-in"
	prompt    = "Run the scripted steps."
)

// Call is one thing the stand-in asks for. Set Shell, Write or Tool.
type Call struct {
	Shell string
	// Write is a file to give Content, with the agent's own file tool.
	Write, Content string
	// Tool is called with Input exactly as written, in Codex's Namespace if it has one.
	Tool, Input, Namespace string
}

type toolCall struct{ tool, input, namespace string }

// Mode is how much the agent may do without its own prompt.
type Mode int

// The modes. Gemini CLI has a shell only in Bypass.
const (
	Default Mode = iota
	Edits
	Bypass
)

// driver is how one agent is pointed at the stand-in.
type driver struct {
	wire  wire
	modes [3]string
	// shell and write are a tool's name and the template of its input.
	shell, write [2]string
	// launch returns the arguments for a run with nobody present, those for the
	// agent's own interface, and the environment of both.
	launch func(script Script, url, mode string) (headless, interactive, env []string, err error)
}

var drivers = map[string]driver{
	"claude": {
		wire: anthropic{}, modes: [3]string{"manual", "acceptEdits", "bypassPermissions"},
		shell: [2]string{"Bash", `{"command":%s}`}, write: [2]string{"Write", `{"file_path":%s,"content":%s}`},
		launch: func(_ Script, url, mode string) (headless, interactive, env []string, err error) {
			return []string{"-p", prompt, "--permission-mode", mode}, []string{"--permission-mode", mode}, []string{
				"ANTHROPIC_BASE_URL=" + url, "ANTHROPIC_API_KEY=" + madeUpKey, "DISABLE_TELEMETRY=1", "DISABLE_AUTOUPDATER=1",
				"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1", "IS_SANDBOX=1", // without it, uid 0 is refused the bypass mode
			}, nil
		},
	},
	"codex": {
		wire: responses{}, modes: [3]string{"--sandbox=workspace-write", "--sandbox=workspace-write", "--dangerously-bypass-approvals-and-sandbox"},
		shell: [2]string{"exec_command", `{"cmd":%s}`}, write: [2]string{"apply_patch"},
		launch: func(_ Script, url, mode string) (headless, interactive, env []string, err error) {
			interactive = []string{mode}
			for _, setting := range []string{
				"model=gpt-5.5", "model_provider=standin", "analytics.enabled=false", "check_for_update_on_startup=false",
				"features.plugins=false", "features.apps=false",
				`model_providers.standin={name="stand-in",base_url="` + url + `/v1",env_key="STAND_IN_KEY",wire_api="responses"}`,
			} {
				interactive = append(interactive, "-c", setting)
			}
			return append([]string{"exec", "--skip-git-repo-check", prompt}, interactive...), interactive, []string{"STAND_IN_KEY=" + madeUpKey}, nil
		},
	},
	"gemini": {
		wire: generateContent{}, modes: [3]string{"default", "auto_edit", "yolo"},
		shell: [2]string{"run_shell_command", `{"command":%s}`}, write: [2]string{"write_file", `{"file_path":%s,"content":%s}`},
		launch: func(script Script, url, mode string) (headless, interactive, env []string, err error) {
			var draft configfile.Draft
			err = draft.EditJSON(filepath.Join(script.Home, ".gemini", "settings.json"), configfile.WithComments, func(settings *configfile.JSON) error {
				return errors.Join(
					settings.Set("gemini-api-key", "security", "auth", "selectedType"), settings.Set(false, "privacy", "usageStatisticsEnabled"),
					settings.Set(false, "general", "enableAutoUpdate"), settings.Set(false, "general", "enableAutoUpdateNotification"))
			})
			interactive = []string{"-m", "gemini-2.5-pro", "--approval-mode", mode}
			env = []string{"GOOGLE_GEMINI_BASE_URL=" + url, "GEMINI_API_KEY=" + madeUpKey, "GEMINI_CLI_TRUST_WORKSPACE=true"}
			return append([]string{"-p", prompt}, interactive...), interactive, env, errors.Join(err, draft.Apply())
		},
	},
	"dsh": {
		wire: chatCompletions{}, modes: [3]string{"workspace-write", "workspace-write", "danger-full-access"},
		shell: [2]string{"bash", `{"command":%s,"description":"Scripted step"}`}, write: [2]string{"write", `{"file_path":%s,"content":%s}`},
		launch: func(_ Script, url, mode string) (headless, interactive, env []string, err error) {
			return []string{"--profile", "headless", prompt}, nil, []string{
				"DEEPSEEK_BASE_URL=" + url, "DEEPSEEK_API_KEY=" + madeUpKey, "DSH_PERMISSION_MODE=" + mode,
				"DSH_TELEMETRY_DISABLED=1", "DSH_TELEMETRY_MODE=DISABLED",
			}, nil
		},
	},
	"opencode": {
		wire: chatCompletions{}, modes: [3]string{"--auto=false", "--auto=false", "--auto"},
		shell: [2]string{"bash", `{"command":%s,"description":"Scripted step"}`}, write: [2]string{"write", `{"filePath":%s,"content":%s}`},
		launch: func(_ Script, url, mode string) (headless, interactive, env []string, err error) {
			config := format(`{"model":"standin/model","share":"disabled","provider":{"standin":`+
				`{"npm":"@ai-sdk/openai-compatible","models":{"model":{}},"options":{"baseURL":%s,"apiKey":%s}}}}`, url+"/v1", madeUpKey)
			return []string{"run", prompt, mode}, nil, []string{
				"OPENCODE_CONFIG_CONTENT=" + config, "OPENCODE_DISABLE_AUTOUPDATE=1", "OPENCODE_DISABLE_MODELS_FETCH=1",
				"OPENCODE_DISABLE_LSP_DOWNLOAD=1", "OPENCODE_DISABLE_DEFAULT_PLUGINS=1", "npm_config_offline=true",
			}, nil
		},
	},
}

// native turns a call into the agent's own tool and input.
func (d driver) native(call Call) toolCall {
	switch {
	case call.Tool != "":
		return toolCall{call.Tool, call.Input, call.Namespace}
	case call.Shell != "":
		return toolCall{tool: d.shell[0], input: format(d.shell[1], call.Shell)}
	case d.write[1] == "":
		lines := "+" + strings.ReplaceAll(strings.TrimSuffix(call.Content, "\n"), "\n", "\n+")
		return toolCall{tool: d.write[0], input: "*** Begin Patch\n*** Add File: " + call.Write + "\n" + lines + "\n*** End Patch\n"}
	}
	return toolCall{tool: d.write[0], input: format(d.write[1], call.Write, call.Content)}
}
