package object

import "github.com/sdllife/sdllife/pkg/internal/family"

// A Partition runs a pattern, and tracks which object each cell belongs to. Cells
// that are within the rule's range of each other start as one object. Objects are
// merged whenever a cell's fate differs from what each of them would give it alone.
// So neighbours that do not affect each other, as in a pair of blocks, stay apart.
type Partition struct {
	rule    family.Rule
	offsets []Point // of the square of cells that a cell sees, in reading order
	cells   map[Point]member
	parent  []int32 // a union-find forest of the objects
	states  []uint8 // scratch, for one square
}

// A member is a cell's state, and the number of its object.
type member struct {
	state  uint8
	object int32
}

// noObject stands in for an object's number before there is one.
const noObject = -1

func (p Point) plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// NewPartition starts with a shape's cells.
func NewPartition(shape Shape, rule family.Rule) *Partition {
	p := &Partition{rule: rule, cells: make(map[Point]member, len(shape)), parent: make([]int32, len(shape))}
	reach := int64(rule.Range())
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			p.offsets = append(p.offsets, Point{x, y})
		}
	}
	p.states = make([]uint8, len(p.offsets))

	earlier := p.offsets[:len(p.offsets)/2] // the neighbours that come before a cell
	for i, c := range shape {
		object := int32(i)
		p.parent[object] = object
		p.cells[c.Point] = member{c.State, object}
		for _, offset := range earlier {
			if other, ok := p.cells[c.plus(offset)]; ok {
				p.merge(other.object, object)
			}
		}
	}
	return p
}

// find returns the object that another has been merged into.
func (p *Partition) find(object int32) int32 {
	for p.parent[object] != object {
		p.parent[object] = p.parent[p.parent[object]]
		object = p.parent[object]
	}
	return object
}

func (p *Partition) merge(object, into int32) { p.parent[p.find(object)] = p.find(into) }

// Step moves one generation on, from an odd or an even one.
func (p *Partition) Step(odd bool) {
	squares := make(map[Point][]member, 4*len(p.cells)) // what each cell sees
	last := len(p.offsets) - 1
	for at, m := range p.cells {
		m.object = p.find(m.object)
		for i, offset := range p.offsets {
			square := squares[at.plus(offset)]
			if square == nil {
				square = make([]member, len(p.offsets))
				squares[at.plus(offset)] = square
			}
			square[last-i] = m
		}
	}
	clear(p.cells)
	for at, square := range squares {
		if next := p.fate(square, odd); next.state != 0 {
			p.cells[at] = next
		}
	}
}

// nextState returns a cell's next state if only one object were there, or if all are, for noObject.
func (p *Partition) nextState(square []member, object int32, odd bool) uint8 {
	for i, m := range square {
		p.states[i] = 0
		if object == noObject || m.object == object {
			p.states[i] = m.state
		}
	}
	return p.rule.Next(p.states, odd)
}

// fate returns a cell's next state and object. Unless the objects that it sees would
// give it the same state each by itself, it merges them.
func (p *Partition) fate(square []member, odd bool) member {
	next := member{p.nextState(square, noObject, odd), noObject}
	independent := true
	for _, m := range square {
		if m.state == 0 || m.object == next.object {
			continue
		}
		if alone := p.nextState(square, m.object, odd); alone != 0 {
			independent = independent && alone == next.state && next.object == noObject
			next.object = m.object
		}
	}
	if independent && (next.state == 0 || next.object != noObject) {
		return next
	}
	for _, m := range square {
		switch {
		case m.state == 0:
		case next.object == noObject:
			next.object = m.object
		default:
			p.merge(m.object, next.object)
		}
	}
	return next
}

// Objects returns the shape of each object, in no particular order.
func (p *Partition) Objects() (shapes []Shape) {
	groups := map[int32][]Cell{}
	for at, m := range p.cells {
		object := p.find(m.object)
		groups[object] = append(groups[object], Cell{at, m.state})
	}
	for _, cells := range groups {
		shapes = append(shapes, normalised(cells))
	}
	return shapes
}
