package scene

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/sdllife/sdllife/pkg/pattern"
)

// openText draws words in live cells, with their middle at the origin.
func openText(text string, options pattern.ReadOptions) (*pattern.Pattern, error) {
	const size, lineHeight = 18, 22 // in cells
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	var cells []image.Point
	for number, line := range strings.Split(norm.NFC.String(text), "\n") {
		cells, err = appendLine(cells, face, strings.TrimSuffix(line, "\r"), number*lineHeight)
		if err != nil {
			return nil, err
		}
	}
	if cells == nil {
		return nil, errors.New("it needs words, as in text:Hello")
	}
	var bounds image.Rectangle
	for _, cell := range cells {
		bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(cell))
	}
	for i := range cells {
		cells[i] = cells[i].Sub(bounds.Min).Sub(bounds.Size().Div(2))
	}
	return patternOf(cells, options)
}

// appendLine adds the cells that a line's letters cover by half or more.
func appendLine(cells []image.Point, face font.Face, line string, baseline int) ([]image.Point, error) {
	pen := fixed.P(0, baseline)
	for _, letter := range line {
		bounds, mask, from, advance, exists := face.Glyph(pen, letter)
		if !exists {
			return nil, fmt.Errorf("the typeface has no %q; it has Latin, Greek and Cyrillic letters", letter)
		}
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				if _, _, _, coverage := mask.At(from.X+x, from.Y+y).RGBA(); coverage >= 0x8000 {
					cells = append(cells, bounds.Min.Add(image.Pt(x, y)))
				}
			}
		}
		pen.X += advance
	}
	return cells, nil
}
