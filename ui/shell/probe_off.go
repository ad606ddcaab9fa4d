//go:build !probe

package shell

func (*Shell) serveProbe() {}
