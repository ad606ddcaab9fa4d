package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// inStore runs a script with Heed's data folder mounted as bubblewrap is told. "call EVENT COMMAND" is the hook.
func inStore(t *testing.T, script string, mount ...string) string {
	if exec.Command("bwrap", "--ro-bind", "/", "/", "true").Run() != nil {
		t.Skip("bubblewrap cannot run here")
	}
	home := t.TempDir()
	data := filepath.Join(home, ".local", "share", "heed")
	if err := os.MkdirAll(data, 0o700); err != nil {
		t.Fatal(err)
	}
	args := []string{"--ro-bind", "/", "/", "--dev", "/dev", "--bind", "/proc", "/proc", "--unshare-net", "--bind", home, home}
	for _, arg := range mount {
		args = append(args, strings.ReplaceAll(arg, "DATA", data))
	}
	command := exec.Command("bwrap", append(args, "sh", "-c", `mkdir ~/shop; cd ~/shop
		call() { printf '{"session_id":"s","cwd":"%s","hook_event_name":"%s","tool_name":"Bash","tool_input":{"command":"%s"},"tool_use_id":"%s","tool_response":{}}' "$PWD" "$1" "$2" "$2" | heedctl hook claude; echo; }
		`+script)...)
	command.Env = environment(home)
	output, _ := command.CombinedOutput() // the output tells
	return string(output)
}

func wantInOrder(t *testing.T, output string, parts ...string) {
	t.Helper()
	rest := output
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing from\n%s", part, output)
		}
	}
}

func TestAFullDiskAsksLeavesNoHollowSnapshotAndStillRestores(t *testing.T) {
	output := inStore(t, `echo precious > notes.txt; call PreToolUse 'rm notes.txt'; rm notes.txt; call PostToolUse 'rm notes.txt'
		cat /dev/zero > ~/.local/share/heed/filler 2> /dev/null
		echo more > other.txt; call PreToolUse 'rm other.txt'; call PreToolUse make
		echo "snapshots: $(heedctl snapshots --json | grep -c '"id"')"
		heedctl undo; cat notes.txt`, "--size", "1048576", "--tmpfs", "DATA")
	wantInOrder(t, output, `"ask"`, "no space left", `"ask"`, "no space left", "snapshots: 1\n", "Restored 1 thing", "precious")
}

func TestAReadOnlyDataFolderAsksAndLetsReadingPass(t *testing.T) {
	output := inStore(t, `echo work > notes.txt; call PreToolUse 'cat notes.txt'; echo then; call PreToolUse 'rm notes.txt'`, "--ro-bind", "DATA", "DATA")
	wantInOrder(t, output, `"allow"`, "then", `"ask"`, "read-only file system")
}

func TestWorkComesBackFromAStoreThatHasBecomeReadOnly(t *testing.T) {
	output := inStore(t, `echo precious > notes.txt; call PreToolUse 'rm notes.txt'; rm notes.txt; call PostToolUse 'rm notes.txt'
		bwrap --dev-bind / / --ro-bind ~/.local/share/heed ~/.local/share/heed heedctl undo; cat notes.txt`)
	wantInOrder(t, output, "Restored 1 thing", "precious")
}
