package direct

import (
	"slices"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/simd"
	"github.com/sdllife/sdllife/pkg/rules"
)

// This file chooses the rectangle for a pass, by counting the work that each way of stepping would take.

// A plan says what a pass is to do.
type plan struct {
	steps   int         // an odd number
	area    keyRange    // the tiles that go onto sheets
	inner   keyRange    // the area, less its ring
	horizon edge.Limits // no cell beyond this can matter
	saving  float64     // the share of the work that it is expected to spare
}

const (
	// A longer pass needs more cells around each block, and a shorter one spends more of its time on filling sheets.
	shortestPass, longestPass = 7, side - 1
	// longestWithRing keeps what goes wrong in the ring well away from its outer side.
	longestWithRing = 47
	// Sheets are considered only if fewestBusy tiles each have at least busyRows rows due.
	fewestBusy, busyRows = 12, side / 2
)

// makePlan reports whether a pass of up to so many steps would save a fair share of the work.
func (p *pass) makePlan(most int64) bool {
	const mostWork, shortestWhenLarge = 1 << 22, 15 // tiles times steps, so that a run can still be interrupted
	steps := int(min(most, longestPass, int64(max(mostWork/(len(p.awake)+1), shortestWhenLarge))))
	p.steps = (steps - 1) | 1
	if p.sinceEdit < 2 {
		return p.planAgain()
	}
	isQuiet := func(t *simd.Tile) bool { return extentOf(t.Changed[p.phase].Rows) < busyRows }
	p.busy = slices.DeleteFunc(append(p.busy[:0], p.awake...), isQuiet)
	if len(p.busy) < fewestBusy && (!p.AlwaysOnSheets || len(p.busy) == 0) {
		return false
	}
	c := p.costs()
	best := plan{}
	for _, candidate := range [...]plan{p.wholePattern(), p.core(p.busy, c)} {
		if candidate.steps > 0 && candidate.inner.count() > 0 && p.canFill(candidate.area) {
			candidate.saving = p.savingOf(candidate, c)
		}
		if candidate.saving > best.saving {
			best = candidate
		}
	}
	p.plan = best
	const leastSaving = 0.08
	p.unchecked = 0
	if p.inner == p.area {
		p.unchecked = int(p.saving / leastSaving)
	}
	return p.saving > leastSaving
}

// planAgain plans another pass over the whole pattern. It reports false if the pattern has spread a lot.
func (p *pass) planAgain() bool {
	p.unchecked--
	again := p.wholePattern()
	if again.steps == 0 || again.area.count() > 2*p.area.count() || !p.canFill(again.area) {
		return false
	}
	again.saving = p.saving
	p.plan = again
	return true
}

// canFill reports whether the empty tiles that would fill a rectangle add little memory, and leave plenty.
func (p *pass) canFill(area keyRange) bool {
	const littleShare, littleBytes = 8, 2 << 20
	tiles := int64(len(p.World.tiles))
	added := max(area.count()-tiles, 0)
	return added <= max(tiles/littleShare, littleBytes/p.tileCost) && p.hasPlentyOfRoom(added)
}

// hasPlentyOfRoom reports whether the pattern could still grow a good deal after so many tiles were added.
func (w *World) hasPlentyOfRoom(added int64) bool { return w.hasRoom(added + int64(len(w.tiles))/2) }

// costs holds the work of one generation of one tile, in each way of stepping it.
type costs struct {
	visit, eachRow engine.Work // in a sweep
	onSheet        engine.Work // with its share of filling and reading the sheet, but not of the cells around its block
}

func (p *pass) costs() costs {
	const cacheBytes, fromMemory, eachPlaneMoved = 8 << 20, 0.5, 250
	slowdown := 1 + fromMemory*min(float64(len(p.awake))*float64(p.tileCost)/cacheBytes, 1)
	visit, whole := slowdown*simd.StepTime(p.rule, 0), slowdown*simd.StepTime(p.rule, side)
	moving := eachPlaneMoved * float64(p.rule.Planes) / float64(p.steps)
	return costs{visit, (whole - visit) / side, simd.SheetTime(p.rule) + moving}
}

// workOf returns what a tile costs if it is stepped as usual.
func (p *pass) workOf(t *simd.Tile, c costs) engine.Work {
	const rimFactor = 5
	const mispredictedBranch = 15 // on how many rows are due
	rows := extentOf(t.Changed[p.phase].Rows)
	switch {
	case rows == 0:
		return c.visit / 2
	case t.Rim != 0:
		return rimFactor * (c.visit + c.eachRow*side)
	}
	return c.visit + mispredictedBranch + c.eachRow*float64(rows)
}

