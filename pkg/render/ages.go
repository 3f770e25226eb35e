package render

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A cell's byte counts up from newborn while it lives, and down from trailLength once it is dead.
const (
	trailLength = 24
	newborn     = 128
	oldest      = 255
)

// ages holds the age of each cell in the last snapshot. It knows only what has been in view.
type ages struct {
	x, y, scratch big.Int
	width, height int
	now, spare    []uint8
}

func (a *ages) row(y int) []uint8 { return a.now[y*a.width:][:a.width] }

// update takes in a snapshot's view, births and deaths. If step is set, all cells also grow one step older.
func (a *ages) update(s *grid.Snapshot, step bool) {
	a.follow(s.View())
	next := &ageAfter[0]
	if step {
		next = &ageAfter[1]
	}
	for y := range a.height {
		row := a.row(y)
		for x, state := range s.Row(y)[:len(row)] {
			row[x] = next[state&1][row[x]]
		}
	}
}

// ageAfter is indexed by the steps that pass, whether the cell is alive, and its age.
var ageAfter = func() (table [2][2][256]uint8) {
	for steps := range table {
		for age := range 256 {
			dead, alive := max(age-steps, 0), newborn
			if age >= newborn {
				dead, alive = trailLength*steps, min(age+steps, oldest) // an erased cell leaves no trail
			}
			table[steps][0][age], table[steps][1][age] = uint8(dead), uint8(alive)
		}
	}
	return table
}()

// follow moves the ages to a new view.
func (a *ages) follow(view grid.View) {
	distance := func(from, to *big.Int) int {
		a.scratch.Sub(to, from)
		if a.scratch.BitLen() > 28 {
			return offScreen
		}
		return int(a.scratch.Int64())
	}
	dx, dy := distance(&a.x, view.X), distance(&a.y, view.Y)
	if dx == 0 && dy == 0 && view.Width == a.width && view.Height == a.height {
		return
	}
	a.spare = append(a.spare[:0], make([]uint8, view.Width*view.Height)...)
	for y := max(0, -dy); y < min(view.Height, a.height-dy) && -dx < view.Width && dx < a.width; y++ {
		copy(a.spare[y*view.Width:][max(0, -dx):view.Width], a.row(y + dy)[max(0, dx):])
	}
	a.now, a.spare = a.spare, a.now
	a.width, a.height = view.Width, view.Height
	a.x.Set(view.X)
	a.y.Set(view.Y)
}
