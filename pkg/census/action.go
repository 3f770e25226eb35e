package census

import (
	"cmp"
	"image"
	"maps"
	"math/big"
	"slices"

	"github.com/sdllife/sdllife/pkg/census/internal/object"
	"github.com/sdllife/sdllife/pkg/grid"
	"github.com/sdllife/sdllife/pkg/internal/family"
)

// The action of a pattern is found by peeling it from each side. The outermost cell on a side belongs
// to some cluster. If that cluster, run alone, is a ship that flies outwards on that side, it
// is taken away, and the next is tried. This is a quick guess for a camera, and proves nothing.
const (
	mostActionCells = 50_000
	mostShipCells   = 150
	longestShip     = 16 // period
	widestShipRange = 7
	// A ship that is this near to the rest still counts, since it may be an escort.
	escortDistance = 12
)

// Action returns the bounds of a pattern, without the small ships that are flying away from
// it, and without trails and marks. It reports false if the pattern is empty, or too large to examine.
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
	core := newPeeler(unmarked, shape).core()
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
	like   *grid.Universe // has the rule and the generation
	reach  int            // cells that are this near to each other are in one cluster
	cells  map[image.Point]uint8
	speeds map[string]image.Point // how each shape that has been tried moves in a period
	ships  []image.Rectangle      // that have been taken away
}

func newPeeler(u *grid.Universe, shape object.Shape) *peeler {
	p := &peeler{like: u, reach: 2 * family.Of(u.Rule()).Range(), cells: make(map[image.Point]uint8, len(shape)), speeds: map[string]image.Point{}}
	for _, cell := range shape {
		p.cells[image.Pt(int(cell.X), int(cell.Y))] = cell.State
	}
	return p
}

// core returns the bounds of what is left when no more can be peeled.
func (p *peeler) core() (core image.Rectangle) {
	outermostFirst := map[image.Point][]image.Point{}
	sides := []image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	for _, side := range sides {
		outermostFirst[side] = slices.SortedFunc(maps.Keys(p.cells), func(a, b image.Point) int {
			return cmp.Or(dot(b.Sub(a), side), a.X-b.X, a.Y-b.Y)
		})
	}
	for before := -1; before != len(p.ships); { // a ship that stops one side may be peeled from another
		before = len(p.ships)
		for _, side := range sides {
			outermostFirst[side] = p.peel(outermostFirst[side], side)
		}
	}
	for cell := range p.cells {
		core = core.Union(boxOf(cell))
	}
	near := core.Inset(-escortDistance)
	for _, ship := range p.ships {
		if len(p.cells) > 0 && ship.Overlaps(near) {
			core = core.Union(ship)
		}
	}
	return core
}

// peel takes away ships that fly towards a side, until it comes to something else. It returns the cells from there on.
func (p *peeler) peel(outermostFirst []image.Point, side image.Point) []image.Point {
	for i, outermost := range outermostFirst {
		if p.cells[outermost] == 0 {
			continue
		}
		cluster, box := p.clusterAt(outermost)
		if len(cluster) > mostShipCells || dot(p.speedOf(cluster, box), side) <= 0 {
			return outermostFirst[i:]
		}
		for _, cell := range cluster {
			delete(p.cells, cell)
		}
		p.ships = append(p.ships, box)
	}
	return nil
}

// clusterAt returns a cell's cluster, or else more of it than a ship may have.
func (p *peeler) clusterAt(first image.Point) (cluster []image.Point, box image.Rectangle) {
	cluster = []image.Point{first}
	for i := 0; i < len(cluster) && len(cluster) <= mostShipCells; i++ {
		box = box.Union(boxOf(cluster[i]))
		for dy := -p.reach; dy <= p.reach; dy++ {
			for dx := -p.reach; dx <= p.reach; dx++ {
				if near := cluster[i].Add(image.Pt(dx, dy)); p.cells[near] != 0 && !slices.Contains(cluster, near) {
					cluster = append(cluster, near)
				}
			}
		}
	}
	return cluster, box
}

// speedOf returns how far a cluster moves in one period, which is nowhere unless it is a ship.
func (p *peeler) speedOf(cluster []image.Point, box image.Rectangle) image.Point {
	slices.SortFunc(cluster, func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	shape := make(object.Shape, len(cluster))
	for i, cell := range cluster {
		shape[i] = object.Cell{Point: object.Point{X: int64(cell.X - box.Min.X), Y: int64(cell.Y - box.Min.Y)}, State: p.cells[cell]}
	}
	key := shape.Key()
	if _, tried := p.speeds[key]; !tried {
		p.speeds[key] = p.run(shape)
	}
	return p.speeds[key]
}

// run returns where a shape is when it first comes back. If it does not, or cannot be run, that is the origin.
func (p *peeler) run(shape object.Shape) image.Point {
	u, err := p.like.Copy(grid.Rect{}) // an empty plane
	if err != nil || object.Add(u, shape) != nil {
		return image.Point{}
	}
	for range longestShip {
		if u.Step(1) != nil {
			break
		}
		if now, bounds, ok := object.ShapeOf(u, int64(len(shape))); ok && slices.Equal(now, shape) {
			return image.Pt(int(bounds.X.Int64()), int(bounds.Y.Int64()))
		}
	}
	return image.Point{}
}

func boxOf(cell image.Point) image.Rectangle { return image.Rect(cell.X, cell.Y, cell.X+1, cell.Y+1) }

func dot(a, b image.Point) int { return a.X*b.X + a.Y*b.Y }
