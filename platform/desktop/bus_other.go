//go:build !linux

package desktop

// TrayPossible reports whether a tray icon can be offered.
func TrayPossible() bool { return true }

// TrayShown reports whether the desktop displays tray icons.
func TrayShown() bool { return true }

// Notify reports false: here Fyne's notifications are the ones to use.
func Notify(_, _ string) bool { return false }
