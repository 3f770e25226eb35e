package ash

import (
	"context"
	"encoding/binary"
	"image"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
)

// A Species is a shape that repeats when it is alone.
type Species struct {
	Period, DX, DY int64
	// Apgcodes names the objects that it is made of.
	Apgcodes []string
	// envelope holds it at all times, in a frame that moves with it from its top-left.
	envelope object.Box
	// For a ship that is small enough to be a flyer, phases has the cells of each generation of a period. Path
	// holds those, and the cells of all generations until a sample after the last of them.
	phases [][]object.Cell
	path   image.Rectangle
}

func (s *Species) velocity() object.Velocity { return object.VelocityOf(s.DX, s.DY, s.Period) }

// Moves reports whether it is made of spaceships.
func (s *Species) Moves() bool { return s.DX != 0 || s.DY != 0 }

// CacheBytes is about the most memory that a classifier keeps species in. It then starts afresh.
const CacheBytes = 4 << 20

// A classifier finds what clusters do when they are alone.
type classifier struct {
	rule  *Rule
	field *Field // where it runs them

	known      map[string]*Species
	apgcodes   map[string]string // of single objects, by the key of a shape
	knownBytes int

	key          []byte
	shape, later []object.Cell
}

func newClassifier(rule *Rule, field *Field) *classifier {
	return &classifier{rule: rule, field: field, known: map[string]*Species{}, apgcodes: map[string]string{}}
}

// classify returns the species of some cells, and their top-left. The species is nil unless they repeat within some generations.
func (c *classifier) classify(ctx context.Context, cells []object.Cell, longest int64) (*Species, object.Point, error) {
	corner := object.CornerOf(cells)
	c.key = c.key[:0]
	for _, cell := range cells {
		c.key = binary.AppendUvarint(c.key, uint64(cell.X-corner.X))
		c.key = binary.AppendUvarint(c.key, uint64(cell.Y-corner.Y))
	}
	if s, isKnown := c.known[string(c.key)]; isKnown {
		if s.Period > longest {
			return nil, corner, nil
		}
		return s, corner, nil
	}

	c.shape = append(c.shape[:0], cells...)
	object.Normalise(c.shape)
	period := c.periodOf(ctx, c.shape, longest)
	if period == 0 {
		return nil, corner, c.field.Err()
	}
	s, err := c.describe(ctx, slices.Clone(c.shape), period)
	if err != nil {
		return nil, corner, err
	}
	const entryBytes = 200
	c.makeRoom(len(c.key) + entryBytes)
	c.known[string(c.key)] = s
	return s, corner, nil
}

func (c *classifier) makeRoom(bytes int) {
	c.knownBytes += bytes
	if c.knownBytes > CacheBytes {
		clear(c.known)
		clear(c.apgcodes)
		c.knownBytes = bytes
	}
}

// periodOf returns 0 unless a shape comes back within some generations.
func (c *classifier) periodOf(ctx context.Context, shape object.Shape, longest int64) int64 {
	f := c.field
	for f.Load(ctx, shape); f.Generation() < longest && f.Err() == nil; {
		f.Step(c.rule.stride())
		if f.Population() != int64(len(shape)) {
			continue
		}
		c.later = f.AppendCells(c.later[:0])
		object.Normalise(c.later)
		if f.Err() == nil && slices.Equal(c.later, shape) {
			return f.Generation()
		}
	}
	return 0
}

// describe runs a shape through its period.
func (c *classifier) describe(ctx context.Context, shape object.Shape, period int64) (*Species, error) {
	phases, shift, err := c.phasesOf(ctx, shape, period)
	if err != nil {
		return nil, err
	}
	s := &Species{Period: period, DX: shift.X, DY: shift.Y, envelope: object.EmptyBox}
	for generation, cells := range phases {
		s.envelope = s.envelope.Union(object.BoxAround(cells).Earlier(s.velocity(), int64(generation)))
	}
	if s.Moves() && len(shape) <= widestFlyer*widestFlyer && period <= SampleEvery {
		s.phases = phases
		s.path = s.envelope.Union(s.envelope.Earlier(s.velocity(), 1-period-SampleEvery)).Cells()
	}
	if s.Moves() {
		s.Apgcodes, err = c.nameShips(ctx, shape, phases)
		return s, err
	}
	for _, part := range splitPseudoObject(c.rule, phases) {
		s.Apgcodes = append(s.Apgcodes, c.apgcodeOf(part[:shortestPeriod(part, c.rule.stride())], false))
	}
	return s, nil
}

// phasesOf returns the cells of each generation of a period, in reading order, and how far they have then moved.
func (c *classifier) phasesOf(ctx context.Context, shape object.Shape, period int64) (phases [][]object.Cell, shift object.Point, err error) {
	const mostCells = 1_000_000
	f := c.field
	f.Load(ctx, shape)
	total := 0
	for range period {
		cells := f.AppendCells(nil)
		total += len(cells)
		if total > mostCells {
			return nil, shift, ErrTooLarge
		}
		object.Sort(cells)
		phases = append(phases, cells)
		f.Step(1)
	}
	return phases, object.CornerOf(f.AppendCells(c.later[:0])), f.Err()
}

// shortestPeriod returns that of an object which stays in its place. It is a multiple of a stride.
func shortestPeriod(phases [][]object.Cell, stride int64) int64 {
	period := stride
	for period < int64(len(phases)) && !slices.Equal(phases[period], phases[0]) {
		period += stride
	}
	return period
}

// apgcodeOf names one object, given the phases of its shortest period. One that is very large gets only a prefix.
func (c *classifier) apgcodeOf(phases [][]object.Cell, moves bool) string {
	shapeAt := func(generation int) object.Shape {
		shape := slices.Clone(phases[generation])
		object.Normalise(shape)
		return shape
	}
	key := shapeAt(0).Key()
	if code, isKnown := c.apgcodes[key]; isKnown {
		return code
	}
	prefix := object.Prefix(int64(len(phases)), int64(len(phases[0])), moves)
	best := ""
	for generation := 0; generation < len(phases); generation += int(c.rule.stride()) { // an apgcode opens at generation 0
		shape := shapeAt(generation)
		if slices.ContainsFunc(shape, func(cell object.Cell) bool { return max(cell.X, cell.Y) >= object.WidestApgcode }) {
			return prefix
		}
		best = object.Better(best, shape.Encode(c.rule.symmetries))
	}
	code := prefix + "_" + best
	const entryBytes = 80
	c.makeRoom(len(key) + len(code) + entryBytes)
	c.apgcodes[key] = code
	return code
}

// nameShips splits ships that fly together into those that do not affect each other.
func (c *classifier) nameShips(ctx context.Context, shape object.Shape, phases [][]object.Cell) (codes []string, err error) {
	period := int64(len(phases))
	partition := object.NewPartition(shape, c.rule.Rule)
	for generation := range 2 * period { // a spark finds its owner in the first period
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		partition.Step(generation%2 == 1)
	}
	for _, ship := range partition.Objects() {
		own := c.periodOf(ctx, ship, period)
		if own == 0 || len(ship) == len(shape) {
			return []string{c.apgcodeOf(phases, true)}, c.field.Err()
		}
		ownPhases, _, err := c.phasesOf(ctx, ship, own)
		if err != nil {
			return nil, err
		}
		codes = append(codes, c.apgcodeOf(ownPhases, true))
	}
	return codes, nil
}
