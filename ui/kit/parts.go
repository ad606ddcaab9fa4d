package kit

import "fyne.io/fyne/v2"

// Card sets content on a raised surface.
func Card(children ...fyne.CanvasObject) *Box { return Panel(Column(12, children...).Pad(16, 16)) }

// Panel is a Card without padding. Around a List, use Panel(list).Pad(4, 4).
func Panel(content fyne.CanvasObject) *Box {
	return Layers(content).Fill(Colors.Surface, cardRadius).Border(Colors.Line)
}

// Rows is a card of rows, such as Item and Setting, with lines between them.
func Rows(rows ...fyne.CanvasObject) *Box {
	var divided []fyne.CanvasObject
	for _, row := range rows {
		if row != nil {
			divided = append(divided, If(len(divided) > 0, Divider()), row)
		}
	}
	return Panel(Column(0, divided...))
}

// Section is a heading, an optional note and actions, and a body.
func Section(title, note string, body fyne.CanvasObject, actions ...fyne.CanvasObject) *Box {
	return Column(10, headed(Heading(title), note, actions), body)
}

func headed(title *Text, note string, actions []fyne.CanvasObject) *Box {
	return Row(16, Grow(Column(2, title, If(note != "", Note(note)))), Row(8, actions...))
}

// Item is one row of a Rows card or a List. Only Title is needed.
type Item struct {
	Icon Icon
	// Tone colours the icon.
	Tone Tone
	// Title and Detail are usually Strong and Note.
	Title, Detail fyne.CanvasObject
	Trailing      []fyne.CanvasObject
}

// Row lays the item out.
func (i Item) Row() *Box {
	return Row(12, If(i.Icon != 0, Tile(i.Icon, i.Tone, 32)), Grow(Column(1, i.Title, i.Detail)), Row(8, i.Trailing...)).Pad(10, 14).MinHeight(52)
}

// Setting is a row with a name, what it does in plain words, and its control.
func Setting(title, note string, control fyne.CanvasObject) *Box {
	return Row(24, Grow(Column(2, Body(title), If(note != "", Note(note)))), control).Pad(12, 16).MinHeight(52)
}

// Tile is an icon on a tinted square.
func Tile(icon Icon, tone Tone, size float32) *Box {
	if tone == Plain {
		tone = Muted
	}
	return Middle(Glyph(icon, 2*whole(size*0.27), tone.Ink())).Width(size).Height(size).Fill(tone.Wash(), whole(size/4))
}

// Badge is a state in a word or two. The icon, which may be 0, says it without colour.
func Badge(tone Tone, icon Icon, text string) *Box {
	return Row(4, If(icon != 0, Glyph(icon, 13, tone.Ink())), newText(smallStrongFace, tone, text).Line()).
		Pad(0, 8).Height(22).Fill(tone.Wash(), 6)
}

// Sign is the icon that says a tone without its colour.
func (t Tone) Sign() Icon {
	switch t {
	case Good:
		return IconDone
	case Caution:
		return IconWarning
	case Danger:
		return IconDanger
	}
	return IconInfo
}

// Notice is a message that stays on the page. The title or the text may be empty.
func Notice(tone Tone, title, text string, actions ...fyne.CanvasObject) *Box {
	message := Column(2, If(title != "", Strong(title)), If(text != "", Note(text).Tone(Plain)))
	sign := Layers(Glyph(tone.Sign(), 18, tone.Ink())).Inset(1, 0, 0, 0)
	return Row(16, Grow(Row(10, sign, Grow(message)).Start()), Row(8, actions...)).
		Pad(12, 14).Fill(tone.Wash(), cardRadius).Border(Mix(Colors.Surface, tone.Ink(), 0.3))
}

// Empty says what will be here and how to get it here.
func Empty(icon Icon, title, text string, actions ...fyne.CanvasObject) *Box {
	return Middle(Column(14, Tile(icon, Accent, 48), Column(4, Heading(title).Center(), Note(text).Center()), Row(8, actions...)).
		Center().MaxWidth(400)).Pad(28, 20)
}

// Blank is Empty for a section: one quiet line where its rows will be.
func Blank(icon Icon, text string) *Box {
	return Panel(Row(12, Tile(icon, Muted, 32), Grow(Note(text))).Pad(12, 14))
}

// Fit lets a child, such as a short List, end before the room it is given does.
func Fit(child fyne.CanvasObject) *Box { return Row(0, Grow(child)).Start() }

// Fact is a label and its value, for a Column of facts.
func Fact(label string, value fyne.CanvasObject) *Box {
	return Row(12, Sized(136, Note(label)), Grow(value)).Start()
}

// Meter is a bar filled to a share between 0 and 1.
func Meter(tone Tone, share, width float32) *Box {
	filled := max(whole(width*min(share, 1)), 6)
	return Row(0, If(share > 0, Layers().Width(filled).Height(6).Fill(tone.Ink(), 3))).Width(width).Height(6).Fill(Colors.Line, 3)
}

// Disclosure is a line that opens to show more.
type Disclosure struct {
	*Box
	arrow *Picture
	body  *Box
	make  func() fyne.CanvasObject
	// OnToggled may be nil.
	OnToggled func()
}

// NewDisclosure makes its body when it is opened.
func NewDisclosure(title string, body func() fyne.CanvasObject) *Disclosure {
	d := &Disclosure{arrow: Glyph(IconChevronRight, 15, Muted.Ink()), body: Column(0), make: body}
	head := NewControl(Row(4, d.arrow, newText(labelFace, Muted, title).Line()).Inset(3, 8, 3, 2), 6, d.Toggle)
	d.Box = &Box{gap: 8}
	d.extend(d)
	d.hold([]fyne.CanvasObject{Row(0, head), d.body})
	return d
}

// Toggle opens or closes it.
func (d *Disclosure) Toggle() {
	if d.body.vacant() {
		d.arrow.Set(IconChevronDown, Muted.Ink())
		d.body.Set(d.make())
	} else {
		d.arrow.Set(IconChevronRight, Muted.Ink())
		d.body.Set()
	}
	if d.OnToggled != nil {
		d.OnToggled()
	}
}
