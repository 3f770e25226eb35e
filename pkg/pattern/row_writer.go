package pattern

import (
	"errors"
	"fmt"

	"github.com/sdllife/sdllife/pkg/grid"
)

// reach is the largest coordinate, and so the largest count, in a flat format.
const reach = 1 << 61

var errReach = errors.New("the pattern passes the coordinate limit of ±2^61")

// withDigit returns a count with one more digit at its end.
func withDigit(count int64, digit byte) (int64, error) {
	if count > 2*reach/10 {
		return count, errors.New("a count passes the limit of 2^62")
	}
	return count*10 + int64(digit-'0'), nil
}

// A rowWriter writes cells from left to right, and hands them over 64 at a time.
type rowWriter struct {
	universe *grid.Universe
	left     int64 // where rows start
	x, y     int64
	// words holds, by state, the cells not yet handed over. All lie in the same
	// aligned stretch of 64 columns as x.
	words  [256]uint64
	states []uint8 // those above 1 that have cells there
}

func (p *rowWriter) flush() error {
	column := p.x &^ 63
	err := p.universe.Set(column, p.y, p.words[1], 1)
	p.words[1] = 0
	for _, state := range p.states {
		if err == nil {
			err = p.universe.Set(column, p.y, p.words[state], state)
		}
		p.words[state] = 0
	}
	p.states = p.states[:0]
	return err
}

// put writes n cells, where n is at most twice reach.
func (p *rowWriter) put(n int64, state uint8) error {
	if n > reach-p.x {
		return errReach
	}
	here := min(n, 64-p.x&63)
	if state != 0 {
		if state > 1 && p.words[state] == 0 {
			if states := p.universe.Rule().States(); int(state) >= states {
				return fmt.Errorf("state %d does not exist in the rule %v, which has %d states", state, p.universe.Rule(), states)
			}
			p.states = append(p.states, state)
		}
		p.words[state] |= (1<<here - 1) << (p.x & 63)
	}
	if p.x&63+here < 64 {
		p.x += n
		return nil
	}
	if err := p.flush(); err != nil {
		return err
	}
	p.x += here
	n -= here
	switch {
	case n == 0 || state == 0:
		p.x += n
		return nil
	case n < 64:
		return p.put(n, state)
	}
	p.x += n
	return p.universe.SetRun(grid.Run{X: p.x - n, Y: p.y, Length: n, State: state})
}

// down ends the row, and skips n − 1 more.
func (p *rowWriter) down(n int64) error {
	if n > reach-p.y {
		return errReach
	}
	err := p.flush()
	p.x, p.y = p.left, p.y+n
	return err
}

// startAt begins a block of rows. The rowWriter must not be within a row.
func (p *rowWriter) startAt(x, y int64) { p.left, p.x, p.y = x, x, y }
