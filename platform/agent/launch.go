package agent

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"heed/domain/action"
)

// Launch is an agent starting a shell through Heed's launcher.
type Launch struct {
	// Argv is the real shell and its arguments.
	Argv []string
	// Call has the agent and session of a tool's command. Its Agent is empty for
	// what the person set up themselves, such as a hook, an MCP server or a terminal.
	Call action.Call
	// Command returns the command as the hook saw it.
	Command func() string
	// ScratchFile and ScratchFolder are what the agent's own wrapping writes to.
	ScratchFile, ScratchFolder string
}

// ParseLaunch recognises heedctl being started as a shell. Claude Code starts
// LauncherName with one script; OpenCode and Gemini CLI start it under a shell's own name.
func ParseLaunch(args []string) (launch Launch, isLaunch bool) {
	switch name := strings.TrimPrefix(filepath.Base(args[0]), "-"); {
	case name == LauncherName && len(args) == 2:
		return claudeLaunch(args[1]), true
	case name == "bash" || name == "zsh":
		leavePath()
		launch.Argv = append([]string{realShell(name, os.Getenv("HEED_SHELL"))}, args[1:]...)
		script := args[len(args)-1]
		if session := os.Getenv("HEED_SESSION"); session != "" {
			launch.Call = action.Call{Agent: "opencode", Session: session}
			launch.Command = func() string { return script }
		} else if os.Getenv(gemini{}.Traits().Marker) != "" && strings.HasPrefix(script, "shopt -u ") {
			launch.Call = action.Call{Agent: "gemini", Session: os.Getenv(wrappedSession)}
			launch.Command = func() string { return geminiCommand(script) }
		}
		return launch, true
	}
	return launch, false
}

func claudeLaunch(script string) Launch {
	cwdFile := claudeCwdFile(script)
	if cwdFile == "" && os.Getenv("CLAUDE_PROJECT_DIR") != "" {
		return Launch{Argv: []string{"/bin/sh", "-c", script}}
	}
	// The script begins by loading a snapshot that only its own kind of shell can read.
	name := "bash"
	if first, _, _ := strings.Cut(script, " && "); strings.Contains(first, "/snapshot-zsh-") {
		name = "zsh"
	}
	return Launch{
		Argv:        []string{realShell(name, os.Getenv("CLAUDE_CODE_SHELL")), "-c", script},
		Call:        action.Call{Agent: "claude", Session: os.Getenv("CLAUDE_CODE_SESSION_ID")},
		Command:     func() string { return lastEval(script) },
		ScratchFile: cwdFile, ScratchFolder: os.Getenv("CLAUDE_CODE_TMPDIR"),
	}
}

// wrappedSession names the session of an agent that was started with Wrap,
// because its commands are not told the agent's own name for it.
const wrappedSession = "HEED_WRAPPED"

// Wrap sets the environment in which an agent that looks for its shell on PATH finds the launcher.
func Wrap(shells, session string) error {
	return errors.Join(os.Setenv("PATH", shells+string(os.PathListSeparator)+os.Getenv("PATH")), os.Setenv(wrappedSession, session))
}

// leavePath gives the shell, and all that it starts, the person's own PATH again.
func leavePath() {
	own := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(folder string) bool { return filepath.Base(folder) == ShellsFolder })
	_ = os.Setenv("PATH", strings.Join(own, string(os.PathListSeparator))) // the value came from there
}

// geminiCommand takes a command out of the subshell in which Gemini CLI runs it.
func geminiCommand(script string) string {
	_, command, _ := strings.Cut(script, "' EXIT\n")
	return strings.TrimSuffix(command, "\n)\n__code=$?\nexit $__code")
}

// realShell finds the shell with a name, preferring the one the person chose.
func realShell(name, chosen string) string {
	for _, path := range []string{chosen, os.Getenv("SHELL")} {
		if filepath.IsAbs(path) && filepath.Base(path) == name && filepath.Base(filepath.Dir(path)) != ShellsFolder {
			return path
		}
	}
	if path, err := exec.LookPath(name); err == nil {
		return path
	}
	return "/bin/" + name
}

// ShellsFolder lies beside the launcher and holds it again under the names of shells:
// OpenCode decides how to talk to a shell by its name.
const ShellsFolder = "heed-shells"

// lastEval returns the text that Claude Code's script hands to its last eval.
func lastEval(script string) (command string) {
	parsed, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	if err != nil {
		return ""
	}
	for node := range syntax.Preorder(parsed) {
		if call, simple := node.(*syntax.CallExpr); simple && len(call.Args) > 1 && call.Args[0].Lit() == "eval" {
			fields, _ := expand.Fields(nil, call.Args[1]) // a word that cannot be expanded matches no approval
			command = strings.Join(fields, " ")
		}
	}
	return command
}