// savingOf returns the share of the usual work that a plan would spare.
func (p *pass) savingOf(candidate plan, c costs) float64 {
	if p.AlwaysOnSheets && candidate.area.count() < 1<<10 {
		return 1 / float64(2+candidate.area.count()%3) // which favours neither kind of plan
	}
	var all, spared engine.Work
	for _, t := range p.awake {
		work := p.workOf(t, c)
		all += work
		if candidate.inner.contains(keyOf(t)) {
			spared += work
		}
	}
	area := candidate.area
	seen := area.cells().Within(p.limits).Widened(int64(candidate.steps)).Within(candidate.horizon)
	withOverlaps := func(cells, tiles, eachBlock int64) float64 {
		return float64(cells+(tiles-1)/eachBlock*2*int64(candidate.steps)+side/2) / side
	}
	across := withOverlaps(seen.Right-seen.Left, area.across(), blockWidth)
	down := withOverlaps(seen.Bottom-seen.Top, area.down(), blockHeight)
	work := across * down * c.onSheet
	if ring := area.count() - candidate.inner.count(); ring > 0 {
		// The cells that go wrong in the ring keep more of its rows due. And each such pass is followed by
		// steps that skip nothing, and by a new plan.
		const stepsAfter = 10
		work += float64(ring) * c.eachRow * side / 2
		work += float64(area.count()) * (c.visit + c.eachRow*side) * stepsAfter / float64(candidate.steps)
	}
	return (spared - work) / all
}

// hasPlainEdges reports whether any edges of a board are dead or join straight across, so that sheets can have them.
func hasPlainEdges(b rules.Board) bool {
	return b.Topology <= rules.Torus && b.ShiftX == 0 && b.ShiftY == 0
}

// wholePattern plans to put all cells on sheets, with all that they can reach. If it cannot, the plan has no steps.
func (p *pass) wholePattern() plan {
	live, isAlive := p.liveLimits()
	reached := live.Widened(int64(p.steps) + 1) // the outermost cells stay dead, so the tiles beyond need no ring
	area := keysIn(reached.Within(p.limits))
	horizon := area.cells()
	wraps := p.board.Topology == rules.Torus
	if wraps && (reached.Left < p.limits.Left || reached.Right > p.limits.Right) {
		area.first.x, area.last.x = p.onBoard.first.x, p.onBoard.last.x
		horizon.Left, horizon.Right = edge.Everywhere.Left, edge.Everywhere.Right
	}
	if wraps && (reached.Top < p.limits.Top || reached.Bottom > p.limits.Bottom) {
		area.first.y, area.last.y = p.onBoard.first.y, p.onBoard.last.y
		horizon.Top, horizon.Bottom = edge.Everywhere.Top, edge.Everywhere.Bottom
	}
	if !isAlive || !hasPlainEdges(p.board) && reached.Within(p.limits) != reached {
		return plan{}
	}
	return plan{steps: p.steps, area: area, inner: area, horizon: horizon}
}

// core plans to put the busiest rectangle on sheets. It starts from one row, and then finds the best
// columns for those rows and the best rows for those columns, in turn.
func (p *pass) core(busy []*simd.Tile, c costs) plan {
	const farthest = 2048 // tiles from the start
	start := keyOf(busy[len(busy)/2])
	bounds := keyRange{start, start}
	for _, t := range busy {
		bounds = bounds.with(keyOf(t))
	}
	bounds = bounds.within(keyRange{start, start}.widened(farthest))
	// The ring must be whole tiles, and the cells that it sees must be on the board.
	bounds = bounds.within(p.onBoard.widened(-2))
	if bounds.count() == 0 {
		return plan{}
	}
	area := bounds
	area.first.y, area.last.y = start.y, start.y
	for range 2 {
		area.first.x, area.last.x = bounds.first.x, bounds.last.x
		area.first.x, area.last.x = p.bestLines(area, c, func(k key) int64 { return k.x })
		area.first.y, area.last.y = bounds.first.y, bounds.last.y
		area.first.y, area.last.y = p.bestLines(area, c, func(k key) int64 { return k.y })
	}
	area = area.widened(1).within(p.onBoard.widened(-2))
	return plan{steps: min(p.steps, longestWithRing), area: area, inner: area.widened(-1), horizon: edge.Everywhere}
}

// bestLines returns the run of an area's columns, or of its rows, in which sheets would gain most.
func (p *pass) bestLines(area keyRange, c costs, lineOf func(key) int64) (first, last int64) {
	origin := lineOf(area.first)
	lines := lineOf(area.last) - origin + 1
	p.gains = slices.Grow(p.gains[:0], int(lines))[:lines]
	for i := range p.gains {
		p.gains[i] = -c.onSheet * float64(area.count()/lines)
	}
	for _, t := range p.awake {
		if k := keyOf(t); area.contains(k) {
			p.gains[lineOf(k)-origin] += p.workOf(t, c)
		}
	}
	best, sum, start := p.gains[0], 0.0, int64(0)
	for i, gain := range p.gains {
		if sum < 0 {
			sum, start = 0, int64(i)
		}
		sum += gain
		if sum >= best {
			best, first, last = sum, start, int64(i)
		}
	}
	return origin + first, origin + last
}
