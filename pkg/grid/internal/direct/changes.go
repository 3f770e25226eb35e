package direct

import (
	"image"
	"math/bits"

	"github.com/sdllife/sdllife/pkg/grid/internal/edge"
	"github.com/sdllife/sdllife/pkg/grid/internal/engine"
	"github.com/sdllife/sdllife/pkg/internal/simd"
)

// In a turmite, and in many other machines under a rule table, only a few cells change in a generation, and visiting
// their tiles costs far more than they do. The world then keeps a list of them. Only cells that see one of those can
// change next, so a step looks each such cell up, and writes what changes into the tiles as an edit would.

// A changeList has the cells that changed in the last step.
type changeList struct {
	changes []change    // the list is in use only while this is not empty
	pending []change    // for the next step; some may be there twice
	most    int         // with more changes than this, stepping tiles is quicker
	awake   int         // how many tiles were awake when the list was started
	wait    engine.Work // the work of ordinary steps that must pass before a list is tried again
}

// A change is a cell, with its tile and its new code.
type change struct {
	x, y int64
	tile *simd.Tile
	code uint8 // while it is pending
}

// changeWork is the cost of following one change, apart from looking cells up.
func (w *World) changeWork() engine.Work { return 15 + 4*float64(w.rule.Planes) }

func (w *World) followsChanges() bool { return len(w.list.changes) > 0 }

// dropChanges goes back to stepping tiles.
func (w *World) dropChanges() { w.list.changes = w.list.changes[:0] }

// listChanges starts a list, if that is quicker. It is called each time that idle tiles have been put to sleep.
func (w *World) listChanges() {
	const lookupWork, eachPlaneRead, waitFactor = 70, 100, 64
	l := &w.list
	if w.rule.Lookup == nil || !hasPlainEdges(w.board) || w.sinceEdit == 0 {
		return
	}
	usual := w.stepWork()
	l.wait -= sleepEvery * usual
	if l.wait > 0 && !w.AlwaysByChanges {
		return
	}
	l.wait = waitFactor * eachPlaneRead * float64(len(w.tiles)*w.rule.Planes)
	l.most = int(usual / (w.changeWork() + lookupWork))
	if w.AlwaysByChanges {
		l.most = 1 << 12
	}
	l.awake = len(w.awake)
	for _, t := range w.tiles { // those that are asleep may have a period of 2
		if !w.listChangesIn(t) {
			w.dropChanges()
			return
		}
	}
}

// listChangesIn adds the cells of a tile that changed in the last step. It reports false if the list gets too long.
func (w *World) listChangesIn(t *simd.Tile) bool {
	l := &w.list
	var differs simd.Plane
	for p := range w.rule.Planes {
		now, before := t.Plane(p, w.phase), t.Plane(p, w.phase^1)
		for y := range differs {
			differs[y] |= now[y] ^ before[y]
		}
	}
	for y, row := range &differs {
		for ; row != 0 && len(l.changes) <= l.most; row &= row - 1 {
			x := t.X*side + int64(bits.TrailingZeros64(row))
			l.changes = append(l.changes, change{x: x, y: t.Y*side + int64(y), tile: t})
		}
	}
	return len(l.changes) <= l.most
}

// reach is how far a patch extends from the change in its middle. That also covers any change right next to it.
const reach = 3

// stepChanges does one step. It makes every tile that it needs before it writes to any.
func (w *World) stepChanges() error {
	l := &w.list
	k := w.worker(0)
	l.pending = l.pending[:0]
	for rest := l.changes; len(rest) > 0; {
		c := &rest[0]
		together := nearFirst(rest)
		rest = rest[bits.OnesCount64(together):]
		w.readAround(k, c)
		for changed := w.stepperOf(k).StepAround(&k.next, &k.around, together); changed != 0; changed &= changed - 1 {
			at := uint(bits.TrailingZeros64(changed)) % uint(len(k.next))
			x, y := c.x+int64(at%simd.PatchSide)-reach, c.y+int64(at/simd.PatchSide)-reach
			if err := w.addPending(x, y, c.tile, k.next[at]); err != nil {
				return err
			}
		}
	}
	w.dropChanges()
	for i := range l.pending {
		if c := &l.pending[i]; w.apply(c) {
			l.changes = append(l.changes, change{x: c.x, y: c.y, tile: c.tile})
		}
	}
	const leastWoken = 256
	switch {
	case len(l.changes) > l.most+l.most/4+1:
		w.dropChanges()
	case len(w.awake) > l.awake+leastWoken+len(w.tiles)/4:
		// Tiles that have been written to stay awake, so now and then ordinary steps must free the empty ones.
		w.dropChanges()
		l.wait = 0
	}
	return nil
}

// nearFirst finds the leading changes that are all next to the first. It returns a bit for
// each, by its place in a patch.
func nearFirst(changes []change) (places uint64) {
	for i := range changes {
		x, y := uint64(changes[i].x-changes[0].x+1), uint64(changes[i].y-changes[0].y+1)
		if max(x, y) > 2 {
			break
		}
		places |= 1 << (((y+reach-1)*simd.PatchSide + x + reach - 1) % 64)
	}
	return places
}

// readAround fills a worker's patch with the cells around a change.
func (w *World) readAround(k *worker, c *change) {
	left, top := uint(c.x&(side-1)-reach), uint(c.y&(side-1)-reach)
	if max(left, top) < side-2*reach && (c.tile.Rim == 0 || w.limits.Widened(-reach).Contains(c.x, c.y)) {
		simd.ReadPatch(&k.around, c.tile, w.phase, w.rule.Planes, left, top)
		return
	}
	k.around = simd.Patch{}
	area := edge.Limits{Left: c.x, Top: c.y, Right: c.x, Bottom: c.y}.Widened(reach)
	k.seen.find(w.board, area)
	for _, rows := range k.seen.rows {
		for _, columns := range k.seen.columns {
			t := w.findNear(c.tile, key{columns.tile, rows.tile})
			at := image.Pt(int(columns.seenAt-area.Left), int(rows.seenAt-area.Top))
			part := image.Rect(columns.start, rows.start, columns.start+columns.length, rows.start+rows.length)
			simd.AddToPatch(&k.around, at, t, w.phase, w.rule.Planes, part)
		}
	}
}

// addPending notes that a cell is to get a code. The cell may be across an edge, and t is a tile near it.
func (w *World) addPending(x, y int64, t *simd.Tile, code uint8) (err error) {
	if !w.limits.Contains(x, y) {
		var isOnBoard bool
		x, y, isOnBoard = edge.Wrap(w.board, x, y)
		if !isOnBoard {
			return nil
		}
	}
	if k := keyAt(x, y); k != keyOf(t) {
		t, err = w.wakeAt(w.findNear(t, k), k)
		if err != nil {
			return err
		}
	}
	w.list.pending = append(w.list.pending, change{x, y, t, code})
	return nil
}

// apply writes a change, and reports false if it has been written already.
func (w *World) apply(c *change) bool {
	x, y := uint64(c.x)%side, uint64(c.y)%side
	var flipped uint64
	cell, code := uint64(1)<<x, uint64(c.code)
	for p := range w.rule.Planes {
		word := &c.tile.Plane(p, w.phase)[y]
		flip := (*word ^ -(code & 1)) & cell
		*word ^= flip
		flipped |= flip
		code >>= 1
	}
	w.markStale(c.tile)
	c.tile.Changed[w.phase].Add(simd.Change{Rows: 1 << y, Columns: cell})
	return flipped != 0
}
