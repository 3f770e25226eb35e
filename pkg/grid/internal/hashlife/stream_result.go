package hashlife

import (
	"slices"
	"unsafe"

	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// onlySort is the exponent of a step that takes no generations, and only sorts the ships.
const onlySort = -1

// layersWork is the cost of one result.
const layersWork = 650

// isFull reports whether the step is as long as a square of some level allows.
func (e *streamEngine) isFull(level int) bool { return e.layersExponent >= level-2 }

func (e *streamEngine) tableFor(level int) *layersTable {
	if e.isFull(level) {
		return &e.fullResults
	}
	return &e.shortResults
}

// layersBatch is how many layered nodes are looked up at once.
const layersBatch = mostKeys / 16

// A layersFrame is what one level of the recursion keeps.
type layersFrame struct {
	pending [layersBatch]layers
	squares [5 * layersBatch]layersKey
	halves  [9 * layersBatch]layers

	wanted [9 * layersBatch]layers
	misses [5 * layersBatch]miss

	// These serve the search for motions.
	flying, unmoved [layersBatch]ID
	inMotion        [5 * layersBatch]ID
}

func (e *streamEngine) frame(level int) *layersFrame { return frameAt(e.store, &e.layersFrames, level) }

// resultAfter returns the middle of a square after 2^exponent generations.
func (e *streamEngine) resultAfter(both layers, level, exponent int) layers {
	if exponent != e.layersExponent {
		e.layersExponent = exponent
		e.emptyTable(&e.shortResults)
		clear(e.cache[:])
	}
	e.rootLevel = level
	e.ensureResults([]layers{both}, level)
	return e.tableFor(level).slotOf(both).result
}

// ensureResults computes the results that some squares of one level lack. A result
// is the square's middle after the step, or after as much of it as the level allows.
func (e *streamEngine) ensureResults(squares []layers, level int) {
	table := e.tableFor(level)
	pending := e.frame(level).pending[:0]
	for _, both := range squares {
		if table.slotOf(both).square == both || slices.Contains(pending, both) {
			continue
		}
		pending = append(pending, both)
		if len(pending) == layersBatch {
			e.computeResults(pending, level)
			pending = pending[:0]
		}
	}
	if len(pending) > 0 {
		e.computeResults(pending, level)
	}
}

// computeResults computes the results of a batch of squares, and remembers them.
func (e *streamEngine) computeResults(squares []layers, level int) {
	quarterIDs := e.quarterIDs[:0]
	for _, both := range squares {
		quarterIDs = append(quarterIDs, e.nodes[both.forward].quarters[:]...)
		quarterIDs = append(quarterIDs, e.nodes[both.backward].quarters[:]...)
	}
	e.fetchSquares(quarterIDs, level-1)

	work := layersWork * float64(len(squares))
	if e.isFull(level) {
		squares = e.flyAll(squares, level)
	}
	results := e.frame(level).halves[:len(squares)]
	switch {
	case len(squares) == 0:
	case level == leafLevel+1:
		e.resultsOfLeaves(results, squares)
	default:
		e.resultsOfNodes(squares, level)
	}
	for i, result := range results {
		e.addResult(e.tableFor(level), squares[i], result)
	}
	e.addWork(work)
}

// resultsOfNodes steps a batch of layered nodes, as store.stepNodes does plain ones. It puts
// the results at the start of the frame's halves.
func (e *streamEngine) resultsOfNodes(nodes []layers, level int) {
	f := e.frame(level)
	n := len(nodes)
	corners, between := f.halves[:4*n], f.halves[4*n:9*n]
	var forward, backward [5]key
	for i, both := range nodes {
		a, b := &e.nodes[both.forward], &e.nodes[both.backward]
		e.squaresBetween(&forward, a.key())
		e.squaresBetween(&backward, b.key())
		for j := range 4 {
			corners[4*i+j] = layers{a.quarters[j], b.quarters[j]}
		}
		for j := range forward {
			f.squares[5*i+j] = layersKey{forward[j], backward[j]}
		}
	}
	if e.isFull(level) {
		e.resultsOfKeys(f.halves[:9*n], len(corners), f.squares[:5*n], level-1)
	} else { // a short step spends no time in its first half
		e.middlesOfLayers(between, f.squares[:5*n], level-1)
		for i, both := range corners {
			f.squares[i] = layersKey{e.nodes[both.forward].key(), e.nodes[both.backward].key()}
		}
		e.middlesOfLayers(corners, f.squares[:4*n], level-1)
	}

	for i := range n {
		const north, west, centre, east, south = 0, 1, 2, 3, 4
		c, m := (*[4]layers)(corners[4*i:]), (*[5]layers)(between[5*i:])
		squares := (*[4]layersKey)(f.squares[4*i:])
		squares[0].join(c[0], m[north], m[west], m[centre])
		squares[1].join(m[north], c[1], m[centre], m[east])
		squares[2].join(m[west], m[centre], c[2], m[south])
		squares[3].join(m[centre], m[east], m[south], c[3])
	}
	e.resultsOfKeys(corners, 0, f.squares[:4*n], level-1)
	for i := range n {
		q := (*[4]layers)(corners[4*i:])
		f.squares[i].join(q[0], q[1], q[2], q[3])
	}
	e.joinLayers(f.halves[:n], f.squares[:n], 0)
}

func (k *layersKey) join(nw, ne, sw, se layers) {
	k.forward = key{pair(nw.forward, ne.forward), pair(sw.forward, se.forward)}
	k.backward = key{pair(nw.backward, ne.backward), pair(sw.backward, se.backward)}
}

// resultsOfKeys replaces the first nodes of a list by their results, and fills the
// rest with the results of some squares, whose keys it overwrites.
func (e *streamEngine) resultsOfKeys(list []layers, nodes int, squares []layersKey, level int) {
	f := e.frame(level)
	table := e.tableFor(level)
	e.fetchEntries(table, list[:nodes])
	out := list[nodes:]
	missed := e.takeCachedLayers(out, squares, f)
	wanted := f.wanted[:nodes+missed]
	copy(wanted, list[:nodes])
	e.joinLayers(wanted[nodes:], squares[:missed], level)
	e.fetchEntries(table, wanted[nodes:])
	e.ensureResults(wanted, level)
	for i, both := range wanted[:nodes] {
		list[i] = table.slotOf(both).result
	}
	for i, both := range wanted[nodes:] {
		result := table.slotOf(both).result
		out[f.misses[i].place] = result
		e.cache[f.misses[i].line] = cachedLayers{squares[i], result}
	}
}

func (e *streamEngine) fetchEntries(table *layersTable, squares []layers) {
	homes := e.hashes[:len(squares)]
	for i, both := range squares {
		homes[i] = uint32(table.home(both))
	}
	simd.Prefetch(table.slots, 1, homes)
}

// middlesOfLayers gives the middles of some squares.
func (s *store) middlesOfLayers(out []layers, squares []layersKey, level int) {
	for i := range squares {
		s.keys[2*i], s.keys[2*i+1] = squares[i].forward, squares[i].backward
	}
	s.middlesOfKeys(idsOf(out), level)
}

func idsOf(list []layers) []ID {
	return unsafe.Slice((*ID)(unsafe.Pointer(unsafe.SliceData(list))), 2*len(list))
}

// joinLayers finds or makes the nodes of both layers of some squares.
func (s *store) joinLayers(out []layers, squares []layersKey, level int) {
	for i := range squares {
		s.keys[2*i], s.keys[2*i+1] = squares[i].forward, squares[i].backward
	}
	s.joinAll(idsOf(out), level)
}

func (s *store) middles(both layers, level int) layers {
	return layers{s.middle(s.split(both.forward), level), s.middle(s.split(both.backward), level)}
}
