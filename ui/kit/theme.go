// Package kit is Heed's look: its colours, type and widgets.
//
// Fyne lays a widget out from a minimum size that cannot depend on its width,
// so wrapped text overlaps or leaves gaps. Kit's widgets measure themselves for
// a width instead. Build pages from Column and Row, not from Fyne's containers.
// Widgets take their colours when they are made, and pages are made anew when
// the theme or language changes. Everything here belongs to the UI thread.
package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"heed/assets/fonts"
)

// Tone is what a colour means.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Muted
	Accent
	Good
	Caution
	Danger
)

// Palette is one theme's colours.
type Palette struct {
	Dark bool
	// Page lies behind cards, which are Surface. Sunken holds code and tracks.
	Page, Sidebar, Surface, Sunken color.NRGBA
	// Line divides, and Edge outlines a control.
	Line, Edge color.NRGBA
	// OnAccent is text on a filled button.
	OnAccent color.NRGBA
	inks     [Danger + 1]color.NRGBA
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

var light = Palette{
	Page: rgb(0xF7F7F5), Sidebar: rgb(0xEEEFEC), Surface: rgb(0xFFFFFF), Sunken: rgb(0xF2F3F0),
	Line: rgb(0xE2E4E0), Edge: rgb(0xCBCEC9), OnAccent: rgb(0xFFFFFF),
	inks: [...]color.NRGBA{rgb(0x181C1B), rgb(0x5A625F), rgb(0x0A6B5E), rgb(0x1C6F38), rgb(0x8F5200), rgb(0xB42A22)},
}

var dark = Palette{
	Dark: true,
	Page: rgb(0x171A1A), Sidebar: rgb(0x111313), Surface: rgb(0x202424), Sunken: rgb(0x161919),
	Line: rgb(0x2F3434), Edge: rgb(0x454C4B), OnAccent: rgb(0x06211D),
	inks: [...]color.NRGBA{rgb(0xEAEEED), rgb(0x9CA6A3), rgb(0x52C9B5), rgb(0x6FCF8C), rgb(0xEDB45A), rgb(0xF78B82)},
}

// Colors is the palette in use.
var Colors = light

// Ink is the tone's colour for text, icons and chart marks.
func (t Tone) Ink() color.NRGBA { return Colors.inks[t] }

// Wash is the tone's colour for a background under its ink.
func (t Tone) Wash() color.NRGBA { return Mix(Colors.Surface, t.Ink(), 0.1) }

// Mix moves a colour part of the way towards another.
func Mix(from, to color.NRGBA, share float32) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*share + 0.5) }
	return color.NRGBA{R: channel(from.R, to.R), G: channel(from.G, to.G), B: channel(from.B, to.B), A: channel(from.A, to.A)}
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}

var (
	regularFont = fyne.NewStaticResource("HeedSans-Regular.ttf", fonts.Regular)
	boldFont    = fyne.NewStaticResource("HeedSans-SemiBold.ttf", fonts.SemiBold)
	monoFont    = fyne.NewStaticResource("HeedMono-Regular.ttf", fonts.Mono)
	iconFont    = fyne.NewStaticResource("Icons.ttf", fonts.Icons)
)

// UseTheme sets the palette for widgets made from now on.
func UseTheme(app fyne.App, isDark bool) {
	if Colors = light; isDark {
		Colors = dark
	}
	// Setting a theme makes Fyne parse every font again, so it is done only once.
	if _, inUse := app.Settings().Theme().(stockTheme); !inUse {
		app.Settings().SetTheme(stockTheme{})
	}
}

// stockTheme dresses the few parts that are Fyne's own: text entry and scroll bars.
type stockTheme struct{}

func (stockTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground:
		return Colors.Page
	case theme.ColorNameInputBackground, theme.ColorNameMenuBackground, theme.ColorNameOverlayBackground:
		return Colors.Surface
	case theme.ColorNameForeground:
		return Plain.Ink()
	case theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return Mix(Muted.Ink(), Colors.Surface, 0.15)
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return Accent.Ink()
	case theme.ColorNameSelection, theme.ColorNameFocus:
		return faded(Accent.Ink(), 0x40)
	case theme.ColorNameInputBorder:
		if Colors.Dark {
			return Colors.Edge
		}
		return Mix(Colors.Edge, Colors.Line, 0.5) // Fyne draws it twice over
	case theme.ColorNameScrollBar:
		return faded(Muted.Ink(), 0x70)
	case theme.ColorNameShadow, theme.ColorNameScrollBarBackground:
		return color.Transparent
	}
	if Colors.Dark {
		return theme.DefaultTheme().Color(name, theme.VariantDark)
	}
	return theme.DefaultTheme().Color(name, theme.VariantLight)
}

func (stockTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace:
		return monoFont
	case style.Bold:
		return boldFont
	}
	return regularFont
}

func (stockTheme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func (stockTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameInputRadius:
		return controlRadius
	case theme.SizeNameScrollBar:
		return 9
	case theme.SizeNameScrollBarSmall:
		return 4
	}
	return theme.DefaultTheme().Size(name)
}

const (
	controlHeight = 32
	controlRadius = 7
	cardRadius    = 10
)
