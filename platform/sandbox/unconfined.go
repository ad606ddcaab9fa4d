package sandbox

import (
	"os"
	"syscall"
)

// ExecUnconfined replaces this process with a program as it is. It returns only an error.
func ExecUnconfined(program string, argv []string) error {
	return syscall.Exec(program, argv, os.Environ())
}
