package agent

import (
	"heed/domain/action"
)

// deepSeek is DeepSeek Harness. Heed's plugin sends it the arguments of each callback.
type deepSeek struct{}

func (deepSeek) Traits() Traits {
	return Traits{
		Name: "dsh", Title: "DeepSeek Harness", Folder: func(in Homes) string { return in.DeepSeek }, Marker: "DSH_SESSION_ID",
		Enforcer: OwnSandbox,
	}
}

func (d deepSeek) Parse(payload string) (event Event, err error) {
	fields, err := parseObject(payload)
	if err == nil {
		event.Name, err = required(fields, "event")
	}
	if err != nil {
		return event, err
	}
	exec, header := fields.Get("exec"), fields.Get("agent.session.header")
	if exec.Exists() {
		header = exec.Get("agent.session.header")
	}
	event.Origin = header.Get("cwd").Str
	event.Call = action.Call{
		Agent: d.Traits().Name, AgentName: d.Traits().Title, Session: header.Get("id").Str, ID: exec.Get("callId").Str,
		Cwd: event.Origin,
	}
	mode := fields.Get("mode").Str
	event.Call.FullAccess = mode == "danger-full-access" || exec.Get("arguments.sandbox_permissions").Str == "danger-full-access"
	switch event.Name {
	case "agent/session-start":
		event.Moment = SessionStart
	case "agent/pre-step":
		event.Moment = Turn
	case "tools/pre-execute":
		event.Moment = Before
	case "approval/request":
		event.Moment = Permission
	case "tools/post-execute":
		result := fields.Get("result")
		failed := result.Get("isError").Bool() || result.Get("value.exitCode").Int() != 0
		event.Moment, event.Result = After, Result{Outcome: outcome(failed), Sandbox: mode}
		event.Result.Running = !failed && exec.Get("arguments.run_in_background").Bool()
		if ran := result.Get("value.sandbox.mode"); ran.Exists() {
			event.Result.Sandbox = ran.Str
		}
		if failed || result.Get("value.stdout").Exists() {
			event.Result.Output = joinLines(textOf(result.Get("content")), result.Get("error.message").Str)
		}
	}
	if event.Moment != Before && event.Moment != Permission && event.Moment != After {
		return event, nil
	}
	use, err := useTool(&event.Call, exec.Get("name").Str, exec.Get("arguments"))
	if err != nil {
		return event, err
	}
	event.Dialogue = event.Call.Tool == "exit_plan_mode" || event.Call.Tool == "ask_user_question"
	err = deepSeekTool(use)
	return event, err
}

func deepSeekTool(use tool) error {
	switch use.call.Tool {
	case "bash":
		return use.shell(action.Bash, "workdir")
	case "pwsh":
		return use.shell(action.PowerShell, "workdir")
	case "read", "read_image":
		return use.file(action.Read, "file_path")
	case "write":
		return use.file(action.Overwrite, "file_path")
	case "edit":
		return use.file(action.Edit, "file_path")
	case "glob", "grep":
		return use.search("path")
	case "str_replace_editor":
		switch use.input.Get("command").Str {
		case "view":
			return use.file(action.Read, "path")
		case "create":
			return use.file(action.Overwrite, "path")
		}
		return use.file(action.Edit, "path")
	case "ask_user_question", "exit_plan_mode", "create_goal", "get_goal", "update_goal", "todo_write", "skill", "report",
		"subagent", "subagent_fork", "list_agents", "interrupt_agent", "send_message", "ralph", "workflow",
		"job_kill", "job_list", "job_output", "schedule_create", "schedule_delete", "schedule_list", "web_fetch", "web_search",
		"cordis_inspect_list", "cordis_inspect_query", "cordis_inspect_self":
		return use.inert()
	}
	return nil
}

func (deepSeek) Answer(event Event, reply Reply) []byte { return pluginAnswer(event, reply) }
