package agent

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"heed/platform/configfile"
)

// hookSeconds is how long agents are told to wait for the hook. Heed answers on
// its own deadline, which is always sooner. In milliseconds it must stay below
// 2^31, past which Gemini CLI does not wait at all.
const hookSeconds = 7 * 24 * 60 * 60

// hookEvent is one of an agent's events that Heed listens to.
type hookEvent struct {
	name   string
	moment Moment
}

// parseHook reads the fields that Claude Code, Codex and Gemini CLI share, and
// passes a tool's use to readTool.
func parseHook(payload string, traits Traits, events []hookEvent, readTool func(tool) error) (Event, gjson.Result, error) {
	var event Event
	fields, err := parseObject(payload)
	if err == nil {
		event.Name, err = required(fields, "hook_event_name")
	}
	if err != nil {
		return event, fields, err
	}
	if i := slices.IndexFunc(events, func(known hookEvent) bool { return known.name == event.Name }); i >= 0 {
		event.Moment = events[i].moment
	}
	call := &event.Call
	call.Agent, call.AgentName = traits.Name, traits.Title
	call.Session, call.Cwd = fields.Get("session_id").Str, fields.Get("cwd").Str
	event.Thread = fields.Get("agent_id").Str
	if event.Moment != Before && event.Moment != Permission && event.Moment != After {
		return event, fields, nil
	}
	mode := fields.Get("permission_mode").Str
	call.ID, call.FullAccess, event.Planning = fields.Get("tool_use_id").Str, mode == "bypassPermissions", mode == "plan"
	use, err := useTool(call, fields.Get("tool_name").Str, fields.Get("tool_input"))
	if err == nil {
		err = readTool(use)
	}
	return event, fields, err
}

// handler is one entry of the "hooks" setting that those three agents share.
type handler struct {
	Name      string   `json:"name,omitempty"`
	Type      string   `json:"type"`
	Command   string   `json:"command"`
	Args      []string `json:"args,omitempty"`
	Timeout   int      `json:"timeout"`
	OnFailure string   `json:"onFailure,omitempty"`
}

type handlerGroup struct {
	Hooks []handler `json:"hooks"`
}

// slot is a handler's place in an event's list.
type slot struct{ group, handler int }

func (s slot) path(event string) []string {
	return []string{"hooks", event, strconv.Itoa(s.group), "hooks", strconv.Itoa(s.handler)}
}

// isOurs knows Heed's handler wherever its heedctl lies, so that connecting
// again repairs an old entry and does not add a second.
func isOurs(entry gjson.Result, agent string) bool {
	line := entry.Get("command").Str
	for _, argument := range entry.Get("args").Array() {
		line += " " + argument.Str
	}
	program, found := strings.CutSuffix(strings.TrimSpace(line), " hook "+agent)
	program = strings.TrimSuffix(strings.Trim(program, `'"`), ".exe")
	return found && program[strings.LastIndexAny(program, `/\`)+1:] == "heedctl"
}

// slots lists an event's handlers that are, or are not, Heed's.
func slots(document *configfile.JSON, event, agent string, ours bool) (found []slot) {
	for g, group := range document.Get("hooks", event).Array() {
		for h, entry := range group.Get("hooks").Array() {
			if isOurs(entry, agent) == ours {
				found = append(found, slot{g, h})
			}
		}
	}
	return found
}

// addHook leaves the event with one handler of Heed's, in a group of its own
// that covers every tool.
func addHook(document *configfile.JSON, event, agent string, ours handler) error {
	group := handlerGroup{Hooks: []handler{ours}}
	if found := slots(document, event, agent, true); len(found) == 1 {
		groupPath := found[0].path(event)[:3]
		if len(document.Get(groupPath...).Get("hooks").Array()) == 1 {
			return document.Set(group, groupPath...)
		}
	}
	removeHook(document, event, agent)
	return document.Append(group, "hooks", event)
}

func removeHook(document *configfile.JSON, event, agent string) {
	for _, found := range slices.Backward(slots(document, event, agent, true)) {
		path := found.path(event)
		if len(document.Get(path[:4]...).Array()) == 1 {
			path = path[:3]
		}
		document.Delete(path...)
	}
}

func removeHooks(document *configfile.JSON, agent string) {
	for event := range document.Get("hooks").Map() {
		removeHook(document, event, agent)
	}
}

// shareInJSON keeps a list of folders in step. An entry that the person put
// there is never Heed's to remove.
func shareInJSON(document *configfile.JSON, ours, wanted []string, list ...string) (nowOurs []string, err error) {
	var listed []string
	for i, entry := range slices.Backward(document.Get(list...).Array()) {
		if slices.Contains(ours, entry.Str) && !slices.Contains(wanted, entry.Str) {
			document.Delete(append(slices.Clone(list), strconv.Itoa(i))...)
		} else {
			listed = append(listed, entry.Str)
		}
	}
	for _, folder := range wanted {
		if !slices.Contains(listed, folder) {
			if err := document.Append(folder, list...); err != nil {
				return nil, err
			}
		} else if !slices.Contains(ours, folder) {
			continue
		}
		nowOurs = append(nowOurs, folder)
	}
	return nowOurs, nil
}
