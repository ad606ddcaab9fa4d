//go:build unix && !linux

package machine

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func listProcesses() ([]process, error) {
	output, err := exec.Command("/bin/ps", "-axww", "-o", "pid=,ppid=,uid=,user=,tty=,command=").Output()
	names, _ := exec.Command("/bin/ps", "-ax", "-o", "pid=,comm=").Output() // a path with spaces cannot be cut from the command
	nameOf := map[string]string{}
	for line := range strings.Lines(string(names)) {
		pid, path, _ := strings.Cut(strings.TrimSpace(line), " ")
		nameOf[pid] = filepath.Base(strings.TrimSpace(path))
	}
	var processes []process
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		if len(fields) < 6 {
			continue
		}
		found := process{mine: fields[2] == strconv.Itoa(os.Getuid()), terminal: !strings.HasPrefix(fields[4], "?")}
		found.PID, _ = strconv.Atoi(fields[0])
		found.parent, _ = strconv.Atoi(fields[1])
		found.Name, found.User, found.Command = nameOf[fields[0]], fields[3], strings.Join(fields[5:], " ")
		processes = append(processes, found)
	}
	return processes, err
}

func workingFolder(pid int) string {
	output, _ := exec.Command("lsof", "-a", "-d", "cwd", "-Fn", "-p", strconv.Itoa(pid)).Output() // unknown counts as outside the project
	_, cwd, _ := strings.Cut(string(output), "\nn")
	return strings.TrimSpace(cwd)
}

// Listeners asks lsof, which exits with 1 when it finds nothing.
func (Host) Listeners(port int) (pids []int, taken bool, err error) {
	output, err := exec.Command("lsof", "-t", "-nP", "-sTCP:LISTEN", "-iTCP:"+strconv.Itoa(port)).Output()
	if _, exited := errors.AsType[*exec.ExitError](err); exited {
		err = nil
	}
	for field := range strings.FieldsSeq(string(output)) {
		if pid, err := strconv.Atoi(field); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids, len(pids) > 0, err
}
