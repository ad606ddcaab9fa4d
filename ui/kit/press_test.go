package kit

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

func TestAClickReachesAWidgetThatIsNotYetDrawn(t *testing.T) {
	UseTheme(test.NewTempApp(t), false)
	frame, lines, taps := NewFrame(fyne.NewSize(300, 300)), Column(0), 0
	frame.Set(NewScroll(lines))
	window := test.NewTempWindow(t, frame)
	list := NewList(30, func(int) fyne.CanvasObject { return Body("row") })
	list.OnOpen = func(int) { taps++ }
	list.SetCount(3)
	for _, fresh := range []*Box{Layers(NewButton("Go", func() { taps++ })), Layers(NewTarget(nil, func() { taps++ })), Layers(list)} {
		lines.Set(fresh.Height(90))
		test.TapCanvas(window.Canvas(), fyne.NewPos(20, 20))
	}
	if taps != 3 {
		t.Errorf("%d of 3 clicks arrived", taps)
	}
}

func TestChangesWaitWhileTheButtonIsDown(t *testing.T) {
	UseTheme(test.NewTempApp(t), false)
	timers, original := map[time.Duration]func(){}, pressTimer
	pressTimer = func(delay time.Duration, then func()) { timers[delay] = then }
	t.Cleanup(func() { pressTimer = original })
	var done []int
	post := func(number int) { Post(func() { done = append(done, number) }) }
	expect := func(when string, wanted ...int) {
		t.Helper()
		if !slices.Equal(done, wanted) {
			t.Fatalf("%s: %v ran, not %v", when, done, wanted)
		}
	}
	for _, widget := range []desktop.Mouseable{NewButton("Go", nil), NewTarget(nil, nil)} {
		done = nil
		widget.MouseDown(nil)
		post(1)
		post(2)
		widget.MouseUp(nil)
		expect("before the tap")
		timers[0]()
		post(3)
		expect("after the tap", 1, 2, 3)

		firstLimit := timers[longestPress]
		widget.MouseDown(nil)
		post(4)
		firstLimit()
		expect("at an earlier press's limit", 1, 2, 3)
		timers[longestPress]()
		expect("with the release lost", 1, 2, 3, 4)
	}
}
