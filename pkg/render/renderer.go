package render

import (
	"bytes"
	"image"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Style is how cells look.
type Style struct {
	Theme Theme
	// Gap is the pixels that are left free above and to the left of each cell, if
	// cells are large enough. 0 chooses by their size.
	Gap int
	// GridLines colours the gaps.
	GridLines bool
}

// A Renderer draws snapshots. It reuses its memory, so that a frame allocates
// nothing, and remembers the ages of cells for themes that show them.
type Renderer struct {
	style                Style
	rule                 rules.Rule
	states, shades, aged palette
	ages                 ages
	columns, rows        axis
	colors               []Color // of a row of blocks, and then of the other kinds of pixel
}

// NewRenderer returns a renderer for the cells of a rule, on its board.
func NewRenderer(rule rules.Rule, style Style) *Renderer {
	style.Theme = style.Theme.Complete()
	r := &Renderer{style: style, rule: rule}
	r.states.setStates(&style.Theme, family.Of(rule))
	r.shades.setShades(&style.Theme)
	if len(style.Theme.Ages) > 0 {
		r.aged.setAges(&style.Theme)
	}
	return r
}

// Age makes the cells one step older, for themes that show age. Call it once
// for each snapshot of a new generation, before drawing it.
func (r *Renderer) Age(s *grid.Snapshot) {
	if r.showsAges(s) {
		r.ages.update(s, true)
	}
}

func (r *Renderer) showsAges(s *grid.Snapshot) bool {
	return len(r.style.Theme.Ages) > 0 && r.rule.States() == 2 && s.View().Shift == 0
}

func (r *Renderer) gap(camera Camera) int {
	size := int(min(camera.blockWidth, camera.blockHeight))
	switch {
	case r.style.Gap > 0 && size > r.style.Gap:
		return r.style.Gap
	case size >= 5 || size >= 3 && r.style.GridLines:
		return 1 + size/48
	}
	return 0
}

func (r *Renderer) measure(c *Canvas, s *grid.Snapshot, camera Camera, board rules.Board) {
	camera = camera.complete()
	view := s.View()
	gap := r.gap(camera)
	if view.Shift > 0 {
		gap = 0
	}
	r.columns.measure(&axisInput{
		camera: camera, corner: camera.x, pixels: c.Width, blockPixels: camera.blockWidth,
		first: view.X, blocks: view.Width, shift: view.Shift, board: board.Width, gap: gap,
	})
	r.rows.measure(&axisInput{
		camera: camera, corner: camera.y, pixels: c.Height, blockPixels: camera.blockHeight,
		first: view.Y, blocks: view.Height, shift: view.Shift, board: board.Height, gap: gap,
	})
}

// Draw covers the canvas with a snapshot. That is best taken for the camera's
// View, but may be for any other: it is then moved and scaled to match.
func (r *Renderer) Draw(c *Canvas, s *grid.Snapshot, camera Camera) {
	r.measure(c, s, camera, r.rule.Board())
	colors := &r.states
	blocksOf := s.Row
	used := r.rule.States()
	if r.showsAges(s) {
		r.ages.update(s, false)
		colors = &r.aged
		blocksOf = r.ages.row
		used = len(palette{})
	} else if s.View().Shift > 0 {
		colors = &r.shades
		used = grid.Full + 1
	}

	t := &r.style.Theme
	others := [kinds]Color{unknown: t.Background, gap: t.Background, boardEdge: t.Edge, outside: t.Outside}
	if r.style.GridLines {
		others[gap] = t.Grid
	}
	r.colors = slices.Grow(r.colors[:0], int(r.columns.blocks)+kinds)[:r.columns.blocks+kinds]
	copy(r.colors[r.columns.blocks:], others[:])

	// Most rows repeat another: cells are several pixels high, and much of a pattern is empty.
	var (
		drawn      [kinds]int // the row after one that shows each kind
		lastBlocks []uint8
		lastRow    []Color
	)
	for y, shows := range r.rows.shows {
		switch kind := shows - r.rows.blocks; {
		case y > 0 && shows == r.rows.shows[y-1]:
			copy(c.row(y), c.row(y-1))
		case kind < 0 && lastRow != nil && bytes.Equal(blocksOf(int(shows)), lastBlocks):
			copy(c.row(y), lastRow)
		case kind < 0:
			lastBlocks = blocksOf(int(shows))
			lastRow = c.row(y)
			r.drawBlocks(lastRow, lastBlocks, colors, used)
		case drawn[kind] > 0:
			copy(c.row(y), c.row(drawn[kind]-1))
		default:
			drawn[kind] = y + 1
			for x, column := range r.columns.shows {
				c.row(y)[x] = others[max(kind, column-r.columns.blocks)]
			}
		}
	}
}

// drawBlocks draws one row of blocks, whose bytes are all less than used.
func (r *Renderer) drawBlocks(line []Color, blocks []uint8, colors *palette, used int) {
	a := &r.columns
	if a.from < a.to {
		colors.lookUp(line[a.from:a.to], blocks[a.shows[a.from]:], used)
	} else {
		colors.lookUp(r.colors[:len(blocks)], blocks, used)
	}
	for _, span := range [2][2]int{{0, a.from}, {a.to, len(line)}} {
		for x, shows := range a.shows[span[0]:span[1]] {
			line[span[0]+x] = r.colors[shows]
		}
	}
}

// Tint blends a colour over the pixels where a snapshot has cells.
func (r *Renderer) Tint(c *Canvas, s *grid.Snapshot, camera Camera, color Color) {
	r.measure(c, s, camera, rules.Board{})
	for y, shows := range r.rows.shows {
		if shows >= r.rows.blocks {
			continue
		}
		blocks := s.Row(int(shows))
		for x, column := range r.columns.shows {
			if column < r.columns.blocks && blocks[column] != 0 {
				c.Fill(image.Rect(x, y, x+1, y+1), color)
			}
		}
	}
}
