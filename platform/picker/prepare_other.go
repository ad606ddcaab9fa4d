//go:build cgo && !windows && !linux

package picker

func prepare() {}
