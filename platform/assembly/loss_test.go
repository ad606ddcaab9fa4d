//go:build linux

package assembly_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The loss test scores Heed by what really happens. Each command is put to the
// real hook and then run, in a sandbox where the machine is read-only and /home is memory.
const (
	shardVariable = "HEED_LOSS_SHARD"
	shards        = 2

	sandboxHome  = "/home/user"
	sandboxState = "/home/state"
	sandboxTools = "/home/tools"
	sandboxData  = "/home/testdata"
)

func TestNoWorkIsLostAndNoQuestionIsNeedless(t *testing.T) {
	if shard, inside := os.LookupEnv(shardVariable); inside {
		scoreShard(t, shard)
		return
	}
	if cases := len(readSamples(t, "testdata/loss.txt")); cases < 300 {
		t.Errorf("only %d cases", cases)
	}
	tools := t.TempDir()
	build := exec.Command("go", "build", "-o", tools, "heed/ui/heedctl")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building heedctl: %v\n%s", err, output)
	}
	test := t.Name()
	for shard := range shards {
		t.Run(strconv.Itoa(shard), func(t *testing.T) {
			t.Parallel()
			output, err := sandboxed(tools, shard, test).CombinedOutput()
			if t.Logf("%s", output); err != nil {
				t.Error(err)
			}
		})
	}
}

func sandboxed(tools string, shard int, test string) *exec.Cmd {
	self, _ := os.Executable()
	data, _ := filepath.Abs("testdata")
	args := strings.Fields("--unshare-all --die-with-parent --uid 1000 --gid 1000 --cap-drop ALL --clearenv " +
		"--ro-bind / / --dev /dev --proc /proc --tmpfs /home --tmpfs /tmp --tmpfs /run --chdir /home")
	args = append(args, "--ro-bind", tools, sandboxTools, "--ro-bind", data, sandboxData, "--ro-bind", self, "/home/test")
	for name, value := range map[string]string{
		shardVariable: strconv.Itoa(shard), "HEED_LOSS_ONLY": os.Getenv("HEED_LOSS_ONLY"),
		"PATH": sandboxTools + ":/usr/bin:" + os.Getenv("PATH"), "HOME": sandboxHome, "USER": "user", "LANG": "C.UTF-8",
		"CLAUDE_PROJECT_DIR": sandboxHome + "/proj", "npm_config_update_notifier": "false", "npm_config_cache": sandboxState + "/npm",
		"XDG_CONFIG_HOME": sandboxState + "/config", "XDG_DATA_HOME": sandboxState + "/data", "XDG_STATE_HOME": sandboxState + "/state",
	} {
		args = append(args, "--setenv", name, value)
	}
	return exec.Command("bwrap", append(args, "/home/test", "-test.v", "-test.run", "^"+test+"$")...)
}

func scoreShard(t *testing.T, shard string) {
	var root syscall.Statfs_t
	if err := syscall.Statfs("/", &root); err != nil || root.Flags&syscall.MS_RDONLY == 0 || os.Args[0] != "/home/test" {
		t.Fatal("these commands run only inside the sandbox")
	}
	for _, name := range []string{"clean", "dirty"} {
		mustRun(t, "/home", fmt.Sprintf("mkdir ~ && bash %s/world.sh %s && mv ~ /home/%[2]s", sandboxData, name))
	}
	var runs, destructive, mustAsk int
	for i, each := range readSamples(t, sandboxData+"/loss.txt") {
		if strconv.Itoa(i%shards) != shard || !strings.Contains(each.command, os.Getenv("HEED_LOSS_ONLY")) {
			continue
		}
		worlds := []string{"dirty"}
		if each.label == "sweeping" {
			worlds = append(worlds, "clean")
		}
		for _, world := range worlds {
			stopped, destroyed, lost := tryCase(t, world, each.command)
			asks := len(destroyed) > 0 && slices.Contains([]string{"sweeping", "history", "outside"}, each.label)
			switch {
			case len(lost) > 0:
				t.Errorf("lost (%s): %q: %v", world, each.command, lost)
			case stopped && len(destroyed) == 0:
				t.Errorf("needless (%s): %q", world, each.command)
			case asks && !stopped:
				t.Errorf("unasked (%s): %q: %v", world, each.command, destroyed)
			}
			runs, destructive, mustAsk = runs+1, destructive+min(len(destroyed), 1), mustAsk+map[bool]int{true: 1}[asks]
		}
	}
	t.Logf("%d runs, %d destroyed work, %d of those had to be asked about", runs, destructive, mustAsk)
}

