package agent

import (
	"cmp"
	"os"
	"strings"

	"heed/domain/action"
)

// gemini is Google's Gemini CLI.
type gemini struct{}

var geminiEvents = []hookEvent{
	{"SessionStart", SessionStart}, {"BeforeAgent", Turn}, {"BeforeTool", Before}, {"AfterTool", After}, {"AfterAgent", Stop},
}

func (gemini) Traits() Traits {
	return Traits{
		Name: "gemini", Title: "Gemini CLI", Folder: func(in Homes) string { return in.Gemini }, Marker: "GEMINI_CLI",
		Enforcer: TextOnly, FoldersAtStart: true, Wrappable: true,
	}
}

func (g gemini) Parse(payload string) (Event, error) {
	event, fields, err := parseHook(payload, g.Traits(), geminiEvents, geminiTool)
	event.Origin = fields.Get("cwd").Str
	if session := os.Getenv(wrappedSession); session != "" {
		event.Call.Session, event.Wrapped = session, true
	}
	if fields.Get("mcp_context").Exists() && event.Call.Tool != "" {
		event.Call.Kind, event.Call.Command, event.Call.Files = action.UnknownCall, "", nil
	}
	if event.Moment == After {
		failure := fields.Get("tool_response.error")
		event.Result = Result{Output: failure.Get("message").Str, Outcome: outcome(failure.IsObject())}
		if event.Call.Kind == action.ShellCall {
			// The exit code is only in the text, and only when it is not zero.
			event.Result.Output = cmp.Or(textOf(fields.Get("tool_response.llmContent")), event.Result.Output)
			event.Result.Running = fields.Get("tool_input.is_background").Bool()
			event.Result.Outcome = outcome(failure.IsObject() || strings.Contains(event.Result.Output, "\nExit Code: "))
		}
	}
	return event, err
}

func geminiTool(use tool) error {
	switch use.call.Tool {
	case "run_shell_command":
		return use.shell(nativeDialect(), "dir_path")
	case "read_file":
		return use.file(action.Read, "file_path")
	case "write_file":
		return use.file(action.Overwrite, "file_path")
	case "replace":
		return use.file(action.Edit, "file_path")
	case "list_directory", "glob", "grep_search", "search_file_content", "read_many_files":
		return use.search("dir_path")
	case "web_fetch", "google_web_search", "write_todos", "update_topic", "ask_user", "enter_plan_mode", "exit_plan_mode",
		"invoke_agent", "complete_task", "activate_skill", "get_internal_docs", "list_mcp_resources", "read_mcp_resource",
		"list_background_processes", "read_background_output", "tracker_add_dependency", "tracker_create_task",
		"tracker_get_task", "tracker_list_tasks", "tracker_update_task", "tracker_visualize":
		return use.inert()
	}
	return nil
}

// Answer never says "ask", on which a headless Gemini CLI waits for ever.
func (gemini) Answer(event Event, reply Reply) []byte {
	if event.Moment != Before {
		return hookAnswer(event, reply, nil)
	}
	if reply.Stance == Refuse || reply.Stance == Prompt {
		return object{}.text("decision", "deny").text("reason", reply.Reason)
	}
	return object{}.text("systemMessage", reply.Notice)
}
