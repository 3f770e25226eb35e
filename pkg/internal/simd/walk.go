package simd

import (
	"encoding/binary"
	"math/bits"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// A walker finds next states one cell at a time, by walking down a rule's diagram.
type walker struct {
	*logic.Lookup
	inTile, inPatch offsets
	memo            *[memoSize]memoEntry
	lookups         int // since TakeLookupTime was last called

	changed, active Plane
	row             *Tile // scratch, for one row of the halo
	cells, next     *cellBytes
	between         Patch
	picks           [9][Side / 4][4]uint8 // which child to take, for each stage and each cell of a row
}

// offsets has the distances from a cell to its neighbours and itself, in the order in which they are read.
type offsets [9]int

func newWalker(rule *logic.Transition) *walker {
	w := &walker{Lookup: rule.Lookup, row: NewTile(rule.Planes), cells: new(cellBytes), next: new(cellBytes)}
	order := []int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	if w.Diagram != nil {
		order = w.Diagram.Order
	} else {
		w.memo = new([memoSize]memoEntry)
	}
	for i, position := range order {
		x, y := position%3-1, position/3-1
		w.inTile[i] = y*byteStride + x
		w.inPatch[i] = y*PatchSide + x
	}
	return w
}

// step writes the next states of the active cells in some rows. It copies the other cells of those rows.
func (w *walker) step(active *Plane, rows uint64) {
	for ; rows != 0; rows &= rows - 1 {
		y := bits.TrailingZeros64(rows) % Side
		row, next := (*[Side]uint8)(w.cells[byteAt(0, y):]), (*[Side]uint8)(w.next[byteAt(0, y):])
		cells := *row
		*next = cells
		if w.isBusy(active[y]) {
			w.walkRow(next, row, active[y])
		} else {
			w.walk(next, row, active[y], &w.inTile)
		}
	}
}

// isBusy reports whether walkRow, which takes all cells from the first active one to the last, would beat walk.
func (w *walker) isBusy(active uint64) bool {
	const fewest, setUp = 16, 40
	cells := bits.OnesCount64(active)
	if cells < fewest || w.Diagram == nil {
		return false
	}
	stretch := bits.Len64(active) - bits.TrailingZeros64(active)
	return setUp+stretch*len(w.Diagram.Staged().Stages) < cells*len(w.Diagram.Order)
}

// rowWords is a row of a tile, with a byte for each cell.
type rowWords = [Side / 8]uint64

// walkRow writes the next states of the chosen cells of a busy row. It goes down the staged
// diagram, and works out the picks of eight cells at a time.
func (w *walker) walkRow(next, row *[Side]uint8, which uint64) {
	diagram := w.Diagram.Staged()
	offsets := w.inTile[:]
	seen := func(i int) *rowWords { return (*rowWords)(unsafe.Add(unsafe.Pointer(row), offsets[i])) }
	for stage, cells := range diagram.Stages {
		picks := (*rowWords)(unsafe.Pointer(&w.picks[stage]))
		first := *seen(0) // a plain copy would allow for overlap, and be slower
		*picks = first
		for i := 1; i < len(cells); i++ {
			addDigits(picks, seen(i), uint64(w.Diagram.States))
		}
		offsets = offsets[len(cells):]
	}
	w.lookups += bits.OnesCount64(which) * len(diagram.Stages) / len(w.Diagram.Order)
	walkByFours((*[Side / 4]uint32)(unsafe.Pointer(next)), diagram, w.picks[:len(diagram.Stages)], which)
}

func addDigits(numbers, digits *rowWords, base uint64) {
	for i := 0; i < len(numbers); i += 4 {
		n, d := (*[4]uint64)(numbers[i:]), (*[4]uint64)(digits[i:])
		n[0], n[1], n[2], n[3] = n[0]*base+d[0], n[1]*base+d[1], n[2]*base+d[2], n[3]*base+d[3]
	}
}

// walkByFours takes four cells down together, so that none waits for its own loads.
func walkByFours(next *[Side / 4]uint32, diagram *decision.Staged, picks [][Side / 4][4]uint8, which uint64) {
	children, root := &diagram.Children[0], diagram.Root
	first := uint(bits.TrailingZeros64(which)) / 4
	for i, which := first, which>>(4*first); which != 0; i, which = i+1, which>>4 {
		a, b, c, d := root, root, root, root
		for stage := range picks {
			pick := &picks[stage][i%(Side/4)]
			a, b = child(children, a, pick[0]), child(children, b, pick[1])
			c, d = child(children, c, pick[2]), child(children, d, pick[3])
		}
		four, active := &next[i%(Side/4)], uint32(spread[which&15])*0xff
		*four = *four&^active | (a|b<<8|c<<16|d<<24)&active
	}
}

func (w *walker) seesCorners() bool { return w.Diagram == nil || len(w.Diagram.Order) == 9 }

// walk writes the next state of each of 64 cells whose bit is set in which. Their neighbours must be readable.
func (w *walker) walk(next, cells *[64]uint8, which uint64, at *offsets) {
	w.lookups += bits.OnesCount64(which)
	if w.Diagram == nil {
		w.matchAll(next, cells, which, at)
		return
	}
	children, root, seesCorners := &w.Diagram.Children[0], w.Diagram.Root, w.seesCorners()
	for ; which != 0; which &= which - 1 {
		i := bits.TrailingZeros64(which) % 64
		cell := &cells[i]
		node := child(children, root, stateAt(cell, at[0]))
		node = child(children, node, stateAt(cell, at[1]))
		node = child(children, node, stateAt(cell, at[2]))
		node = child(children, node, stateAt(cell, at[3]))
		node = child(children, node, stateAt(cell, at[4]))
		if seesCorners {
			node = child(children, node, stateAt(cell, at[5]))
			node = child(children, node, stateAt(cell, at[6]))
			node = child(children, node, stateAt(cell, at[7]))
			node = child(children, node, stateAt(cell, at[8]))
		}
		next[i] = uint8(node)
	}
}

// TakeLookupTime estimates the nanoseconds that have gone into looking up single cells since it was
// last called. That depends on the pattern, so StepTime and LeavesTime leave it out.
func (s *Stepper) TakeLookupTime() float64 {
	if s.walker == nil {
		return 0
	}
	const eachStepDown, eachMatch = 0.5, 20
	lookups := float64(s.walker.lookups)
	s.walker.lookups = 0
	if s.walker.Diagram == nil {
		return eachMatch * lookups
	}
	return eachStepDown * float64(len(s.walker.Diagram.Order)) * lookups
}

func stateAt(cell *uint8, offset int) uint8 {
	return *(*uint8)(unsafe.Add(unsafe.Pointer(cell), offset))
}

// child returns a node's child for a state. It checks no bounds, since that would double the
// cost of a walk. The planes hold only states of the rule, and a diagram has a child for each.
func child(children *uint32, node uint32, state uint8) uint32 {
	return *(*uint32)(unsafe.Add(unsafe.Pointer(children), 4*(uintptr(node)+uintptr(state))))
}

// A memoEntry is a neighbourhood and its next state. The zero entry is
// right too, because empty space stays empty.
type memoEntry struct {
	around [9]uint8
	next   uint8
}

const (
	memoBits = 16
	memoSize = 1 << memoBits
)

// matchAll finds next states under a rule that has no diagram. Asking the rule may be slow, so it keeps the answers.
func (w *walker) matchAll(next, cells *[64]uint8, which uint64, at *offsets) {
	for ; which != 0; which &= which - 1 {
		i := bits.TrailingZeros64(which)
		first := stateAt(&cells[i], at[0])
		var rest uint64 // the other eight cells, which stay in a register
		for _, offset := range at[1:] {
			rest = rest<<8 | uint64(stateAt(&cells[i], offset))
		}
		hash := (rest^rest>>32)*0x9e3779b97f4a7c15 + uint64(first)*0xd6e8feb86659fd93
		entry := &w.memo[hash>>(64-memoBits)]
		if entry.around[0] != first || binary.BigEndian.Uint64(entry.around[1:]) != rest {
			entry.around[0] = first
			binary.BigEndian.PutUint64(entry.around[1:], rest)
			entry.next = w.Next(entry.around[:])
		}
		next[i] = entry.next
	}
}
