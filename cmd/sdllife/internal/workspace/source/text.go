package source

import (
	"errors"
	"fmt"
	"image"
	"iter"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

const textSize, lineHeight = 18, 22 // in cells

// openText draws words in live cells, with their middle at the origin. It draws them twice, first to
// measure them, so that the cells are held only by the universe, which keeps to the memory limit.
func openText(text string, options pattern.ReadOptions) (*pattern.Pattern, error) {
	typeface, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(typeface, &opentype.FaceOptions{Size: textSize, DPI: 72, Hinting: font.HintingFull})
	if err != nil {
		return nil, err
	}
	text = strings.TrimSuffix(strings.ReplaceAll(norm.NFC.String(text), "\r\n", "\n"), "\r")
	for _, letter := range text {
		if _, exists := face.GlyphAdvance(letter); !exists && letter != '\n' {
			return nil, fmt.Errorf("the typeface has no %q; it has Latin, Greek and Cyrillic letters", letter)
		}
	}
	var bounds image.Rectangle
	for cell := range cellsOfText(face, text, image.Point{}) {
		bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(cell))
	}
	if bounds.Empty() {
		return nil, errors.New("it needs words, as in text:Hello")
	}
	middle := bounds.Min.Add(bounds.Size().Div(2))
	return patternOf(cellsOfText(face, text, middle.Mul(-1)), options)
}

// Lettering draws words under a rule, on the unbounded plane, in the rule's state for labels.
func Lettering(text string, rule rules.Rule, options grid.Options) (*grid.Universe, error) {
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("there are no letters to draw")
	}
	p, err := openText(text, pattern.ReadOptions{Grid: options, Rule: new(rule.On(rules.Board{}))})
	if err != nil {
		return nil, err
	}
	bounds, _ := p.Universe.Bounds()
	return p.Universe, edit.Replacement(bounds, rule.States(), 1, rule.LabelState()).Apply(p.Universe)
}

// cellsOfText yields the cells that the letters cover by half or more. The first line's baseline begins at start.
func cellsOfText(face font.Face, text string, start image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		pen := start
		for _, letter := range text {
			if letter == '\n' {
				pen = image.Pt(start.X, pen.Y+lineHeight)
				continue
			}
			// Hinting makes every advance whole, so a letter is the same wherever it is drawn.
			bounds, mask, from, advance, _ := face.Glyph(fixed.Point26_6{}, letter)
			for y := range bounds.Dy() {
				for x := range bounds.Dx() {
					_, _, _, coverage := mask.At(from.X+x, from.Y+y).RGBA()
					if coverage >= 0x8000 && !yield(pen.Add(bounds.Min).Add(image.Pt(x, y))) {
						return
					}
				}
			}
			pen.X += advance.Round()
		}
	}
}

// abridged returns the start of a long text, for a title or a message.
func abridged(text string) string {
	if start := fmt.Sprintf("%.60s", text); start != text {
		return start + "…"
	}
	return text
}