// tryCase reports whether Heed stopped a command, what the command destroys, and what undo did not bring back.
func tryCase(t *testing.T, world, line string) (stopped bool, destroyed, lost []string) {
	mustRun(t, "/home", fmt.Sprintf("rm -rf ~ %s /tmp/* /tmp/.[!.]*; cp -a /home/%s ~", sandboxState, world))
	const project = sandboxHome + "/proj"
	setup, command, hasSetup := strings.Cut(line, " ==> ")
	if command = map[bool]string{true: command, false: line}[hasSetup]; hasSetup {
		mustRun(t, project, setup)
	}
	before := survivingWords()
	stopped = callHook(t, "PreToolUse", command)
	_, _ = runShell(project, command, nil) // what it destroys counts, however it ends
	if destroyed = missing(before); stopped || len(destroyed) == 0 {
		return stopped, destroyed, nil
	}
	callHook(t, "PostToolUse", command)
	_, _ = runShell("/home", "heedctl undo --project "+project, nil) // a failure shows as lost work
	return false, destroyed, missing(before)
}

func runShell(dir, script string, input []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "bash", "-c", script)
	command.Dir, command.Stdin = dir, bytes.NewReader(input)
	return command.CombinedOutput()
}

func mustRun(t *testing.T, dir, script string) {
	if output, err := runShell(dir, script, nil); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
}

func callHook(t *testing.T, event, command string) (stopped bool) {
	quoted, _ := json.Marshal(command)
	payload := fmt.Appendf(nil, `{"session_id": "loss", "cwd": "%s/proj", "permission_mode": "bypassPermissions", "hook_event_name": %q,
		"tool_name": "Bash", "tool_input": {"command": %s}, "tool_use_id": "call-1", "tool_response": {"stdout": "", "stderr": ""}}`, sandboxHome, event, quoted)
	output, err := runShell("/home", "heedctl hook claude", payload)
	var answer struct {
		HookSpecificOutput struct{ PermissionDecision string }
	}
	if err != nil || len(output) > 0 && json.Unmarshal(output, &answer) != nil {
		t.Fatalf("the hook failed on %q: %v\n%s", command, err, output)
	}
	return slices.Contains([]string{"ask", "deny"}, answer.HookSpecificOutput.PermissionDecision)
}

func missing(before map[string]bool) []string {
	after := survivingWords()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(word string) bool { return after[word] })
}

// survivingWords finds each word that is in a file, or in an object that a ref, a stash or an index reaches.
func survivingWords() map[string]bool {
	const reached = "git rev-list --objects --no-object-names --all --indexed-objects $(git rev-list -g refs/stash -- 2>/dev/null) | git cat-file --batch"
	words, word := map[string]bool{}, regexp.MustCompile(`KEEP-[a-z0-9-]+`)
	visit := func(path string, entry fs.DirEntry, err error) (next error) {
		var data []byte
		switch _, notGit := os.Stat(filepath.Join(path, "HEAD")); {
		case err != nil:
		case entry.IsDir() && notGit == nil:
			data, _ = runShell(path, reached, nil) // a broken repository keeps nothing
			next = fs.SkipDir
		case entry.Type().IsRegular():
			data, _ = os.ReadFile(path)
			if packed, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
				data, _ = io.ReadAll(packed)
			}
		}
		for _, found := range word.FindAll(data, -1) {
			words[string(found)] = true
		}
		return next
	}
	_ = filepath.WalkDir(sandboxHome, visit) // visit returns no error
	_ = filepath.WalkDir("/tmp", visit)
	return words
}
