package grid_test

import (
	"maps"
	"math/big"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/grid/internal/model"
	"github.com/sdllife/sdllife/pkg/rules"
)

// lightweight flies east.
var lightweight = drawing("O..O.", "....O", "O...O", ".OOOO")

// passingStreams returns two streams of ships that fly towards each other, some lanes apart
// and with uneven gaps. They lie along any of the four axes, and at any place on the lattice.
func passingStreams(random *rand.Rand, ships int, lanes int64) model.Cells {
	ship, slope := glider, int64(1)
	if random.IntN(2) == 0 {
		ship, slope = lightweight, 0
	}
	turned := random.IntN(2) == 0
	left, top := random.Int64N(256), random.Int64N(256)
	cells := model.Cells{}
	for _, sign := range []int64{1, -1} {
		along := int64(0)
		for range ships {
			along -= 10 + random.Int64N(30)
			phase := ship
			for range random.IntN(4) {
				phase = phase.Next(rules.Life(), false)
			}
			for cell := range phase {
				x, y := sign*(along+cell.X), sign*(slope*along+cell.Y)+max(sign, 0)*lanes
				if turned {
					x, y = -y, x
				}
				cells[model.Cell{X: left + x, Y: top + y}] = 1
			}
		}
	}
	return cells
}

func TestStreamLifeFollowsTheModelAsStreamsCollideAndJustMiss(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for lanes := int64(-22); lanes <= 22; lanes++ {
		cells := passingStreams(random, 2, lanes)
		u := newUniverse(t, "Life", grid.Options{Engine: grid.StreamLife}, cells)
		advance(t, u, 256)
		for range 256 {
			cells = cells.Next(rules.Life(), false)
		}
		expect(t, u, cells)
	}
}

// The direct engine stands in for the model, so that the runs can be long.
func TestStreamLifeIsExactAmongObstaclesAndEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := randomOf(t)
		cells := passingStreams(random, 12, random.Int64N(61)-30)
		if random.IntN(3) == 0 {
			maps.Copy(cells, passingStreams(random, 6, random.Int64N(200)))
		}
		options := grid.Options{Engine: grid.StreamLife, MaxMemory: []int64{0, 600 << 10}[random.IntN(2)]}
		u := newUniverse(t, "Life", options, cells)
		want := newUniverse(t, "Life", grid.Options{Engine: grid.Direct}, cells)
		for range 3 {
			n := random.Int64N(8)<<7 + random.Int64N(2)*random.Int64N(128)
			x, y := random.Int64N(400)-72, random.Int64N(400)-72
			addBlock := random.IntN(2) == 0
			for _, each := range []*grid.Universe{u, want} {
				advance(t, each, n)
				if addBlock {
					must(t, each.Fill(grid.NewRect(x, y, 2, 2), 1))
				}
			}
			expect(t, u, cellsOf(t, want))
		}
	})
}

func TestAutoTakesLongStreamsToStreamLife(t *testing.T) {
	cells := passingStreams(rand.New(rand.NewPCG(1, 2)), 3000, 40)
	u := newUniverse(t, "Life", grid.Options{}, cells)
	advance(t, u, 1<<17)
	if u.Engine() != grid.StreamLife {
		t.Errorf("%v ran it", u.Engine())
	}
	must(t, u.Advance(t.Context(), new(big.Int).Lsh(big.NewInt(1), 100)))
	if got := u.Population().Int64(); got < 5*6000 || got > 12*6000 {
		t.Errorf("6,000 ships have %d cells", got)
	}
}
