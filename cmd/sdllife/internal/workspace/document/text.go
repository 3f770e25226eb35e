package document

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// LongestCopy is the most bytes of text that a copy may have. X11 cannot carry more than 16 MiB.
const LongestCopy = 16_000_000

// A Copy is some cells as text, and a note of where they came from.
type Copy struct {
	Text string

	area       grid.Rect
	generation *big.Int
	revision   timeline.Revision
}

// CopyText returns the cells of an area as text. That is plain RLE, as forums expect
// it, unless only macrocell is short enough. A copy of all the cells has their caption and their board too.
func (d *Document) CopyText(area grid.Rect) (Copy, error) {
	p := &d.Scene().Pattern
	if bounds, _ := p.Universe.Bounds(); !area.Contains(bounds) || d.liesOverOthers(area) {
		part, err := d.Lift(area)
		if err != nil {
			return Copy{}, err
		}
		p = &pattern.Pattern{Universe: part}
	}
	cells := p.Universe
	if cells.Population().Sign() == 0 {
		return Copy{}, errors.New("there are no cells to copy")
	}
	budget := cells.Options().Budget
	room := roomToCopy(cells.Population())
	if err := budget.Reserve(room); err != nil {
		return Copy{}, fmt.Errorf("copying the selection needs %d MB: %w", room/1e6, err)
	}
	defer budget.Release(room)
	c := Copy{area: area, generation: d.Generation()}
	c.revision, _ = d.Revisions()
	text, err := textOf(p, pattern.RLE)
	switch {
	case err != nil:
		text, err = textOf(p, pattern.Macrocell)
	case cells.Rule().Board().Topology == rules.Infinite:
		_, text, _ = strings.Cut(text, "\n") // the position, which matters only on a board
	}
	c.Text = text
	return c, err
}

// roomToCopy estimates the memory that the text of some cells takes on its way to the clipboard.
func roomToCopy(population *big.Int) int64 {
	const bytesEachCell, copies = 2, 3
	cells, _ := population.Float64()
	return copies * int64(min(bytesEachCell*cells, LongestCopy))
}

func textOf(p *pattern.Pattern, format pattern.Format) (string, error) {
	var text limitedText
	err := p.Write(&text, format)
	return text.builder.String(), err
}

// A limitedText refuses to grow past LongestCopy.
type limitedText struct{ builder strings.Builder }

func (t *limitedText) Write(p []byte) (int, error) {
	if t.builder.Len()+len(p) > LongestCopy {
		return 0, errors.New("the selection is too large to copy, at over 16 MB of text; save the pattern as a file instead")
	}
	return t.builder.Write(p)
}

// ClearCopied finishes a cut, once the copy is safe. It refuses if the cells may no longer be those that were copied.
func (d *Document) ClearCopied(c Copy) error {
	if revision, _ := d.Revisions(); revision != c.revision || d.Generation().Cmp(c.generation) != 0 {
		return errors.New("the cells are copied, but not cleared, because they have changed since")
	}
	return d.Clear(c.area)
}
