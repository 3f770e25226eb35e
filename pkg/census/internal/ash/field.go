package ash

import (
	"context"
	"errors"
	"image"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

const (
	side     = simd.Side
	sideBits = 6

	// origin is where in its tile the cell (0, 0) is. A small pattern around it needs no other.
	origin = side / 2

	// A tile has a plane for its cells, and one that a watch uses.
	planesEach = 2
	slabTiles  = 32

	// SampleEvery is the generations between samples of the population. Most periods divide it.
	SampleEvery = 12
)

// ErrTooLarge reports a pattern that has spread over more tiles than its field may have.
var ErrTooLarge = errors.New("the pattern has grown too large")

// A Field is the plane, in the same tiles as the direct engine's, which skip whatever has a period of 1 or 2.
// Unlike that engine it is made for many small patterns in turn: emptying it keeps its memory.
//
// After an error it stands still, until it is loaded again.
type Field struct {
	stepper   *simd.Stepper
	budget    *grid.Budget
	mostTiles int

	ctx        context.Context
	err        error
	generation int64
	work       int64   // tiles times generations
	samples    []int64 // the population at each multiple of SampleEvery, from 0
	watching   bool    // so no tile may be removed

	places     places
	tiles      []*simd.Tile    // by Tile.Index
	counts     []simd.Counts   // of each tile at the last sample, by Tile.Index
	population int64           // their sum
	extent     image.Rectangle // in tiles: holds all that there have been
	edited     []*simd.Tile    // since the last step
	awake      []*simd.Tile
	reaching   []*simd.Tile // those whose last change may reach a tile that is not awake
	missing    *simd.Tile   // an empty one that stands in for any that does not exist

	slabs []simd.Slab
	free  []*simd.Tile
}

// NewField returns a field that may have so many tiles. It must be released.
func NewField(rule *Rule, budget *grid.Budget, mostTiles int) *Field {
	return &Field{
		stepper:   simd.NewStepper(&rule.transition),
		budget:    budget,
		mostTiles: mostTiles,
		places:    places{far: map[object.Point]*simd.Tile{}},
		missing:   simd.NewTile(planesEach),
	}
}

// Release gives the field's memory back to the budget.
func (f *Field) Release() {
	f.budget.Release(int64(len(f.slabs)) * slabBytes())
	f.slabs = nil
}

// Load replaces the pattern by some cells, at generation 0.
func (f *Field) Load(ctx context.Context, cells []object.Cell) {
	f.free = append(f.free, f.tiles...)
	for _, t := range f.tiles {
		f.places.set(placeOf(t), nil)
	}
	f.tiles = f.tiles[:0]
	f.counts = f.counts[:0]
	f.awake = f.awake[:0]
	f.reaching = f.reaching[:0]
	f.edited = f.edited[:0]
	f.extent = image.Rectangle{}
	f.ctx, f.err = ctx, nil
	f.generation, f.work, f.population = 0, 0, 0
	f.samples = append(f.samples[:0], int64(len(cells)))
	f.toggle(cells, object.Point{})
}

// toggle inverts some cells, moved by an offset. The generation must be even.
func (f *Field) toggle(cells []object.Cell, offset object.Point) {
	var t *simd.Tile
	for _, c := range cells {
		x, y := c.X+offset.X+origin, c.Y+offset.Y+origin
		if place := (object.Point{X: x >> sideBits, Y: y >> sideBits}); t == nil || place != placeOf(t) {
			t = f.wakeAt(f.find(place), place)
		}
		if f.err != nil {
			return
		}
		t.Plane(0, 0)[y&(side-1)] ^= 1 << (x & (side - 1))
		t.Changed[0].Add(simd.Change{Rows: 1 << (y & (side - 1)), Columns: 1 << (x & (side - 1))})
		if !t.Edited {
			t.Edited = true
			f.edited = append(f.edited, t)
			f.reaching = append(f.reaching, t)
		}
	}
}

// Err returns why the field has stopped, or nil.
func (f *Field) Err() error { return f.err }

// Generation returns the number of steps since the field was loaded.
func (f *Field) Generation() int64 { return f.generation }

func (f *Field) phase() int { return int(f.generation & 1) }

// Step advances the pattern.
func (f *Field) Step(generations int64) {
	for range generations {
		f.wakeReached()
		if f.err != nil {
			return
		}
		f.sweep()
		// An edited cell does not follow from the generation before, so the next step must compute it again too.
		for _, t := range f.edited {
			t.Changed[1].Add(t.Changed[0])
			t.Edited = false
		}
		f.edited = f.edited[:0]
		f.generation++
		if f.generation%SampleEvery == 0 {
			f.sample()
		}
	}
}

func (f *Field) sweep() {
	phase := f.phase()
	for first := 0; first < len(f.awake); first += simd.MostTiles {
		some := f.awake[first:min(first+simd.MostTiles, len(f.awake))]
		for attention := f.stepper.Sweep(some, phase, phase); attention != 0; attention &= attention - 1 {
			f.reaching = append(f.reaching, some[bits.TrailingZeros64(attention)])
		}
	}
	f.work += int64(len(f.awake))
}

// sample notes the population, and puts idle tiles to sleep. Those keep their counts, since every sample is of an even generation.
func (f *Field) sample() {
	kept := f.awake[:0]
	for _, t := range f.awake {
		counts := &f.counts[t.Index]
		f.population -= int64(counts.Total())
		*counts = simd.CountsOf(t.Plane(0, 0))
		f.population += int64(counts.Total())
		if t.Changed[0].Rows != 0 || t.Due(0) != 0 {
			kept = append(kept, t)
			continue
		}
		t.Changed = [2]simd.Change{}
		f.setAwake(t, false)
		if counts.Total() == 0 && !f.watching && *t.Plane(0, 1) == (simd.Plane{}) {
			f.remove(t)
		}
	}
	f.awake = kept
	f.samples = append(f.samples, f.population)
	f.err = f.ctx.Err()
}

func populationOf(plane *simd.Plane) int64 {
	counts := simd.CountsOf(plane)
	return int64(counts.Total())
}

// populationNear counts, as of the last sample, the cells of all blocks of 16×16 that touch a rectangle.
func (f *Field) populationNear(cells image.Rectangle) (population int) {
	const blocksEach = side >> simd.CountsShift
	first := cells.Min.Add(image.Pt(origin, origin))
	last := cells.Max.Add(image.Pt(origin-1, origin-1))
	blocks := image.Rect(first.X>>simd.CountsShift, first.Y>>simd.CountsShift, last.X>>simd.CountsShift+1, last.Y>>simd.CountsShift+1)
	tiles := image.Rect(first.X>>sideBits, first.Y>>sideBits, last.X>>sideBits+1, last.Y>>sideBits+1).Intersect(f.extent)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if t := f.find(object.Point{X: int64(x), Y: int64(y)}); t != f.missing {
				population += f.counts[t.Index].Within(blocks.Sub(image.Pt(x, y).Mul(blocksEach)))
			}
		}
	}
	return population
}

// Population counts the cells.
func (f *Field) Population() (population int64) {
	for _, t := range f.tiles {
		population += populationOf(t.Plane(0, f.phase()))
	}
	return population
}

// AppendCells adds the live cells to a list, in no particular order.
func (f *Field) AppendCells(cells []object.Cell) []object.Cell {
	for _, t := range f.tiles {
		for y, row := range t.Plane(0, f.phase()) {
			for ; row != 0; row &= row - 1 {
				cells = append(cells, cellOf(t, bits.TrailingZeros64(row), y))
			}
		}
	}
	return cells
}

// cellOf returns a tile's cell, in the coordinates that Load was given.
func cellOf(t *simd.Tile, x, y int) object.Cell {
	return object.Cell{Point: object.Point{X: t.X*side + int64(x) - origin, Y: t.Y*side + int64(y) - origin}, State: 1}
}
