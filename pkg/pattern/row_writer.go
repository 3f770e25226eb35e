package pattern

import (
	"errors"
	"fmt"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/rules"
)

// maxCoordinate is the furthest that a cell may be from the origin, in every format but macrocell.
const maxCoordinate = 1 << 61

var errTooFar = errors.New("the pattern passes the coordinate limit of ±2^61")

func noSuchState(state int64, rule rules.Rule) error {
	return fmt.Errorf("state %d does not exist in the rule %v, which has %d states", state, rule, rule.States())
}

// A rowWriter writes cells from left to right, and hands them over 64 at a time.
type rowWriter struct {
	universe *grid.Universe
	left     int64 // where rows start
	x, y     int64
	count    int64 // the number before the next run, or 0
	// words holds, by state, the cells not yet handed over. All lie in the same
	// aligned stretch of 64 columns as x.
	words  [256]uint64
	states []uint8 // the states above 1 whose words are not empty
}

// addDigit puts a digit at the end of the count.
func (w *rowWriter) addDigit(digit byte) error {
	if w.count > 2*maxCoordinate/10 {
		return errors.New("a count passes the limit of 2^62")
	}
	w.count = w.count*10 + int64(digit-'0')
	return nil
}

// takeCount returns the length of the next run, and clears the count.
func (w *rowWriter) takeCount() int64 {
	length := max(w.count, 1)
	w.count = 0
	return length
}

// flush hands the cells in words to the universe.
func (w *rowWriter) flush() error {
	column := w.x &^ 63
	err := w.universe.SetMask(column, w.y, w.words[1], 1)
	w.words[1] = 0
	for _, state := range w.states {
		if err == nil {
			err = w.universe.SetMask(column, w.y, w.words[state], state)
		}
		w.words[state] = 0
	}
	w.states = w.states[:0]
	return err
}

// put writes n cells, where n is at most twice maxCoordinate.
func (w *rowWriter) put(n int64, state uint8) error {
	if n > maxCoordinate-w.x {
		return errTooFar
	}
	here := min(n, 64-w.x&63)
	if state != 0 {
		if state > 1 && w.words[state] == 0 {
			if rule := w.universe.Rule(); int(state) >= rule.States() {
				return noSuchState(int64(state), rule)
			}
			w.states = append(w.states, state)
		}
		w.words[state] |= (1<<here - 1) << (w.x & 63)
	}
	if w.x&63+here < 64 {
		w.x += n
		return nil
	}
	if err := w.flush(); err != nil {
		return err
	}
	w.x += here
	n -= here
	switch {
	case n == 0 || state == 0:
		w.x += n
		return nil
	case n < 64:
		return w.put(n, state)
	}
	w.x += n
	return w.universe.SetRun(grid.Run{X: w.x - n, Y: w.y, Length: n, State: state})
}

// down ends the row, and skips n − 1 more.
func (w *rowWriter) down(n int64) error {
	if n > maxCoordinate-w.y {
		return errTooFar
	}
	err := w.flush()
	w.x, w.y = w.left, w.y+n
	return err
}

// startAt begins a block of rows. The rowWriter must not be within a row.
func (w *rowWriter) startAt(x, y int64) { w.left, w.x, w.y = x, x, y }
