package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sdllife/sdllife/pkg/grid"
)

// The machine is a random tangle of arrows, confluent cells and crossings. Its rim of confluent cells keeps it from
// building, since what a train of pulses builds does not depend on how the machine lies.
func TestATurnedVonNeumannMachineRunsAsTheTurnedRun(t *testing.T) {
	const side, generations = 40, 12
	const firstOrdinaryArrow, confluent = 9, 25
	for _, rule := range []string{"JvN29", "Nobili32", "Hutton32"} {
		random := rand.New(rand.NewPCG(1, 2))
		machine := newUniverse(t, rule, grid.Options{}, nil)
		must(t, machine.Fill(grid.NewRect(-1, -1, side+2, side+2), confluent))
		for i := range int64(side * side) {
			state := firstOrdinaryArrow + random.IntN(8)
			if random.IntN(4) == 0 {
				state = confluent + random.IntN(machine.Rule().States()-confluent)
			}
			must(t, machine.Set(i%side, i/side, uint8(state)))
		}
		for turn := grid.Rotate90; turn <= grid.SwapFlip; turn++ {
			turnedFirst, err := machine.Clone()
			must(t, err)
			runFirst, err := machine.Clone()
			must(t, err)
			must(t, turnedFirst.Turn(turn))
			for range generations {
				advance(t, turnedFirst, 1)
				advance(t, runFirst, 1)
				turnedRun, err := runFirst.Clone()
				must(t, err)
				must(t, turnedRun.Turn(turn))
				expect(t, turnedFirst, cellsOf(t, turnedRun))
			}
		}
	}
}

func TestEveryKindOfArrowTurns(t *testing.T) {
	for east := uint8(9); east < 25; east += 4 {
		u := newUniverse(t, "JvN29", grid.Options{}, nil)
		must(t, u.Set(0, 0, east))
		must(t, u.Turn(grid.Rotate90))
		if south := east + 3; u.At(-1, 0) != south {
			t.Errorf("state %d turns into %d, want %d", east, u.At(-1, 0), south)
		}
	}
}
