package reports

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"heed/domain/calibration"
	"heed/ui/kit"
	"heed/ui/page"
)

// bandName writes a range of confidence, numbered from 1.
func bandName(band int) string {
	const width = 100 / calibration.Bands
	if band == calibration.Bands {
		return fmt.Sprintf("%d–100%%", 100-width)
	}
	return fmt.Sprintf("%d–%d%%", (band-1)*width, band*width-1)
}

func (r *reports) openBand(band int) func() {
	return func() { r.openRecords(func(filter *calibration.Filter) { filter.Band = band }) }
}

func (r *reports) reliabilityCard() fyne.CanvasObject {
	env := r.env
	head := kit.Column(2, kit.Heading(env.T("reports.reliability")), kit.Note(env.T("reports.reliabilityNote")))
	if tested, _ := r.summed.Tested(); tested == 0 {
		return kit.Card(head, kit.Blank(kit.IconScale, env.T("reports.untested")))
	}
	cells := func(stated, actual, cases fyne.CanvasObject) *kit.Box {
		return kit.Row(4, kit.Grow(stated), kit.Sized(68, actual), kit.Sized(62, cases)).Pad(5, 8)
	}
	table := kit.Column(0, cells(kit.Label(env.T("reports.stated")).Line(), kit.Label(env.T("reports.cameTrue")).Line().Right(), kit.Label(env.T("reports.cases")).Line().Right()), kit.Divider())
	for i, score := range slices.Backward(r.summed.Bands[:]) {
		if score.Tested > 0 {
			actual := kit.Note(percent(score.Actual())).Tone(kit.Plain).Line().Right()
			if score.OverConfident() {
				actual.Tone(kit.Caution)
			}
			table.Add(kit.NewControl(cells(kit.Note(bandName(i+1)).Tone(kit.Plain).Line(), actual, kit.Note(page.Number(score.Tested)).Line().Right()), 6, r.openBand(i+1)))
		}
	}
	diagram := kit.Column(0, kit.Caption(env.T("reports.actualAxis")).Line(), r.diagram(), kit.Layers(kit.Caption(env.T("reports.statedAxis")).Line().Center()).Inset(0, plotRight, 0, plotLeft))
	return kit.Card(head, kit.Row(20, kit.Grow(diagram), kit.Column(10, table, kit.Layers(kit.Caption(env.T("reports.dotsNote"))).Pad(0, 8)).Width(222)).Start())
}

func (r *reports) diagram() fyne.CanvasObject {
	c, most := newChart(260), 0
	for quarter := range 5 {
		share := float32(quarter) / 4
		c.level(share, percent(float64(share)))
		c.tick(share, percent(float64(share)), nil)
	}
	const dashes = 36
	for dash := float32(0); dash < dashes; dash++ {
		c.line(kit.Mix(kit.Colors.Surface, kit.Muted.Ink(), 0.6), 1, dash/dashes, dash/dashes, (dash+0.55)/dashes, (dash+0.55)/dashes)
	}
	region := kit.Caption(r.env.T("reports.tooSure")).Line().Right()
	c.area(region, 0.4, 0.04, 0.98, 0.12)
	for _, score := range r.summed.Bands {
		most = max(most, score.Tested)
	}
	for i, score := range r.summed.Bands {
		if score.Tested > 0 {
			r.dot(c, i+1, score, 4+6*float32(math.Sqrt(float64(score.Tested)/float64(most))))
		}
	}
	return c.control()
}

func (r *reports) dot(c *chart, band int, score calibration.Score, radius float32) {
	ink := fillOf(calibration.Match)
	if score.OverConfident() {
		ink = fillOf(calibration.FalseAlarm)
	}
	x, y := float32(score.Stated()), float32(score.Actual())
	low, high := score.Interval()
	c.line(kit.Mix(kit.Colors.Surface, ink, 0.55), 2, x, float32(low), x, float32(high))
	c.around(&canvas.Circle{FillColor: ink, StrokeColor: kit.Colors.Surface, StrokeWidth: 1.5}, x, y, radius)
	mark := &canvas.Circle{StrokeColor: kit.Plain.Ink(), StrokeWidth: 1.5}
	c.around(mark, x, y, radius+3)
	target := c.spot(spot{x: x, mark: mark, open: r.openBand(band), tip: func() fyne.CanvasObject {
		env := r.env
		return kit.Column(3, kit.Label(env.T("reports.tip.stated", "percent", percent(score.Stated()))).Tone(kit.Plain).Line(),
			kit.Caption(env.T("reports.tip.actual", "true", page.Number(score.CameTrue), "tested", page.Number(score.Tested), "percent", percent(score.Actual()))).Tone(kit.Plain).Line(),
			kit.Caption(env.T("reports.tip.interval", "low", percent(low), "high", percent(high))).Line())
	}})
	c.around(target(r.openBand(band)), x, y, max(radius, 11))
}
