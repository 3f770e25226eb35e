package edit

import (
	"errors"
	"image"
	"slices"

	"github.com/sdllife/sdllife/pkg/grid"
)

// Flood gives a state to a cell, and to all that are joined to it by their sides and have the state that it had.
type Flood struct {
	At     Point
	State  uint8
	Within grid.Rect // the flood stops at its edges
}

// Apply implements Edit.
func (f Flood) Apply(u *grid.Universe) error {
	area := f.Within.Clip(u.Rule().Board())
	if !area.Contains(f.At.Rect()) {
		return refuse(errors.New("that is off the board"))
	}
	if err := checkListable(area); err != nil {
		return refuse(err)
	}
	rows := statesOf(u, area)
	start := f.At.Minus(Corner(area))
	seeds := []image.Point{{int(start.X.Int64()), int(start.Y.Int64())}}
	old := rows[seeds[0].Y][seeds[0].X]
	for len(seeds) > 0 && old != f.State {
		seed := seeds[len(seeds)-1]
		seeds = seeds[:len(seeds)-1]
		row := rows[seed.Y]
		if row[seed.X] != old {
			continue
		}
		left, right := runAround(row, seed.X)
		for x := left; x < right; x++ {
			row[x] = f.State
		}
		corner := Corner(area).Plus(At(int64(left), int64(seed.Y)))
		if err := u.Fill(PlacedAt(grid.NewRect(0, 0, int64(right-left), 1), corner), f.State); err != nil {
			return err
		}
		for _, y := range []int{seed.Y - 1, seed.Y + 1} {
			for x := left; x < right && y >= 0 && y < len(rows); x++ {
				if startsRun := rows[y][x] == old && (x == left || rows[y][x-1] != old); startsRun {
					seeds = append(seeds, image.Pt(x, y))
				}
			}
		}
	}
	return nil
}

// runAround returns the start and the end of the run of equal states that holds a cell.
func runAround(row []uint8, x int) (left, right int) {
	left, right = x, x+1
	for left > 0 && row[left-1] == row[x] {
		left--
	}
	for right < len(row) && row[right] == row[x] {
		right++
	}
	return left, right
}

// checkListable refuses an area that is too large for statesOf.
func checkListable(area grid.Rect) error {
	if !hasAtMost(area, 1<<24) {
		return errors.New("that is too large to fill: zoom in, or select at most 16 million cells")
	}
	return nil
}

// statesOf returns the cells of an area, row by row.
func statesOf(u *grid.Universe, area grid.Rect) [][]uint8 {
	var snapshot grid.Snapshot
	width, height := int(area.Width.Int64()), int(area.Height.Int64())
	u.Snapshot(&snapshot, grid.View{X: area.X, Y: area.Y, Width: width, Height: height})
	rows := make([][]uint8, area.Height.Int64())
	for y := range rows {
		rows[y] = slices.Clone(snapshot.Row(y))
	}
	return rows
}
