package agent

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"heed/domain/action"
)

// everyAdapter is the shared suite: what it checks must hold for each agent.
func everyAdapter(t *testing.T, check func(*testing.T, Adapter)) {
	for _, adapter := range All() {
		t.Run(adapter.Traits().Name, func(t *testing.T) { check(t, adapter) })
	}
}

// recorded returns the first of the named payloads that the real agent was seen to send.
func recorded(t *testing.T, adapter Adapter, names ...string) string {
	t.Helper()
	for _, name := range names {
		if payload, err := os.ReadFile(filepath.Join("testdata", adapter.Traits().Name, name+".json")); err == nil {
			return string(payload)
		}
	}
	t.Skipf("no recording of %s", names[0])
	return ""
}

func parse(t *testing.T, adapter Adapter, payload string) Event {
	t.Helper()
	event, err := adapter.Parse(payload)
	if err != nil {
		t.Fatal(err)
	}
	return event
}

func TestShellCallsReadAlike(t *testing.T) {
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		before := parse(t, adapter, recorded(t, adapter, "pre-shell"))
		call := before.Call
		if before.Moment != Before || call.Kind != action.ShellCall || call.Command != "echo hi" || call.Cwd != "/home/user/proj" ||
			call.Session == "" || call.Agent != adapter.Traits().Name || call.AgentName == "" {
			t.Errorf("before: %+v", before)
		}
		after := parse(t, adapter, recorded(t, adapter, "post-shell"))
		if after.Moment != After || after.Result.Outcome == Failed || !strings.Contains(after.Result.Output, "hi") || !cmp.Equal(call, after.Call) {
			t.Errorf("after: %+v", after)
		}
		failed := parse(t, adapter, recorded(t, adapter, "post-shell-failure")).Result
		if failed.Outcome == Succeeded || !strings.Contains(failed.Output, "oops") {
			t.Errorf("failure: %+v", failed)
		}
		if moved := parse(t, adapter, recorded(t, adapter, "pre-shell-workdir", "pre-shell-after-cd")); moved.Call.Cwd != "/home/user/proj/sub" {
			t.Errorf("the call runs in %s", moved.Call.Cwd)
		}
	})
}

func TestFileCallsReadAlike(t *testing.T) {
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		write := parse(t, adapter, recorded(t, adapter, "pre-write", "pre-patch-add")).Call
		if want := []action.FileOp{{Type: action.Overwrite, Path: "/home/user/proj/new.txt"}}; write.Kind != action.FileCall || !slices.Equal(write.Files, want) {
			t.Errorf("write: %+v", write)
		}
		edit := parse(t, adapter, recorded(t, adapter, "pre-edit", "pre-patch-update")).Call
		if len(edit.Files) != 1 || edit.Files[0].Type != action.Edit || filepath.Base(edit.Files[0].Path) != "a.txt" {
			t.Errorf("edit: %+v", edit)
		}
	})
}

func TestAnUnfamiliarToolIsUnknown(t *testing.T) {
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		payload := recorded(t, adapter, "pre-mcp", "pre-read")
		call := parse(t, adapter, strings.Replace(payload, `"name":"read"`, `"name":"notes_echo"`, 1)).Call
		if call.Kind != action.UnknownCall || !strings.Contains(call.Tool, "echo") {
			t.Errorf("%+v", call)
		}
	})
}

func TestBrokenPayloadsSayWhy(t *testing.T) {
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		good := recorded(t, adapter, "pre-shell")
		for payload, cause := range map[string]string{
			"":                 "empty",
			good[:len(good)/2]: "at byte",
			"[1]":              "not a JSON object",
			"{}":               "it has no",
			good + good:        "not JSON",
			strings.Replace(good, `"echo hi"`, `["rm","-rf"]`, 1):   "no command",
			strings.ReplaceAll(good, `"/home/user/proj"`, `"proj"`): "not a full path",
			strings.Repeat("[", 1<<20):                              "max depth",
			strings.Repeat(" ", MaxPayload+1):                       "larger than 64 MB",
		} {
			if _, err := adapter.Parse(payload); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("%.40q: got %v, want %q", payload, err, cause)
			}
		}
		if marked := parse(t, adapter, "\ufeff"+good+"\r\n"); marked.Call.Command != "echo hi" {
			t.Errorf("with a byte order mark: %+v", marked)
		}
	})
}

