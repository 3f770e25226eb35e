package simd

import "github.com/sdllife/sdllife/pkg/internal/logic"

// A Stepper runs a compiled rule on tiles and leaves. It owns scratch memory, so
// each goroutine needs its own.
type Stepper struct {
	rule       *logic.Transition
	registers  []uint64
	one        [1]*Tile
	tile, void *Tile // where leaves are stepped under a rule other than Life
}

// NewStepper returns a Stepper for a rule.
func NewStepper(rule *logic.Transition) *Stepper {
	s := &Stepper{rule: rule}
	if rule.Life {
		return s
	}
	s.registers = aligned(make([]uint64, max(rule.Programs[0].Rows, rule.Programs[1].Rows)+cacheLine/8))
	for y := range s.register(logic.Input(logic.One)) {
		s.register(logic.Input(logic.One))[y] = ^uint64(0)
	}
	s.tile = NewTile(rule.Planes)
	s.void = NewTile(rule.Planes)
	for direction := range s.tile.Around {
		s.tile.Around[direction] = s.void
	}
	return s
}

func (s *Stepper) register(r logic.Register) *Plane { return (*Plane)(s.registers[r:]) }

// MostTiles is how many tiles one Sweep takes.
const MostTiles = 64

// Sweep computes the due rows of each tile's other phase from this one, and
// notes how they differ from what they replace. Parity is that of the
// generation. It returns a bit for each tile that needs attention: a rim tile,
// which it leaves alone, or one whose change touches a dormant neighbour.
func (s *Stepper) Sweep(tiles []*Tile, phase, parity int) (attention uint64) {
	if len(tiles) == 0 {
		return 0
	}
	return kernels.sweep(s, tiles, phase&1, s.rule.Programs[parity])
}

// Step computes at least the given rows of a tile, such as a scratch copy, whose
// record of changes is not to be trusted.
func (s *Stepper) Step(t *Tile, phase int, rows uint64, parity int) {
	t.Changed[phase].Rows = rows
	s.one[0] = t
	s.Sweep(s.one[:], phase, parity)
}

// Replace overwrites a plane with the chosen columns of another, and returns
// what that changed.
func Replace(plane, with *Plane, columns uint64) Change { return kernels.replace(plane, with, columns) }
