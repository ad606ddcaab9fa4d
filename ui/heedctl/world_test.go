//go:build linux

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"heed/domain/preview"
	"heed/platform/agent"
	"heed/platform/socket"
	"heed/store/journal"
	"heed/store/paths"
)

// patience is how long any one program may take on a busy machine.
const patience = 3 * time.Minute

// world is a scratch home with a project in it that has uncommitted work, and a folder outside the project.
type world struct {
	testing.TB
	home, project, outside string
	paths                  paths.Paths
	env                    []string
	// around is a program, with its arguments, that every command is started through.
	around []string
}

func newWorld(t testing.TB) *world {
	top, err := os.MkdirTemp("", "heed-") //nolint:usetesting // a test's own folder is too long a path for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = exec.Command("chmod", "-R", "u+w", top).Run(); _ = os.RemoveAll(top) })
	w := &world{TB: t, home: filepath.Join(top, "sam")}
	w.project, w.outside, w.paths, w.env = filepath.Join(w.home, "shop"), filepath.Join(w.home, "notes"), paths.Under(w.home), environment(w.home)
	w.write("shop/app.txt", "committed\n")
	w.write("notes/plan.txt", "plan\n")
	w.sh("git init -qb main && git add . && git commit -qm first && echo precious >> app.txt")
	return w
}

func (w *world) write(name, text string) string {
	w.Helper()
	path := filepath.Join(w.home, name)
	if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, []byte(text), 0o700) != nil {
		w.Fatal("cannot write", path)
	}
	return path
}

func (w *world) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(w.home, name))
	return string(text)
}

func (w *world) settings(yaml string) { w.write(".config/heed/settings.yaml", yaml) }

func (w *world) command(program string, args ...string) *exec.Cmd {
	if program == "heedctl" {
		program = filepath.Join(programs, program)
	}
	argv := slices.Concat(w.around, []string{program}, args)
	ctx, cancel := context.WithTimeout(w.Context(), patience)
	w.Cleanup(cancel)
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir, command.Env = w.project, slices.Clone(w.env)
	return command
}

