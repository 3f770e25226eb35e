package hashlife

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// A lane is a line along which ships fly: the cells with one value of x − y, x + y, y or x.

// laneOf returns the lane of a cell, for ships that fly in a direction or its opposite.
func (d direction) laneOf(x, y int64) int64 { return [4]int64{x - y, x + y, y, x}[d%4] }

// clearance is how many lanes apart two moving layers must be. Within a period of Life a
// layer spreads by at most 3 lanes, and two cells with a neighbour in common are at most 4 apart.
const clearance = 3 + 4 + 3 + 1

// A span is the lanes from first to last.
type span struct{ first, last int64 }

// lanesAreApart reports whether the layers can fly past each other without meeting.
func (e *streamEngine) lanesAreApart(both layers, level int, d direction) bool {
	const highest = 60 // above this a lane may not fit an int64
	if level > highest {
		return false
	}
	a, b := e.lanesOf(both.forward, level, d), e.lanesOf(both.backward, level, d.opposite())
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0].last+clearance <= b[0].first:
			a = a[1:]
		case b[0].last+clearance <= a[0].first:
			b = b[1:]
		default:
			return false
		}
	}
	return true
}

// lanesOf returns, in order, spans that hold all the cells of a moving node. Lane 0 is that of its top-left cell.
func (e *streamEngine) lanesOf(id ID, level int, d direction) []span {
	if id == 0 {
		return nil
	}
	if !e.flightOf(id, d).hasLanes {
		e.findLanes(id, level, d)
	}
	f := e.flightOf(id, d)
	if f.first == f.last {
		return f.extent[:]
	}
	return e.spans[f.first:f.last]
}

func (e *streamEngine) findLanes(id ID, level int, d direction) {
	var room [32]span
	found := room[:0]
	for i, quarter := range e.split(id) {
		offset := d.laneOf(int64(i%2)<<(level-1), int64(i/2)<<(level-1))
		if level > leafLevel+1 {
			for _, s := range e.lanesOf(quarter, level-1, d) {
				found = append(found, span{s.first + offset, s.last + offset})
			}
		} else if quarter != 0 {
			s := lanesOfLeaf(&e.leaf(quarter)[0], d)
			found = append(found, span{s.first + offset, s.last + offset})
		}
	}
	found = joinSpans(found)
	f := e.flightOf(id, d)
	f.hasLanes = true
	f.extent[0] = found[0]
	if len(found) > 1 {
		f.first = uint32(len(e.spans))
		e.spans = append(e.spans, found...)
		f.last = uint32(len(e.spans))
		e.extraBytes += int64(len(found)) * 2 * int64(unsafe.Sizeof(span{})) // with room to grow
	}
	e.addWork(motionWork)
}

// lanesOfLeaf returns the span that holds all the cells of a leaf, which must not be empty.
func lanesOfLeaf(leaf *simd.Leaf, d direction) span {
	s := span{math.MaxInt64, math.MinInt64}
	for y, row := range leaf {
		if row != 0 {
			s.first = min(s.first, d.laneOf(int64(bits.TrailingZeros16(row)), int64(y)))
			s.last = max(s.last, d.laneOf(int64(bits.Len16(row)-1), int64(y)))
		}
	}
	return s
}

// joinSpans sorts spans in place, and joins those that have no room for a ship between them.
// If too many are left, it joins them all.
func joinSpans(spans []span) []span {
	const most = 256
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.first, b.first) })
	joined := spans[:1]
	for _, s := range spans[1:] {
		if last := &joined[len(joined)-1]; s.first < last.last+2*clearance {
			last.last = max(last.last, s.last)
		} else {
			joined = append(joined, s)
		}
	}
	if len(joined) > most {
		return []span{{joined[0].first, joined[len(joined)-1].last}}
	}
	return joined
}
