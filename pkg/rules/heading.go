package rules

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

// axis is 0 for east and west, and 1 for north and south.
func (h heading) axis() int { return int(h & 1) }

func (h heading) String() string { return [...]string{"east", "north", "west", "south"}[h] }
