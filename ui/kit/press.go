package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// longestPress ends a press whose release went to something else.
const longestPress = time.Second

// press is the mouse button's state. It belongs to the UI thread.
var press struct {
	down  bool
	count int
	held  []func()
}

// pressTimer calls then on the UI thread, after a delay.
var pressTimer = func(delay time.Duration, then func()) {
	time.AfterFunc(delay, func() { fyne.Do(then) })
}

// Post runs a change on the UI thread, from any other. Changes wait, in order,
// while the button is down on a control: Fyne drops a click whose widget was
// replaced before the release.
func Post(change func()) {
	fyne.Do(func() {
		if press.down {
			press.held = append(press.held, change)
		} else {
			change()
		}
	})
}

// pressable is part of every widget that takes clicks.
type pressable struct{}

// MouseDown implements desktop.Mouseable.
func (pressable) MouseDown(*desktop.MouseEvent) {
	press.down = true
	press.count++
	endPressAfter(longestPress)
}

// MouseUp implements desktop.Mouseable. Fyne taps just after it, so the press ends after that.
func (pressable) MouseUp(*desktop.MouseEvent) { endPressAfter(0) }

func endPressAfter(delay time.Duration) {
	this := press.count
	pressTimer(delay, func() {
		if this != press.count {
			return
		}
		held := press.held
		press.down, press.held = false, nil
		for _, change := range held {
			change()
		}
	})
}
