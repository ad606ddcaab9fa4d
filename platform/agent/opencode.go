package agent

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"heed/assets"
	"heed/domain/action"
	"heed/platform/configfile"
)

// openCode is OpenCode. Heed's plugin sends it the arguments of each callback
// and the session's folder. The plugin also hands OpenCode the launcher and the
// work folders as it starts, so none of the person's files is edited.
type openCode struct{}

func (openCode) Traits() Traits {
	return Traits{
		Name: "opencode", Title: "OpenCode", Folder: func(in Homes) string { return in.OpenCode }, Marker: "OPENCODE",
		Enforcer: HeedSandbox,
	}
}

func (o openCode) Parse(payload string) (event Event, err error) {
	fields, err := parseObject(payload)
	if err == nil {
		event.Name, err = required(fields, "hook")
	}
	if err != nil {
		return event, err
	}
	input, output := fields.Get("input"), fields.Get("output")
	event.Origin = fields.Get("directory").Str
	event.Call = action.Call{
		Agent: o.Traits().Name, AgentName: o.Traits().Title, Session: input.Get("sessionID").Str, ID: input.Get("callID").Str,
		Cwd: event.Origin,
	}
	arguments := input.Get("args")
	switch event.Name {
	case "config":
		event.Moment = SessionStart
	case "chat.message":
		event.Moment = Turn
	case "session.idle":
		event.Moment = Stop
	case "tool.execute.before":
		event.Moment, arguments = Before, output.Get("args")
	case "permission.asked":
		event.Moment = Permission
	case "tool.execute.after":
		event.Moment, event.Result.Outcome = After, Succeeded
		if exit := output.Get("metadata.exit"); exit.Exists() {
			event.Result = Result{Output: output.Get("output").Str, Outcome: outcome(exit.Type != gjson.Number || exit.Int() != 0)}
		}
	case "tool.error":
		event.Moment, event.Result = After, Result{Output: output.Get("error").Str, Outcome: Failed}
	}
	if event.Moment != Before && event.Moment != Permission && event.Moment != After {
		return event, nil
	}
	use, err := useTool(&event.Call, input.Get("tool").Str, arguments)
	if err != nil {
		return event, err
	}
	event.Dialogue = event.Call.Tool == "question" || event.Call.Tool == "plan_enter" || event.Call.Tool == "plan_exit"
	err = openCodeTool(use)
	return event, err
}

func openCodeTool(use tool) error {
	switch use.call.Tool {
	case "bash":
		return use.shell(nativeDialect(), "workdir")
	case "read":
		return use.file(action.Read, "filePath")
	case "write":
		return use.file(action.Overwrite, "filePath")
	case "edit", "multiedit":
		return use.file(action.Edit, "filePath")
	case "apply_patch", "patch":
		patch, err := required(use.input, "patchText")
		if err != nil {
			return err
		}
		return use.patch(patch)
	case "glob", "grep", "list":
		return use.search("path")
	case "task", "skill", "todowrite", "todoread", "webfetch", "websearch", "codesearch", "lsp", "question", "invalid", "plan_enter", "plan_exit":
		return use.inert()
	}
	return nil
}

func (openCode) Answer(event Event, reply Reply) []byte { return pluginAnswer(event, reply) }

func openCodePlugin(site Site) string {
	return filepath.Join(site.Homes.OpenCode, "plugins", "heed.js")
}

func (openCode) Connect(draft *configfile.Draft, site Site) error {
	return draft.Put(openCodePlugin(site), assets.Plugin("opencode.js", site.Hook))
}

func (openCode) Disconnect(draft *configfile.Draft, site Site) error {
	return draft.Remove(openCodePlugin(site))
}

func (openCode) Inspect(Site, []string) []Problem {
	if pure := strings.ToLower(os.Getenv("OPENCODE_PURE")); pure == "1" || pure == "true" {
		return []Problem{NewProblem(Unguarded, "variableOff", "key", "OPENCODE_PURE")}
	}
	return nil
}
