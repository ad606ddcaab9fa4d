package machine

import (
	"os/exec"
	"strconv"
	"strings"
	"unsafe"

	"golang.org/x/sys/windows"
)

func listProcesses() ([]process, error) {
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPPROCESS, 0)
	if err != nil {
		return nil, err
	}
	defer func() { _ = windows.CloseHandle(snapshot) }()
	var processes []process
	entry := windows.ProcessEntry32{Size: uint32(unsafe.Sizeof(windows.ProcessEntry32{}))}
	for err := windows.Process32First(snapshot, &entry); err == nil; err = windows.Process32Next(snapshot, &entry) {
		// Owners are not read, so only the agent's descendants count as its own.
		found := process{parent: int(entry.ParentProcessID), mine: true, kernel: entry.ProcessID <= 4}
		found.PID, found.Name = int(entry.ProcessID), windows.UTF16ToString(entry.ExeFile[:])
		found.Command = found.Name
		processes = append(processes, found)
	}
	return processes, nil
}

func workingFolder(int) string { return "" }

// Listeners asks netstat. Its state column is translated, so a listener is known by having no peer.
func (Host) Listeners(port int) (pids []int, taken bool, err error) {
	output, err := exec.Command("netstat", "-ano").Output()
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		if len(fields) == 5 && fields[0] == "TCP" && strings.HasSuffix(fields[1], ":"+strconv.Itoa(port)) && strings.HasSuffix(fields[2], ":0") {
			pid, _ := strconv.Atoi(fields[4])
			pids = append(pids, pid)
		}
	}
	return pids, len(pids) > 0, err
}

// FreeBytes is the room left on the disk that holds a folder, or -1.
func (Host) FreeBytes(folder string) int64 {
	name, err := windows.UTF16PtrFromString(folder)
	var free uint64
	if err != nil || windows.GetDiskFreeSpaceEx(name, &free, nil, nil) != nil {
		return -1
	}
	return int64(free)
}
