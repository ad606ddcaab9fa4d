//go:build !linux

package tmux

import (
	"os/exec"
	"strconv"
	"strings"
)

// foregroundArguments returns the command line of the job in front on a process's terminal.
func foregroundArguments(process int) []string {
	ask := func(column, process string) string {
		output, _ := exec.Command("ps", "-o", column+"=", "-p", process).Output()
		return strings.TrimSpace(string(output))
	}
	return strings.Fields(ask("args", ask("tpgid", strconv.Itoa(process))))
}
