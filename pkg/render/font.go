package render

import (
	"cmp"
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

var goRegular = sync.OnceValues(func() (*opentype.Font, error) { return opentype.Parse(goregular.TTF) })

// A Font draws text in the built-in Go typeface, at one size. It is not safe for concurrent use.
type Font struct {
	face           font.Face
	ascent, height int
	glyphs         map[rune]glyph
}

type glyph struct {
	mask    *image.Alpha
	advance int
}

// NewFont returns the font at a size in pixels.
func NewFont(pixels float64) *Font {
	typeface, parseErr := goRegular()
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: pixels, DPI: 72, Hinting: font.HintingFull})
	if err := cmp.Or(parseErr, err); err != nil {
		panic(err) // the typeface is embedded
	}
	metrics := face.Metrics()
	return &Font{face, metrics.Ascent.Ceil(), metrics.Ascent.Ceil() + metrics.Descent.Ceil(), map[rune]glyph{}}
}

func (f *Font) glyph(r rune) glyph {
	g, ok := f.glyphs[r]
	if !ok {
		bounds, mask, from, advance, _ := f.face.Glyph(fixed.Point26_6{}, r)
		g = glyph{image.NewAlpha(bounds), advance.Round()}
		if mask != nil {
			draw.Draw(g.mask, bounds, mask, from, draw.Src)
		}
		f.glyphs[r] = g
	}
	return g
}

// Height returns the height of a line, without leading.
func (f *Font) Height() int { return f.height }

// Width returns the width of a line of text.
func (f *Font) Width(text string) (width int) {
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

// Draw writes a line of text from its top-left corner.
func (f *Font) Draw(c *Canvas, at image.Point, text string, color Color) {
	at.Y += f.ascent
	for _, r := range text {
		g := f.glyph(r)
		c.Stencil(g.mask, at, color)
		at.X += g.advance
	}
}
