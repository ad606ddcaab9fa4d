package login

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"heed/store/paths"
)

func TestTheDesktopStartsAProgramWithAnOddPath(t *testing.T) {
	if _, err := exec.LookPath("gio"); err != nil {
		t.Skip("GLib's launcher is not installed")
	}
	home := t.TempDir()
	program, started := filepath.Join(home, `my "heed" $HOME\`+"`x`"), filepath.Join(home, "started")
	entry := For(paths.Under(home))
	if err := os.WriteFile(program, []byte("#!/bin/sh\necho \"$@\" > '"+started+"'\n"), 0o700); err != nil || entry.add(program) != nil || !entry.Enabled() {
		t.Fatal(err)
	}
	launch := exec.Command("gio", "launch", entry.path())
	launch.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	if output, err := launch.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if args, _ := os.ReadFile(started); string(args) == background+"\n" {
			break
		} else if time.Now().After(deadline) {
			t.Fatalf("started with %q", args)
		}
	}
	if err := os.WriteFile(entry.path(), []byte(desktopEntry(program)+"Hidden=true\n"), 0o600); err != nil || entry.Enabled() {
		t.Error("an entry that the desktop switched off counts as on")
	}
}
