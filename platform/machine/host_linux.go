package machine

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// kernelThread is PF_KTHREAD in the flags of /proc/PID/stat.
const kernelThread = 0x00200000

func listProcesses() ([]process, error) {
	entries, err := os.ReadDir("/proc")
	users := userNames()
	var processes []process
	for _, entry := range entries {
		pid, notProcess := strconv.Atoi(entry.Name())
		if notProcess != nil {
			continue
		}
		stat, _ := os.ReadFile(filepath.Join("/proc", entry.Name(), "stat")) // a process that has just ended is skipped below
		info, gone := entry.Info()
		// The name is in brackets and may hold anything, so the fields are counted from its end.
		opens, closes := strings.IndexByte(string(stat), '('), strings.LastIndexByte(string(stat), ')')
		fields := strings.Fields(string(stat[closes+1:])) // state ppid pgrp session tty tpgid flags
		if gone != nil || opens < 0 || len(fields) < 7 || fields[0] == "Z" {
			continue
		}
		command, _ := os.ReadFile(filepath.Join("/proc", entry.Name(), "cmdline"))
		flags, _ := strconv.ParseUint(fields[6], 10, 64)
		found := process{terminal: fields[4] != "0", kernel: flags&kernelThread != 0}
		found.parent, _ = strconv.Atoi(fields[1])
		found.PID, found.Name = pid, string(stat[opens+1:closes])
		found.Command = strings.TrimSpace(strings.ReplaceAll(string(command), "\x00", " "))
		if owner, known := info.Sys().(*syscall.Stat_t); known {
			found.mine, found.User = int(owner.Uid) == os.Getuid(), users[strconv.Itoa(int(owner.Uid))]
		}
		processes = append(processes, found)
	}
	return processes, err
}

func userNames() map[string]string {
	passwd, _ := os.ReadFile("/etc/passwd") // names are only for matching pkill -u
	names := map[string]string{}
	for line := range strings.Lines(string(passwd)) {
		if fields := strings.Split(line, ":"); len(fields) > 2 {
			names[fields[2]] = fields[0]
		}
	}
	return names
}

func workingFolder(pid int) string {
	cwd, _ := os.Readlink(fmt.Sprintf("/proc/%d/cwd", pid)) // unknown counts as outside the project
	return cwd
}

// Listeners reads the kernel's socket tables, then finds who holds the sockets.
func (Host) Listeners(port int) (pids []int, taken bool, err error) {
	const listening = "0A"
	var sockets []string
	for _, table := range []string{"/proc/net/tcp6", "/proc/net/tcp"} {
		var text []byte
		text, err = os.ReadFile(table) // tcp6 is absent without IPv6, so only the last error counts
		for line := range strings.Lines(string(text)) {
			if fields := strings.Fields(line); len(fields) > 9 && fields[3] == listening && strings.HasSuffix(fields[1], fmt.Sprintf(":%04X", port)) {
				sockets = append(sockets, "socket:["+fields[9]+"]")
			}
		}
	}
	if len(sockets) == 0 {
		return nil, false, err
	}
	descriptors, _ := filepath.Glob("/proc/[0-9]*/fd/*")
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); slices.Contains(sockets, target) {
			pid, _ := strconv.Atoi(strings.Split(descriptor, "/")[2])
			pids = append(pids, pid)
		}
	}
	return slices.Compact(pids), true, nil
}
