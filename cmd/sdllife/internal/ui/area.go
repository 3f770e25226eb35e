package ui

import (
	"image"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/sdllife/sdllife/pkg/render/input"
)

// An Area is several lines of text being edited.
type Area struct {
	field  Field
	scroll int

	// As it was last drawn.
	painter *Painter
	room    image.Rectangle
	lines   []span
}

// NewArea returns an area with the caret after some text.
func NewArea(text string) *Area {
	a := new(Area)
	a.field.Set(text)
	return a
}

func (a *Area) String() string { return a.field.String() }

// Handle takes typing and editing keys, and reports whether the event was one.
func (a *Area) Handle(event input.Event, clipboard func() string) bool {
	f := &a.field
	key, _ := event.(input.Key)
	switch {
	case key.Name == "Enter" && key.Held == 0:
		f.replace(f.caret, f.caret, []rune{'\n'})
	case key.Name == "v":
		isUnwanted := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
		f.replace(f.caret, f.caret, slices.DeleteFunc([]rune(clipboard()), isUnwanted))
	case a.painter == nil:
		return f.Handle(event, clipboard)
	case key.Name == "Up":
		a.moveByLines(-1)
	case key.Name == "Down":
		a.moveByLines(1)
	case key.Name == "Home":
		a.moveTo(a.caretLine(), 0)
	case key.Name == "End":
		a.moveTo(a.caretLine(), a.room.Dx())
	default:
		return f.Handle(event, clipboard)
	}
	return true
}

// Point puts the caret at a pixel of the area as it was last drawn.
func (a *Area) Point(at image.Point) {
	a.wrap()
	a.moveTo(a.scroll+(at.Y-a.room.Min.Y)/a.painter.Line(), at.X-a.room.Min.X)
}

func (a *Area) wrap() { a.lines = a.painter.Body.breakLines(a.field.text, a.room.Dx()) }

func (a *Area) textOf(s span) string { return string(a.field.text[s.start:s.end]) }
func (a *Area) width(s span) int     { return a.painter.Body.Width(a.textOf(s)) }

// caretLine wraps the text, and returns the line that has the caret.
func (a *Area) caretLine() int {
	a.wrap()
	return sort.Search(len(a.lines), func(i int) bool { return a.lines[i].start > a.field.caret }) - 1
}

func (a *Area) moveByLines(lines int) {
	line := a.caretLine()
	a.moveTo(line+lines, a.width(span{a.lines[line].start, a.field.caret}))
}

// moveTo puts the caret in a line, some pixels from its left.
func (a *Area) moveTo(line, x int) {
	line = min(max(line, 0), len(a.lines)-1)
	s := a.lines[line]
	if wraps := line+1 < len(a.lines) && a.lines[line+1].start == s.end; wraps {
		s.end-- // a caret at the very end would show on the next line
	}
	text := a.textOf(s)
	a.field.caret = s.start + len([]rune(text[:a.painter.Body.fitting(text, x+a.painter.Px(3))]))
	a.field.selected = false
}

// Draw shows the lines around the caret.
func (a *Area) Draw(p *Painter, r image.Rectangle, focused bool) {
	a.painter = p
	a.room = drawFrame(p, r, focused)
	caretLine, shown := a.caretLine(), max(a.room.Dy()/p.Line(), 1)
	a.scroll = max(min(a.scroll, caretLine), caretLine-shown+1)
	room := a.room
	for i := a.scroll; i < min(a.scroll+shown, len(a.lines)); i++ {
		line := Cut(&room, p.Line())
		if a.field.selected && focused {
			p.Fill(line, p.Chosen)
		}
		p.Text(line, strings.TrimRight(a.textOf(a.lines[i]), " "), p.Ink)
		if i == caretLine && focused {
			drawCaret(p, line, min(a.width(span{a.lines[i].start, a.field.caret}), line.Dx()))
		}
	}
}
