package ash

import (
	"cmp"
	"context"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// MostApgcodeWork bounds the objects that are given an apgcode, in cells times period.
const MostApgcodeWork = 2_000_000

// nameObjects splits a cluster that repeats into objects, and returns the code of each.
func (c *Classifier) nameObjects(ctx context.Context, cluster object.Shape, motion object.Motion) ([]string, error) {
	cells := cluster
	if !motion.Moves() && motion.Period > 1 {
		c.alone.Load(ctx, cluster)
		c.alone.watch(motion.Period)
		cells = c.alone.appendEnvelope(nil)
		if err := c.alone.Err(); err != nil {
			return nil, err
		}
	}
	objects, err := object.Split(ctx, family.Of(c.rule), cells, motion)
	if err != nil {
		return nil, err
	}
	codes := make([]string, len(objects))
	for i, shape := range objects {
		object.Normalise(shape)
		code, repeats, err := c.codeOf(ctx, shape, motion.Period)
		if err == nil && !repeats { // ships that take each other's places are one object
			code, _, err = c.codeOf(ctx, cluster, motion.Period)
			return []string{code}, err
		}
		if err != nil {
			return nil, err
		}
		codes[i] = code
	}
	return codes, nil
}

// codeOf returns what one object is counted under, if it repeats within some generations. That is its apgcode, or
// only the prefix if it has none, or "" if it is nothing but walls.
func (c *Classifier) codeOf(ctx context.Context, shape object.Shape, longest int64) (string, bool, error) {
	key := shape.Key()
	if code, isKnown := c.codes[key]; isKnown {
		return code, true, nil
	}
	if !slices.ContainsFunc(shape, func(cell object.Cell) bool { return !c.isWall(cell) }) {
		return "", true, nil
	}
	motion, err := c.MotionOf(ctx, shape, longest)
	if motion.Period == 0 {
		return "", false, err
	}
	apgcode, err := c.Apgcode(ctx, shape, motion)
	if err != nil {
		return "", false, err
	}
	code := cmp.Or(apgcode, motion.Prefix(int64(len(shape))))
	const entryBytes = 80
	c.makeRoom(len(key) + len(code) + entryBytes)
	c.codes[key] = code
	return code, true, nil
}

func (c *Classifier) isWall(cell object.Cell) bool {
	return family.Of(c.rule).State(cell.State).Role == family.Wall
}

// Apgcode returns the best code among the phases of a shape that repeats, which is at an even generation. It returns
// "" if the shape is very large, or needs more than two states.
func (c *Classifier) Apgcode(ctx context.Context, shape object.Shape, motion object.Motion) (string, error) {
	plain := c.rule // an object that has no wall gets an apgcode, even if another object has one
	family.Set(&plain, family.Of(plain).WithoutWalls())
	population := int64(len(shape))
	hasOtherStates := slices.ContainsFunc(shape, func(cell object.Cell) bool { return cell.State != 1 })
	if plain.States() > 2 || hasOtherStates || population*motion.Period > MostApgcodeWork {
		return "", nil
	}
	if c.symmetries == nil {
		c.symmetries = grid.Symmetries(plain)
	}
	isTooFar := func(cell object.Cell) bool { return max(cell.X, cell.Y) >= object.WidestApgcode }
	best := ""
	c.alone.Load(ctx, shape)
	for range motion.Period / c.stride { // an apgcode opens at generation 0, so odd phases may not serve
		c.later = c.alone.AppendCells(c.later[:0])
		object.Normalise(c.later)
		if c.alone.Err() != nil || slices.ContainsFunc(c.later, isTooFar) {
			return "", c.alone.Err()
		}
		best = object.Better(best, object.Shape(c.later).Encode(c.symmetries))
		c.alone.Step(c.stride)
	}
	return motion.Prefix(population) + "_" + best, nil
}
