// Package soup makes random patterns that have a symmetry.
//
// A symmetry is a Group of turns about the middle of a rectangle. A soup is made by choosing some cells of the
// rectangle, and copying each to every place that the turns take it to. Group.Random chooses the cells by a seed, and
// a Maker by the hash of an id, as Catagolue does. Both give the same cells on every platform and in every release.
package soup

import (
	"errors"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A Group is the turns that leave a soup as it is, besides the identity. The zero value has none.
type Group struct {
	Name, Description string
	turns             []grid.Turn
}

var (
	c2        = newGroup("C2", "The same after a half turn", grid.Rotate180)
	c4        = newGroup("C4", "The same after a quarter turn", grid.Rotate90, grid.Rotate180, grid.Rotate270)
	d2Across  = newGroup("D2 |", "Mirrored left to right", grid.FlipX)
	d2Down    = newGroup("D2 -", "Mirrored top to bottom", grid.FlipY)
	d2Falling = newGroup(`D2 \`, "Mirrored in the falling diagonal", grid.Swap)
	d2Rising  = newGroup("D2 /", "Mirrored in the rising diagonal", grid.SwapFlip)
	d4Plus    = newGroup("D4 +", "Mirrored across and down", grid.FlipX, grid.FlipY, grid.Rotate180)
	d4Cross   = newGroup("D4 x", "Mirrored in both diagonals", grid.Swap, grid.SwapFlip, grid.Rotate180)
	d8        = newGroup("D8", "Mirrored in all four ways",
		grid.Rotate90, grid.Rotate180, grid.Rotate270, grid.FlipX, grid.FlipY, grid.Swap, grid.SwapFlip)
)

func newGroup(name, description string, turns ...grid.Turn) Group {
	return Group{name, description, turns}
}

// Groups lists all that a rectangle or a square can have, but for the one with no turns.
func Groups() []Group {
	return []Group{c2, c4, d2Across, d2Down, d2Falling, d2Rising, d4Plus, d4Cross, d8}
}

// Order returns how many copies of a cell the group makes: 1, 2, 4 or 8.
func (g Group) Order() int { return len(g.turns) + 1 }

func (g Group) has(turn grid.Turn) bool { return slices.Contains(g.turns, turn) }

// Within returns the largest part of an area that can have the symmetry: all of it, or the square in its middle.
func (g Group) Within(area grid.Rect) grid.Rect {
	if !g.has(grid.Rotate90) && !g.has(grid.Swap) && !g.has(grid.SwapFlip) {
		return area
	}
	excess := new(big.Int).Sub(area.Width, area.Height)
	margin := new(big.Int).Abs(excess)
	margin.Rsh(margin, 1)
	if excess.Sign() > 0 {
		return grid.Rect{X: margin.Add(margin, area.X), Y: area.Y, Width: area.Height, Height: area.Height}
	}
	return grid.Rect{X: area.X, Y: margin.Add(margin, area.Y), Width: area.Width, Height: area.Width}
}

// Random returns a soup that fills the part of an area which can have the symmetry, in a new universe on the
// unbounded plane with the rule of u. It starts from the cells that Universe.Randomize gives. Of the cells that the
// turns take to each other, all take the state of the first in reading order.
func (g Group) Random(u *grid.Universe, area grid.Rect, density float64, seed uint64) (*grid.Universe, error) {
	const mostCells = 1 << 24
	area = g.Within(area)
	if new(big.Int).Mul(area.Width, area.Height).Cmp(big.NewInt(mostCells)) > 0 {
		return nil, errors.New("that is too large to fill: zoom in, or select at most 16 million cells")
	}
	plain, err := u.Copy(grid.Rect{}) // an empty plane
	if err != nil {
		return nil, err
	}
	c := newCanvas(g, area.Width.Int64(), area.Height.Int64())
	if err := plain.Randomize(grid.NewRect(0, 0, c.width, c.height), density, seed); err != nil {
		return nil, err
	}
	runs, err := plain.Runs()
	if err != nil {
		return nil, err
	}
	for run := range runs {
		for x := run.X; x < run.X+run.Length; x++ {
			if c.isFirstCopy(x, run.Y) {
				c.setCopies(x, run.Y)
			}
		}
	}
	soup := plain.Blank()
	for corner, cells := range c.all() {
		if err := soup.SetMask(int64(corner.X), int64(corner.Y), cells, 1); err != nil {
			return nil, err
		}
	}
	return soup, soup.Translate(area.X, area.Y)
}
