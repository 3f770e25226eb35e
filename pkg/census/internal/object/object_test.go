package object

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Cells in state 0 link others, so the model follows every pair of cells and then leaves those out.
func TestClustersAgreeWithComparingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var clusterer Clusterer
	for range 300 {
		reach := 1 + random.Int64N(4)
		var cells []Cell
		for i := range int64(30 * 30) {
			if random.Int64N(6*reach*reach) == 0 {
				cells = append(cells, Cell{Point{i%30 - 9, i/30 - 9}, uint8(random.IntN(3))})
			}
		}
		var got [][]Cell
		for cluster := range clusterer.Clusters(cells, int(reach)) {
			got = append(got, slices.Clone(cluster))
		}
		if want := clustersByEveryPair(cells, reach); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("within %d, got %v, want %v", reach, got, want)
		}
	}
}

func clustersByEveryPair(cells []Cell, reach int64) (clusters [][]Cell) {
	var sets forest
	sets.reset(len(cells))
	for i, a := range cells {
		for j, b := range cells {
			if max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= reach {
				sets.join(int32(i), int32(j))
			}
		}
	}
	var roots []int32
	for i, cell := range cells {
		if cell.State == 0 {
			continue
		}
		root := sets.root(int32(i))
		if !slices.Contains(roots, root) {
			roots = append(roots, root)
			clusters = append(clusters, nil)
		}
		own := slices.Index(roots, root)
		clusters[own] = append(clusters[own], cell)
	}
	return clusters
}

// The third island is near a dead cell that the first would give birth to, but the second prevents that without it.
func TestAnIslandThatIsNotNeededIsSplitOff(t *testing.T) {
	births := []birth{{seen: 0b111, present: 0b001}, {seen: 0b011, present: 0b010}}
	parts := finestCover(0b111, stableSets(0b111, births), map[islandSet][]islandSet{})
	if !slices.Equal(parts, []islandSet{0b011, 0b100}) {
		t.Errorf("got %03b", parts)
	}
}
