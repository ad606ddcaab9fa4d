//go:build unix

package advice

import "syscall"

func writable(path string) bool {
	const readAndWrite = 6
	return syscall.Access(path, readAndWrite) == nil
}
