package decision

import (
	"slices"
	"sync"
)

// A Set is a set of states.
type Set [4]uint64

// SetOf returns the set that has some states.
func SetOf(states ...uint8) (set Set) {
	for _, state := range states {
		set[state/64] |= 1 << (state % 64)
	}
	return set
}

// Has reports whether a state is in the set.
func (s *Set) Has(state uint8) bool { return s[state/64]>>(state%64)&1 != 0 }

// A Table is a transition as a list of lines. The first that matches gives the next
// state. If none does, the cell stays as it is.
type Table struct {
	States int
	// Ring lists the neighbours by their places among nine cells in reading order.
	Ring []int
	// Arrangements lists the ways in which a line may be laid on the ring. Each gives, for every
	// neighbour, the line's condition that it must meet. If there are none, any way will do.
	Arrangements [][]int

	sets   []Set
	setIDs map[Set]uint32
	lines  [256][]line // by the state of the cell itself
	size   int

	compiling sync.Once
	diagram   *Diagram
}

// A line has a condition for each neighbour, as a place in Table.sets.
type line struct {
	conditions [8]uint32
	next       uint8
}

// Add appends a line, which applies to a cell in any of the states in centres.
func (t *Table) Add(centres []uint8, neighbours []Set, next uint8) {
	l := line{next: next}
	for i, set := range neighbours {
		l.conditions[i] = t.idOf(set)
	}
	for _, centre := range centres {
		t.lines[centre] = append(t.lines[centre], l)
	}
	t.size += len(centres)
}

// Size counts the lines, once for each state of the cell that they are for.
func (t *Table) Size() int { return t.size }

// MostTried returns the most lines that Next tries for one cell.
func (t *Table) MostTried() (lines int) {
	for _, forState := range &t.lines {
		lines = max(lines, len(forState))
	}
	return lines
}

func (t *Table) idOf(set Set) uint32 {
	id, exists := t.setIDs[set]
	if !exists {
		if t.setIDs == nil {
			t.setIDs = map[Set]uint32{}
		}
		id = uint32(len(t.sets))
		t.sets = append(t.sets, set)
		t.setIDs[set] = id
	}
	return id
}

// Next returns the next state of the middle one of nine cells.
func (t *Table) Next(around []uint8) uint8 {
	lines := t.lines[around[Centre]]
	for i := range lines {
		if t.matches(&lines[i], around) {
			return lines[i].next
		}
	}
	return around[Centre]
}

func (t *Table) matches(l *line, around []uint8) bool {
	if t.Arrangements == nil {
		return t.matchesInAnyOrder(l, around)
	}
	return slices.ContainsFunc(t.Arrangements, func(arrangement []int) bool {
		for i, position := range t.Ring {
			if !t.sets[l.conditions[arrangement[i]]].Has(around[position]) {
				return false
			}
		}
		return true
	})
}

// matchesInAnyOrder gives each neighbour a condition of its own. A neighbour may take one from
// another, if that other can then find a different one: this is bipartite matching.
func (t *Table) matchesInAnyOrder(l *line, around []uint8) bool {
	var holders [8]int // of each condition: a neighbour's place in the ring, counted from 1
	var tried uint8
	var place func(neighbour int) bool
	place = func(neighbour int) bool {
		for i := range t.Ring {
			if tried>>i&1 != 0 || !t.sets[l.conditions[i]].Has(around[t.Ring[neighbour-1]]) {
				continue
			}
			tried |= 1 << i
			if holders[i] == 0 || place(holders[i]) {
				holders[i] = neighbour
				return true
			}
		}
		return false
	}
	for i := range t.Ring {
		tried = 0
		if !place(i + 1) {
			return false
		}
	}
	return true
}

// Rotations returns the arrangements that turn a ring of some size by multiples of a step. If
// mirrored is set, it adds their mirror images, in which the first neighbour keeps its place.
func Rotations(size, step int, mirrored bool) (arrangements [][]int) {
	for start := 0; start < size; start += step {
		forwards, backwards := make([]int, size), make([]int, size)
		for i := range size {
			forwards[i] = (start + i) % size
			backwards[i] = (start + size - i) % size
		}
		arrangements = append(arrangements, forwards)
		if mirrored {
			arrangements = append(arrangements, backwards)
		}
	}
	return arrangements
}

// Symmetric reports whether the arrangements keep the table the same when each of nine cells moves to a new place.
func (t *Table) Symmetric(destinations [9]int) bool {
	moved := make([]int, len(t.Ring))
	for i, position := range t.Ring {
		moved[i] = slices.Index(t.Ring, destinations[position])
	}
	if t.Arrangements == nil {
		return !slices.Contains(moved, -1)
	}
	return slices.ContainsFunc(t.Arrangements, func(arrangement []int) bool { return slices.Equal(arrangement, moved) })
}
