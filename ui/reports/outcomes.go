package reports

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"heed/domain/calibration"
	"heed/ui/kit"
	"heed/ui/page"
)

func outcomeName(env *page.Env, outcome calibration.Outcome) string {
	return env.T("report.outcome." + string(outcome))
}

// signOf tells outcomes apart without colour.
func signOf(outcome calibration.Outcome) (kit.Icon, kit.Tone) {
	switch outcome {
	case calibration.Match:
		return kit.IconDone, kit.Accent
	case calibration.FalseAlarm:
		return kit.IconBell, kit.Caution
	case calibration.Unpredicted:
		return kit.IconDanger, kit.Danger
	case calibration.Rejected:
		return kit.IconBan, kit.Muted
	}
	return kit.IconHelp, kit.Muted
}

// fillOf is brighter than the tones' inks, which are made for text. The two
// outcomes that say nothing about a rule are grey.
func fillOf(outcome calibration.Outcome) color.NRGBA {
	switch outcome {
	case calibration.Match:
		return color.NRGBA{R: 0x1F, G: 0x9A, B: 0x87, A: 0xFF}
	case calibration.FalseAlarm:
		return color.NRGBA{R: 0xEB, G: 0xB0, B: 0x48, A: 0xFF}
	case calibration.Unpredicted:
		return color.NRGBA{R: 0xD6, G: 0x48, B: 0x3E, A: 0xFF}
	case calibration.Rejected:
		return kit.Mix(kit.Colors.Surface, kit.Muted.Ink(), 0.62)
	}
	return kit.Mix(kit.Colors.Surface, kit.Muted.Ink(), 0.28)
}

func swatch(outcome calibration.Outcome) fyne.CanvasObject {
	return kit.Layers().Width(10).Height(10).Fill(fillOf(outcome), 3)
}

func (r *reports) outcomesCard() fyne.CanvasObject {
	env, legend := r.env, kit.Flow(4)
	for _, outcome := range calibration.Outcomes {
		entry := kit.Row(6, swatch(outcome), kit.Note(outcomeName(env, outcome)).Line(), kit.Label(page.Number(r.summed.Outcomes.Of(outcome))).Tone(kit.Plain).Line())
		legend.Add(kit.NewControl(entry.Pad(4, 8), 6, func() { r.openRecords(func(filter *calibration.Filter) { filter.Outcome = outcome }) }))
	}
	return kit.Card(kit.Column(2, kit.Heading(env.T("reports.overTime")), kit.Note(env.T("reports.overTimeNote"))), r.bars(), legend)
}

// scaleFor divides an axis into round steps that reach a number.
func scaleFor(most int) (step, steps int) {
	for base := 1; ; base *= 10 {
		for _, step := range [...]int{base, 2 * base, 5 * base} {
			if 4*step >= most {
				return step, max(1, (most+step-1)/step)
			}
		}
	}
}

func compact(number int) string {
	if number >= 1000 && number%1000 == 0 {
		return strconv.Itoa(number/1000) + "k"
	}
	return strconv.Itoa(number)
}

func (r *reports) bars() fyne.CanvasObject {
	c, periods, most := newChart(190), r.summed.Periods, 0
	for _, period := range periods {
		most = max(most, period.Counts.Total())
	}
	step, steps := scaleFor(most)
	for i := range steps + 1 {
		c.level(float32(i)/float32(steps), compact(i*step))
	}
	layout := r.env.T("reports.tick." + [...]string{"hour", "day", "day", "month", "year"}[r.summed.Step])
	count := float32(len(periods))
	for i, period := range periods {
		const labelRoom = 68
		c.tick((float32(i)+0.5)/count, period.From.Format(layout), func() bool {
			return (len(periods)-1-i)%(1+int(labelRoom*count/max(c.plotWidth(), 1))) == 0
		})
		if period.Counts.Total() > 0 {
			r.bar(c, period, float32(i)/count, float32(i+1)/count, step*steps)
		}
	}
	return c.control()
}

// bar stacks one period's outcomes between two shares of the plot's width.
func (r *reports) bar(c *chart, period calibration.Period, left, right float32, full int) {
	open := func(outcome calibration.Outcome) func() {
		return func() {
			r.openRecords(func(filter *calibration.Filter) {
				if outcome != "" {
					filter.Outcome = outcome
				}
				filter.Within(period)
			})
		}
	}
	shade := kit.Plain.Ink()
	shade.A = 0x12
	mark := &canvas.Rectangle{FillColor: shade, CornerRadius: 3}
	c.area(mark, left, 0, right, 1)
	target := c.spot(spot{x: (left + right) / 2, mark: mark, open: open(""), tip: func() fyne.CanvasObject { return r.periodTip(period) }})
	c.area(target(open("")), left, 0, right, 1)
	below := 0
	for i, outcome := range calibration.Outcomes {
		if period.Counts[i] == 0 {
			continue
		}
		bottom, top := float32(below)/float32(full), float32(below+period.Counts[i])/float32(full)
		below += period.Counts[i]
		piece := target(open(outcome))
		piece.Fill(fillOf(outcome), 0)
		c.add(piece, func() {
			const widest = 36
			half := max(1, float32(int(min(widest, 0.72*(right-left)*c.plotWidth())/2)))
			cover(piece, c.at((left+right)/2, top).SubtractXY(half, 0), c.at((left+right)/2, bottom).AddXY(half, 0))
		})
	}
}

func (r *reports) periodTip(period calibration.Period) fyne.CanvasObject {
	tip := kit.Column(3, kit.Label(span(r.env, period.From, period.To)).Tone(kit.Plain).Line())
	for i, outcome := range calibration.Outcomes {
		if period.Counts[i] > 0 {
			tip.Add(kit.Row(6, swatch(outcome), kit.Grow(kit.Caption(outcomeName(r.env, outcome)).Line()), kit.Caption(page.Number(period.Counts[i])).Tone(kit.Plain).Line()))
		}
	}
	return tip.Width(196)
}
