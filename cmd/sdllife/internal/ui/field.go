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

// Draw shows the field, or a hint while it is empty.
func (f *Field) Draw(p *Painter, r image.Rectangle, hint string, focused bool) {
	r = drawFrame(p, r, focused)
	first := f.caret
	caret := 0
	for ; first > 0 && caret+p.Body.Width(string(f.text[first-1])) < r.Dx()-p.Px(16); first-- {
		caret += p.Body.Width(string(f.text[first-1]))
	}
	shown := string(f.text[first:])
	if f.selected && focused {
		room := r
		p.Fill(CutLeft(&room, p.Body.Width(shown)), p.Theme.Accent.Alpha(0.35))
	}
	p.Text(r, shown, p.Theme.Text)
	if shown == "" {
		p.Text(r.Add(image.Pt(p.Px(3), 0)), hint, p.Dim)
	}
	if focused {
		drawCaret(p, r, caret)
	}
}

// drawFrame draws the box of a field, and returns the room for its text.
func drawFrame(p *Painter, r image.Rectangle, focused bool) image.Rectangle {
	border := p.Dim.Alpha(0.4)
	if focused {
		border = p.Theme.Accent.Alpha(0.7)
	}
	p.Fill(r, p.Theme.Background)
	p.Outline(r, border)
	return image.Rect(r.Min.X+p.Px(7), r.Min.Y+p.Px(4), r.Max.X-p.Px(7), r.Max.Y-p.Px(4))
}

func drawCaret(p *Painter, line image.Rectangle, x int) {
	p.Fill(image.Rect(line.Min.X+x, line.Min.Y, line.Min.X+x+p.Px(1), line.Max.Y), p.Theme.Text)
}
