package session

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/pattern"
	"github.com/sdllife/sdllife/pkg/rules"
)

// CopyText returns the cells of an area as text. That is plain RLE, as forums expect
// it, unless only macrocell is small enough.
func (d *Document) CopyText(area grid.Rect) (string, error) {
	cells, err := d.Copy(&area)
	if err != nil {
		return "", err
	}
	population := cells.Population()
	if population.Sign() == 0 {
		return "", errors.New("the selection is empty")
	}
	var text strings.Builder
	p := pattern.Pattern{Universe: cells}
	if population.BitLen() > 24 || p.Write(&text, pattern.RLE) != nil {
		text.Reset()
		err = p.Write(&text, pattern.Macrocell)
		return text.String(), err
	}
	_, withoutPosition, _ := strings.Cut(text.String(), "\n")
	return withoutPosition, nil
}

// Cut is CopyText, and then clears the area.
func (d *Document) Cut(area grid.Rect) (string, error) {
	text, err := d.CopyText(area)
	if err != nil {
		return "", err
	}
	return text, d.Apply(edit.Fill{Area: area})
}

// PasteOptions returns the options for reading a pattern that is to be pasted, and so needs no board.
func PasteOptions(options grid.Options) pattern.ReadOptions {
	return pattern.ReadOptions{Grid: options, Topology: new(rules.Infinite)}
}

// ReadPaste reads text that is to be pasted under a rule. It may be a pattern in any
// format, or a name from the library.
func ReadPaste(text string, rule rules.Rule, options grid.Options) (*pattern.Pattern, error) {
	reading := PasteOptions(options)
	p, err := pattern.Read(strings.NewReader(text), reading)
	reading.Rule = &rule
	if err != nil && rule.States() > 2 { // bare cells may need this rule's states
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
