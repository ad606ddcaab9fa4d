package tmux

import (
	"slices"
	"strings"
)

// atShell reports a pane whose agent has gone and left a shell's prompt. Many
// shells' prompts look like an agent's, and Enter there would run a command.
func (f facts) atShell() bool {
	switch strings.TrimPrefix(f.command, "-") {
	case "sh", "bash", "zsh", "fish", "dash", "ash", "ksh", "mksh", "csh", "tcsh", "nu", "pwsh", "elvish", "xonsh":
	default:
		return false
	}
	// A shell that runs a script may be an agent's launcher. One that cannot be looked at is not trusted to be.
	argv := foregroundArguments(f.process)
	for i := 1; i < len(argv); i++ {
		switch {
		case slices.Contains([]string{"--rcfile", "--init-file", "--init-command", "--config", "--env-config", "-C", "-o", "-O"}, argv[i]):
			i++
		case !strings.HasPrefix(argv[i], "-"):
			return false
		}
	}
	return true
}
