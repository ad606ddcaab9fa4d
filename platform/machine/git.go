package machine

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"heed/domain/folder"
)

// Git returns a git command for the repository at dir that takes no optional
// lock, opens no connection and runs no program that the repository's config names.
func Git(dir string, args ...string) *exec.Cmd {
	return gitCommand(context.Background(), dir, filters(context.Background(), dir), args)
}

func gitCommand(ctx context.Context, dir string, filters, args []string) *exec.Cmd {
	settings := [][2]string{{"core.fsmonitor", "false"}, {"core.hooksPath", os.DevNull}, {"gc.auto", "0"}, {"log.showSignature", "false"}}
	for _, filter := range filters {
		settings = append(settings, [2]string{filter + ".clean", ""}, [2]string{filter + ".smudge", ""},
			[2]string{filter + ".process", ""}, [2]string{filter + ".required", "false"})
	}
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir, command.WaitDelay = dir, time.Second
	// A hook that runs inside another git command inherits variables that name its repository.
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "GIT_") && !strings.HasPrefix(variable, "GIT_CONFIG_GLOBAL=") &&
			!strings.HasPrefix(variable, "GIT_CONFIG_SYSTEM=") && !strings.HasPrefix(variable, "GIT_CONFIG_NOSYSTEM=")
	})
	command.Env = append(command.Env, "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none", "GIT_LITERAL_PATHSPECS=1",
		"GIT_TERMINAL_PROMPT=0", "LC_ALL=C", "GIT_CONFIG_COUNT="+strconv.Itoa(len(settings)))
	for i, setting := range settings {
		command.Env = append(command.Env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", i, setting[0]), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", i, setting[1]))
	}
	return command
}

// filters names the content filters in force, which git status would run. Git
// has no switch for all of them. Most repositories' configs cannot name one,
// and reading the file is ten times cheaper than asking.
func filters(ctx context.Context, dir string) []string {
	gitFolder := folder.Layout{Disk: Disk{}}.GitFolder(dir)
	config, err := Disk{}.ReadFile(filepath.Join(gitFolder, "config"), 1<<20)
	config = bytes.ToLower(config)
	if gitFolder != "" && err == nil && len(config) < 1<<20 &&
		!slices.ContainsFunc([]string{"filter", "include", "worktreeconfig"}, func(word string) bool { return bytes.Contains(config, []byte(word)) }) {
		return nil
	}
	keys, _ := gitCommand(ctx, dir, nil, []string{"config", "-z", "--name-only", "--get-regexp", `^filter\..*\.`}).Output() // exits 1 for none
	var names []string
	for _, key := range records(keys) {
		names = append(names, key[:strings.LastIndexByte(key, '.')])
	}
	return slices.Compact(names)
}

// records splits output whose records end in NUL.
func records(output []byte) []string {
	return strings.FieldsFunc(string(output), func(r rune) bool { return r == 0 })
}
