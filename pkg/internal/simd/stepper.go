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
	s.tile, s.void = NewTile(rule.Planes), NewTile(rule.Planes)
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
	return s.sweep(tiles, phase&1, s.rule.Programs[parity])
}

// Step computes at least the given rows of a tile that is not one of the world's.
func (s *Stepper) Step(t *Tile, phase int, rows uint64, parity int) {
	t.Changed[phase].Rows, s.one[0] = rows, t
	s.Sweep(s.one[:], phase, parity)
}

// sweepGo is Sweep, from the smaller kernels.
func (s *Stepper) sweepGo(tiles []*Tile, phase int, program *logic.Program) (attention uint64) {
	for i, t := range tiles {
		if t.Rim != 0 {
			attention |= 1 << i
			continue
		}
		var change Change
		if from, to := strips(t.Due(phase)); from < to && s.rule.Life {
			change = lifeTile(t, PlaneOffset(0, phase), t.Plane(0, phase^1), from, to)
		} else if from < to {
			change = s.runProgram(t, phase, program, from, to)
		}
		t.Changed[phase^1] = change
		if change.Touches()&t.Dormant != 0 {
			attention |= 1 << i
		}
	}
	return attention
}

func (s *Stepper) runProgram(t *Tile, phase int, program *logic.Program, from, to int) (change Change) {
	for plane := range s.rule.Planes {
		if plane < s.rule.Seen {
			gather(t, PlaneOffset(plane, phase), s.registers[logic.Input(logic.Neighbourhood(plane)[logic.NW]):], from, to)
		} else {
			copy(s.register(logic.Input(logic.Own(plane)))[:], t.Plane(plane, phase)[from:to])
		}
	}
	compute(program, s.registers, to-from)
	for plane, output := range program.Outputs {
		change.Add(commitGo(t.Plane(plane, phase^1), s.register(output), ^uint64(0), from, to))
	}
	return change
}

// Replace overwrites a plane with the chosen columns of another, and returns
// what that changed.
func Replace(plane, with *Plane, columns uint64) Change { return replace(plane, with, columns) }

// LeafSide is the width and height of a leaf, in cells.
const LeafSide = 16

// A Leaf is one plane of a quadtree's smallest square. Bit x of word y is the cell (x, y).
type Leaf [LeafSide]uint16

// StepLeaves runs the square that four leaves make for 1 to 8 generations, and
// writes its middle to out. Each argument has one Leaf for each plane.
func (s *Stepper) StepLeaves(out, nw, ne, sw, se []Leaf, generations int) {
	if s.rule.Life {
		lifeLeaves(&out[0], &nw[0], &ne[0], &sw[0], &se[0], generations)
		return
	}
	for p := range out {
		joinLeaves((*[32]uint64)(s.tile.Plane(p, 0)[:]), &nw[p], &ne[p], &sw[p], &se[p])
	}
	for i := range generations {
		// Only rows that can still reach the middle matter, and Step adds one each side.
		margin := 9 - (generations - 1 - i)
		s.Step(s.tile, i&1, 1<<(32-margin)-1<<margin, 0)
	}
	for p := range out {
		for y := range out[p] {
			out[p][y] = uint16(s.tile.Plane(p, generations&1)[8+y] >> 8)
		}
	}
}

func joinLeaves(rows *[32]uint64, nw, ne, sw, se *Leaf) {
	for y := range LeafSide {
		rows[y] = uint64(nw[y]) | uint64(ne[y])<<LeafSide
		rows[LeafSide+y] = uint64(sw[y]) | uint64(se[y])<<LeafSide
	}
}
