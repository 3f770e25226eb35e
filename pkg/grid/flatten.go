package grid

import (
	"errors"
	"iter"
	"math/big"
)

// ErrTooLargeToList reports a pattern that cannot be listed cell by cell.
var ErrTooLargeToList = errors.New("the pattern is too large to list cell by cell")

// Flatten returns the universe's runs, counted from the top-left of its bounds. It
// fails at once if there are more than so many cells, or they are over 2^61 apart.
func (u *Universe) Flatten(most int64) (runs iter.Seq[Run], bounds Rect, err error) {
	bounds, alive := u.Bounds()
	if !alive {
		bounds = NewRect(0, 0, 0, 0)
	}
	if u.Population().Cmp(big.NewInt(most)) > 0 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 61 {
		return nil, bounds, ErrTooLargeToList
	}
	absolute, err := u.Runs()
	if err != nil { // it is far from the origin
		runs, err = u.runsOfMovedCopy(bounds)
		return runs, bounds, err
	}
	left, top := bounds.X.Int64(), bounds.Y.Int64()
	return func(yield func(Run) bool) {
		for run := range absolute {
			run.X -= left
			run.Y -= top
			if !yield(run) {
				return
			}
		}
	}, bounds, nil
}

func (u *Universe) runsOfMovedCopy(bounds Rect) (iter.Seq[Run], error) {
	moved, err := u.Copy(bounds)
	if err != nil {
		return nil, err
	}
	if err := moved.Translate(new(big.Int).Neg(bounds.X), new(big.Int).Neg(bounds.Y)); err != nil {
		return nil, err
	}
	return moved.Runs()
}
