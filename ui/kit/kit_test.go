package kit

import (
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestWrappingLosesNothingAndStaysInItsWidth(t *testing.T) {
	UseTheme(test.NewTempApp(t), false)
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{" ", "  ", "a", "word", "/usr/local/", "文件", "，", "（", "--force-with-lease", strings.Repeat("x", 90)}
	for range 500 {
		var text string
		for range random.IntN(40) {
			text += pieces[random.IntN(len(pieces))]
		}
		width := float32(40 + random.IntN(500))
		for _, f := range []*face{bodyFace, monoFace} {
			lines := f.wrap(text, width, -1)
			if strings.Join(lines, "") != text {
				t.Fatalf("%q became %q", text, lines)
			}
			for _, line := range lines {
				if f.width(strings.TrimRight(line, " ")) > width+1 {
					t.Fatalf("%q is wider than %v", line, width)
				}
			}
		}
	}
}

func TestALongPathKeepsBothEnds(t *testing.T) {
	UseTheme(test.NewTempApp(t), false)
	path := Body("~/code/" + strings.Repeat("deep/", 50) + "shop-api").Path()
	if size := path.Measure(240); size.Width > 240 || !strings.HasPrefix(path.lines[0], "~/code/") || !strings.HasSuffix(path.lines[0], "/shop-api") {
		t.Errorf("%q in %v", path.lines, size)
	}
}

func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestEveryInkMeetsWCAGContrastOnEveryBackground(t *testing.T) {
	app := test.NewTempApp(t)
	for _, isDark := range []bool{true, false} {
		UseTheme(app, isDark)
		for tone := Plain; tone <= Danger; tone++ {
			for _, back := range []color.NRGBA{Colors.Page, Colors.Sidebar, Colors.Surface, Colors.Sunken, tone.Wash(), Colors.OnAccent} {
				a, b := luminance(tone.Ink())+0.05, luminance(back)+0.05
				if ratio := max(a, b) / min(a, b); ratio < 4.5 {
					t.Errorf("dark %v: tone %d on %v has a contrast of %.1f", isDark, tone, back, ratio)
				}
			}
		}
	}
}

func TestTheWheelScrollsThePageOverAField(t *testing.T) {
	UseTheme(test.NewTempApp(t), false)
	area, frame := NewScroll(Column(0, NewField(""), Layers().Height(2000))), NewFrame(fyne.NewSize(300, 300))
	frame.Set(area)
	window := test.NewTempWindow(t, frame)
	if test.Scroll(window.Canvas(), fyne.NewPos(50, 20), 0, -40); area.view.Offset.Y != 40 {
		t.Errorf("it scrolled by %v", area.view.Offset.Y)
	}
}

func TestAListMakesOnlyTheRowsInView(t *testing.T) {
	UseTheme(test.NewTempApp(t), false)
	made := map[int]bool{}
	list := NewList(30, func(index int) fyne.CanvasObject { made[index] = true; return Body("row") })
	list.OnSelect = func(int) {}
	frame := NewFrame(fyne.NewSize(300, 300))
	frame.Set(list)
	test.NewTempWindow(t, frame).Resize(fyne.NewSize(300, 300))
	list.SetCount(100_000)
	list.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	if len(made) > 30 || !made[99_999] || list.Selected() != 99_999 {
		t.Errorf("made %d rows, and selected %d", len(made), list.Selected())
	}
}
