package census

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
)

// statistics runs the cycle that the pattern has entered. It returns nil if that is too large to list cell by cell.
func (e *examiner) statistics(cycle Identity) (*Statistics, error) {
	const mostWork, mostInPhase = 200_000_000, 4_000_000
	populations := e.populations[int64(len(e.populations))-cycle.Period:]
	stats := &Statistics{MinPopulation: slices.Min(populations), MaxPopulation: slices.Max(populations)}
	if stats.MaxPopulation > min(mostWork/cycle.Period, mostInPhase) {
		return nil, nil
	}
	const listsAtOnce = 6
	complete := false
	err := e.withMemory(listsAtOnce*object.CellBytes*stats.MaxPopulation, func() (err error) {
		complete, err = e.measure(cycle, stats)
		return err
	})
	if err != nil || !complete {
		return nil, err
	}
	return stats, nil
}

// measure fills in the statistics other than the populations. It reports false if the cells are too far apart.
func (e *examiner) measure(cycle Identity, stats *Statistics) (bool, error) {
	u, err := e.now.Clone()
	if err != nil {
		return false, err
	}
	first, origin, ok := object.ShapeOf(u, mostCells)
	if !ok {
		return false, nil
	}
	rotor, err := u.Copy(grid.Rect{}) // an empty plane
	if err != nil {
		return false, err
	}
	var changed []object.Cell
	changes := 0
	before := []object.Cell(first)
	for t := int64(1); t <= cycle.Period; t++ {
		if err := u.Advance(e.ctx, one); err != nil {
			return false, err
		}
		shape, bounds, ok := object.ShapeOf(u, mostCells)
		if !ok {
			return false, nil
		}
		if stats.Mod == 0 && e.isMod(t, cycle.Period, first, shape) {
			stats.Mod = t
		}
		dx, dy := offset(origin, bounds)
		cells := object.Move(shape, dx, dy)
		changed = appendChanges(changed[:0], before, cells)
		changes += len(changed)
		if cycle.Kind == Oscillator {
			err = object.Add(rotor, changed)
		}
		if err != nil {
			return false, err
		}
		before = cells
	}
	stats.Heat = float64(changes) / float64(cycle.Period)
	if cycle.Kind != Oscillator {
		return true, nil
	}
	stats.Rotor = rotor
	stats.Stator = rotor.Blank()
	isInRotor := func(c object.Cell) bool { return rotor.At(c.X, c.Y) != 0 }
	return true, object.Add(stats.Stator, slices.DeleteFunc(before, isInRotor))
}

// isMod reports whether the shape after t generations is a turned or mirrored copy of the first. Any
// turn comes back to the start if it is done two or four times, so few generations need to be tried.
func (e *examiner) isMod(t, period int64, first, shape object.Shape) bool {
	if !e.isAlikeEverywhere() || 4*t%period != 0 || len(first) != len(shape) || e.alternates && t%2 != 0 {
		return false
	}
	for turned := range first.Orientations(grid.Symmetries(e.now.Rule())) {
		if slices.Equal(turned, shape) {
			return true
		}
	}
	return false
}

// appendChanges adds, in state 1, the cells whose state differs between two lists. All three are in reading order.
func appendChanges(changes, a, b []object.Cell) []object.Cell {
	for len(a) > 0 || len(b) > 0 {
		var changed object.Cell
		switch {
		case len(b) == 0 || len(a) > 0 && a[0].Compare(b[0].Point) < 0:
			changed, a = a[0], a[1:]
		case len(a) == 0 || a[0].Point != b[0].Point:
			changed, b = b[0], b[1:]
		default:
			if a[0].State != b[0].State {
				changed = a[0]
			}
			a, b = a[1:], b[1:]
		}
		if changed.State != 0 {
			changes = append(changes, object.Cell{Point: changed.Point, State: 1})
		}
	}
	return changes
}
