package agent

import (
	"strings"

	"heed/domain/action"
)

// codex is OpenAI's Codex.
type codex struct{}

var codexEvents = []hookEvent{
	{"SessionStart", SessionStart}, {"UserPromptSubmit", Turn}, {"PreToolUse", Before}, {"PermissionRequest", Permission},
	{"PostToolUse", After}, {"Stop", Stop},
}

func (codex) Traits() Traits {
	return Traits{
		Name: "codex", Title: "Codex", Folder: func(in Homes) string { return in.Codex }, Marker: "CODEX_THREAD_ID",
		Enforcer: OwnSandbox, FoldersAtStart: true,
	}
}

func (c codex) Parse(payload string) (Event, error) {
	event, fields, err := parseHook(payload, c.Traits(), codexEvents, codexTool)
	event.Dialogue = event.Call.Tool == "request_user_input"
	if event.Moment == SessionStart || event.Moment == Turn {
		event.Origin = event.Call.Cwd // a tool's event has the call's own folder instead
	}
	if event.Moment == After {
		response := fields.Get("tool_response")
		switch event.Call.Kind {
		case action.ShellCall:
			event.Result.Output = response.Str // Codex does not pass on the exit code
			event.Result.StoppedBySandbox = strings.Contains(response.Str, "Read-only file system") || strings.Contains(response.Str, "Operation not permitted")
		case action.FileCall:
			event.Result.Outcome = Succeeded // a patch that fails fires no hook
		default:
			if event.Result.Outcome = outcome(response.Get("isError").Bool()); event.Result.Outcome == Failed {
				event.Result.Output = textOf(response.Get("content"))
			}
		}
	}
	return event, err
}

func codexTool(use tool) error {
	switch use.call.Tool {
	case "Bash":
		if patch, folder, found := patchInShell(use.input.Get("command").Str); found {
			use.moveTo(folder)
			return use.patch(patch)
		}
		return use.shell(nativeDialect(), "")
	case "apply_patch":
		patch, err := required(use.input, "command")
		if err != nil {
			return err
		}
		return use.patch(patch)
	case "view_image":
		return use.file(action.Read, "path")
	case "update_plan", "request_user_input", "tool_search", "web_search", "list_agent_models", "get_goal", "create_goal", "update_goal",
		"list_mcp_resources", "list_mcp_resource_templates", "read_mcp_resource":
		return use.inert()
	}
	// Newer models reach the tools for subagents under a namespace, which is joined to the name.
	for _, name := range []string{"spawn_agent", "send_input", "send_message", "wait_agent", "close_agent", "resume_agent", "list_agents", "followup_task", "interrupt_agent"} {
		if strings.HasSuffix(use.call.Tool, name) && !strings.HasPrefix(use.call.Tool, "mcp__") {
			return use.inert()
		}
	}
	return nil
}

// Answer never says "ask" or "allow" before a tool: Codex takes either for a
// broken hook, as it does any key it does not know.
func (codex) Answer(event Event, reply Reply) []byte {
	var specific object
	if event.Moment == Permission {
		specific = permissionDecision(reply)
	} else if event.Moment == Before && (reply.Stance == Refuse || reply.Stance == Prompt) {
		specific = toolDecision("deny", reply.Reason)
	}
	return hookAnswer(event, reply, specific)
}
