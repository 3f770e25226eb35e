package census

import (
	"cmp"
	"context"
	"image"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/ash"
	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// The action of a pattern is found by peeling it from each side. If the outermost cluster on a side, run alone, is a
// ship that flies outwards on that side, it is taken away, and the next is tried. This proves nothing.
const (
	mostActionCells   = 50_000
	mostShipCells     = 150
	longestShipPeriod = 16
	widestShipRange   = 7
	// A ship that is this near to the rest still counts, since it may be an escort.
	escortDistance = 12
)

// Action returns where a camera should look: the bounds of a pattern, without the small ships that are flying away
// from it, and without trails and marks. It is a quick guess, which later releases may make differently.
// It reports false if the pattern is empty, or too large to examine.
func Action(u *grid.Universe) (grid.Rect, bool) {
	const mostWithMarks, widest = 20 * mostActionCells, 1 << 60
	if u.Population().Cmp(big.NewInt(mostWithMarks)) > 0 {
		return grid.Rect{}, false
	}
	unmarked, err := withoutMarks(u)
	if err != nil {
		return grid.Rect{}, false
	}
	shape, bounds, ok := object.ShapeOf(unmarked, mostActionCells)
	if !ok || len(shape) == 0 || max(bounds.Width.Int64(), bounds.Height.Int64()) > widest {
		return grid.Rect{}, false
	}
	if family.Of(u.Rule()).Range() > widestShipRange {
		return bounds, true
	}
	blank, err := unmarked.Copy(grid.Rect{}) // an empty plane
	if err != nil {
		return bounds, true
	}
	core := newPeeler(blank, shape).core()
	if core.Empty() { // there is nothing but ships
		return bounds, true
	}
	r := grid.NewRect(int64(core.Min.X), int64(core.Min.Y), int64(core.Dx()), int64(core.Dy()))
	r.X.Add(r.X, bounds.X)
	r.Y.Add(r.Y, bounds.Y)
	return r, true
}

// A peeler takes escaping ships away from a pattern.
type peeler struct {
	classifier *ash.Classifier
	motions    map[string]object.Motion // of each shape that has been run, by its key
	clusters   []*cluster
}

// A cluster is cells that are too near each other to be run apart.
type cluster struct {
	cells    []object.Cell
	bounds   image.Rectangle
	isPeeled bool
}

func newPeeler(blank *grid.Universe, shape object.Shape) *peeler {
	p := &peeler{classifier: ash.NewClassifier(blank), motions: map[string]object.Motion{}}
	for cells := range new(object.Clusterer).Clusters(shape, 2*family.Of(blank.Rule()).Range()) {
		c := &cluster{cells: slices.Clone(cells)}
		for _, cell := range cells {
			c.bounds = c.bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(int(cell.X), int(cell.Y))))
		}
		p.clusters = append(p.clusters, c)
	}
	return p
}

// core returns the bounds of what is left when no more can be peeled.
func (p *peeler) core() (core image.Rectangle) {
	sides := []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	queues := make([][]*cluster, len(sides)) // outermost first
	for i, side := range sides {
		extent := func(c *cluster) int { return max(dot(c.bounds.Min, side), dot(c.bounds.Max, side)) }
		queues[i] = slices.Clone(p.clusters)
		slices.SortStableFunc(queues[i], func(a, b *cluster) int { return cmp.Compare(extent(b), extent(a)) })
	}
	for again := true; again; { // a ship that stops one side may be peeled from another
		again = false
		for i, side := range sides {
			for len(queues[i]) > 0 && (queues[i][0].isPeeled || p.fliesTowards(queues[i][0], side)) {
				queues[i][0].isPeeled = true
				queues[i] = queues[i][1:]
				again = true
			}
		}
	}
	for _, c := range p.clusters {
		if !c.isPeeled {
			core = core.Union(c.bounds)
		}
	}
	near := core.Inset(-escortDistance)
	for _, c := range p.clusters {
		if !core.Empty() && c.bounds.Overlaps(near) {
			core = core.Union(c.bounds)
		}
	}
	return core
}

// fliesTowards reports whether a cluster is a small ship that moves towards a side. One that cannot be run is not.
func (p *peeler) fliesTowards(c *cluster, side image.Point) bool {
	if len(c.cells) > mostShipCells {
		return false
	}
	object.Normalise(c.cells)
	key := object.Shape(c.cells).Key()
	motion, isKnown := p.motions[key]
	if !isKnown {
		motion, _ = p.classifier.MotionOf(context.Background(), c.cells, longestShipPeriod)
		p.motions[key] = motion
	}
	return dot(image.Pt(int(motion.DX), int(motion.DY)), side) > 0
}

func dot(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }
