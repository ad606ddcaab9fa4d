package agent

import (
	"runtime"
	"strings"

	"heed/domain/action"
)

// nativeDialect is the shell of an agent that uses PowerShell on Windows.
func nativeDialect() action.Dialect {
	if runtime.GOOS == "windows" {
		return action.PowerShell
	}
	return action.Bash
}

// hookCommand is the hook as a line for that shell.
func hookCommand(hook, agent string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/\\:._-"
	special := strings.ContainsFunc(hook, func(r rune) bool { return !strings.ContainsRune(plain, r) })
	switch {
	case nativeDialect() == action.PowerShell && special:
		hook = "& '" + strings.ReplaceAll(hook, "'", "''") + "'"
	case nativeDialect() == action.Bash && (special || strings.Contains(hook, `\`)):
		hook = "'" + strings.ReplaceAll(hook, "'", `'\''`) + "'"
	}
	return hook + " hook " + agent
}
