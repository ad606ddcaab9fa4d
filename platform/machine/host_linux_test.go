package machine

import (
	"net"
	"os"
	"os/exec"
	"slices"
	"testing"

	"heed/domain/folder"
	"heed/domain/state"
)

func TestProcessesHaveTheirRoles(t *testing.T) {
	project := t.TempDir()
	server := exec.Command("sleep", "60")
	server.Dir = project
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	processes, err := Host{Places: folder.Map{Layout: folder.Layout{Disk: Disk{}}, Project: project}}.Processes()
	if err != nil {
		t.Fatal(err)
	}
	roles := map[int]state.Role{}
	for _, process := range processes {
		roles[process.PID] = process.Role
	}
	if roles[1] != state.CoreProcess || roles[os.Getppid()] != state.SessionProcess || roles[server.Process.Pid] != state.OwnProcess {
		t.Errorf("init is %q, the parent %q and the server %q", roles[1], roles[os.Getppid()], roles[server.Process.Pid])
	}
}

func TestListeners(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	pids, taken, err := Host{}.Listeners(listener.Addr().(*net.TCPAddr).Port)
	if err != nil || !taken || !slices.Contains(pids, os.Getpid()) {
		t.Errorf("got %v, %v, %v", pids, taken, err)
	}
}
