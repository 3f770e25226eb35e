package census

import (
	"errors"
	"fmt"
	"math/big"
)

// ErrTooLarge reports a pattern of which nothing was found, because its size kept it from being examined.
var ErrTooLarge = errors.New("the pattern is too large to examine")

const (
	// mostCells bounds the patterns that are examined cell by cell.
	mostCells = 20_000_000
	// mostWidthBits bounds the patterns whose objects are followed. Beyond it, floats would not be exact enough.
	mostWidthBits = 40
	// mostWatchWork bounds a watch that splits a pattern into objects, in cells times generations.
	mostWatchWork = 50_000_000
)

func (e *examiner) isTooWide() bool {
	bounds, alive := e.now.Bounds()
	return alive && max(bounds.Width.BitLen(), bounds.Height.BitLen()) > mostWidthBits
}

// checkSize returns an error if the pattern is beyond a limit. It is called only when nothing has been found.
// A pattern may pass one on the way, and still die, shrink or show that it grows steadily.
func (e *examiner) checkSize() error {
	switch {
	case e.now.Population().Cmp(big.NewInt(mostCells)) > 0:
		return fmt.Errorf("%w: it passes the limit of %d million cells", ErrTooLarge, mostCells/1_000_000)
	case e.isTooWide():
		return fmt.Errorf("%w: it passes the limit of 2^%d cells across", ErrTooLarge, mostWidthBits)
	case e.isTooLargeToWatch:
		return fmt.Errorf("%w: its population is periodic, but to split it into objects passes the limit of "+
			"%d million cells times generations", ErrTooLarge, mostWatchWork/1_000_000)
	}
	return nil
}
