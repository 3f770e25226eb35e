package simd

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/logic"
)

// Rules reach only the fronts that suit them, so this runs each by itself, at
// every number of rows.
func TestEveryFrontGivesTheSameCellsInEachKernel(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 7))
	tile, around := NewTile(1), NewTile(1)
	for d := range tile.Around {
		tile.Around[d] = around
	}
	for y := range Side {
		tile.Plane(0, 0)[y], around.Plane(0, 0)[y] = random.Uint64(), random.Uint64()
	}
	for _, front := range logic.Fronts() {
		for feature := range front.Build(new(logic.Circuit)) {
			var c logic.Circuit
			output := c.Mux(logic.Own(0), logic.FeatureAt(feature), c.AndNot(logic.FeatureAt(0), logic.FeatureAt(feature)))
			program := c.Assemble(front, []logic.Signal{output})
			stepper := NewStepper(&logic.Transition{Encoding: logic.NewEncoding([]uint16{0, 1}), Seen: 1, Programs: [2]*logic.Program{program, program}})
			rows := uint64(1)<<random.IntN(Side) | 1<<random.IntN(Side)
			results := map[Plane]Change{}
			EachKernel(func(kernel string) {
				*tile.Plane(0, 1) = Plane{}
				stepper.Step(tile, 0, rows, 0)
				if change, seen := results[*tile.Plane(0, 1)]; len(results) > 0 && (!seen || change != tile.Changed[1]) {
					t.Errorf("%s differs on feature %d of front %d, in rows %x", kernel, feature, front, rows)
				}
				results[*tile.Plane(0, 1)] = tile.Changed[1]
			})
		}
	}
	runtime.KeepAlive(around) // links between tiles do not keep them alive
}