func TestOnlyARefusalOrAPromptStopsACall(t *testing.T) {
	const reason = "line \"one\"\n\xff<two>"
	everyAdapter(t, func(t *testing.T, adapter Adapter) {
		event := parse(t, adapter, recorded(t, adapter, "pre-shell"))
		if quiet := adapter.Answer(event, Reply{}); len(quiet) > 0 {
			t.Errorf("no objection prints %s", quiet)
		}
		refusal := string(adapter.Answer(event, Reply{Stance: Refuse, Reason: reason}))
		said := gjson.Get(refusal, "[reason,hookSpecificOutput.permissionDecisionReason].0").Str
		if !json.Valid([]byte(refusal)) || said != strings.ToValidUTF8(reason, "\ufffd") {
			t.Errorf("refusal: %s", refusal)
		}
		prompt := string(adapter.Answer(event, Reply{Stance: Prompt, Reason: reason}))
		if adapter.Traits().Prompts != (prompt != refusal) {
			t.Errorf("an agent that cannot prompt must be refused, and only such an agent: %s", prompt)
		}
	})
}

func TestCodexIsNeverToldAllowBeforeATool(t *testing.T) {
	event := parse(t, codex{}, recorded(t, codex{}, "pre-shell"))
	if answer := (codex{}).Answer(event, Reply{Stance: Approve, Reason: "fine"}); len(answer) > 0 {
		t.Errorf("%s", answer)
	}
}

func TestAPlanIsForThePersonToAccept(t *testing.T) {
	payload, _ := sjson.Set(recorded(t, claude{}, "permission-request-shell"), "tool_name", "ExitPlanMode")
	if event := parse(t, claude{}, payload); !event.Dialogue || event.Call.Kind != action.InertCall {
		t.Errorf("%+v", event)
	}
}

func TestPatches(t *testing.T) {
	const patch = "*** Begin Patch\r\n*** Delete File: old one\r\n  *** Add File: b\n+*** Delete File: text\n" +
		"*** Update File: c\n*** Move to: /etc/d\n@@\n *** Delete File: context\n-x\n*** End Patch\n"
	files := []action.FileOp{
		{Type: action.Delete, Path: "old one"}, {Type: action.Overwrite, Path: "b"}, {Type: action.Edit, Path: "c"}, {Type: action.Move, Path: "c", To: "/etc/d"},
	}
	for _, test := range []struct{ command, cwd string }{
		{"apply_patch <<'EOF'\n" + patch + "EOF", "/home/user/proj"},
		{"cd sub && apply_patch <<EOF\n" + patch + "EOF\n", "/home/user/proj/sub"},
		{"apply_patch <<'EOF'\n" + patch + "EOF\nrm -rf src", ""},
		{"apply_patch <<EOF\n" + patch + "$(rm -rf src)\nEOF", ""},
		{"apply_patch >notes <<'EOF'\n" + patch + "EOF", ""},
		{"cd ~ && apply_patch <<'EOF'\n" + patch + "EOF", ""},
	} {
		payload, _ := sjson.Set(recorded(t, codex{}, "pre-shell"), "tool_input.command", test.command)
		call := parse(t, codex{}, payload).Call
		if test.cwd == "" && call.Kind != action.ShellCall || test.cwd != "" && (call.Cwd != test.cwd || !slices.Equal(call.Files, files)) {
			t.Errorf("%q: %+v", test.command, call)
		}
	}
}

func TestTheLauncherTellsToolsFromHooks(t *testing.T) {
	t.Setenv("CLAUDE_CODE_SESSION_ID", "s1")
	t.Setenv("CLAUDE_PROJECT_DIR", "/p")
	const script = `source /h/snapshot-bash-x.sh || true && { 'eval' 'setup'; } && eval 'echo '"'"'it'"'"' *; eval x' < /dev/null && pwd -P >| /tmp/claude-c8ec-cwd`
	launch, _ := ParseLaunch([]string{"/x/" + LauncherName, script})
	if launch.Call.Session != "s1" || launch.Command() != "echo 'it' *; eval x" || launch.ScratchFile != "/tmp/claude-c8ec-cwd" {
		t.Errorf("%+v runs %q", launch, launch.Command())
	}
	if hook, _ := ParseLaunch([]string{LauncherName, "notify-send done"}); hook.Call.Agent != "" {
		t.Errorf("the person's own hook is confined: %+v", hook)
	}
}

func FuzzParse(f *testing.F) {
	recordings, _ := filepath.Glob("testdata/*/*.json")
	for _, path := range recordings {
		payload, _ := os.ReadFile(path)
		f.Add(string(payload))
	}
	f.Fuzz(func(t *testing.T, payload string) {
		for _, adapter := range All() {
			event, err := adapter.Parse(payload)
			if err == nil && event.Moment == Before && (event.Call.Kind == "" || !filepath.IsAbs(event.Call.Cwd)) {
				t.Errorf("%+v", event)
			}
			if answer := adapter.Answer(event, Reply{Stance: Refuse, Reason: payload, Context: payload}); len(answer) > 0 && !json.Valid(answer) {
				t.Errorf("%s", answer)
			}
		}
	})
}
