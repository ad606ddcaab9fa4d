//go:build cgo && !windows

package picker

func prepareThread() {}
