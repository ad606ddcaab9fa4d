package machine

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heed/domain/folder"
	"heed/domain/options"
	"heed/domain/state"
)

// Host is state.Host on the running system.
type Host struct {
	// Places tells which processes work in the project.
	Places folder.Map
}

// process is what each system's listing gives.
type process struct {
	state.Process
	parent int
	mine   bool
	// terminal is set for a process that someone started by hand and can still reach.
	terminal bool
	kernel   bool
}

// launchers stand between an agent and its hook.
const launchers = "sh bash dash zsh fish env timeout cmd.exe powershell.exe pwsh.exe"

// Getenv reads the hook's environment, which is the agent's.
func (Host) Getenv(name string) (string, bool) { return os.LookupEnv(name) }

// Processes lists what is running and what each process is to the agent.
func (h Host) Processes() ([]state.Process, error) {
	listed, err := listProcesses()
	byPID := map[int]process{}
	for _, each := range listed {
		byPID[each.PID] = each
	}
	lineage := func(pid int) (ancestors []int) {
		for pid = byPID[pid].parent; pid > 1 && !slices.Contains(ancestors, pid); pid = byPID[pid].parent {
			ancestors = append(ancestors, pid)
		}
		return ancestors
	}
	session, agent := lineage(os.Getpid()), -1
	if at := slices.IndexFunc(session, func(pid int) bool { return !options.In(launchers, byPID[pid].Name) }); at >= 0 {
		agent = session[at]
	}
	var processes []state.Process
	for _, each := range listed {
		switch {
		case each.PID == os.Getpid():
			continue
		case each.PID == 1 || each.kernel || state.IsCore(each.Name):
			each.Role = state.CoreProcess
		case slices.Contains(session, each.PID) || state.IsHeed(each.Name):
			each.Role = state.SessionProcess
		case each.mine && h.startedByAgent(each, slices.Contains(lineage(each.PID), agent) && !byPID[agent].terminalHost()):
			each.Role = state.OwnProcess
		default:
			each.Role = state.OtherProcess
		}
		processes = append(processes, each.Process)
	}
	return processes, err
}

// terminalHost reports a process that is no agent but where a person types, as when they run heedctl check.
func (p process) terminalHost() bool {
	return options.Like("*term* tmux* screen sshd* konsole kitty alacritty ghostty foot login code", p.Name)
}

// startedByAgent also counts a server whose shell has exited: it has lost its
// parent, but works in the project with no terminal of its own.
func (h Host) startedByAgent(each process, descendant bool) bool {
	if descendant {
		return true
	}
	cwd := workingFolder(each.PID)
	editor := options.Like("code* cursor* *vim emacs* idea* zed* subl* gopls *language-server* rust-analyzer", each.Name)
	return !each.terminal && !editor && filepath.IsAbs(cwd) && h.Places.Zone(cwd).Covered() && !strings.HasPrefix(each.Command, "-")
}
