package sandbox

import (
	"os"
	"slices"
	"syscall"

	"heed/domain/folder"
)

// sandboxExec is named in full, so that no program on PATH can stand in for it.
const sandboxExec = "/usr/bin/sandbox-exec"

// Mechanism names what enforces a policy here. It is empty when nothing can.
func Mechanism() string {
	if _, err := os.Stat(sandboxExec); err != nil {
		return ""
	}
	return "Seatbelt"
}

// Exec replaces this process with a confined program. It returns only an error.
func Exec(policy Policy, program string, argv []string) error {
	if Mechanism() == "" {
		return ErrUnavailable
	}
	// Seatbelt does not nest: inside Heed's own sandbox or Claude Code's, a second one fails to apply.
	if os.Getenv(Variable) != "" || os.Getenv("SANDBOX_RUNTIME") != "" {
		return syscall.Exec(program, argv, os.Environ())
	}
	arguments := SeatbeltArguments(policy, func(path string) (string, bool) {
		_, err := os.Stat(path)
		return folder.Resolve(os.Readlink, path), err == nil
	})
	return syscall.Exec(sandboxExec, slices.Concat([]string{sandboxExec}, arguments, []string{"--", program}, argv[1:]), append(os.Environ(), Variable+"=1"))
}
