// Package model is Life as a set of live cells: slow, and plainly right. Every
// engine, kernel and board is tested against it.
package model

import (
	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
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
		visitAround(rule.Board(), cell, func(_ int, near Cell) { candidates[near] = true })
	}
	next := Cells{}
	for cell := range candidates {
		var around [9]uint8
		visitAround(rule.Board(), cell, func(position int, near Cell) { around[position] = cells[near] })
		if state := rule.Next(around, odd); state != 0 {
			next[cell] = state
		}
	}
	return next
}

// visitAround visits the 3×3 cells around one, in reading order.
func visitAround(board rules.Board, cell Cell, visit func(position int, near Cell)) {
	for position := range 9 {
		if x, y, ok := edge.Wrap(board, cell.X+int64(position%3-1), cell.Y+int64(position/3-1)); ok {
			visit(position, Cell{x, y})
		}
	}
}
