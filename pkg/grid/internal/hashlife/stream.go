package hashlife

import (
	"context"
	"fmt"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/arena"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/rules"
)

// StreamLife is HashLife for patterns that keep their data in streams of spaceships, as
// self-constructing ones do. The idea is Adam P. Goucher's.
//
// Where two streams pass each other, HashLife meets every piece of one beside every piece
// of the other, and nothing repeats. So the cells are kept in two layers, whose union is the
// pattern: one has the ships that fly backward, and the other has all the rest. The recursion
// is HashLife's, on pairs of nodes. If each node of a pair only moves (motion.go), and their
// lanes are apart (lanes.go), the result is just the nodes moved, and the recursion ends there.
//
// Otherwise it goes down to the leaves, where the layers are merged, stepped and sorted again.
// The result is thus exact whichever layer a cell is in. Sorting well only makes it fast.

// StreamKind describes StreamLife.
var StreamKind = &engine.Kind{
	Name:  "streamlife",
	Leaps: true,
	Check: checkStream,
	Suits: hasPassingStreams,
	New: func(c engine.Config, account *memory.Account) engine.Engine {
		e := &streamEngine{Tree: newTree(newStore(c.Transition, account))}
		e.onCollect = e.forgetNodes
		e.forgetNodes()
		return e
	},
}

func checkStream(c engine.Config) error {
	if !c.Transition.Life || c.Rule.Board().Topology != rules.Infinite {
		const refusal = "the streamlife engine runs only B3/S23 with no edges, and not %v: use the auto engine"
		return fmt.Errorf(refusal, c.Rule)
	}
	return nil
}

// layers is one square of the pattern, as two nodes of the same level.
type layers struct{ forward, backward ID }

// A streamEngine runs StreamLife. Between calls of Advance its layers are merged, and it is a plain Tree.
type streamEngine struct {
	*Tree
	// layered says that the root's first two quarters are the layers, and of the tree's own
	// level. The collector keeps them like that without knowing of them.
	layered bool

	// merged remembers which layers the root was last made from, so that it need not be sorted again.
	merged struct {
		root  ID
		level int
		from  layers
	}

	layersExponent            int         // of the step that shortResults and the cache are for
	fullResults, shortResults layersTable // by whether isFull holds for the square's level
	cache                     [1 << layersCacheBits]cachedLayers

	layersFrames []*layersFrame // by depth

	flights []flight // the first is never used
	spans   []span
}

// forgetNodes drops all that refers to nodes by their IDs, which a collection changes.
func (e *streamEngine) forgetNodes() {
	e.merged.root = 0
	e.emptyTable(&e.fullResults)
	e.emptyTable(&e.shortResults)
	clear(e.cache[:])
	e.flights = make([]flight, 1)
	e.spans = nil
	e.layersFrames = nil
	e.extraBytes = e.fullResults.memory() + e.shortResults.memory()
}

// Release gives the memory back at once. The engine must not be used again.
func (e *streamEngine) Release() {
	e.Tree.Release()
	arena.Release(e.fullResults.slots)
	arena.Release(e.shortResults.slots)
}

const (
	// The first step is 2^firstStreamExponent generations. Moving a stream a long way is cheaper than a short way.
	firstStreamExponent = 12
	// Steps shorter than 2^leastStreamExponent gain nothing from layers.
	leastStreamExponent = 6
)

// Advance takes steps on the layers, and merges them when it stops.
func (e *streamEngine) Advance(ctx context.Context, run *engine.Run) error {
	if e.pace == newPace() {
		e.pace.longest = firstStreamExponent
	}
	err := e.advance(ctx, run, e.step)
	run.Work += e.mergeLayers()
	return err
}

func (e *streamEngine) step(exponent int) {
	if exponent < leastStreamExponent {
		e.work += e.mergeLayers()
		e.Tree.step(exponent)
		return
	}
	if !e.layered {
		e.sortIntoLayers()
	}
	q := e.split(e.root)
	both, level := e.withRoomToGrow(layers{q[0], q[1]}, e.level, exponent)
	e.setLayers(e.resultAfter(both, level, exponent), level-1)
}

// withRoomToGrow returns the layers with just enough empty border for a step of 2^exponent generations.
func (e *streamEngine) withRoomToGrow(both layers, level, exponent int) (layers, int) {
	for ; level > tileLevel+1 && e.hasBorder(both.forward) && e.hasBorder(both.backward); level-- {
		both = e.middles(both, level)
	}
	wanted := max(level+2, exponent+3)
	if wanted > MaxLevel {
		panic(abandon{ErrTooDeep})
	}
	for ; level < wanted; level++ {
		both = layers{e.padded(both.forward), e.padded(both.backward)}
	}
	return both, level
}

func (e *streamEngine) setLayers(both layers, level int) {
	e.root = e.join(quarters{both.forward, both.backward})
	e.level = level
	e.layered = true
}

func (e *streamEngine) sortIntoLayers() {
	e.shrink()
	if e.root == e.merged.root {
		e.setLayers(e.merged.from, e.merged.level)
		return
	}
	e.setLayers(e.resultAfter(layers{forward: e.padded(e.root)}, e.level+1, onlySort), e.level)
}

// mergeLayers makes the tree a plain one again, and returns the work that took. It cannot fail,
// so it may pass the limit on memory by a copy of the pattern.
func (e *streamEngine) mergeLayers() engine.Work {
	if !e.layered {
		return 0
	}
	nodes := len(e.nodes)
	q := e.split(e.root)
	e.merged.from = layers{q[0], q[1]}
	e.merged.level = e.level
	e.unlimited = true
	e.root = e.merge(q[0], 0, q[1])
	e.shrink()
	e.unlimited = false
	e.memoBytes = 0
	e.merged.root = e.root
	e.layered = false
	return resultWork * float64(len(e.nodes)-nodes)
}
