//go:build linux || darwin

package socket

import (
	"errors"
	"fmt"
	"net"
	"os"
)

// checkPeer refuses a connection whose other end is another user.
func checkPeer(conn *net.UnixConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	var user uint32
	var asking error
	if err := raw.Control(func(fd uintptr) { user, asking = peerUser(int(fd)) }); err != nil || asking != nil {
		return fmt.Errorf("cannot tell who is at the other end: %w", errors.Join(err, asking))
	}
	if int(user) != os.Geteuid() {
		return fmt.Errorf("the other end is another user (uid %d)", user)
	}
	return nil
}
