package reports

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"heed/ui/kit"
)

// The room around a chart's plot, for its axes' labels.
const (
	plotLeft   = 44
	plotRight  = 14
	plotTop    = 12
	plotBottom = 24
)

// chart places marks by their shares of the plot, from the bottom left. Its
// spots show their values under the pointer, and to the arrow keys.
type chart struct {
	height  float32
	holder  *fyne.Container
	placers []func()
	size    fyne.Size

	spots   []spot
	current int
	tip     *kit.Box
}

// spot is a part of a chart that stands for some records.
type spot struct {
	// x is where its tip points, and mark is shown while it is current.
	x    float32
	mark fyne.CanvasObject
	tip  func() fyne.CanvasObject
	open func()
}

func newChart(height float32) *chart {
	c := &chart{height: height, current: -1, tip: kit.Layers().Pad(8, 10).Fill(kit.Colors.Surface, 8).Border(kit.Colors.Edge)}
	c.tip.Hide()
	c.holder = &fyne.Container{Layout: c}
	return c
}

// MinSize implements fyne.Layout.
func (c *chart) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(200, c.height) }

// Layout implements fyne.Layout.
func (c *chart) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size != c.size {
		c.size = size
		for _, place := range c.placers {
			place()
		}
	}
}

func (c *chart) plotWidth() float32 { return c.size.Width - plotLeft - plotRight }

func (c *chart) at(x, y float32) fyne.Position {
	round := func(length float32) float32 { return float32(math.Round(float64(length))) }
	return fyne.NewPos(round(plotLeft+x*c.plotWidth()), round(plotTop+(1-y)*(c.height-plotTop-plotBottom)))
}

func (c *chart) add(object fyne.CanvasObject, place func()) {
	c.holder.Objects, c.placers = append(c.holder.Objects, object), append(c.placers, place)
}

// area puts an object over a part of the plot.
func (c *chart) area(object fyne.CanvasObject, left, bottom, right, top float32) {
	c.add(object, func() { cover(object, c.at(left, top), c.at(right, bottom)) })
}

func cover(object fyne.CanvasObject, from, to fyne.Position) {
	object.Move(from)
	object.Resize(fyne.NewSize(max(to.X-from.X, 1), max(to.Y-from.Y, 1)))
}

// around centres a square object on a point.
func (c *chart) around(object fyne.CanvasObject, x, y, radius float32) {
	c.add(object, func() { cover(object, c.at(x, y).SubtractXY(radius, radius), c.at(x, y).AddXY(radius, radius)) })
}

func (c *chart) line(ink color.Color, width, x1, y1, x2, y2 float32) {
	line := &canvas.Line{StrokeColor: ink, StrokeWidth: width}
	c.add(line, func() { line.Position1, line.Position2 = c.at(x1, y1), c.at(x2, y2) })
}

// level draws a line across the plot, and its value at the left.
func (c *chart) level(y float32, text string) {
	ink := kit.Colors.Line
	if y == 0 {
		ink = kit.Colors.Edge
	}
	c.area(canvas.NewRectangle(ink), 0, y, 1, y)
	label := kit.Caption(text).Line().Right()
	c.add(label, func() { cover(label, fyne.NewPos(0, c.at(0, y).Y-8), c.at(0, y).AddXY(-8, 8)) })
}

// tick writes a text under the plot whenever shown, which may be nil, says there is room.
func (c *chart) tick(x float32, text string, shown func() bool) {
	label := kit.Caption(text).Line()
	c.add(label, func() {
		label.Hidden = shown != nil && !shown()
		size := kit.Measure(label, c.size.Width)
		label.Move(fyne.NewPos(min(c.at(x, 0).X-float32(int(size.Width/2)), c.size.Width-size.Width), c.at(x, 0).Y+6))
		label.Resize(size)
	})
}

// spot adds a spot and returns a maker of the targets that stand for it.
func (c *chart) spot(one spot) (target func(tapped func()) *kit.Target) {
	index := len(c.spots)
	c.spots = append(c.spots, one)
	one.mark.Hide()
	return func(tapped func()) *kit.Target {
		target := kit.NewTarget(nil, func() { c.point(-1); tapped() })
		target.OnHover = func(inside bool) {
			if inside {
				c.point(index)
			} else if c.current == index {
				c.point(-1)
			}
		}
		return target
	}
}

// point makes one spot current, or none for -1.
func (c *chart) point(index int) {
	if c.current >= 0 {
		c.spots[c.current].mark.Hide()
	}
	if c.current = index; index < 0 {
		c.tip.Hide()
		return
	}
	one := c.spots[index]
	one.mark.Show()
	c.tip.Set(one.tip())
	c.tip.Show()
	const gap = 22
	size, x := kit.Measure(c.tip, c.size.Width), c.at(one.x, 0).X
	left := x + gap
	if left+size.Width > c.size.Width {
		left = max(0, x-gap-size.Width)
	}
	c.tip.Move(fyne.NewPos(left, plotTop))
	c.tip.Resize(size)
}

// control finishes the chart as one stop for Tab.
func (c *chart) control() fyne.CanvasObject {
	c.holder.Objects = append(c.holder.Objects, c.tip)
	var group *kit.Control
	group = kit.NewGroup(c.holder, func() {
		if group.HasFocus() {
			c.point(len(c.spots) - 1)
		} else {
			c.point(-1)
		}
	})
	group.OnKey = func(key fyne.KeyName) bool {
		switch {
		case len(c.spots) == 0:
			return false
		case key == fyne.KeyLeft || key == fyne.KeyRight:
			c.point(min(max(c.current+kit.Step(key), 0), len(c.spots)-1))
		case kit.IsEnter(key) && c.current >= 0:
			c.spots[c.current].open()
		default:
			return false
		}
		return true
	}
	return group
}

// percent never rounds a share up to all or down to none.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "<1%"
	case share < 1 && share > 0.99:
		return "99%"
	}
	return strconv.Itoa(int(math.Round(100*share))) + "%"
}
