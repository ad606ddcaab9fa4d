//go:build !linux

package desktop

import "context"

// Offer reports that it offered nothing: here Fyne's notifications, which have no buttons, are the ones to use.
func Offer(_ context.Context, _, _, _ string) (taken, offered bool) { return false, false }
