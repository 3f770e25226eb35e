package simd

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/sdllife/sdllife/pkg/internal/compile/logic"
)

// transitionOf returns a rule that runs one program in every generation, and whose neighbours read one plane.
func transitionOf(program *logic.Program) *logic.Transition {
	encoding := logic.PlainEncoding(1 << len(program.Outputs))
	return &logic.Transition{Encoding: encoding, Seen: 1, Programs: [2]*logic.Program{program, program}}
}

// Rules reach only the fronts that suit them, so this runs each by itself, over
// ranges of rows that start and end anywhere.
func TestEveryFrontGivesTheSameCellsInEachKernel(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 7))
	tile := NewTile(1)
	around := NewTile(1)
	for d := range tile.Around {
		tile.Around[d] = around
	}
	for y := range Side {
		tile.Plane(0, 0)[y] = random.Uint64()
		around.Plane(0, 0)[y] = random.Uint64()
	}
	for _, front := range logic.Fronts() {
		for feature := range front.Build(new(logic.Circuit)) {
			var c logic.Circuit
			tested := logic.FeatureAt(feature)
			output := c.Mux(logic.Own(0), tested, c.AndNot(logic.FeatureAt(0), tested))
			program := c.Assemble(front, []logic.Signal{output})
			stepper := NewStepper(transitionOf(program))
			rows := uint64(1)<<random.IntN(Side) | 1<<random.IntN(Side)

			tile.Changed[0].Rows = ^uint64(0)
			portable().sweep(stepper, []*Tile{tile}, 0, program)
			whole := *tile.Plane(0, 1)
			EachKernel(func(kernel string) {
				*tile.Plane(0, 1) = Plane{}
				stepper.Step(tile, 0, rows, 0)

				var want Plane
				from, to := tileKernels{stripRows: kernels.stripRows}.strips(tile.Due(0))
				change := commitGo(&want, (*Plane)(append(whole[from:], whole[:from]...)), ^uint64(0), from, to)
				if *tile.Plane(0, 1) != want || tile.Changed[1] != change {
					t.Errorf("%s differs on feature %d of front %d, in rows %x", kernel, feature, front, rows)
				}
			})
		}
	}
	runtime.KeepAlive(around) // links between tiles do not keep them alive
}

func TestAKernelSetCanBeChosenByName(t *testing.T) {
	var widest string
	EachKernel(func(name string) {
		widest = name
		if got := choose(name).name; got != name {
			t.Errorf("asking for %s gives %s", name, got)
		}
	})
	if got := choose("").name; got != widest {
		t.Errorf("the default is %s, not %s", got, widest)
	}
}
