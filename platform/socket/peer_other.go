//go:build !linux && !darwin

package socket

import "net"

// checkPeer has nothing to ask here: the socket's folder, which only this user
// can open, is what keeps others out.
func checkPeer(*net.UnixConn) error { return nil }

func address(path string) (name string, release func()) { return path, func() {} }
