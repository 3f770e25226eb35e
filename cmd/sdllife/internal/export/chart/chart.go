// Package chart draws bars, lines and curves with gonum/plot, as PNG or SVG.
package chart

import (
	"image/color"
	"io"
	"slices"
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/words"
)

// Lengths are in points. A PNG has two pixels for each.
const (
	width, margin = 720, 22
	inner         = width - 2*margin
	lineHeight    = 14
)

// A Chart is some plots, one above another, between a title and some notes.
type Chart struct {
	Title string
	Plots []Plot
	Notes []string
}

// A Plot is Bars, Lines or Curves.
type Plot interface {
	panel() (*panel, error)
}

// A panel is a plot that is ready to draw.
type panel struct {
	*plot.Plot
	height vg.Length
	legend []entry
	// The library misplaces the label of a logarithmic axis, so Lines has its labels written above and below it.
	above, below string
}

// left returns the width of what is written to the left of the plot.
func (p *panel) left() vg.Length {
	return p.DataCanvas(draw.Canvas{Rectangle: vg.Rectangle{Max: vg.Point{X: inner, Y: inner}}}).Min.X
}

// An entry is a series in the legend.
type entry struct {
	name   string
	sample []plot.Thumbnailer
}

// WritePNG draws the chart as a PNG.
func (c Chart) WritePNG(w io.Writer) error {
	return c.write(w, func(height vg.Length) vg.CanvasWriterTo {
		return vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(144))}
	})
}

// WriteSVG draws the chart as SVG. It names fonts with the same widths as ours, for the systems that lack that.
func (c Chart) WriteSVG(w io.Writer) error {
	var svg strings.Builder
	if err := c.write(&svg, func(height vg.Length) vg.CanvasWriterTo { return vgsvg.New(width, height) }); err != nil {
		return err
	}
	const ours = `"font-family:Liberation Sans`
	_, err := strings.NewReplacer(ours, ours+",Arial,Helvetica,sans-serif").WriteString(w, svg.String())
	return err
}

func (c Chart) write(w io.Writer, newCanvas func(height vg.Length) vg.CanvasWriterTo) error {
	const gap, leastHeight = 12, 330
	var panels []*panel
	var left vg.Length // of all the plots, so that they line up
	for _, p := range c.Plots {
		made, err := p.panel()
		if err != nil {
			return err
		}
		panels = append(panels, made)
		left = max(left, made.left())
	}
	// The page is laid out from the top down, and only then is its height known.
	var page layout
	title := style(16, ink)
	title.Font.Weight = xfont.WeightBold
	centred := style(10.5, muted)
	centred.XAlign = draw.XCenter
	page.paragraph(title, c.Title)
	page.legend(panels)
	for _, p := range panels {
		if p.height == 0 {
			p.height = max(leastHeight/vg.Length(len(panels)), leastHeight/2)
		}
		page.skip(gap)
		page.paragraph(style(10.5, muted), p.above)
		page.skip(4)
		page.add(p.height, p.Draw)
		page.paragraph(centred, p.below)
		p.Y.Label.Padding += left - p.left()
	}
	page.skip(gap)
	for _, note := range c.Notes {
		page.paragraph(style(9.5, muted), note)
	}

	canvas := newCanvas(page.height + 2*margin)
	whole := draw.New(canvas)
	whole.SetColor(color.White)
	whole.Fill(whole.Path())
	rest := draw.Crop(whole, margin, -margin, 0, -margin)
	for _, s := range page.strips {
		s.draw(draw.Crop(rest, 0, 0, rest.Size().Y-s.height, 0))
		rest.Max.Y -= s.height
	}
	_, err := canvas.WriteTo(w)
	return err
}

// A layout is the strips of a page, from the top down.
type layout struct {
	strips []strip
	height vg.Length
}

type strip struct {
	height vg.Length
	draw   func(draw.Canvas)
}

func (l *layout) add(height vg.Length, paint func(draw.Canvas)) {
	l.strips = append(l.strips, strip{height, paint})
	l.height += height
}

func (l *layout) skip(height vg.Length) { l.add(height, func(draw.Canvas) {}) }

// paragraph adds text, on as many lines as it needs.
func (l *layout) paragraph(look text.Style, paragraph string) {
	for _, line := range wrap(look, paragraph, inner) {
		l.add(1.4*look.Font.Size, func(c draw.Canvas) {
			c.FillText(look, vg.Point{X: c.X(-float64(look.XAlign)), Y: c.Center().Y}, line)
		})
	}
}

// legend adds rows that name each series once.
func (l *layout) legend(panels []*panel) {
	const sampleWidth, space, rowHeight = 20, 5, 18
	look := style(10.5, ink)
	var shown []string
	x := vg.Length(inner)
	for _, p := range panels {
		for _, e := range p.legend {
			if e.name == "" || slices.Contains(shown, e.name) {
				continue
			}
			shown = append(shown, e.name)
			name := shorten(look, words.Line(e.name), inner-sampleWidth-space)
			length := sampleWidth + space + look.Width(name)
			if x+length > inner {
				x = 0
				l.skip(rowHeight)
			}
			left := x
			l.add(0, func(c draw.Canvas) { // in the row that is just above
				box := draw.Crop(c, left, left+sampleWidth-inner, 2, rowHeight-6)
				for _, sample := range e.sample {
					sample.Thumbnail(&box)
				}
				c.FillText(look, vg.Point{X: box.Max.X + space, Y: box.Center().Y}, name)
			})
			x += length + 3*space
		}
	}
}

func style(size vg.Length, c color.Color) text.Style {
	face := font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
	return text.Style{Color: c, Font: face, YAlign: draw.YCenter, Handler: plot.DefaultTextHandler}
}

// wrap breaks text at spaces into lines of at most some width.
func wrap(look text.Style, paragraph string, most vg.Length) (lines []string) {
	for word := range strings.FieldsSeq(words.Line(paragraph)) {
		if last := len(lines) - 1; last >= 0 && look.Width(lines[last]+" "+word) <= most {
			lines[last] += " " + word
		} else {
			lines = append(lines, shorten(look, word, most))
		}
	}
	return lines
}

// shorten cuts the middle out of text that is too wide, because names often differ only at one end.
func shorten(look text.Style, whole string, most vg.Length) string {
	const mostKept = 100
	letters, short := []rune(whole), whole
	for kept := min(len(letters)/2, mostKept); kept > 0 && look.Width(short) > most; kept-- {
		short = string(letters[:kept]) + "…" + string(letters[len(letters)-kept:])
	}
	return short
}
