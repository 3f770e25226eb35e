// Package ui draws text, lines and the few widgets that the window and the sheets are made of.
// A Painter keeps no state but its fonts and icons, and knows nothing of clicks.
package ui

import (
	"image"
	"math"
	"strings"

	"github.com/sdllife/sdllife/pkg/render"
)

// A Painter draws on a canvas in a theme's colours, at a scale.
type Painter struct {
	*render.Canvas
	Theme       render.Theme
	Dim         render.Color // for text that matters less
	Body, Title *render.Font
	scale       float64
	icons       map[Icon]*image.Alpha
}

// NewPainter returns a painter whose unit is scale pixels.
func NewPainter(theme render.Theme, scale float64) *Painter {
	theme = theme.Complete()
	return &Painter{
		Theme: theme, Dim: theme.Panel.Mix(theme.Text, 0.64), scale: scale, icons: map[Icon]*image.Alpha{},
		Body: render.NewFont(math.Round(12 * scale)), Title: render.NewFont(math.Round(16 * scale)),
	}
}

// Px converts units to pixels.
func (p *Painter) Px(units int) int { return int(math.Round(float64(units) * p.scale)) }

// Line returns the distance between lines of text.
func (p *Painter) Line() int { return p.Px(17) }

// Outline draws a border just inside a rectangle.
func (p *Painter) Outline(r image.Rectangle, color render.Color) {
	in := r.Inset(max(int(p.scale), 1))
	p.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), color)
	p.Fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), color)
	p.Fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), color)
	p.Fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), color)
}

// Panel draws a box with a border and a shadow.
func (p *Painter) Panel(r image.Rectangle) {
	p.Fill(r.Add(image.Pt(p.Px(2), p.Px(3))), 0x40000000)
	p.Fill(r, p.Theme.Panel)
	p.Outline(r, p.Theme.Panel.Mix(p.Theme.Text, 0.2))
}

// Centred returns a rectangle of a size in units in the middle of an area, shrunk if need be.
func (p *Painter) Centred(area image.Rectangle, width, height int) image.Rectangle {
	size := image.Pt(min(p.Px(width), area.Dx()-p.Px(12)), min(p.Px(height), area.Dy()-p.Px(12)))
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
}

// Heading writes a title at the left of a rectangle.
func (p *Painter) Heading(r image.Rectangle, title string) { p.write(p.Title, r, title, p.Theme.Text) }

// fitting returns the length of the longest start of a text that fits a width.
func fitting(font *render.Font, text string, width int) int {
	for i, r := range text {
		width -= font.Width(string(r))
		if width < 0 {
			return i
		}
	}
	return len(text)
}

func (p *Painter) write(font *render.Font, r image.Rectangle, text string, color render.Color) {
	if r.Dy() < font.Height()*3/4 {
		return
	}
	if fitting(font, text, r.Dx()) < len(text) {
		text = text[:fitting(font, text, r.Dx()-font.Width("…"))] + "…"
	}
	font.Draw(p.Canvas, image.Pt(r.Min.X, r.Min.Y+(r.Dy()-font.Height())/2), text, color)
}

// Text writes a line at the left of a rectangle, cut short if it must be.
func (p *Painter) Text(r image.Rectangle, text string, color render.Color) {
	p.write(p.Body, r, text, color)
}

// Right writes a line at the right of a rectangle.
func (p *Painter) Right(r image.Rectangle, text string, color render.Color) {
	r.Min.X = max(r.Min.X, r.Max.X-p.Body.Width(text))
	p.Text(r, text, color)
}

// CentredText writes a line in the middle of a rectangle.
func (p *Painter) CentredText(r image.Rectangle, text string, color render.Color) {
	r.Min.X += max(r.Dx()-p.Body.Width(text), 0) / 2
	p.Text(r, text, color)
}

// A span is the runes of one line on the screen, without any line end.
type span struct{ start, end int }

// breakLines breaks text into lines of a width, between words where it can. Spaces stay at the ends of the lines.
func (p *Painter) breakLines(text []rune, width int) (lines []span) {
	start, used, afterSpace := 0, 0, 0
	for i, r := range text {
		used += p.Body.Width(string(r))
		switch {
		case r == '\n':
			lines = append(lines, span{start, i})
			start, used = i+1, 0
		case r == ' ':
			afterSpace = i + 1
		case used > width && i > start:
			end := i
			if afterSpace > start {
				end = afterSpace
			}
			lines = append(lines, span{start, end})
			start, used = end, p.Body.Width(string(text[end:i+1]))
		}
	}
	return append(lines, span{start, len(text)})
}

// Wrap returns the lines that a text takes in some width.
func (p *Painter) Wrap(text string, width int) (lines []string) {
	runes := []rune(strings.ReplaceAll(text, "\t", "    "))
	for _, line := range p.breakLines(runes, width) {
		lines = append(lines, strings.TrimRight(string(runes[line.start:line.end]), " "))
	}
	return lines
}

// Paragraph writes wrapped text at the top of a rectangle, and takes that room from it.
func (p *Painter) Paragraph(r *image.Rectangle, text string, color render.Color) {
	for _, line := range p.Wrap(text, r.Dx()) {
		p.Text(Cut(r, p.Line()), line, color)
	}
}

// Button draws a button with a label.
func (p *Painter) Button(r image.Rectangle, label string, lit bool) {
	share := 0.12
	if lit {
		share = 0.24
	}
	p.Fill(r, p.Theme.Panel.Mix(p.Theme.Text, share))
	p.CentredText(r, label, p.Theme.Text)
}

// Copy puts one canvas over the top-left of another.
func Copy(to, from *render.Canvas) {
	for y := range min(to.Height, from.Height) {
		copy(to.Pix[y*to.Stride:][:to.Width], from.Pix[y*from.Stride:][:from.Width])
	}
}
