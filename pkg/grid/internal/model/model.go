// Package model is Life as a set of live cells: slow, and plainly right. Every
// engine, kernel and board is tested against it.
package model

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/rules"
)

// A Cell is a position.
type Cell struct{ X, Y int64 }

// Cells holds the state of every cell that is not in state 0.
type Cells map[Cell]uint8

// Next returns the generation after this one, and leaves this one untouched.
func (cells Cells) Next(rule rules.Rule, odd bool) Cells {
	candidates := map[Cell]bool{}
	for cell := range cells {
		visitAround(rule, cell, func(_ int, near Cell) { candidates[near] = true })
	}
	transition := family.Of(rule)
	side := 2*transition.Range() + 1
	next := Cells{}
	for cell := range candidates {
		around := make([]uint8, side*side)
		visitAround(rule, cell, func(position int, near Cell) { around[position] = cells[near] })
		if transition.Tiling() == family.Triangular && pointsTheOtherWay(rule.Board(), cell) {
			around = slices.Concat(rowsFromTheBottom(around, side)...)
		}
		if state := transition.Next(around, odd); state != 0 {
			next[cell] = state
		}
	}
	return next
}

// visitAround visits the square of cells within a rule's range of one, in reading order.
func visitAround(rule rules.Rule, cell Cell, visit func(position int, near Cell)) {
	reach := int64(family.Of(rule).Range())
	position := 0
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if x, y, ok := edge.Wrap(rule.Board(), cell.X+dx, cell.Y+dy); ok {
				visit(position, Cell{x, y})
			}
			position++
		}
	}
}

// pointsTheOtherWay compares a triangular cell with the one at the board's top-left.
func pointsTheOtherWay(board rules.Board, cell Cell) bool {
	return (cell.X+board.Width/2+cell.Y+board.Height/2)%2 != 0
}

func rowsFromTheBottom(square []uint8, side int) [][]uint8 {
	rows := slices.Collect(slices.Chunk(square, side))
	slices.Reverse(rows)
	return rows
}
