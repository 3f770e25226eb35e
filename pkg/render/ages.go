package render

import (
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// firstAge is the age of the cells in a picture that has no past. They look neither newborn nor old.
const firstAge = simd.Newborn + 2

// generationsEachStep is the most generations between two frames that age cells by only one step. Frames that are
// further apart leave shorter trails, and in the end none, where a ship would otherwise leave a row of ghosts.
const generationsEachStep = 8

// ages holds the age of each cell in the last snapshot. It knows only what has been in view.
type ages struct {
	x, y, scratch big.Int
	serial        uint64 // of the last snapshot
	width, height int
	now, spare    []uint8

	generation big.Int
	hasPast    bool // the generation has been set
	elapsed    int  // steps since the past began, as far as they make a cell look older
}

func (a *ages) row(y int) []uint8 { return a.now[y*a.width:][:a.width] }

// forget drops the ages of all cells, as if none had been in view.
func (a *ages) forget() {
	a.width, a.height = 0, 0
	a.serial = 0
}

// moveTo notes a new generation, and returns by how many steps cells are to age. Going back begins a new past.
func (a *ages) moveTo(generation *big.Int) (steps uint8) {
	passed := cellsBetween(&a.scratch, &a.generation, generation)
	a.generation.Set(generation)
	if passed < 0 || !a.hasPast {
		a.forget()
		a.hasPast = true
		a.elapsed = 0
		return 0
	}
	return uint8(min((passed+generationsEachStep-1)/generationsEachStep, simd.MostSteps))
}

// pass lets some steps go by in which the cells are not seen.
func (a *ages) pass(steps uint8) { a.elapsed = min(a.elapsed+int(steps), simd.Oldest-firstAge) }

// update applies a snapshot's view, births and deaths to the ages, and makes all cells older by some steps.
func (a *ages) update(s *grid.Snapshot, steps uint8) {
	if steps == 0 && s.Serial() == a.serial {
		return
	}
	a.serial = s.Serial()
	a.follow(s)
	for y := range a.height {
		simd.Age(a.row(y), s.Row(y), steps)
	}
}

// follow moves the ages to a snapshot's view. Cells that come into view count as having lived all along.
func (a *ages) follow(s *grid.Snapshot) {
	view := s.View()
	dx, dy := cellsBetween(&a.scratch, &a.x, view.X), cellsBetween(&a.scratch, &a.y, view.Y)
	if dx == 0 && dy == 0 && view.Width == a.width && view.Height == a.height {
		return
	}
	a.spare = resized(a.spare, view.Width*view.Height)
	age := uint8(firstAge + a.elapsed)
	for y := range view.Height {
		row, cells := a.spare[y*view.Width:][:view.Width], s.Row(y)
		from, to := max(0, -dx), min(view.Width, a.width-dx) // the columns that were in view
		if from < to && 0 <= y+dy && y+dy < a.height {
			copy(row[from:to], a.row(y + dy)[from+dx:])
		} else {
			from, to = 0, 0
		}
		setAges(row[:from], cells, age)
		setAges(row[to:], cells[to:], age)
	}
	a.now, a.spare = a.spare, a.now
	a.width, a.height = view.Width, view.Height
	a.x.Set(view.X)
	a.y.Set(view.Y)
}

// setAges gives one age to the live cells, and none to the dead.
func setAges(ages, cells []uint8, age uint8) {
	for x, state := range cells[:len(ages)] {
		ages[x] = state * age
	}
}

// Age brings the cells up to a generation, for themes that show age. Call it for each snapshot, before drawing it.
// At an earlier generation than the last, cells lose their ages and their trails.
func (r *Renderer) Age(s *grid.Snapshot, generation *big.Int) {
	steps := r.ages.moveTo(generation)
	if r.showsAges(s) {
		r.ages.update(s, steps)
	} else if steps > 0 {
		r.ages.forget()
	}
	r.ages.pass(steps)
}

// DropTrails takes away the trails of dead cells. After an edit, they may lead to cells that are no longer there.
func (r *Renderer) DropTrails() {
	for i, age := range r.ages.now {
		r.ages.now[i] = age / simd.Newborn * age
	}
}

func (r *Renderer) showsAges(s *grid.Snapshot) bool {
	return len(r.style.Theme.Ages) > 0 && r.rule.States() == 2 && s.View().Shift == 0
}
