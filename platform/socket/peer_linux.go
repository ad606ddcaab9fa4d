package socket

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

func peerUser(fd int) (uint32, error) {
	peer, err := syscall.GetsockoptUcred(fd, syscall.SOL_SOCKET, syscall.SO_PEERCRED)
	if err != nil {
		return 0, err
	}
	return peer.Uid, nil
}

// address reaches a socket whose path is too long for the kernel through a
// descriptor of its folder.
func address(path string) (name string, release func()) {
	if len(path) >= len(syscall.RawSockaddrUnix{}.Path) {
		if folder, err := os.Open(filepath.Dir(path)); err == nil {
			return fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), filepath.Base(path)), func() { _ = folder.Close() }
		}
	}
	return path, func() {}
}
