package session

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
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
// it, unless only macrocell is short enough.
func (d *Document) CopyText(area grid.Rect) (Copy, error) {
	cells, err := d.Copy(&area)
	if err != nil {
		return Copy{}, err
	}
	if cells.Population().Sign() == 0 {
		return Copy{}, errors.New("the selection is empty")
	}
	budget := cells.Options().Budget
	room := roomToCopy(cells.Population())
	if err := budget.Reserve(room); err != nil {
		return Copy{}, fmt.Errorf("copying the selection needs %d MB: %w", room/1e6, err)
	}
	defer budget.Release(room)
	c := Copy{area: area, generation: d.Generation()}
	c.revision, _ = d.Revisions()
	rle, err := textOf(cells, pattern.RLE)
	if err == nil {
		_, c.Text, _ = strings.Cut(rle, "\n") // without its position
		return c, nil
	}
	c.Text, err = textOf(cells, pattern.Macrocell)
	return c, err
}

// roomToCopy estimates the memory that the text of some cells takes on its way to the clipboard.
func roomToCopy(population *big.Int) int64 {
	const bytesEachCell, copies = 2, 3
	cells, _ := population.Float64()
	return copies * int64(min(bytesEachCell*cells, LongestCopy))
}

func textOf(cells *grid.Universe, format pattern.Format) (string, error) {
	var text limitedText
	err := (&pattern.Pattern{Universe: cells}).Write(&text, format)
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
	return d.Apply(edit.Fill{Area: c.area})
}

// PasteOptions returns the options for reading a pattern that is to be pasted, and so needs no board.
func PasteOptions(options pattern.ReadOptions) pattern.ReadOptions {
	options.Topology = new(rules.Infinite)
	return options
}

// ReadPaste reads text that is to be pasted under a rule. It may be a pattern in any
// format, or a name from the library.
func ReadPaste(text string, rule rules.Rule, options pattern.ReadOptions) (*pattern.Pattern, error) {
	reading := PasteOptions(options)
	var finder rules.Finder
	if options.Rules != nil {
		finder = *options.Rules
	}
	finder.Inside = rule.Source() // the text may name the rule without having its file
	reading.Rules = &finder
	p, err := pattern.Read(strings.NewReader(text), reading)
	reading.Rule = &rule
	if unknown := (*rules.UnsupportedError)(nil); err != nil && !errors.As(err, &unknown) && rule.States() > 2 { // bare cells may need this rule's states
		p, err = pattern.Read(strings.NewReader(text), reading)
	}
	if err == nil {
		return p, nil
	}
	if entry, known := pattern.Lookup(strings.TrimSpace(text)); known {
		return entry.Open(reading)
	}
	return nil, fmt.Errorf("cannot paste: %w", err)
}
