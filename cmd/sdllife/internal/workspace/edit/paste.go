package edit

import (
	"errors"
	"iter"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A PasteMode says what becomes of the cells that a paste lands on.
type PasteMode uint8

// The modes, with Golly's names.
const (
	Or   PasteMode = iota // they stay, except under the paste's own cells
	Copy                  // all that are in the paste's box are cleared first
	Xor                   // as Or, but a cell that lands on one in the same state clears it
)

func (m PasteMode) String() string { return [...]string{"or", "copy", "xor"}[m] }

// Effect says what the mode does.
func (m PasteMode) Effect() string {
	return [...]string{
		"it adds its cells", "it replaces all that is in its box", "where it lands on the same cells, it clears them",
	}[m]
}

// Next returns the mode that follows this one, in a circle.
func (m PasteMode) Next() PasteMode { return (m + 1) % (Xor + 1) }

// Paste lays cells over those that are there. It takes the cells over.
type Paste struct {
	Cells *grid.Universe
	Mode  PasteMode
	Box   grid.Rect // that holds the cells, with any margin; the mode Or needs none
}

// Memory returns the bytes that keeping the edit costs.
func (p Paste) Memory() int64 { return p.Cells.Memory() }

// Apply implements Edit.
func (p Paste) Apply(u *grid.Universe) (err error) {
	cells := p.Cells
	if p.Mode == Or {
		return refuse(u.Paste(cells))
	}
	if p.Mode == Xor {
		cells, err = exclusiveOr(u, cells, p.Box)
	}
	if err == nil {
		err = u.Fill(p.Box, 0)
	}
	if err != nil {
		return refuse(err)
	}
	return u.Paste(cells)
}

// MovedCopy returns a copy of some cells, some distance away.
func MovedCopy(cells *grid.Universe, by Point) (*grid.Universe, error) {
	moved, err := cells.Clone()
	if err != nil {
		return nil, err
	}
	return moved, moved.Translate(by.X, by.Y)
}

// exclusiveOr returns what an area of a universe becomes when some cells are pasted there by Xor.
func exclusiveOr(u, cells *grid.Universe, area grid.Rect) (*grid.Universe, error) {
	const mostCells = 1 << 26 // take some seconds
	if population := cells.Population(); !population.IsInt64() || population.Int64() > mostCells {
		return nil, errors.New("that is too large to paste by xor, at over 67 million cells")
	}
	lower, err := copyToOrigin(u, area)
	if err != nil {
		return nil, err
	}
	upper, err := copyToOrigin(cells, area)
	if err != nil {
		return nil, err
	}
	result, err := lower.Clone()
	if err == nil {
		err = result.Paste(upper)
	}
	if err == nil {
		err = clearWhereEqual(result, lower, upper)
	}
	if err != nil {
		return nil, err
	}
	return result, result.Translate(area.X, area.Y)
}

// copyToOrigin copies the cells of an area, and moves them so that the area starts at (0, 0).
func copyToOrigin(u *grid.Universe, area grid.Rect) (*grid.Universe, error) {
	cells, err := u.Copy(area)
	if err != nil {
		return nil, err
	}
	by := At(0, 0).Minus(Corner(area))
	return cells, cells.Translate(by.X, by.Y)
}

// clearWhereEqual clears a universe's cells wherever two others have cells in the same state.
func clearWhereEqual(u, first, second *grid.Universe) error {
	firstRuns, err := first.Runs()
	if err != nil {
		return err
	}
	secondRuns, err := second.Runs()
	if err != nil {
		return err
	}
	for run := range commonRuns(firstRuns, secondRuns) {
		run.State = 0
		if err := u.SetRun(run); err != nil {
			return err
		}
	}
	return nil
}

// commonRuns yields the parts that two lists of runs share. All three are in reading order.
func commonRuns(first, second iter.Seq[grid.Run]) iter.Seq[grid.Run] {
	return func(yield func(grid.Run) bool) {
		next, stop := iter.Pull(second)
		defer stop()
		b, more := next()
		for a := range first {
			for more && b.Y <= a.Y {
				start := max(a.X, b.X)
				end := min(a.X+a.Length, b.X+b.Length)
				shared := a.Y == b.Y && a.State == b.State && start < end
				if shared && !yield(grid.Run{X: start, Y: a.Y, Length: end - start, State: a.State}) {
					return
				}
				if a.Y == b.Y && b.X+b.Length > a.X+a.Length { // it may reach the next of the first list too
					break
				}
				b, more = next()
			}
		}
	}
}
