package rules

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A heading is a direction, or a turn, in quarter turns anticlockwise. As a direction it counts from
// the east, and is also a side's place in decision.Sides.
type heading int8

// The directions.
const (
	east heading = iota
	north
	west
	south
)

// The turns.
const (
	ahead heading = iota
	left
	back
	right
)

func (h heading) turned(by heading) heading { return (h + by) & 3 }

// after returns the direction that a rotation or a reflection makes of this one.
func (h heading) after(move family.Isometry) heading {
	steps := [][2]int64{east: {1, 0}, north: {0, -1}, west: {-1, 0}, south: {0, 1}}
	x, y := move(steps[h][0], steps[h][1])
	return heading(slices.Index(steps, [2]int64{x, y}))
}

// axis is 0 for east and west, and 1 for north and south.
func (h heading) axis() int { return int(h & 1) }

func (h heading) String() string { return [...]string{"east", "north", "west", "south"}[h] }
