package simd

import (
	"math/bits"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// A walker finds next states one cell at a time, by walking down a rule's diagram.
type walker struct {
	*logic.Lookup
	offsets [9]int // in cellBytes, from a cell to those that the diagram reads
	memo    *[memoSize]memoEntry

	changed, active Plane
	row             *Tile // scratch, for one row of the halo
	cells           *cellBytes
	places          [Side * Side]uint16 // of the cells that are being stepped
	next            [Side * Side]uint8  // their next states
}

func newWalker(rule *logic.Transition) *walker {
	lookup := rule.Lookup
	w := &walker{Lookup: lookup, row: NewTile(rule.Planes), cells: new(cellBytes)}
	if lookup.Diagram == nil {
		w.memo = new([memoSize]memoEntry)
		return w
	}
	for i, position := range lookup.Diagram.Order {
		w.offsets[i] = offsetOf(position)
	}
	return w
}

func offsetOf(position int) int { return byteAt(position%3, position/3) - byteAt(1, 1) }

// step gives their next states to the active cells in some rows, and leaves in active only those that changed.
func (w *walker) step(active *Plane, rows uint64) {
	count := 0
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows)
		start := byteAt(0, y)
		for cells := active[y]; cells != 0; cells &= cells - 1 {
			w.places[count%len(w.places)] = uint16(start + bits.TrailingZeros64(cells))
			count++
		}
		active[y] = 0
	}
	places, next := w.places[:count], w.next[:count]
	switch {
	case w.Diagram == nil:
		w.matchAll(next, places)
	case len(w.Diagram.Order) == 5:
		w.walkFive(next, places)
	default:
		w.walkNine(next, places)
	}
	for i, place := range places { // free of branches, which could not be predicted
		difference := uint64(w.cells[place] ^ next[i])
		w.cells[place] = next[i]
		active[(place/byteStride-1)%Side] |= -difference >> 63 << (place % Side)
	}
}

// child has no bounds checks, which would double the cost of a walk. The planes hold only
// states of the rule, and a diagram has a child for each.
func child(children unsafe.Pointer, node uint32, cell unsafe.Pointer, offset int) uint32 {
	state := *(*uint8)(unsafe.Add(cell, offset))
	return *(*uint32)(unsafe.Add(children, 4*(uintptr(node)+uintptr(state))))
}

func (w *walker) walkFive(next []uint8, places []uint16) {
	children, root := unsafe.Pointer(&w.Diagram.Children[0]), w.Diagram.Root
	cells, at := unsafe.Pointer(w.cells), &w.offsets
	for i, place := range places[:len(next)] {
		cell := unsafe.Add(cells, place)
		node := child(children, root, cell, at[0])
		node = child(children, node, cell, at[1])
		node = child(children, node, cell, at[2])
		node = child(children, node, cell, at[3])
		next[i] = uint8(child(children, node, cell, at[4]))
	}
}

func (w *walker) walkNine(next []uint8, places []uint16) {
	children, root := unsafe.Pointer(&w.Diagram.Children[0]), w.Diagram.Root
	cells, at := unsafe.Pointer(w.cells), &w.offsets
	for i, place := range places[:len(next)] {
		cell := unsafe.Add(cells, place)
		node := child(children, root, cell, at[0])
		node = child(children, node, cell, at[1])
		node = child(children, node, cell, at[2])
		node = child(children, node, cell, at[3])
		node = child(children, node, cell, at[4])
		node = child(children, node, cell, at[5])
		node = child(children, node, cell, at[6])
		node = child(children, node, cell, at[7])
		next[i] = uint8(child(children, node, cell, at[8]))
	}
}

// A memoEntry is a neighbourhood that has been matched against a table. The zero entry is
// right too, because empty space stays empty.
type memoEntry struct {
	around [9]uint8
	next   uint8
}

const (
	memoBits = 16
	memoSize = 1 << memoBits
)

// matchAll serves a table that has no diagram. Trying its lines is slow, so the latest answers are kept.
func (w *walker) matchAll(next []uint8, places []uint16) {
	for i, place := range places {
		var around [9]uint8
		var hash uint64
		for position := range around {
			around[position] = w.cells[int(place)+offsetOf(position)]
			hash = (hash + uint64(around[position])) * 0x9e3779b97f4a7c15
		}
		entry := &w.memo[hash>>(64-memoBits)]
		if entry.around != around {
			entry.around = around
			entry.next = w.Table.Next(entry.around[:])
		}
		next[i] = entry.next
	}
}
