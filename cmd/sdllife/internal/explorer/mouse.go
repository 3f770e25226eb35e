package explorer

import (
	"image"
	"math/big"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/timeline"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/render/input"
)

// A drag is what the mouse is doing while a button is down.
type drag interface {
	move(e *Explorer, from image.Point)
	end(e *Explorer)
}

// A cell is a position, or a distance.
type cell struct{ x, y *big.Int }

func (c cell) plus(d cell) cell  { return cell{new(big.Int).Add(c.x, d.x), new(big.Int).Add(c.y, d.y)} }
func (c cell) minus(d cell) cell { return cell{new(big.Int).Sub(c.x, d.x), new(big.Int).Sub(c.y, d.y)} }
func (c cell) rect() grid.Rect {
	return grid.Rect{X: c.x, Y: c.y, Width: big.NewInt(1), Height: big.NewInt(1)}
}

func corner(r grid.Rect) cell { return cell{r.X, r.Y} }

func placedAt(r grid.Rect, c cell) grid.Rect {
	return grid.Rect{X: c.x, Y: c.y, Width: r.Width, Height: r.Height}
}

func (e *Explorer) pointed() cell {
	x, y := e.camera.Cell(e.pointer)
	return cell{x, y}
}

func (e *Explorer) movePointer(to image.Point) {
	from := e.pointer
	e.pointer = to
	if e.drag != nil {
		e.drag.move(e, from)
	}
	// Over bare cells nothing follows the pointer, so there is nothing to draw.
	bar := e.barBounds()
	e.dirty = e.dirty || e.drag != nil || e.floating != nil || e.overlay != nil || to.In(bar) || from.In(bar)
}

// farthestDrawing is the zoom beyond which a stroke would be too thin to see, and too long to make.
const farthestDrawing = -3

func (e *Explorer) pressButton(press input.Press) {
	switch {
	case e.drag != nil || press.Button > input.Right:
	case press.Button != input.Left:
		e.drag = panning{}
	case press.At.In(e.barBounds()):
		e.pressBar()
	case e.overlay != nil:
		if !press.At.In(e.overlay.bounds(e)) {
			e.closeOverlay()
		}
	case e.floating != nil:
		e.place()
	case press.Held&input.Shift != 0:
		e.drag = selecting{e.pointed()}
		e.drag.move(e, press.At)
	case e.selection != nil && press.At.In(e.camera.Pixels(*e.selection)):
		e.drag = e.lift()
	case e.camera.Zoom() < farthestDrawing:
		e.drag = panning{}
	default:
		e.selection, e.drag = nil, e.startStroke()
	}
}

func (e *Explorer) releaseButton(release input.Release) {
	if _, pans := e.drag.(panning); e.drag == nil || !pans && release.Button != input.Left {
		return
	}
	if release.At != e.pointer {
		e.movePointer(release.At)
	}
	e.drag.end(e)
	e.drag = nil
}

type panning struct{}

func (panning) move(e *Explorer, from image.Point) { e.pan(e.pointer.Sub(from)) }
func (panning) end(*Explorer)                      {}

type selecting struct{ anchor cell }

func (s selecting) move(e *Explorer, _ image.Point) {
	e.selectRect(s.anchor.rect().Union(e.pointed().rect()))
}
func (selecting) end(*Explorer) {}

// A stroke draws or erases.
type stroke struct {
	last  cell
	state *uint8 // decided, and only used, on the simulation's goroutine
}

func (e *Explorer) startStroke() *stroke {
	at, pen := e.pointed(), min(e.pen, e.frame.Rule.States()-1)
	s := &stroke{at, new(uint8(pen))}
	e.edit(false, func(u *grid.Universe) error {
		if under := u.Cell(at.x, at.y); under == *s.state || pen == 1 && u.Rule().Alive(under) {
			*s.state = 0
		}
		return u.Fill(at.rect(), *s.state)
	})
	return s
}

// move joins the pointer's cells with a line, so that a fast drag leaves no gaps.
func (s *stroke) move(e *Explorer, _ image.Point) {
	from, state := s.last, s.state
	s.last = e.pointed()
	way := s.last.minus(from)
	const longest = 16 // bits; more can only come of zooming out in mid-stroke
	if way.x.Sign() == 0 && way.y.Sign() == 0 || max(way.x.BitLen(), way.y.BitLen()) > longest {
		return
	}
	e.edit(true, func(u *grid.Universe) (err error) {
		dx, dy := way.x.Int64(), way.y.Int64()
		steps := max(dx, -dx, dy, -dy)
		along := func(d, i int64) *big.Int { // d·i/steps, rounded
			n := big.NewInt(2*d*i + steps)
			return n.Div(n, big.NewInt(2*steps))
		}
		for i := int64(1); i <= steps && err == nil; i++ {
			err = u.Fill(from.plus(cell{along(dx, i), along(dy, i)}).rect(), *state)
		}
		return err
	})
}

func (*stroke) end(*Explorer) {}

// scrubbing drags the timeline. Its span is fixed, so that it does not shift under the pointer.
type scrubbing struct {
	first, length *big.Int
	moved         bool
}

func (s *scrubbing) move(e *Explorer, _ image.Point) {
	track := e.track()
	n := big.NewInt(int64(min(max(e.pointer.X-track.Min.X, 0), track.Dx())))
	n.Add(n.Mul(n, s.length), big.NewInt(int64(track.Dx()/2)))
	e.seek(n.Add(n.Div(n, big.NewInt(int64(max(track.Dx(), 1)))), s.first), s.moved)
	s.moved = true
}

func (*scrubbing) end(*Explorer) {}

// edit changes the cells, as one step to undo or as part of the last.
func (e *Explorer) edit(joined bool, change func(*grid.Universe) error) {
	e.edits++
	e.do(func(t *timeline.Timeline) error { return t.Edit(joined, change) })
}
