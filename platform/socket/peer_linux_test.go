package socket

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"heed/domain/preview"
)

const strangersSocket = "HEED_TEST_SOCKET"

// TestAnotherUserIsRefusedAtBothEnds runs itself again as the stranger.
func TestAnotherUserIsRefusedAtBothEnds(t *testing.T) {
	if path := os.Getenv(strangersSocket); path != "" {
		actAsStranger(path)
		return
	}
	if os.Geteuid() != 0 {
		t.Skip("only root can act as a second user")
	}
	folder := t.TempDir()
	path, program := filepath.Join(folder, "s"), filepath.Join(folder, "test")
	self, err := os.ReadFile("/proc/self/exe")
	if err := errors.Join(err, os.WriteFile(program, self, 0o755), os.Chmod(folder, 0o755), os.Chmod(filepath.Dir(folder), 0o755)); err != nil {
		t.Fatal(err)
	}
	var asked atomic.Bool
	serving(t, path, Desk{Ask: func(context.Context, preview.Card) (preview.Answer, error) {
		asked.Store(true)
		return preview.Answer{}, nil
	}})
	stranger := func() string {
		command := exec.Command(program, "-test.run=^"+t.Name()+"$")
		command.Env, command.SysProcAttr = []string{strangersSocket + "=" + path}, &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		output, err := command.CombinedOutput()
		if errors.Is(err, fs.ErrPermission) {
			t.Skip("another user cannot run programs from the temp folder")
		}
		return string(output)
	}
	if said := stranger(); !strings.Contains(said, "heedctl: not allowed to open") {
		t.Errorf("with the socket's own mode: %s", said)
	}
	if err := os.Chmod(path, 0o666); err != nil {
		t.Fatal(err)
	}
	said := stranger()
	if !strings.Contains(said, "another user (uid 0)") || !strings.Contains(said, "another user (uid 65534)") || asked.Load() {
		t.Errorf("with the socket open to all: %s", said)
	}
}

func actAsStranger(path string) {
	_, err := Ask(context.Background(), path, preview.Card{})
	fmt.Println("heedctl:", err)
	if conn, err := net.Dial("unix", path); err == nil {
		_, _ = fmt.Fprintln(conn, `{"version":1,"verb":"ask","card":{}}`)
		_, _ = io.Copy(os.Stdout, conn)
	}
}
