package hashlife

import (
	"cmp"
	"math/bits"
	"slices"
	"unsafe"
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
	a, b := e.lanesOf(both.forward, level, d), e.lanesOf(both.backward, level, d)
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

// lanesOf returns, in order, spans that hold all the cells of a square. They count from its top-left cell.
func (e *streamEngine) lanesOf(id ID, level int, d direction) []span {
	if id == 0 {
		return nil
	}
	if spans, known := e.knownLanes(id, d); known {
		return spans
	}
	var room [32]span
	found := room[:0]
	if level == leafLevel {
		for y, row := range &e.leaf(id)[0] {
			if row != 0 {
				left, right := d.laneOf(int64(bits.TrailingZeros16(row)), int64(y)), d.laneOf(int64(bits.Len16(row)-1), int64(y))
				found = append(found, span{left, right})
			}
		}
	} else {
		for i, quarter := range e.split(id) {
			offset := d.laneOf(int64(i%2)<<(level-1), int64(i/2)<<(level-1))
			for _, s := range e.lanesOf(quarter, level-1, d) {
				found = append(found, span{s.first + offset, s.last + offset})
			}
		}
	}
	return e.rememberLanes(id, d, joinSpans(found))
}

// Lanes are remembered in a layersTable, which takes any two numbers to two others. Here
// it takes a square and a direction to the start and end of their part of e.spans.

func (e *streamEngine) knownLanes(id ID, d direction) (spans []span, known bool) {
	entry := e.lanes.slotOf(layers{id, ID(d)})
	start, end := entry.result.forward, entry.result.backward
	return e.spans[start:end], start < end
}

func (e *streamEngine) rememberLanes(id ID, d direction, spans []span) []span {
	start := len(e.spans)
	e.spans = append(e.spans, spans...)
	e.extraBytes += int64(len(spans)) * 2 * int64(unsafe.Sizeof(span{})) // with room to grow
	e.addResult(&e.lanes, layers{id, ID(d)}, layers{ID(start), ID(len(e.spans))})
	e.addWork(resultWork)
	return e.spans[start:]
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
