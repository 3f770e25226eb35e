package pattern

import (
	"fmt"
	"iter"
	"math/big"
	"strconv"

	"github.com/sdllife/sdllife/pkg/grid"
)

const rleLineLength = 70

func (p *Pattern) writeRLE(w *output) error {
	u := p.Universe
	runs, bounds, err := flatten(u, 2e9)
	if err != nil {
		return err
	}
	extension := fmt.Sprintf("#CXRLE Pos=%v,%v", bounds.X, bounds.Y)
	if u.Generation().Sign() > 0 {
		extension += fmt.Sprint(" Gen=", u.Generation())
	}
	w.line(extension) // Golly looks for it on the first line only
	p.writeComments(w, commentStyle{"#N ", "#O ", "#C "})
	w.line(fmt.Sprintf("x = %v, y = %v, rule = %v", bounds.Width, bounds.Height, u.Rule()))

	names, line := stateNames(u.Rule().States()), make([]byte, 0, 2*rleLineLength)
	put := func(count int64, name string) {
		start := len(line)
		if count > 1 {
			line = strconv.AppendInt(line, count, 10)
		}
		line = append(line, name...)
		if len(line) > rleLineLength {
			w.bytes(line[:start])
			w.line("")
			line = line[:copy(line, line[start:])]
		}
	}
	var x, y int64
	for run := range runs {
		if run.Y > y {
			put(run.Y-y, "$")
			x, y = 0, run.Y
		}
		if run.X > x {
			put(run.X-x, names[0])
		}
		put(run.Length, names[run.State])
		x = run.X + run.Length
		if w.err != nil {
			break
		}
	}
	put(1, "!")
	w.line(string(line))
	return nil
}

func stateNames(states int) []string {
	if states == 2 {
		return []string{"b", "o"}
	}
	names := []string{"."}
	for state := range states - 1 {
		name := string(rune('A' + state%24))
		if state >= 24 {
			name = string(rune('p'+state/24-1)) + name
		}
		names = append(names, name)
	}
	return names
}

// flatten returns the runs, relative to the top-left of the bounds. It refuses at
// once a pattern that is too wide, or has more cells than a format has room for.
func flatten(u *grid.Universe, most int64) (runs iter.Seq[grid.Run], bounds grid.Rect, err error) {
	bounds, alive := u.Bounds()
	if !alive {
		bounds = grid.NewRect(0, 0, 0, 0)
	}
	if u.Population().Cmp(big.NewInt(most)) > 0 || max(bounds.Width.BitLen(), bounds.Height.BitLen()) > 61 {
		return nil, bounds, errTooLarge
	}
	left, top := bounds.X.Int64(), bounds.Y.Int64()
	absolute, err := u.Runs()
	if err != nil { // it is far away, but not wide
		u, err = u.Clone()
		if err != nil {
			return nil, bounds, err
		}
		err = u.Translate(new(big.Int).Neg(bounds.X), new(big.Int).Neg(bounds.Y))
		if err != nil {
			return nil, bounds, err
		}
		absolute, err = u.Runs()
		left, top = 0, 0
	}
	return func(yield func(grid.Run) bool) {
		for run := range absolute {
			run.X, run.Y = run.X-left, run.Y-top
			if !yield(run) {
				return
			}
		}
	}, bounds, err
}
