package census

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// ObjectAt returns the cells of the object that is within two cells of (x, y), in their places on the unbounded
// plane. There are none if nothing is there.
//
// An oscillator, a spaceship or a gun is one object, with all its sparks, if its period is at most 256. Among many
// other cells the limit is lower. Anything else is the cells that are linked by common neighbours. An object does
// not reach across the edge of a board.
func ObjectAt(u *grid.Universe, x, y *big.Int) (*grid.Universe, error) {
	for radius := 128 * int64(family.Of(u.Rule()).Range()); ; radius *= 4 {
		cells, err := objectWithin(u, x, y, radius)
		if err != nil {
			return nil, err
		}
		isNearEdge := func(c object.Cell) bool { return max(c.X, -c.X, c.Y, -c.Y) > radius*3/4 }
		if slices.ContainsFunc(cells, isNearEdge) { // it may go on beyond the square
			continue
		}
		found, err := u.Copy(grid.Rect{}) // an empty plane
		if err == nil {
			err = object.Add(found, cells)
		}
		if err != nil {
			return nil, err
		}
		return found, found.Translate(x, y)
	}
}

// objectWithin looks only at the cells within a radius of (x, y), and counts the object's from there.
func objectWithin(u *grid.Universe, x, y *big.Int, radius int64) ([]object.Cell, error) {
	square := grid.Centred(2*radius, 2*radius)
	square.X.Add(square.X, x)
	square.Y.Add(square.Y, y)
	near, err := u.Copy(square)
	if err == nil {
		err = near.Translate(new(big.Int).Neg(x), new(big.Int).Neg(y))
	}
	if err != nil {
		return nil, err
	}
	unmarked, err := withoutMarks(near)
	if err != nil {
		return nil, err
	}
	cells, err := pickAtOrigin(unmarked)
	if err != nil || unmarked == near {
		return cells, err
	}
	if cells == nil { // there may be a label
		return pickAtOrigin(near)
	}
	for i, c := range cells {
		cells[i].State = near.At(c.X, c.Y) // with any mark
	}
	return cells, nil
}

func pickAtOrigin(u *grid.Universe) ([]object.Cell, error) {
	const mostCells, nearby = 1_000_000, 2
	population := u.Population()
	if population.Cmp(big.NewInt(mostCells)) > 0 {
		return nil, fmt.Errorf("%w: there are over a million cells in that object and around it", ErrTooLarge)
	}
	bytes := population.Int64() * (object.SplitBytes + object.ClustererBytes)
	budget := u.Options().Budget
	if err := budget.Reserve(bytes); err != nil {
		return nil, err
	}
	defer budget.Release(bytes)
	runs, err := u.Runs()
	if err != nil {
		return nil, err
	}
	return object.Pick(family.Of(u.Rule()), object.AppendRuns(nil, runs), u.Generation().Bit(0) == 1, nearby), nil
}
