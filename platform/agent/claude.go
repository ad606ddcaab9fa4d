package agent

import (
	"os"

	"heed/domain/action"
)

// claude is Claude Code.
type claude struct{}

var claudeEvents = []hookEvent{
	{"SessionStart", SessionStart}, {"UserPromptSubmit", Turn}, {"PreToolUse", Before}, {"PermissionRequest", Permission},
	{"PostToolUse", After}, {"PostToolUseFailure", After}, {"Stop", Stop},
}

func (claude) Traits() Traits {
	return Traits{
		Name: "claude", Title: "Claude Code", Folder: func(in Homes) string { return in.Claude }, Marker: "CLAUDECODE",
		Prompts: true, PromptsMeanwhile: true, ApprovesEarly: true, Enforcer: HeedSandbox,
	}
}

func (c claude) Parse(payload string) (Event, error) {
	event, fields, err := parseHook(payload, c.Traits(), claudeEvents, claudeTool)
	event.Call.ProjectDir = os.Getenv("CLAUDE_PROJECT_DIR")
	switch event.Call.Tool {
	case "AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "ProposeGoal", "ProposeSkills", "OfferChromeSetup", "ShowOnboardingRolePicker":
		event.Dialogue, event.Call.Kind = true, action.InertCall
	}
	switch event.Name {
	case "PostToolUse":
		event.Result = Result{Outcome: Succeeded, Running: fields.Get("tool_response.backgroundTaskId").Str != ""}
		if event.Call.Kind == action.ShellCall {
			event.Result.Output = joinLines(fields.Get("tool_response.stdout").Str, fields.Get("tool_response.stderr").Str)
		}
	case "PostToolUseFailure":
		event.Result = Result{Output: fields.Get("error").Str, Outcome: Failed}
	}
	return event, err
}

func claudeTool(use tool) error {
	switch use.call.Tool {
	case "Bash":
		return use.shell(action.Bash, "")
	case "PowerShell":
		return use.shell(action.PowerShell, "")
	case "Monitor":
		if use.input.Get("command").Exists() {
			return use.shell(action.Bash, "")
		}
		return use.inert()
	case "Read":
		return use.file(action.Read, "file_path")
	case "Write":
		return use.file(action.Overwrite, "file_path")
	case "Edit", "MultiEdit":
		return use.file(action.Edit, "file_path")
	case "NotebookEdit":
		return use.file(action.Edit, "notebook_path")
	case "Glob", "Grep", "LS":
		return use.search("path")
	case "ExitWorktree":
		// Without discard_changes the tool itself refuses to remove unsaved work.
		if !use.input.Get("discard_changes").Bool() {
			return use.inert()
		}
		use.call.Kind, use.call.Command = action.ShellCall, `git worktree remove --force "$(git rev-parse --show-toplevel)"`
	case "Agent", "Task", "Workflow", "Skill", "SlashCommand", "ToolSearch", "ListAgents", "SendMessage", "StructuredOutput",
		"TodoWrite", "TaskCreate", "TaskGet", "TaskUpdate", "TaskList", "TaskOutput", "TaskStop", "BashOutput", "KillShell",
		"WebFetch", "WebSearch", "LSP", "ReportFindings", "ScheduleWakeup", "CronCreate", "CronDelete", "CronList",
		"ListMcpResourcesTool", "ReadMcpResourceTool", "ReadMcpResourceDirTool", "RefreshMcpTools", "WaitForMcpServers",
		"ReadNotifications", "PushNotification", "EnterWorktree":
		return use.inert()
	}
	return nil
}

func (claude) Answer(event Event, reply Reply) []byte {
	var specific object
	switch {
	case event.Moment == Permission:
		specific = permissionDecision(reply)
	case event.Moment != Before:
	case reply.Stance == Approve:
		specific = toolDecision("allow", reply.Reason)
	case reply.Stance == Prompt:
		specific = toolDecision("ask", reply.Reason)
	case reply.Stance == Refuse:
		specific = toolDecision("deny", reply.Reason)
	}
	return hookAnswer(event, reply, specific)
}
