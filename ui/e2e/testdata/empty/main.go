// The least a Fyne app can be, which the window's benchmarks are measured against.
package main

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.SetContent(container.NewStack(canvas.NewRectangle(color.NRGBA{R: 0xF7, G: 0xF7, B: 0xF5, A: 0xFF}), widget.NewLabel("Empty")))
	window.Resize(fyne.NewSize(1080, 720))
	window.CenterOnScreen()
	window.ShowAndRun()
}
