package object

import (
	"errors"
	"iter"
	"math/big"

	"github.com/sdllife/sdllife/pkg/grid"
)

// ErrTooLarge reports a pattern that cannot be listed cell by cell.
var ErrTooLarge = errors.New("the pattern is too large for this format; a macrocell file, .mc, can hold more")

// Flatten returns a universe's runs, counted from the top-left of its bounds. It
// fails at once if there are more than so many cells, or they are over 2^61 apart.
func Flatten(u *grid.Universe, most int64) (runs iter.Seq[grid.Run], bounds grid.Rect, err error) {
	bounds, alive := u.Bounds()
	if !alive {
		bounds = grid.NewRect(0, 0, 0, 0)
	}
	if u.Population().Cmp(big.NewInt(most)) > 0 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 61 {
		return nil, bounds, ErrTooLarge
	}
	absolute, err := u.Runs()
	if err != nil { // it is far from the origin
		runs, err = runsOfMovedCopy(u, bounds)
		return runs, bounds, err
	}
	left, top := bounds.X.Int64(), bounds.Y.Int64()
	return func(yield func(grid.Run) bool) {
		for run := range absolute {
			run.X -= left
			run.Y -= top
			if !yield(run) {
				return
			}
		}
	}, bounds, nil
}

func runsOfMovedCopy(u *grid.Universe, bounds grid.Rect) (iter.Seq[grid.Run], error) {
	moved, err := u.Copy(bounds)
	if err != nil {
		return nil, err
	}
	if err := moved.Translate(new(big.Int).Neg(bounds.X), new(big.Int).Neg(bounds.Y)); err != nil {
		return nil, err
	}
	return moved.Runs()
}

// SameShape reports whether two universes have the same cells, wherever those lie. It
// reports false if there are more than so many.
func SameShape(a, b *grid.Universe, most int64) bool {
	runsOfA, _, errA := Flatten(a, most)
	runsOfB, _, errB := Flatten(b, most)
	if errA != nil || errB != nil {
		return false
	}
	nextOfB, stop := iter.Pull(runsOfB)
	defer stop()
	for run := range runsOfA {
		if other, _ := nextOfB(); other != run {
			return false
		}
	}
	_, more := nextOfB()
	return !more
}
