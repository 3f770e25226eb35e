package ui

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/pkg/render/input"
)

// A Field is a line of text being edited.
type Field struct {
	text     []rune
	caret    int
	selected bool // all of the text is selected, so that typing replaces it
}

// NewField returns a field with a suggestion in it.
func NewField(text string) Field { return Field{[]rune(text), len([]rune(text)), text != ""} }

func (f *Field) String() string { return string(f.text) }

// Set replaces the text, and puts the caret after it.
func (f *Field) Set(text string) { *f = Field{text: []rune(text), caret: len([]rune(text))} }

func (f *Field) replace(from, to int, with []rune) {
	if f.selected {
		from, to = 0, len(f.text)
	}
	const longest = 100_000
	from, to = max(from, 0), min(to, len(f.text))
	if len(with) == 0 || len(f.text)+len(with) <= longest {
		f.text = slices.Replace(f.text, from, to, with...)
		f.caret = from + len(with)
		f.selected = false
	}
}

func (f *Field) insert(text string) {
	f.replace(f.caret, f.caret, slices.DeleteFunc([]rune(text), unicode.IsControl))
}

// Handle takes typing and editing keys, and reports whether the event was one.
func (f *Field) Handle(event input.Event, clipboard func() string) bool {
	if typed, ok := event.(input.Text); ok {
		f.insert(typed.Text)
		return true
	}
	move := func(to int) {
		f.caret = min(max(to, 0), len(f.text))
		f.selected = false
	}
	switch key, _ := event.(input.Key); key.Name {
	case "Backspace":
		f.replace(f.caret-1, f.caret, nil)
	case "Delete":
		f.replace(f.caret, f.caret+1, nil)
	case "Left":
		move(f.caret - 1)
	case "Right":
		move(f.caret + 1)
	case "Home":
		move(0)
	case "End":
		move(len(f.text))
	case "a":
		f.selected = true
	case "v":
		f.insert(strings.TrimSpace(clipboard()))
	default:
		return false
	}
	return true
}

// Draw shows the field, or a hint while it is empty. It may start with an icon.
func (f *Field) Draw(p *Painter, r image.Rectangle, icon Icon, hint string, focused bool) {
	r = drawFrame(p, r, focused)
	if icon != 0 {
		p.Icon(CutLeft(&r, p.Px(IconSide)), icon, IconSide, p.Dim)
		CutLeft(&r, p.Px(Snug))
	}
	first := f.caret
	for first > 0 && p.Body.Width(string(f.text[first-1:f.caret])) < r.Dx()-p.Px(Roomy) {
		first--
	}
	shown := string(f.text[first:])
	if f.selected && focused {
		room := r
		p.Fill(CutLeft(&room, p.Body.Width(shown)), p.Chosen)
	}
	p.Text(r, shown, p.Ink)
	if shown == "" {
		p.Text(Narrowed(r, p.Px(Tight)), hint, p.Dim)
	}
	if focused {
		drawCaret(p, r, p.Body.Width(string(f.text[first:f.caret])))
	}
}

// drawFrame draws the box of a field, and returns the room for its text.
func drawFrame(p *Painter, r image.Rectangle, focused bool) image.Rectangle {
	border := p.Border
	if focused {
		border = p.Accent
	}
	p.Box(r, SmallRadius, p.Well, border)
	return Narrowed(r.Inset(p.Px(ControlHeight-LineHeight)/2), p.Px(Tight))
}

func drawCaret(p *Painter, line image.Rectangle, x int) {
	p.Fill(image.Rect(line.Min.X+x, line.Min.Y, line.Min.X+x+p.Px(1), line.Max.Y), p.Ink)
}
