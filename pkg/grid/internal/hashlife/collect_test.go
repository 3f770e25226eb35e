package hashlife

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/compile/decision"
	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// sameCells reports whether two trees of one level hold the same cells, which in one store are the same node.
func sameCells(a, b *Tree) bool {
	copyLeaf := func(out, in []simd.Leaf) { copy(out, in) }
	return a.rebuild(a.root, b.store, [4]int{0, 1, 2, 3}, copyLeaf) == b.root
}

// Package blocks caches leaves by their IDs, and a collection gives those IDs to other leaves.
func TestCollectingBetweenStepsOfATableChangesNothing(t *testing.T) {
	sumOfSides := logic.FromDiagram(decision.Function[uint8]{
		States: 3,
		Aspect: func(_ uint8, _ int, neighbour uint8) uint8 { return neighbour },
		Decide: func(_ uint8, sides [4]uint8) uint8 { return (sides[0] + sides[1] + sides[2] + sides[3]) % 3 },
	}.Compile())
	run := func(afterStep func(*Tree)) *Tree {
		tree := newTree(newStore(&sumOfSides, memory.NewAccount(1<<40, nil)))
		random := rand.New(rand.NewPCG(1, 2))
		for y := range int64(32) {
			if err := tree.Set(0, y, random.Uint64(), 1); err != nil {
				t.Fatal(err)
			}
		}
		for range 4 {
			step := engine.Run{Limit: math.Inf(1)}
			step.Left.SetInt64(8)
			if err := tree.Advance(t.Context(), &step); err != nil {
				t.Fatal(err)
			}
			afterStep(tree)
		}
		return tree
	}
	if !sameCells(run((*Tree).collect), run(func(*Tree) {})) {
		t.Error("the cells differ")
	}
}
