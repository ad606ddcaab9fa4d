package tmux

import (
	"os"
	"strconv"
	"strings"
)

// foregroundArguments returns the command line of the job in front on a process's terminal.
func foregroundArguments(process int) []string {
	const foregroundGroup = 5 // counted from the field after the program's name
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(process) + "/stat")
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	if len(fields) <= foregroundGroup {
		return nil
	}
	line, _ := os.ReadFile("/proc/" + fields[foregroundGroup] + "/cmdline")
	return strings.Split(strings.TrimSuffix(string(line), "\x00"), "\x00")
}
