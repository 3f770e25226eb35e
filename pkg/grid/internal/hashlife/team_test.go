package hashlife

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/family"
	"github.com/sdllife/sdllife/pkg/internal/memory"
	"github.com/sdllife/sdllife/pkg/rules"
)

// soups returns a tree with some soups far apart, in pairs that are alike, so that threads meet the same nodes.
func soups(t *testing.T, threads int) *Tree {
	life := new(family.Of(rules.Life()).Compile())
	tree := newTree(newStore(life, memory.NewAccount(1<<40, nil)))
	tree.threads = threads
	for i := range int64(24) {
		random := rand.New(rand.NewPCG(uint64(i/2), 0))
		for y := range int64(64) {
			if err := tree.Set(i*1024, i%3*2048+y, random.Uint64(), 1); err != nil {
				t.Fatal(err)
			}
		}
	}
	return tree
}

func TestThreadsShareAStepAndFindTheSameNode(t *testing.T) {
	alone, shared := soups(t, 1), soups(t, 4)
	helped := func() bool { return len(shared.helpers) > 0 && len(shared.helpers[0].frames) > 0 }
	for round := 0; round < 2 || !helped(); round++ {
		if round == 30 {
			t.Fatal("no helper ever had a job")
		}
		for _, tree := range []*Tree{alone, shared} {
			tree.aloneBelow = 0
			tree.pace.trend = engine.Trend{Rate: leastTeamWork, Step: 1, Gain: 1} // as if the last step had been costly
			tree.pace.longest = 7
			run := engine.Run{Limit: math.Inf(1)}
			run.Left.SetInt64(1 << 7)
			if err := tree.Advance(t.Context(), &run); err != nil {
				t.Fatal(err)
			}
		}
		if !sameCells(alone, shared) {
			t.Fatalf("the cells differ in round %d", round)
		}
	}
}