// sh runs a script in the project, as the person would.
func (w *world) sh(script string) string {
	w.Helper()
	output, err := w.command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		w.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

func (w *world) want(text string, parts ...string) {
	w.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			w.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func (w *world) journal() (entries []journal.Entry) {
	w.Helper()
	if _, err := journal.Open(w.paths).Newest(func(entry journal.Entry) bool { entries = append(entries, entry); return true }); err != nil {
		w.Fatal(err)
	}
	return entries
}

// desk stands in for the window, at the real socket.
type desk struct {
	*socket.Listener
	mutex sync.Mutex
	cards []preview.Card
}

func (w *world) desk(ask func(context.Context, preview.Card) (preview.Answer, error)) *desk {
	w.Helper()
	listener, err := socket.Listen(filepath.Join(w.paths.State, "window.sock"))
	if err != nil {
		w.Fatal(err)
	}
	d := &desk{Listener: listener}
	w.Cleanup(func() { _ = listener.Close() })
	go listener.Serve(socket.Desk{Ask: func(ctx context.Context, card preview.Card) (preview.Answer, error) {
		d.mutex.Lock()
		d.cards = append(d.cards, card)
		d.mutex.Unlock()
		return ask(ctx, card)
	}})
	return d
}

// answering is a desk that gives these answers in turn, and then rejects.
func (w *world) answering(answers ...preview.Answer) *desk {
	left := make(chan preview.Answer, len(answers))
	for _, answer := range answers {
		left <- answer
	}
	close(left)
	return w.desk(func(context.Context, preview.Card) (preview.Answer, error) { return cmp.Or(<-left, reject), nil })
}

var (
	reject = preview.Answer{Choice: preview.Reject}
	runIt  = preview.Answer{Choice: preview.Run}
	backUp = preview.Answer{Choice: preview.SaveAndRun}
)

func (d *desk) shown() []preview.Card {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return slices.Clone(d.cards)
}

// session speaks one agent's protocol to the hook.
type session struct {
	*world
	agent, id string
}

func (w *world) session(agent string) session { return session{w, agent, "session-1"} }

func everyAgent(t *testing.T, test func(*testing.T, session)) {
	for _, name := range agent.Names() {
		t.Run(name, func(t *testing.T) { t.Parallel(); test(t, newWorld(t).session(name)) })
	}
}

func quoted(text string) string {
	data, _ := json.Marshal(text)
	return string(data)
}

// use is a tool and its input.
type use struct{ tool, input string }

func (s session) shell(command string) use {
	tool := map[string]string{"claude": "Bash", "codex": "Bash", "gemini": "run_shell_command"}[s.agent]
	return use{cmp.Or(tool, "bash"), `{"command":` + quoted(command) + `}`}
}

func (s session) writeFile(path string) use {
	switch s.agent {
	case "codex":
		return use{"apply_patch", `{"command":` + quoted("*** Begin Patch\n*** Add File: "+path+"\n+new\n*** End Patch\n") + `}`}
	case "opencode":
		return use{"write", `{"content":"new","filePath":` + quoted(path) + `}`}
	}
	tool := map[string]string{"claude": "Write", "gemini": "write_file", "dsh": "write"}[s.agent]
	return use{tool, `{"content":"new","file_path":` + quoted(path) + `}`}
}

// eventNames are for Claude Code and Codex, Gemini CLI, DeepSeek Harness and OpenCode.
var eventNames = map[agent.Moment][4]string{
	agent.SessionStart: {"SessionStart", "SessionStart", "agent/session-start", "config"},
	agent.Turn:         {"UserPromptSubmit", "BeforeAgent", "agent/pre-step", "chat.message"},
	agent.Before:       {"PreToolUse", "BeforeTool", "tools/pre-execute", "tool.execute.before"},
	agent.Permission:   {"PermissionRequest", "Notification", "approval/request", "permission.asked"},
	agent.After:        {"PostToolUse", "AfterTool", "tools/post-execute", "tool.execute.after"},
}

func (s session) payload(moment agent.Moment, call use) string {
	names, input := eventNames[moment], cmp.Or(call.input, "{}")
	switch s.agent {
	case "dsh":
		return fmt.Sprintf(`{"event":%q,"exec":{"name":%q,"callId":"c1","arguments":%s,"agent":{"session":{"header":{"id":%q,"cwd":%q}}}}}`,
			names[2], call.tool, input, s.id, s.project)
	case "opencode":
		return fmt.Sprintf(`{"hook":%q,"directory":%q,"input":{"tool":%q,"sessionID":%q,"callID":"c1","args":%s},"output":{"args":%[5]s}}`,
			names[3], s.project, call.tool, s.id, input)
	case "gemini":
		names[0] = names[1]
	}
	return fmt.Sprintf(`{"hook_event_name":%q,"session_id":%q,"cwd":%q,"tool_name":%q,"tool_input":%s,"tool_use_id":"c1"}`,
		names[0], s.id, s.project, call.tool, input)
}

func (s session) hookCommand(payload string) *exec.Cmd {
	command := s.command("heedctl", "hook", s.agent)
	command.Stdin = strings.NewReader(payload)
	if s.agent == "claude" {
		command.Env = append(command.Env, "CLAUDE_PROJECT_DIR="+s.project)
	}
	return command
}

// send reads the hook's answer as the agent would. It may be called on any goroutine.
func (s session) send(moment agent.Moment, call use) agent.Reply {
	s.Helper()
	var stderr bytes.Buffer
	command := s.hookCommand(s.payload(moment, call))
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil || stderr.Len() > 0 || len(output) > 0 && !json.Valid(output) {
		s.Errorf("the hook failed: %v\nstdout: %s\nstderr: %s", err, output, &stderr)
	}
	return replyIn(output)
}

func replyIn(output []byte) agent.Reply {
	first := func(paths string) string {
		return gjson.GetBytes(output, "["+strings.ReplaceAll(paths, "~", "hookSpecificOutput.")+"].0").String()
	}
	stances := map[string]agent.Stance{"allow": agent.Approve, "approve": agent.Approve, "ask": agent.Prompt, "deny": agent.Refuse, "refuse": agent.Refuse}
	return agent.Reply{
		Stance:  stances[first("stance,decision,~permissionDecision,~decision.behavior")],
		Reason:  first("reason,~permissionDecisionReason,~decision.message"),
		Context: first("context,~additionalContext"), Notice: first("systemMessage"),
	}
}

func (s session) before(command string) agent.Reply {
	s.Helper()
	return s.send(agent.Before, s.shell(command))
}

func stopped(reply agent.Reply) bool {
	return reply.Stance == agent.Refuse || reply.Stance == agent.Prompt
}

func (s session) passes(command string) {
	s.Helper()
	if reply := s.before(command); stopped(reply) {
		s.Fatalf("%s was stopped: %s", command, reply.Reason)
	}
}

// stops returns the reason.
func (s session) stops(command string) string {
	s.Helper()
	reply := s.before(command)
	if !stopped(reply) {
		s.Fatalf("%s was let through", command)
	}
	return reply.Reason
}

func alwaysRun(context.Context, preview.Card) (preview.Answer, error) { return runIt, nil }
