package agent

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"heed/domain/action"
)

// MaxPayload is the size limit for one hook event.
const MaxPayload = 64 << 20

// parseObject checks a payload once, so that its fields can be picked out
// without decoding the rest. The check also bounds nesting.
func parseObject(payload string) (gjson.Result, error) {
	payload = strings.TrimPrefix(payload, "\ufeff")
	switch {
	case len(payload) > MaxPayload:
		return gjson.Result{}, fmt.Errorf("it is larger than %d MB", MaxPayload>>20)
	case strings.TrimSpace(payload) == "":
		return gjson.Result{}, errors.New("it is empty")
	case !json.Valid([]byte(payload)):
		syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(payload), new(json.RawMessage)))
		return gjson.Result{}, fmt.Errorf("it is not JSON: %w, at byte %d", syntax, syntax.Offset)
	}
	object := gjson.Parse(payload)
	if !object.IsObject() {
		return gjson.Result{}, errors.New("it is not a JSON object")
	}
	return object, nil
}

// required returns a field that must hold text.
func required(object gjson.Result, field string) (string, error) {
	value := object.Get(field)
	if value.Type != gjson.String || value.Str == "" {
		return "", fmt.Errorf("it has no %s", field)
	}
	return value.Str, nil
}

// tool is one use of a tool, being turned into a call.
type tool struct {
	call  *action.Call
	input gjson.Result
}

// useTool starts a call as one that no adapter knows.
func useTool(call *action.Call, name string, input gjson.Result) (tool, error) {
	call.Kind, call.Tool, call.Input = action.UnknownCall, name, canonical(input)
	switch {
	case name == "":
		return tool{}, errors.New("it names no tool")
	case !filepath.IsAbs(call.Cwd):
		return tool{}, fmt.Errorf("its working folder, %q, is not a full path", call.Cwd)
	}
	return tool{call, input}, nil
}

// canonical writes an object's members in order, so that two events about one call compare equal.
func canonical(input gjson.Result) string {
	if !input.IsObject() {
		return input.Raw
	}
	var members []string
	for key, value := range input.ForEach {
		text := value.Raw
		if value.Type == gjson.JSON {
			text = value.Get("@ugly").Raw
		}
		members = append(members, key.Raw+":"+text)
	}
	slices.Sort(members)
	return "{" + strings.Join(members, ",") + "}"
}

// shell reads the "command" argument, and the folder to run it in from folderField.
func (t tool) shell(dialect action.Dialect, folderField string) error {
	command := t.input.Get("command")
	if command.Type != gjson.String {
		return fmt.Errorf("its %s call has no command", t.call.Tool)
	}
	t.call.Kind, t.call.Command, t.call.Dialect = action.ShellCall, command.Str, dialect
	if folderField != "" {
		t.moveTo(t.input.Get(folderField).Str)
	}
	// A retry is the same call although the model describes it afresh.
	t.call.Input = string(object{}.raw("command", []byte(command.Raw)).text("folder", t.call.Cwd))
	return nil
}

func (t tool) moveTo(folder string) {
	if filepath.IsAbs(folder) {
		t.call.Cwd = filepath.Clean(folder)
	} else if folder != "" {
		t.call.Cwd = filepath.Join(t.call.Cwd, folder)
	}
}

func (t tool) file(effect action.Type, field string) error {
	path, err := required(t.input, field)
	if err != nil {
		return fmt.Errorf("its %s call has no %s", t.call.Tool, field)
	}
	t.call.Kind, t.call.Files = action.FileCall, append(t.call.Files, action.FileOp{Type: effect, Path: path})
	return nil
}

// search reads the folder in field, or the working folder.
func (t tool) search(field string) error {
	if t.file(action.Read, field) != nil {
		t.call.Kind, t.call.Files = action.FileCall, []action.FileOp{{Type: action.Read, Path: t.call.Cwd}}
	}
	return nil
}

func (t tool) inert() error {
	t.call.Kind = action.InertCall
	return nil
}

// textOf joins the text of a string, a content block or a list of blocks.
func textOf(content gjson.Result) string {
	if content.Type == gjson.String {
		return content.Str
	}
	var texts []string
	for _, block := range content.Array() {
		texts = append(texts, block.Get("text").Str)
	}
	return joinLines(texts...)
}

func joinLines(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n")
}

func outcome(failed bool) Outcome {
	if failed {
		return Failed
	}
	return Succeeded
}
