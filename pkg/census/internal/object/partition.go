package object

import (
	"cmp"
	"iter"
	"slices"

	"github.com/sdllife/sdllife/pkg/internal/family"
)

// A Partition runs a pattern, and tracks which object each cell belongs to. Cells
// that are within the rule's range of each other start as one object. Objects are
// merged whenever a cell's fate differs from what each of them would give it alone.
// So neighbours that do not affect each other, as in a pair of blocks, stay apart.
type Partition struct {
	rule   family.Rule
	cells  []placedMember // in reading order
	spare  []placedMember
	parent []int32 // a union-find forest of the objects
	states []uint8 // scratch, for one square
}

// PartitionBytes estimates the memory that a partition and its objects take for each cell.
const PartitionBytes = 200

// A member is a cell's state, and the number of its object.
type member struct {
	state  uint8
	object int32
}

// noObject stands in for an object's number before there is one.
const noObject = -1

type placedMember struct {
	Point
	member
}

// NewPartition starts with a shape's cells.
func NewPartition(shape Shape, rule family.Rule) *Partition {
	side := 2*rule.Range() + 1
	p := &Partition{rule: rule, cells: make([]placedMember, len(shape)), parent: make([]int32, len(shape)), states: make([]uint8, side*side)}
	for i, c := range shape {
		p.parent[i] = int32(i)
		p.cells[i] = placedMember{c.Point, member{c.State, int32(i)}}
	}
	for _, square := range squaresAround(p.cells, rule.Range()) {
		middle := square[len(square)/2]
		for _, m := range square {
			if middle.state != 0 && m.state != 0 {
				p.merge(m.object, middle.object)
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
	for i := range p.cells {
		p.cells[i].object = p.find(p.cells[i].object)
	}
	next := p.spare[:0]
	for at, square := range squaresAround(p.cells, p.rule.Range()) {
		if m := p.fate(square, odd); m.state != 0 {
			next = append(next, placedMember{at, m})
		}
	}
	p.cells, p.spare = next, p.cells
}

// Population counts the cells.
func (p *Partition) Population() int64 { return int64(len(p.cells)) }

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

// onlyObjectIn returns noObject if a square has cells of several objects.
func onlyObjectIn(square []member) int32 {
	only := int32(noObject)
	for _, m := range square {
		if m.state == 0 || m.object == only {
			continue
		}
		if only != noObject {
			return noObject
		}
		only = m.object
	}
	return only
}

// fate returns a cell's next state and object. Unless the objects that it sees would
// give it the same state each by itself, it merges them.
func (p *Partition) fate(square []member, odd bool) member {
	next := member{p.nextState(square, noObject, odd), noObject}
	if only := onlyObjectIn(square); only != noObject {
		return member{next.state, only}
	}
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

// Objects yields each object: where its top-left is, and its shape, which is valid until the next.
// The partition must not be used again.
func (p *Partition) Objects() iter.Seq2[Point, Shape] {
	for i := range p.cells {
		p.cells[i].object = p.find(p.cells[i].object)
	}
	slices.SortFunc(p.cells, func(a, b placedMember) int { return cmp.Compare(a.object, b.object) })
	return func(yield func(Point, Shape) bool) {
		var shape Shape
		for i, c := range p.cells {
			shape = append(shape, Cell{c.Point, c.state})
			if i+1 < len(p.cells) && p.cells[i+1].object == c.object {
				continue
			}
			if corner := Normalise(shape); !yield(corner, shape) {
				return
			}
			shape = shape[:0]
		}
	}
}
