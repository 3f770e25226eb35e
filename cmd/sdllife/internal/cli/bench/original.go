package bench

import (
	"cmp"
	"image"
	"math"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
	"github.com/sdllife/sdllife/pkg/render"
	"github.com/sdllife/sdllife/pkg/rules"
)

// This file is the original Pygame program, in Go. It keeps a set of the live cells, counts their neighbours to find
// the next set, and fills a rectangle for each. It is meant to be plain, and not fast: --baseline measures it.

type cell struct{ x, y int64 }

type cells map[cell]bool

var around = []cell{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

// An original holds what were the original's constants.
type original struct {
	born, survives [9]bool     // by the number of live neighbours
	board          rules.Board // a plane, a torus, or a board with dead edges

	corner                cell        // of the board
	origin                image.Point // the pixel that the corner is drawn at
	cellWidth, cellHeight float64     // in pixels
	gap                   int
	background, color     render.Color
}

// next returns the generation after some live cells.
func (o *original) next(live cells) cells {
	neighbours := map[cell]int{}
	for c := range live {
		for _, step := range around {
			if near, exists := o.onBoard(cell{c.x + step.x, c.y + step.y}); exists {
				neighbours[near]++
			}
		}
	}
	next := cells{}
	for c := range live {
		if o.survives[neighbours[c]] {
			next[c] = true
		}
	}
	for c, count := range neighbours {
		if o.born[count] && !live[c] {
			next[c] = true
		}
	}
	return next
}

// onBoard returns the cell that is at a place. Beyond an edge, that is one from the far side of a torus, or else none.
func (o *original) onBoard(place cell) (c cell, exists bool) {
	c = cell{wrap(place.x, o.board.Width), wrap(place.y, o.board.Height)}
	return c, c == place || o.board.Topology == rules.Torus
}

// wrap brings a coordinate onto a side that is centred on 0. A side of length 0 has no ends.
func wrap(v, side int64) int64 {
	if side == 0 {
		return v
	}
	return (v+side/2+side)%side - side/2
}

// draw clears the window, fills a rectangle for each live cell, and shows the result.
func (o *original) draw(w screen.Window, live cells) error {
	canvas, err := w.Canvas()
	if err != nil {
		return err
	}
	err = w.FillRect(canvas.Bounds(), o.background)
	width, height := max(int(o.cellWidth), 1), max(int(o.cellHeight), 1)
	shape := image.Rect(min(o.gap, width-1), min(o.gap, height-1), width, height)
	for c := range live {
		x := math.Floor(float64(c.x-o.corner.x) * o.cellWidth)
		y := math.Floor(float64(c.y-o.corner.y) * o.cellHeight)
		pixel := o.origin.Add(image.Pt(int(x), int(y)))
		err = cmp.Or(err, w.FillRect(shape.Add(pixel), o.color))
	}
	return cmp.Or(err, w.Present())
}
