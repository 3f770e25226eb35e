package tab

import (
	"errors"
	"image"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/edit"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/session"
	"github.com/sdllife/sdllife/pkg/grid"
)

// panning drags the picture.
type panning struct{ viewport *Viewport }

func (p panning) move(from, to image.Point) { p.viewport.Pan(to.Sub(from)) }
func (panning) end(image.Point)             {}

// selecting drags one corner of a selection.
type selecting struct {
	mouse  *Mouse
	anchor edit.Point // the other corner
}

func (s selecting) move(_, to image.Point) {
	s.mouse.editor.Select(s.anchor.Rect().Union(s.mouse.viewport.cellAt(to).Rect()))
}

func (selecting) end(image.Point) {}

// moving drags the selection. The cells stay where they are until it is dropped.
type moving struct {
	mouse *Mouse
	from  grid.Rect
	grip  edit.Point // where in it the pointer is
}

func (m *Mouse) startMoving(cell edit.Point) *moving {
	area := *m.editor.selection
	drag := &moving{m, area, cell.Minus(edit.Corner(area))}
	m.editor.WithCopy(func(cells *grid.Universe) {
		if m.drag == drag {
			m.editor.floating = &floating{cells: cells, box: area, grip: drag.grip}
		}
	})
	return drag
}

func (*moving) move(_, _ image.Point) {}

func (m *moving) end(at image.Point) {
	m.mouse.editor.floating = nil
	to := edit.PlacedAt(m.from, m.mouse.viewport.cellAt(at).Minus(m.grip))
	if !to.Contains(m.from) {
		m.mouse.editor.move(m.from, to, grid.Identity)
	}
}

// A stroke draws or erases. It joins the pointer's cells with lines, so that a fast drag leaves no gaps.
type stroke struct {
	mouse *Mouse
	last  edit.Point
}

func (m *Mouse) startStroke(cell edit.Point) *stroke {
	l := m.editor.link
	pen := uint8(m.editor.Pen())
	l.edits++
	l.do(func(d *session.Document) error { return d.StartStroke(cell, pen) })
	return &stroke{m, cell}
}

func (s *stroke) move(_, to image.Point) {
	cell := s.mouse.viewport.cellAt(to)
	if cell.Minus(s.last).IsZero() {
		return
	}
	s.last = cell
	l := s.mouse.editor.link
	l.edits++
	l.do(func(d *session.Document) error {
		err := d.ContinueStroke(cell)
		if errors.Is(err, edit.ErrLongLine) { // the user zoomed far out in mid-stroke, and meant no line
			return nil
		}
		return err
	})
}

func (*stroke) end(image.Point) {}

// scrubbing drags through the run. Its span is fixed, so that it does not shift under the pointer.
type scrubbing struct {
	playback    *Playback
	track       image.Rectangle
	first, last *big.Int
}

func (s scrubbing) generationAt(pointer image.Point) *big.Int {
	width := int64(max(s.track.Dx(), 1))
	along := min(max(int64(pointer.X-s.track.Min.X), 0), width)
	// It is first + (last − first) × along / width, rounded.
	n := new(big.Int).Sub(s.last, s.first)
	n.Mul(n, big.NewInt(along))
	n.Add(n, big.NewInt(width/2))
	n.Div(n, big.NewInt(width))
	return n.Add(n, s.first)
}

func (s scrubbing) move(_, to image.Point) { s.playback.Seek(s.generationAt(to), true) }
func (scrubbing) end(image.Point)          {}
